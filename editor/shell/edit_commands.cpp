#include "editor/shell/edit_commands.h"

#include "editor/common/controls.h"
#include "editor/document/workspace.h"
#include "editor/graph/canvas/machine_canvas.h"
#include "editor/graph/machine_page.h"
#include "editor/graph/selection_edits.h"
#include "editor/script/script_editor.h"
#include "editor/shell/document_tabs.h"
#include "editor/shell/typing_commands.h"
#include "editor/stage/scene_page.h"
#include "editor/table/sheet_view.h"
#include "editor/table/table_page.h"

#include <QDialog>
#include <QMenu>
#include <QSpinBox>
#include <QUndoStack>

namespace cantrip {

EditCommands::EditCommands(const ShellParts& parts) : QObject(&parts.window), parts_(parts) {
    addHistoryActions();
    addEditorActions();
    new TypingCommands(parts);
    followCurrentTab();
    connect(&parts.tabs, &DocumentTabs::currentDocumentChanged, this, &EditCommands::followCurrentTab);
    connect(&parts.tabs, &DocumentTabs::menuWanted, this, [this](const QPoint& position) {
        auto* menu = new QMenu(&parts_.window);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        parts_.actions.fill(*menu, {"edit.quickFix",
                                    "-",
                                    "edit.undo",
                                    "edit.redo",
                                    "-",
                                    "edit.cut",
                                    "edit.copy",
                                    "edit.paste",
                                    "edit.selectAll",
                                    "-",
                                    "go.definition",
                                    "go.usages",
                                    "refactor.rename",
                                    "help.method",
                                    "-",
                                    "edit.toggleComment",
                                    "edit.format",
                                    "-",
                                    "breakpoint.line",
                                    "breakpoint.call",
                                    "breakpoint.method",
                                    "breakpoint.condition",
                                    "-",
                                    "step.cursor",
                                    "step.cursorBack",
                                    "-",
                                    "run.start",
                                    "debug.run"});
        menu->popup(position);
    });
}

void EditCommands::addHistoryActions() {
    const auto undo = [this] { histories_.canUndo() ? histories_.undo() : parts_.actions["refactor.undo"]->trigger(); };
    const auto redo = [this] { histories_.canRedo() ? histories_.redo() : parts_.actions["refactor.redo"]->trigger(); };
    parts_.actions.add("edit.undo", tr("&Undo"), undo, standardKeys(QKeySequence::Undo), parts_.icon("undo"));
    parts_.actions.add("edit.redo", tr("&Redo"), redo, standardKeys(QKeySequence::Redo, QKeySequence("Ctrl+Y")),
                       parts_.icon("redo"));
    enableHistoryActions();
    connect(&histories_, &QUndoGroup::canUndoChanged, this, &EditCommands::enableHistoryActions);
    connect(&histories_, &QUndoGroup::canRedoChanged, this, &EditCommands::enableHistoryActions);
    // Queued, since those actions are added later.
    QMetaObject::invokeMethod(this, &EditCommands::followProjectChanges, Qt::QueuedConnection);
}

/// Just after a rename, Undo takes it back even from a tab that it did not touch.
void EditCommands::followProjectChanges() {
    const auto note = [this](bool isLatest) {
        projectChangeIsLatest_ = isLatest;
        enableHistoryActions();
    };
    for (const char* id : {"refactor.undo", "refactor.redo"}) {
        connect(parts_.actions[id], &QAction::changed, this, [note] { note(true); });
    }
    const auto watch = [this, note](const Document& document) {
        connect(&document.history(), &QUndoStack::indexChanged, this, [note] { note(false); });
    };
    for (const auto& document : parts_.workspace.documents()) {
        watch(*document);
    }
    connect(&parts_.workspace, &Workspace::documentOpened, this, watch);
}

void EditCommands::enableHistoryActions() const {
    const auto offers = [this](const char* id) { return projectChangeIsLatest_ && parts_.actions[id]->isEnabled(); };
    parts_.actions["edit.undo"]->setEnabled(histories_.canUndo() || offers("refactor.undo"));
    parts_.actions["edit.redo"]->setEnabled(histories_.canRedo() || offers("refactor.redo"));
}

void EditCommands::addEditorActions() {
    const auto add = [this](const QString& id, const QString& text, const QList<QKeySequence>& keys, auto command,
                            auto... arguments) {
        const auto run = [=, this] {
            if (MachinePage* page = graphInUse(); page != nullptr && graphCommands_.contains(id)) {
                graphCommands_[id](*page);
            } else if (SheetView* grid = gridInUse(); grid != nullptr && gridCommands_.contains(id)) {
                std::invoke(gridCommands_[id], grid);
            } else {
                std::invoke(command, parts_.tabs.currentEditor(), arguments...);
            }
        };
        parts_.actions.add(id, text, run, keys);
        editorActions_ << id;
    };
    graphCommands_ = {{"edit.cut", [](MachinePage& page) { SelectionEdits(page).cut(); }},
                      {"edit.copy", [](MachinePage& page) { SelectionEdits(page).copy(); }},
                      {"edit.paste", [](MachinePage& page) { SelectionEdits(page).paste(); }},
                      {"edit.selectAll", [](MachinePage& page) { page.canvas().selectAll(); }},
                      {"edit.find", [](MachinePage& page) { page.canvas().search(); }}};
    gridCommands_ = {{"edit.cut", &SheetView::cut},
                     {"edit.copy", &SheetView::copy},
                     {"edit.paste", &SheetView::paste},
                     {"edit.selectAll", &SheetView::selectAll},
                     {"edit.find", &SheetView::startSearch},
                     {"edit.findNext", &SheetView::findNext},
                     {"edit.findPrevious", &SheetView::findPrevious}};
    using Keys = QKeySequence;
    add("edit.cut", tr("Cu&t"), standardKeys(Keys::Cut), &ScriptEditor::cut);
    add("edit.copy", tr("&Copy"), standardKeys(Keys::Copy), &ScriptEditor::copy);
    add("edit.paste", tr("&Paste"), standardKeys(Keys::Paste), &ScriptEditor::paste);
    add("edit.selectAll", tr("Select &All"), standardKeys(Keys::SelectAll), &ScriptEditor::selectAll);
    add("edit.find", tr("&Find…"), standardKeys(Keys::Find), &ScriptEditor::openFind, false);
    add("edit.replace", tr("R&eplace…"), {Keys("Ctrl+H"), Keys("Ctrl+Alt+F")}, &ScriptEditor::openFind, true);
    add("edit.findNext", tr("Find &Next"), {Keys("F3")}, &ScriptEditor::findNext, true);
    add("edit.findPrevious", tr("Find Pre&vious"), {Keys("Shift+F3")}, &ScriptEditor::findNext, false);
    add("edit.goToLine", tr("&Go to Line…"), {Keys("Ctrl+G")}, [this](ScriptEditor* /*editor*/) { goToLine(); });
    add("edit.toggleComment", tr("Toggle C&omment"), {Keys("Ctrl+/")}, &ScriptEditor::toggleComment);
    add("view.foldAll", tr("&Fold All"), {}, &ScriptEditor::setAllFolded, true);
    add("view.unfoldAll", tr("&Unfold All"), {}, &ScriptEditor::setAllFolded, false);
}

MachinePage* EditCommands::graphInUse() const {
    MachinePage* page = parts_.tabs.currentMachine();
    return page != nullptr && page->editsGraph() ? page : nullptr;
}

SheetView* EditCommands::gridInUse() const {
    const TablePage* page = parts_.tabs.currentTable();
    return page != nullptr && page->editsGrid() ? &page->grid() : nullptr;
}

void EditCommands::followCurrentTab() {
    const MachinePage* graph = graphInUse();
    const ScenePage* scene = parts_.tabs.currentScene();
    const bool isInText = graph == nullptr && gridInUse() == nullptr && (scene == nullptr || !scene->editsPicture());
    const ScriptEditor* editor = isInText ? parts_.tabs.currentEditor() : nullptr;
    const ScriptEditor* whole = graph == nullptr ? editor : &graph->textEditor();
    QUndoStack* history = whole == nullptr ? nullptr : &whole->buffer().history();
    // An object's script has a history of its own.
    const bool editsObject = scene != nullptr && isInText;
    if (Document* document = parts_.tabs.currentDocument(); document != nullptr && !editsObject) {
        history = &document->history();
    }
    if (history != nullptr) {
        histories_.addStack(history);
    }
    histories_.setActiveStack(history);
    parts_.actions.setEnabled(editorActions_, editor != nullptr);
    parts_.actions.setEnabled({"edit.toggleComment", "view.foldAll", "view.unfoldAll"},
                              editor != nullptr && editor->buffer().holdsScript());
    parts_.actions.setEnabled(graphCommands_.keys(), whole != nullptr);
    if (gridInUse() != nullptr) {
        parts_.actions.setEnabled(gridCommands_.keys(), true);
    }
}

void EditCommands::goToLine() {
    ScriptEditor* editor = parts_.tabs.currentEditor();
    QDialog dialog(&parts_.window);
    QVBoxLayout* layout = dialogLayout(&dialog, tr("Go to line"), tr("From 1 to %1.").arg(editor->lineCount()));
    auto* line = new QSpinBox;
    line->setAccessibleName(tr("Go to line"));
    line->setButtonSymbols(QAbstractSpinBox::NoButtons);
    line->setRange(1, std::numeric_limits<int>::max());
    line->setValue(static_cast<int>(editor->caretPosition().line));
    line->selectAll();
    layout->addWidget(line);
    layout->addWidget(dialogButtons(&dialog, tr("Go")));
    line->setFocus();
    if (dialog.exec() == QDialog::Accepted) {
        editor->goToLine(line->value());
        editor->setFocus();
    }
}

} // namespace cantrip
