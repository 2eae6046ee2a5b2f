#include "editor/shell/menus.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace cantrip {

void Menus::addTo(QMainWindow& window, const Actions& actions) {
    QMenuBar* bar = window.menuBar();
    actions.fill(*bar->addMenu(tr("&File")), {"project.newScript",
                                              "project.newModule",
                                              "project.newFolder",
                                              "file.newProject",
                                              "-",
                                              "file.openProject",
                                              "file.openFile",
                                              "file.recent",
                                              "file.openExample",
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
    actions.fill(*bar->addMenu(tr("&Edit")),
                 {"edit.undo", "edit.redo", "-", "edit.cut", "edit.copy", "edit.paste", "edit.selectAll", "-",
                  "edit.find", "edit.replace", "edit.findNext", "edit.findPrevious", "edit.goToLine", "-",
                  "edit.findMethod", "edit.toggleComment"});

    QMenu* view = bar->addMenu(tr("&View"));
    actions.fill(*view, {"view.project", "view.methods", "view.problems", "view.output", "view.trace",
                         "view.resetLayout", "-", "view.nextTab", "view.previousTab", "-", "view.foldAll",
                         "view.unfoldAll", "-", "view.zoomIn", "view.zoomOut", "view.zoomReset", "-"});
    actions.fill(*view->addMenu(tr("&Theme")), {"view.theme.dark", "view.theme.light"});
    actions.fill(*view->addMenu(tr("&Language (语言)")),
                 {"view.language.system", "view.language.en", "view.language.zh"});

    actions.fill(*bar->addMenu(tr("&Run")), {"run.start", "run.again", "run.stop"});
    actions.fill(*bar->addMenu(tr("&Help")), {"help.about"});
    addToolBar(window, actions);
}

void Menus::addToolBar(QMainWindow& window, const Actions& actions) {
    QToolBar* bar = window.addToolBar(tr("Toolbar"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->setIconSize({16, 16});
    actions.fill(*bar, {"project.newScript", "file.openProject", "file.save", "file.saveAll", "-", "edit.undo",
                        "edit.redo", "-", "run.start", "run.again", "run.stop"});
    auto* run = static_cast<QToolButton*>(bar->widgetForAction(actions["run.start"]));
    run->setObjectName("runButton");
    run->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

} // namespace cantrip
