#include "editor/shell/menus.h"

#include "editor/common/panel_bar.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace cantrip {

void Menus::addTo(QMainWindow& window, const Actions& actions, const Theme& theme) {
    QMenuBar* bar = window.menuBar();
    actions.fill(*bar->addMenu(tr("&File")), {"project.newScript",
                                              "project.newModule",
                                              "project.newMachine",
                                              "project.newScene",
                                              "project.newObjectScript",
                                              "project.newFolder",
                                              "table.add",
                                              "file.newProject",
                                              "-",
                                              "file.openProject",
                                              "file.openFile",
                                              "file.recent",
                                              "file.openExample",
                                              "file.openPuzzleRoom",
                                              "-",
                                              "file.save",
                                              "file.saveAll",
                                              "-",
                                              "project.rename",
                                              "project.delete",
                                              "-",
                                              "file.close",
                                              "file.closeProject",
                                              "-",
                                              "file.quit"});
    actions.fill(*bar->addMenu(tr("&Edit")), {"edit.undo",
                                              "edit.redo",
                                              "-",
                                              "edit.cut",
                                              "edit.copy",
                                              "edit.paste",
                                              "edit.selectAll",
                                              "-",
                                              "edit.find",
                                              "edit.replace",
                                              "edit.findNext",
                                              "edit.findPrevious",
                                              "edit.goToLine",
                                              "-",
                                              "edit.complete",
                                              "edit.signature",
                                              "edit.quickFix",
                                              "edit.findMethod",
                                              "edit.toggleComment",
                                              "edit.format"});

    actions.fill(*bar->addMenu(tr("&Project")),
                 {"go.file", "go.command", "-", "go.definition", "go.usages", "go.back", "-", "go.search", "go.replace",
                  "-", "refactor.rename", "refactor.undo", "refactor.redo"});

    QMenu* view = bar->addMenu(tr("&View"));
    actions.fill(*view, {"view.project",
                         "view.inspector",
                         "view.object",
                         "view.methods",
                         "view.problems",
                         "view.output",
                         "view.trace",
                         "view.runs",
                         "view.simulation",
                         "view.variables",
                         "view.breakpoints",
                         "view.changes",
                         "view.tests",
                         "view.game",
                         "view.found",
                         "view.catalogueNews",
                         "view.resetLayout",
                         "-",
                         "view.nextTab",
                         "view.previousTab",
                         "-",
                         "view.structure",
                         "view.foldAll",
                         "view.unfoldAll",
                         "view.parameterNames",
                         "-",
                         "view.zoomIn",
                         "view.zoomOut",
                         "view.zoomReset",
                         "-"});
    actions.fill(*view->addMenu(tr("&Theme")), {"view.theme.dark", "view.theme.light"});
    actions.fill(*view->addMenu(tr("&Language (语言)")),
                 {"view.language.system", "view.language.en", "view.language.zh"});

    actions.fill(*bar->addMenu(tr("&Machine")), {"graph.addState",
                                                 "graph.add",
                                                 "graph.addGroup",
                                                 "graph.addNote",
                                                 "-",
                                                 "graph.rename",
                                                 "graph.connect",
                                                 "graph.setStart",
                                                 "graph.duplicate",
                                                 "graph.delete",
                                                 "-",
                                                 "breakpoint.part",
                                                 "breakpoint.partIf",
                                                 "-",
                                                 "graph.tint",
                                                 "graph.align",
                                                 "graph.autoLayout",
                                                 "-",
                                                 "graph.fit",
                                                 "graph.snap",
                                                 "graph.minimap",
                                                 "graph.text",
                                                 "graph.room",
                                                 "-",
                                                 "graph.export"});
    actions.fill(*bar->addMenu(tr("Sce&ne")), {"scene.play",         "scene.step",
                                               "scene.reset",        "scene.submit",
                                               "scene.modules",      "-",
                                               "scene.add.box",      "scene.add.sphere",
                                               "scene.add.cylinder", "scene.duplicate",
                                               "scene.delete",       "scene.selectAll",
                                               "scene.newScript",    "-",
                                               "scene.top",          "scene.side",
                                               "scene.fit",          "scene.snap",
                                               "scene.text",         "scene.room"});
    actions.fill(*bar->addMenu(tr("&Table")),
                 {"table.add", "table.settings", "-", "table.addRow", "table.duplicateRows", "-", "table.room"});
    actions.fill(*bar->addMenu(tr("&Run")),
                 {"run.start", "run.again", "run.stop", "-", "sim.play", "sim.tick", "sim.tickBack", "sim.restart",
                  "sim.events", "sim.save", "sim.load", "sim.close", "-", "tests.keep", "tests.run", "tests.debug",
                  "tests.accept", "tests.shade"});
    QMenu* debug = bar->addMenu(tr("&Debug"));
    actions.fill(*debug,
                 {"debug.run", "debug.runWithValues", "link.rerun", "debug.replayEdits", "debug.onlyDifferences", "-",
                  "step.continue", "step.over", "step.into", "step.out", "step.cursor", "-", "step.continueBack",
                  "step.overBack", "step.intoBack", "step.outBack", "step.cursorBack", "-"});
    actions.fill(*debug->addMenu(tr("&Breakpoints")),
                 {"breakpoint.line", "breakpoint.call", "breakpoint.method", "breakpoint.condition", "-",
                  "breakpoint.edit", "breakpoint.switch", "breakpoint.remove", "breakpoint.removeAll"});
    actions.fill(*debug, {"watch.add", "watch.remove", "debug.search"});
    actions.fill(*bar->addMenu(tr("&Help")), {"help.method", "help.about"});
    addToolBar(window, actions, theme);
}

void Menus::addToolBar(QMainWindow& window, const Actions& actions, const Theme& theme) {
    QToolBar* bar = window.addToolBar(tr("Toolbar"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->setIconSize({16, 16});
    actions.fill(*bar, {"project.newScript",
                        "file.openProject",
                        "file.save",
                        "file.saveAll",
                        "-",
                        "edit.undo",
                        "edit.redo",
                        "-",
                        "view.structure",
                        "-",
                        "run.start",
                        "run.again",
                        "run.stop",
                        "-",
                        "debug.run",
                        "debug.runWithValues",
                        "link.rerun",
                        "-",
                        "step.continueBack",
                        "step.outBack",
                        "step.intoBack",
                        "step.overBack",
                        "-",
                        "step.over",
                        "step.into",
                        "step.out",
                        "step.continue"});
    for (const auto& [id, name] : {std::pair{"run.start", "runButton"}, std::pair{"debug.run", "debugButton"}}) {
        auto* button = static_cast<QToolButton*>(bar->widgetForAction(actions[id]));
        button->setObjectName(name);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    // Few would think to rest the pointer on a button that is greyed out.
    auto* obstacle = new LineLabel(theme, "debugObstacle");
    obstacle->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    obstacle->setMinimumWidth(1);
    bar->addWidget(obstacle);
    const auto explain = [obstacle, action = actions["debug.run"]] { obstacle->present(action->whatsThis()); };
    explain();
    QObject::connect(actions["debug.run"], &QAction::changed, obstacle, explain);
}

} // namespace cantrip
