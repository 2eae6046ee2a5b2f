#include "editor/shell/scene_commands.h"

#include "editor/common/controls.h"
#include "editor/common/strings.h"
#include "editor/document/project_files.h"
#include "editor/shell/docks.h"
#include "editor/shell/document_tabs.h"
#include "editor/shell/name_dialog.h"
#include "editor/shell/watched_machine.h"
#include "editor/stage/object_form.h"
#include "editor/stage/scene_canvas.h"
#include "editor/stage/scene_page.h"
#include "editor/stage/script_pane.h"

#include <QActionGroup>
#include <QMenu>
#include <QStackedWidget>
#include <QToolBar>

#include <algorithm>
#include <tuple>

namespace cantrip {

SceneCommands::SceneCommands(const ShellParts& parts)
    : QObject(&parts.window), parts_(parts), panels_(new QStackedWidget) {
    parts.docks.add("object", tr("Object"), Qt::RightDockWidgetArea, panels_, QKeySequence("Alt+O"));
    addEditingActions();
    addViewActions();
    addModuleMenu();
    connect(parts.actions["view.object"], &QAction::triggered, this, [this] {
        if (QWidget* panel = panels_->currentWidget()) {
            panel->setFocus();
        }
    });
    connect(parts.actions["file.save"], &QAction::triggered, this, &SceneCommands::saveScripts);
    connect(&parts.tabs, &DocumentTabs::sceneAdded, this, &SceneCommands::equip);
    connect(&parts.tabs, &DocumentTabs::currentDocumentChanged, this, &SceneCommands::followCurrentTab);
    connect(&parts.workspace, &Workspace::projectChanged, this, &SceneCommands::followCurrentTab);
    followCurrentTab();
}

QAction* SceneCommands::add(const QString& id, const QString& text, const QString& icon, Needs needs, Command run,
                            const QList<QKeySequence>& canvasKeys) {
    QAction* action = parts_.actions.add(
        id, text,
        [this, run = std::move(run)] {
            parts_.tabs.finishTyping();
            run(*parts_.tabs.currentScene());
        },
        canvasKeys, icon.isEmpty() ? QIcon() : parts_.icon(icon));
    // In a script or a field, the same keys are for its text.
    parts_.window.removeAction(action);
    action->setShortcutContext(Qt::WidgetShortcut);
    actions_.emplace_back(action, needs);
    return action;
}

void SceneCommands::addEditingActions() {
    for (const auto& [name, text, objectName, shape] : {
             std::tuple{"box", tr("Add a Box"), tr("box"), Shape::Box},
             std::tuple{"sphere", tr("Add a Sphere"), tr("ball"), Shape::Sphere},
             std::tuple{"cylinder", tr("Add a Cylinder"), tr("pillar"), Shape::Cylinder},
         }) {
        add(QString("scene.add.") + name, text, QString("shape-") + name, Needs::Editing, [=, this](ScenePage& page) {
            page.canvas().add(shape, objectName, menuPoint_);
            page.setFocus();
        });
    }
    add("scene.duplicate", tr("Duplicate"), "duplicate", Needs::Selection,
        [](ScenePage& page) { page.canvas().duplicate(); }, {QKeySequence("Ctrl+D")});
    add("scene.delete", tr("Delete"), "trash", Needs::Selection, [](ScenePage& page) { page.canvas().remove(); },
        {QKeySequence(Qt::Key_Delete), QKeySequence(Qt::Key_Backspace)});
    add(
        "scene.selectAll", tr("Select All Objects"), {}, Needs::Picture,
        [](ScenePage& page) { page.canvas().selectAll(); }, standardKeys(QKeySequence::SelectAll));
    add("scene.newScript", tr("Give It a New Script…"), {}, Needs::Selection,
        [this](ScenePage& page) { giveNewScript(page); });
}

void SceneCommands::addViewActions() {
    auto* viewpoints = new QActionGroup(this);
    for (const auto& [id, text, brief, key, viewpoint] : {
             std::tuple{"scene.top", tr("See from the Top"), tr("Top"), "1", Viewpoint::Top},
             std::tuple{"scene.side", tr("See from the Side"), tr("Side"), "2", Viewpoint::Side},
         }) {
        QAction* action = add(id, text, {}, Needs::Picture,
                              [=](ScenePage& page) { page.canvas().setViewpoint(viewpoint); }, {QKeySequence(key)});
        action->setIconText(brief);
        viewpoints->addAction(action)->setCheckable(true);
    }
    add("scene.fit", tr("Fit in View"), "fit", Needs::Picture, [](ScenePage& page) { page.canvas().fit(); },
        {QKeySequence("F")});
    QAction* snap = add("scene.snap", tr("Snap"), "snap", Needs::Picture, [](ScenePage& /*page*/) {});
    QAction* room =
        add("scene.room", tr("More Room"), "more-room", Needs::Picture,
            [this](ScenePage& /*page*/) { parts_.docks.makeRoom(parts_.actions["scene.room"]->isChecked()); },
            {QKeySequence("Ctrl+Shift+M")});
    QAction* text = add("scene.text", tr("Show as Text"), "json", Needs::Readable,
                        [](ScenePage& page) {
                            page.setShowsText(!page.showsText());
                            page.setFocus();
                        },
                        {QKeySequence("Ctrl+Shift+J")});
    snap->setCheckable(true);
    snap->setChecked(true);
    connect(&parts_.docks, &Docks::roomChanged, room, &QAction::setChecked);
    for (QAction* view : {room, text}) {
        view->setCheckable(true);
        view->setShortcutContext(Qt::WindowShortcut);
        parts_.window.addAction(view);
    }
}

void SceneCommands::addModuleMenu() {
    auto* menu = new QMenu(tr("Modules"), &parts_.window);
    menu->setObjectName("moduleMenu");
    menu->menuAction()->setIcon(parts_.icon("module"));
    menu->menuAction()->setIconVisibleInMenu(false);
    menu->menuAction()->setToolTip(tr("Switch modules on and off"));
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillModules(*menu); });
    parts_.actions.adopt("scene.modules", menu->menuAction());
}

void SceneCommands::fillModules(QMenu& menu) {
    menu.clear();
    for (const OutlineEntry& entry : parts_.workspace.outline().entries) {
        if (entry.kind != OutlineEntry::Kind::Module && entry.kind != OutlineEntry::Kind::DisabledModule) {
            continue;
        }
        QAction* action = menu.addAction(toQt(entry.path).replace('&', "&&"));
        action->setCheckable(true);
        action->setChecked(entry.kind == OutlineEntry::Kind::Module);
        connect(action, &QAction::triggered, this, [this, path = entry.path](bool on) {
            const QString problem = ProjectFiles(parts_.workspace, parts_.presentation.language).switchModule(path, on);
            ScenePage* page = parts_.tabs.currentScene();
            if (!problem.isEmpty()) {
                tell(&parts_.window, tr("That did not work"), problem);
            } else if (page != nullptr && page->player().isActive()) {
                // A play keeps the modules that it began with.
                const bool wasPlaying = page->player().isPlaying();
                page->player().reset();
                wasPlaying ? page->player().play() : page->player().step();
                parts_.say(tr("The scene starts again, with the modules as they are now."));
            }
        });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("This project has no modules"))->setEnabled(false);
    }
}

void SceneCommands::equip(ScenePage& page) {
    const Actions& actions = parts_.actions;
    actions.fill(page.toolBar(), {"scene.top", "scene.side", "-", "scene.add.box", "scene.add.sphere",
                                  "scene.add.cylinder", "scene.duplicate", "scene.delete", "-", "scene.modules", "-",
                                  "scene.snap", "scene.fit", "scene.text", "scene.room"});
    for (QAction* action : page.toolBar().actions()) {
        if (auto* button = qobject_cast<QToolButton*>(page.toolBar().widgetForAction(action))) {
            button->setObjectName(action->objectName() + ".button");
            button->setPopupMode(QToolButton::InstantPopup);
        }
    }
    SceneCanvas* canvas = &page.canvas();
    actions.fill(*canvas,
                 {"scene.delete", "scene.duplicate", "scene.selectAll", "scene.top", "scene.side", "scene.fit"});
    canvas->setSnap(actions["scene.snap"]->isChecked());
    connect(actions["scene.snap"], &QAction::toggled, canvas, &SceneCanvas::setSnap);
    connect(canvas, &SceneCanvas::menuWanted, this, [this, &page](QPoint position) { showMenu(page, position); });

    ObjectPanel& panel = page.panel();
    auto* graph = new WatchedMachine(page.player(), parts_.workspace, parts_.presentation);
    panel.setGraph(graph);
    panels_->addWidget(&panel);
    const auto open = [this](const std::string& document) { parts_.tabs.open(document); };
    const auto makeScript = [this] { parts_.actions["scene.newScript"]->trigger(); };
    connect(graph, &WatchedMachine::machineWanted, this, open);
    connect(&panel.form(), &ObjectForm::machineWanted, this, open);
    connect(&panel.form(), &ObjectForm::newScriptWanted, this, makeScript);
    connect(&panel.scripts(), &ScriptPane::newScriptWanted, this, makeScript);
    connect(&page, &ScenePage::panelWanted, this, [this] { parts_.docks.raise("object"); });
    connect(&page.document(), &SceneDocument::selectionChanged, this, &SceneCommands::followCurrentTab);
    connect(&page.player(), &ScenePlayer::stateChanged, this, &SceneCommands::followCurrentTab);
}

void SceneCommands::followCurrentTab() {
    const ScenePage* page = parts_.tabs.currentScene();
    const bool picture = page != nullptr && !page->showsText();
    const bool editing = picture && !page->player().isActive();
    for (const auto& [action, needs] : actions_) {
        switch (needs) {
        case Needs::Readable: action->setEnabled(page != nullptr && page->document().scene()->readable); break;
        case Needs::Picture: action->setEnabled(picture); break;
        case Needs::Editing: action->setEnabled(editing); break;
        case Needs::Selection: action->setEnabled(editing && !page->document().selection().empty()); break;
        }
    }
    parts_.actions["scene.modules"]->setEnabled(parts_.workspace.project() != nullptr);
    parts_.actions["scene.text"]->setChecked(page != nullptr && !picture);
    parts_.docks.setRelevant("object", picture);
    if (page != nullptr) {
        parts_.actions[page->canvas().camera().viewpoint == Viewpoint::Top ? "scene.top" : "scene.side"]->setChecked(
            true);
        panels_->setCurrentWidget(&page->panel());
    }
}

void SceneCommands::showMenu(ScenePage& page, QPoint position) {
    auto* menu = new QMenu(&parts_.window);
    menu->setObjectName("sceneMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    parts_.actions.fill(*menu, {"scene.add.box", "scene.add.sphere", "scene.add.cylinder", "-", "scene.duplicate",
                                "scene.delete", "scene.newScript", "-", "scene.selectAll", "scene.fit"});
    menuPoint_ = position;
    // A menu hides before its command runs.
    connect(menu, &QMenu::aboutToHide, this, [this] { menuPoint_.reset(); }, Qt::QueuedConnection);
    menu->popup(page.canvas().mapToGlobal(position));
}

void SceneCommands::giveNewScript(ScenePage& page) {
    const ThingView* first = page.player().find(page.document().selection().front());
    const std::string folder = folderOf(page.document().file().name());
    std::string made;
    NameDialog(&parts_.window, tr("New object script"), tr("It goes beside the scene."), tr("Create"))
        .run(first != nullptr ? toQt(first->object.name) : QString(), [&](const QString& name) {
            std::string path = (folder.empty() ? folder : folder + '/') + name.toStdString();
            path += isObjectFile(path) ? "" : objectFileSuffix;
            const QString problem = ProjectFiles(parts_.workspace, parts_.presentation.language).createScript(path);
            made = problem.isEmpty() ? path : std::string();
            return problem;
        });
    if (!made.empty()) {
        page.panel().form().setScript(made);
        emit page.canvas().scriptWanted();
    }
}

/// To the designer they are part of the scene, being edited in its panel.
void SceneCommands::saveScripts() {
    const ScenePage* page = parts_.tabs.currentScene();
    if (page == nullptr) {
        return;
    }
    std::string unsaved;
    for (const auto& document : parts_.workspace.documents()) {
        const auto carries = [&](const ThingView& thing) { return thing.object.script == document->name(); };
        if (document->isModified() && std::ranges::any_of(page->player().view().things, carries) && !document->save()) {
            unsaved = document->name();
        }
    }
    if (!unsaved.empty()) {
        // Its banner says why.
        parts_.tabs.open(unsaved);
    }
}

} // namespace cantrip
