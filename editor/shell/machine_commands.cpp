#include "editor/shell/machine_commands.h"

#include "core/graph/machine_paths.h"
#include "editor/common/controls.h"
#include "editor/common/strings.h"
#include "editor/document/workspace.h"
#include "editor/graph/canvas/canvas_style.h"
#include "editor/graph/canvas/machine_canvas.h"
#include "editor/graph/inspector/blackboard.h"
#include "editor/graph/machine_page.h"
#include "editor/graph/selection_edits.h"
#include "editor/shell/docks.h"
#include "editor/shell/document_tabs.h"

#include <QFileDialog>
#include <QMenu>
#include <QPainter>
#include <QTimer>
#include <QToolBar>

namespace cantrip {

namespace {

using Kind = MachinePart::Kind;

QIcon swatch(const QColor& color) {
    QPixmap picture(64, 64);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(8, 8, 48, 48);
    return picture;
}

} // namespace

MachineCommands::MachineCommands(const ShellParts& parts) : QObject(&parts.window), parts_(parts) {
    addAddingActions();
    addSelectionActions();
    addArrangingActions();
    addViewActions();
    connect(&parts.tabs, &DocumentTabs::machineAdded, this, &MachineCommands::equip);
    connect(&parts.tabs, &DocumentTabs::currentDocumentChanged, this, &MachineCommands::enableActions);
    enableActions();
}

QAction* MachineCommands::add(const QString& id, const QString& text, const QString& icon, Needs needs, Command run,
                              const QKeySequence& canvasKey) {
    QAction* action = parts_.actions.add(
        id, text,
        [this, run = std::move(run)] {
            parts_.tabs.finishTyping();
            run(*parts_.tabs.currentMachine());
        },
        canvasKey.isEmpty() ? QList<QKeySequence>() : QList{canvasKey}, icon.isEmpty() ? QIcon() : parts_.icon(icon));
    // In a script or a field, the same keys are for its text.
    parts_.window.removeAction(action);
    action->setShortcutContext(Qt::WidgetShortcut);
    actions_.emplace_back(action, needs);
    return action;
}

void MachineCommands::addMenu(const QString& id, const QString& text, const QString& icon, Needs needs,
                              const QStringList& ids) {
    auto* menu = new QMenu(text, &parts_.window);
    parts_.actions.fill(*menu, ids);
    QAction* action = menu->menuAction();
    action->setIcon(parts_.icon(icon));
    action->setIconVisibleInMenu(false);
    parts_.actions.adopt(id, action);
    actions_.emplace_back(action, needs);
}

void MachineCommands::addAddingActions() {
    add("graph.addState", tr("Add State"), "state", Needs::Editing,
        [this](MachinePage& page) { page.canvas().addState(menuSpot_); });
    for (const auto& [id, text, icon, kind] : {
             std::tuple{"graph.addAnyState", tr("Any State"), "any-state", Kind::AnyState},
             std::tuple{"graph.addConcurrent", tr("Concurrent Script"), "concurrent", Kind::Concurrent},
             std::tuple{"graph.addOnStart", tr("Start Script"), "on-start", Kind::OnStart},
             std::tuple{"graph.addOnStop", tr("Stop Script"), "on-stop", Kind::OnStop},
         }) {
        add(id, text, icon, Needs::Editing, [this, card = kind](MachinePage& page) {
            addCard(page, card);
        })->setIconVisibleInMenu(true);
    }
    add("graph.addVariable", tr("Variable"), "values", Needs::Editing, [](MachinePage& page) {
        emit page.inspectorWanted();
        page.inspector().blackboard().addVariable();
    })->setIconVisibleInMenu(true);
    addMenu("graph.add", tr("Add"), "plus", Needs::Editing,
            {"graph.addAnyState", "graph.addConcurrent", "graph.addOnStart", "graph.addOnStop", "graph.addVariable"});
    add("graph.addGroup", tr("Add Group"), "group", Needs::Editing,
        [this](MachinePage& page) { page.canvas().addGroup(menuSpot_); });
    add("graph.addNote", tr("Add Note"), "note", Needs::Editing,
        [this](MachinePage& page) { page.canvas().addNote(menuSpot_); });
}

void MachineCommands::addCard(MachinePage& page, Kind kind) {
    MachinePart card{kind};
    if (kind == Kind::Concurrent || std::ranges::count(page.document().model()->cards(), card) == 0) {
        const Spot spot = menuSpot_.value_or(page.canvas().freeSpot());
        const bool added = page.document().edit(tr("Add"), [&](MachineDraft& draft) {
            place(draft, page.canvas().unsavedPlacements());
            if (kind == Kind::Concurrent) {
                card = addConcurrent(draft, tr("Script").toStdString(), spot);
            } else {
                place(draft, std::array{Placement{card, spot}});
            }
        });
        if (!added) {
            return;
        }
    }
    page.canvas().reveal(card);
    page.edit(card);
}

void MachineCommands::addSelectionActions() {
    add("graph.rename", tr("Rename"), {}, Needs::Named, [](MachinePage& page) { page.canvas().beginRename(); });
    add("graph.connect", tr("Connect To…"), {}, Needs::OneCard,
        [](MachinePage& page) { page.canvas().beginConnect(); });
    add("graph.setStart", tr("Make the Start"), {}, Needs::OneState, [](MachinePage& page) {
        const MachinePart state = page.document().selection().front();
        page.document().edit(tr("Make the Start"), [&](MachineDraft& draft) { setStart(draft, state); });
    });
    add("graph.pasteHere", tr("Paste"), {}, Needs::Editing,
        [this](MachinePage& page) { SelectionEdits(page).paste(menuSpot_); });
    add(
        "graph.duplicate", tr("Duplicate"), {}, Needs::Selection,
        [](MachinePage& page) { SelectionEdits(page).duplicate(); }, QKeySequence("Ctrl+D"));
    QAction* remove = add("graph.delete", tr("Delete"), {}, Needs::Selection,
                          [](MachinePage& page) { SelectionEdits(page).remove(); });
    remove->setShortcuts({QKeySequence(Qt::Key_Delete), QKeySequence(Qt::Key_Backspace)});

    const QStringList titles{tr("No Colour"), tr("Red"),  tr("Orange"), tr("Yellow"), tr("Green"),
                             tr("Teal"),      tr("Blue"), tr("Purple"), tr("Grey")};
    QStringList ids;
    for (const QString& title : titles) {
        const auto index = static_cast<std::size_t>(ids.size());
        ids << "graph.tint." + toQt(index == 0 ? "none" : tintNames.at(index));
        add(ids.back(), title, {}, Needs::Selection,
            [index](MachinePage& page) { SelectionEdits(page).tint(static_cast<Tint>(index)); });
    }
    addMenu("graph.tint", tr("Colour"), "tint", Needs::Selection, ids);
    // In the shades of whatever the theme is by then.
    connect(parts_.actions["graph.tint"]->menu(), &QMenu::aboutToShow, this, [this, ids] {
        const CanvasStyle style(parts_.presentation);
        for (qsizetype index = 1; index < ids.size(); ++index) {
            parts_.actions[ids[index]]->setIcon(swatch(style.color(static_cast<Tint>(index))));
            parts_.actions[ids[index]]->setIconVisibleInMenu(true);
        }
    });
}

void MachineCommands::addArrangingActions() {
    using Alignment = MachineCanvas::Alignment;
    QStringList ids;
    for (const auto& [icon, text, alignment] : {
             std::tuple{"align-left", tr("Left Edges"), Alignment::Left},
             std::tuple{"align-centre", tr("Centres"), Alignment::Centre},
             std::tuple{"align-right", tr("Right Edges"), Alignment::Right},
             std::tuple{"align-top", tr("Tops"), Alignment::Top},
             std::tuple{"align-middle", tr("Middles"), Alignment::Middle},
             std::tuple{"align-bottom", tr("Bottoms"), Alignment::Bottom},
             std::tuple{"spread-across", tr("Spread Across"), Alignment::SpreadAcross},
             std::tuple{"spread-down", tr("Spread Down"), Alignment::SpreadDown},
         }) {
        ids << QString("graph.") + icon;
        add(ids.back(), text, icon, Needs::TwoCards, [how = alignment](MachinePage& page) {
            page.canvas().align(how);
        })->setIconVisibleInMenu(true);
    }
    addMenu("graph.align", tr("Align"), "align-left", Needs::TwoCards, ids);
    add("graph.autoLayout", tr("Lay Out Automatically"), "auto-layout", Needs::Editing,
        [](MachinePage& page) { page.canvas().autoLayout(); });
}

void MachineCommands::addViewActions() {
    add("graph.fit", tr("Fit in View"), "fit", Needs::Graph, [](MachinePage& page) { page.canvas().fit(); });
    add("graph.zoomIn", tr("Zoom In"), "zoom-in", Needs::Graph, [](MachinePage& page) { page.canvas().zoomIn(); });
    add("graph.zoomOut", tr("Zoom Out"), "zoom-out", Needs::Graph, [](MachinePage& page) { page.canvas().zoomOut(); });
    add("graph.search", tr("Search the Machine"), "search", Needs::Graph,
        [](MachinePage& page) { page.canvas().search(); });
    add("graph.export", tr("Export as a Picture…"), "export", Needs::Graph,
        [this](MachinePage& page) { exportPicture(page); });
    for (QAction* option :
         {add("graph.snap", tr("Snap"), "snap", Needs::Graph, [](MachinePage& /*page*/) {}),
          add("graph.minimap", tr("Minimap"), "minimap", Needs::Graph, [](MachinePage& /*page*/) {})}) {
        option->setCheckable(true);
        option->setChecked(true);
    }
    QAction* room = add(
        "graph.room", tr("More Room"), "more-room", Needs::Graph,
        [this](MachinePage& page) {
            parts_.docks.makeRoom(parts_.actions["graph.room"]->isChecked());
            // Once the canvas has its new size.
            QTimer::singleShot(0, &page.canvas(), &MachineCanvas::fit);
        },
        QKeySequence("Ctrl+Shift+M"));
    connect(&parts_.docks, &Docks::roomChanged, room, &QAction::setChecked);
    QAction* text = add(
        "graph.text", tr("Show as Text"), "json", Needs::Always,
        [](MachinePage& page) {
            page.setShowsText(!page.showsText());
            page.setFocus();
        },
        QKeySequence("Ctrl+Shift+J"));
    for (QAction* view : {room, text}) {
        view->setCheckable(true);
        view->setShortcutContext(Qt::WindowShortcut);
        parts_.window.addAction(view);
    }
}

void MachineCommands::exportPicture(MachinePage& page) {
    QString name = pathToQt(parts_.workspace.project()->pathOf(page.document().name()));
    name.chop(std::ssize(machineSuffix));
    QFileDialog dialog(&parts_.window, tr("Export as a Picture"), name + ".png");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({tr("PNG picture (*.png)"), tr("SVG drawing (*.svg)")});
    dialog.setDefaultSuffix("png");
    connect(&dialog, &QFileDialog::filterSelected, &dialog,
            [&](const QString& filter) { dialog.setDefaultSuffix(filter.contains(".svg") ? "svg" : "png"); });
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString path = dialog.selectedFiles().value(0);
    if (const QString problem = page.canvas().exportPicture(path); problem.isEmpty()) {
        parts_.say(tr("Exported %1").arg(QDir::toNativeSeparators(path)));
    } else {
        tell(&parts_.window, tr("The picture cannot be exported"), problem);
    }
}

void MachineCommands::equip(MachinePage& page) {
    const Actions& actions = parts_.actions;
    actions.fill(page.toolBar(), {"graph.addState", "graph.add", "graph.addGroup", "graph.addNote", "-", "graph.tint",
                                  "graph.align", "graph.autoLayout", "graph.snap", "-", "graph.zoomOut", "graph.zoomIn",
                                  "graph.fit", "graph.search", "-", "graph.export", "graph.text", "graph.room"});
    for (QAction* action : page.toolBar().actions()) {
        if (auto* button = qobject_cast<QToolButton*>(page.toolBar().widgetForAction(action))) {
            button->setObjectName(action->objectName() + ".button");
            button->setPopupMode(QToolButton::InstantPopup);
        }
    }
    static_cast<QToolButton*>(page.toolBar().widgetForAction(actions["graph.addState"]))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    MachineCanvas* canvas = &page.canvas();
    canvas->addActions({actions["graph.delete"], actions["graph.duplicate"]});
    for (const auto& [id, set] : {std::pair{"graph.snap", &MachineCanvas::setSnap},
                                  std::pair{"graph.minimap", &MachineCanvas::setMinimapShown}}) {
        (canvas->*set)(actions[id]->isChecked());
        connect(actions[id], &QAction::toggled, canvas, set);
    }
    connect(canvas, &MachineCanvas::menuRequested, this, &MachineCommands::showMenu);
    connect(&page.document(), &MachineDocument::selectionChanged, this, &MachineCommands::enableActions);
}

void MachineCommands::enableActions() const {
    const MachinePage* page = parts_.tabs.currentMachine();
    const bool graph = page != nullptr && !page->showsText();
    const bool editing = graph && !page->canvas().isReadOnly();
    const MachineParts selected = editing ? page->document().selection() : MachineParts();
    const auto oneOf = [&](std::initializer_list<Kind> kinds) {
        return selected.size() == 1 && std::ranges::count(kinds, selected[0].kind) > 0;
    };
    const auto isMet = [&](Needs needs) {
        switch (needs) {
        case Needs::Always: return page != nullptr && page->document().definition().readable;
        case Needs::Graph: return graph;
        case Needs::Editing: return editing;
        case Needs::Selection: return !selected.empty();
        case Needs::TwoCards:
            return std::ranges::count_if(selected, [](MachinePart part) { return part.isCard() || part.isPanel(); }) >
                   1;
        case Needs::OneState: return oneOf({Kind::State});
        case Needs::OneCard: return oneOf({Kind::State, Kind::AnyState, Kind::Transition});
        case Needs::Named: return oneOf({Kind::State, Kind::Concurrent, Kind::Group, Kind::Note});
        }
        return false;
    };
    for (const auto& [action, needs] : actions_) {
        action->setEnabled(isMet(needs));
    }
    parts_.actions["graph.text"]->setChecked(page != nullptr && !graph);
}

void MachineCommands::showMenu(MachinePart part, Spot spot, QPoint globalPosition) {
    QStringList ids;
    if (part.kind == Kind::Machine) {
        ids = {"graph.addState", "graph.add", "graph.addGroup",   "graph.addNote", "-", "graph.pasteHere",
               "edit.selectAll", "-",         "graph.autoLayout", "graph.fit"};
    } else if (part.kind == Kind::Transition) {
        ids = {"graph.connect", "-", "breakpoint.part", "breakpoint.partIf", "-", "graph.delete"};
    } else {
        ids = {"graph.rename",
               "graph.connect",
               "graph.setStart",
               "-",
               "edit.cut",
               "edit.copy",
               "graph.duplicate",
               "graph.delete",
               "-",
               "graph.tint",
               "graph.align",
               "graph.addGroup",
               "-",
               "breakpoint.part",
               "breakpoint.partIf"};
    }
    enableActions();
    ids.removeIf([this](const QString& id) { return id != "-" && !parts_.actions[id]->isEnabled(); });
    auto* menu = new QMenu(&parts_.window);
    menu->setObjectName("graphMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    parts_.actions.fill(*menu, ids);
    menuSpot_ = part.kind == Kind::Machine ? std::optional(spot) : std::nullopt;
    // A menu hides before its command runs.
    connect(menu, &QMenu::aboutToHide, this, [this] { menuSpot_.reset(); }, Qt::QueuedConnection);
    menu->popup(globalPosition);
}

} // namespace cantrip
