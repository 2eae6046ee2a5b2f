#include "editor/shell/document_tabs.h"

#include "core/bundle/cell_id.h"
#include "core/project/project_folder.h"
#include "editor/common/controls.h"
#include "editor/common/rich_text.h"
#include "editor/common/strings.h"
#include "editor/document/script_names.h"
#include "editor/document/workspace.h"
#include "editor/graph/machine_page.h"
#include "editor/script/script_editor.h"
#include "editor/shell/conversion_dialog.h"
#include "editor/shell/document_page.h"
#include "editor/shell/recorded_machine_page.h"
#include "editor/shell/recorded_page.h"
#include "editor/stage/scene_page.h"
#include "editor/table/cell_pane.h"
#include "editor/table/table_page.h"

#include <QMouseEvent>
#include <QTabBar>

namespace cantrip {
namespace {

const char* iconOf(const DocumentPage& page) {
    if (page.table() != nullptr) {
        return "table";
    }
    if (page.machine() != nullptr) {
        return "machine";
    }
    if (page.scene() != nullptr || isObjectFile(page.document().name())) {
        return page.scene() != nullptr ? "scene" : "object";
    }
    return page.editor()->buffer().holdsScript() ? "script" : "settings";
}

/// Null unless that is a column's default.
const ProjectTable* tableWithDefault(const ProjectPtr& project, const SourceId& id) {
    const std::optional<CellPart> part =
        project && id.document == projectFileName ? splitCellPart(id.part) : std::nullopt;
    return part ? project->findTable(part->table) : nullptr;
}

} // namespace

DocumentTabs::DocumentTabs(Workspace& workspace, Presentation presentation, QWidget* parent)
    : QTabWidget(parent), workspace_(workspace), presentation_(presentation) {
    setObjectName("documentTabs");
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    tabBar()->setDrawBase(false);
    tabBar()->setExpanding(false);
    tabBar()->setFocusPolicy(Qt::NoFocus);
    tabBar()->installEventFilter(this);
    connect(this, &QTabWidget::tabCloseRequested, this, &DocumentTabs::closeTab);
    connect(this, &QTabWidget::currentChanged, this, [this] {
        emit currentDocumentChanged(currentDocument());
        emit stateChanged();
    });
    connect(&workspace, &Workspace::documentOpened, this, &DocumentTabs::addPage);
    connect(&workspace, &Workspace::documentClosing, this, [this](const Document& document) {
        const std::unique_ptr<DocumentPage> page(pageOf(&document));
        removeTab(indexOf(page.get()));
        showLabels();
    });
    connect(&workspace, &Workspace::closing, this, &DocumentTabs::rememberTabs);
    connect(&workspace, &Workspace::opened, this, [this](const std::string& document) {
        restoreTabs();
        if (!document.empty()) {
            open(document);
        } else if (count() == 0) {
            openFirstScript();
        }
    });
}

DocumentPage* DocumentTabs::pageAt(int index) const {
    return qobject_cast<DocumentPage*>(widget(index));
}

QList<DocumentPage*> DocumentTabs::documentPages() const {
    QList<DocumentPage*> pages;
    for (int index = 0; index < count(); ++index) {
        pages << pageAt(index);
    }
    pages.removeAll(nullptr);
    return pages;
}

DocumentPage* DocumentTabs::pageOf(const Document* document) const {
    for (DocumentPage* page : documentPages()) {
        if (&page->document() == document) {
            return page;
        }
    }
    return nullptr;
}

Document* DocumentTabs::currentDocument() const {
    const DocumentPage* page = pageAt(currentIndex());
    return page == nullptr ? nullptr : &page->document();
}

MachinePage* DocumentTabs::currentMachine() const {
    if (const auto* recorded = qobject_cast<RecordedMachinePage*>(currentWidget())) {
        return &recorded->machine();
    }
    const DocumentPage* page = pageAt(currentIndex());
    return page == nullptr ? nullptr : page->machine();
}

TablePage* DocumentTabs::currentTable() const {
    const DocumentPage* page = pageAt(currentIndex());
    return page == nullptr ? nullptr : page->table();
}

ScriptEditor* DocumentTabs::currentEditor() const {
    if (const MachinePage* machine = currentMachine()) {
        return machine->currentEditor();
    }
    if (const ScenePage* scene = currentScene()) {
        return scene->currentEditor();
    }
    if (const auto* recorded = qobject_cast<RecordedPage*>(currentWidget())) {
        return &recorded->editor();
    }
    if (const TablePage* table = currentTable()) {
        return table->pane().shown().value_or(ShownScript()).editor;
    }
    return currentWidget() == nullptr ? nullptr : pageAt(currentIndex())->editor();
}

std::optional<SourceId> DocumentTabs::currentScript() const {
    if (const MachinePage* machine = currentMachine()) {
        return machine->currentScript();
    }
    if (const auto* recorded = qobject_cast<RecordedPage*>(currentWidget())) {
        return recorded->source()->id();
    }
    if (const TablePage* table = currentTable()) {
        return table->pane().shown().transform([](const ShownScript& script) { return script.id; });
    }
    if (const ScenePage* scene = currentScene()) {
        return scene->shownScript().transform([](const ShownScript& script) { return script.id; });
    }
    const auto* document = qobject_cast<TextDocument*>(currentDocument());
    return document != nullptr && document->buffer().holdsScript() ? std::optional(SourceId{document->name(), {}})
                                                                   : std::nullopt;
}

std::vector<ShownScript> DocumentTabs::shownScripts() const {
    if (const MachinePage* machine = currentMachine()) {
        return machine->shownScripts();
    }
    if (const std::optional<SourceId> script = currentScript()) {
        return {{*script, currentEditor()}};
    }
    return {};
}

TextBuffer* DocumentTabs::currentRunnable() const {
    if (auto* text = qobject_cast<TextDocument*>(currentDocument())) {
        return text->buffer().holdsScript() || text->machine() != nullptr ? &text->buffer() : nullptr;
    }
    return currentTable() != nullptr && currentEditor() != nullptr ? &currentEditor()->buffer() : nullptr;
}

void DocumentTabs::finishTyping() const {
    for (const DocumentPage* page : documentPages()) {
        if (page->table() != nullptr) {
            page->table()->finishTyping();
        } else if (page->scene() != nullptr) {
            page->scene()->finishTyping();
        }
    }
    if (MachinePage* machine = currentMachine()) {
        machine->finishTyping();
    }
}

void DocumentTabs::listenTo(MachinePage& machine) {
    listenTo(machine.textEditor());
    for (const ScriptEditor* editor : machine.inspector().scripts().editors()) {
        listenTo(*editor);
    }
    connect(&machine, &MachinePage::editorChanged, this, [this, &machine] {
        if (&machine == currentMachine()) {
            emit currentDocumentChanged(currentDocument());
        }
    });
    emit machineAdded(machine);
}

void DocumentTabs::listenTo(TablePage& table) {
    for (const ScriptEditor* editor : table.pane().editors()) {
        listenTo(*editor);
    }
    connect(&table.pane(), &CellPane::editorAdded, this, [this](const ScriptEditor* editor) { listenTo(*editor); });
    connect(&workspace_, &Workspace::documentClosing, &table, [&table](const Document& document) {
        if (&document == table.pane().projectFile()) {
            table.pane().dropProjectFile();
        }
    });
    connect(&table, &TablePage::editorChanged, this, [this, &table] {
        if (&table == currentTable()) {
            emit currentDocumentChanged(currentDocument());
        }
    });
    connect(&table.pane(), &CellPane::analysed, this, [this, &table] {
        if (&table == currentTable()) {
            emit currentAnalysed();
        }
    });
    connect(&table.pane(), &CellPane::placeChosen, this, &DocumentTabs::goTo);
    // Its banner says why.
    connect(&table.document(), &TableDocument::saveFailed, &table,
            [this, &table] { setCurrentWidget(pageOf(&table.document())); });
    const auto showProblems = [this, &table] { table.setProblems(workspace_.problems()); };
    connect(&workspace_, &Workspace::problemsChanged, &table, showProblems);
    showProblems();
    emit tableAdded(table);
}

void DocumentTabs::listenTo(const ScriptEditor& editor) {
    connect(&editor, &ScriptEditor::caretMoved, this, &DocumentTabs::caretMoved);
    connect(&editor, &ScriptEditor::menuWanted, this, &DocumentTabs::menuWanted);
    connect(&editor, &ScriptEditor::marginClicked, this, &DocumentTabs::marginClicked);
    connect(&editor, &ScriptEditor::escaped, this, &DocumentTabs::escaped);
}

void DocumentTabs::addPage(Document& document) {
    if (borrowing_ || pageOf(&document) != nullptr) {
        return;
    }
    auto* page = new DocumentPage(document, workspace_, presentation_);
    if (page->machine() != nullptr) {
        listenTo(*page->machine());
    } else if (page->scene() != nullptr) {
        listenTo(*page->scene());
    } else if (page->table() != nullptr) {
        listenTo(*page->table());
    } else {
        listenTo(*page->editor());
    }
    addTab(page, {});
    connect(&document, &Document::stateChanged, page, [this] { showLabels(); });
    if (page->editor() != nullptr) {
        connect(&page->editor()->buffer(), &TextBuffer::analysed, page, [this, page] {
            if (page == currentWidget()) {
                emit currentAnalysed();
            }
        });
    }
    showLabels();
}

void DocumentTabs::showLabels() {
    QMap<QString, int> sharingName;
    for (const DocumentPage* page : documentPages()) {
        ++sharingName[fileNameOf(page->document().name())];
    }
    for (const DocumentPage* page : documentPages()) {
        const int index = indexOf(page);
        const Document& document = page->document();
        QString label = fileNameOf(document.name());
        if (sharingName[label] > 1) {
            label = toQt(document.name());
        }
        setTabText(index, label.replace('&', "&&"));
        setTabToolTip(index, htmlText(toQt(document.name())));
        const Theme& theme = *presentation_.theme;
        setTabIcon(index, document.isModified() ? theme.icon("modified", Tone::Accent) : theme.icon(iconOf(*page)));
    }
    emit stateChanged();
}

DocumentPage* DocumentTabs::bringUp(const std::string& document) {
    if (!workspace_.project()) {
        return nullptr;
    }
    if (toQt(document).endsWith(toQt(recordingSuffix), Qt::CaseInsensitive)) {
        emit recordingWanted(document);
        return nullptr;
    }
    if (looksLikeTable(document) && !workspace_.holdsTable(document) && workspace_.findDocument(document) == nullptr &&
        !std::ranges::contains(workspace_.project()->library()->modules(), document,
                               [](const CheckedSource& each) { return each.source->id().document; })) {
        emit tableWanted(document);
        return nullptr;
    }
    const Result<Document*> opened = workspace_.openDocument(document);
    if (!opened) {
        if (Conversion conversion = conversionOf(workspace_.project()->pathOf(document));
            !conversion.readings.empty()) {
            const int answer = ConversionDialog(std::move(conversion), presentation_, window()).exec();
            return answer == QDialog::Accepted ? bringUp(document) : nullptr;
        }
        tell(window(), tr("%1 cannot be opened").arg(fileNameOf(document)),
             toQt(opened.refusal().text(presentation_.language)));
        return nullptr;
    }
    addPage(**opened);
    setCurrentWidget(pageOf(*opened));
    return pageOf(*opened);
}

void DocumentTabs::open(const std::string& document, bool focus) {
    if (DocumentPage* page = bringUp(document); page != nullptr && focus) {
        page->setFocus();
    }
}

void DocumentTabs::goTo(const Place& place) {
    // The scene stays in view for a place in one of its objects' scripts.
    if (ScenePage* scene = currentScene(); scene != nullptr && isObjectFile(place.source->id().document)) {
        if (ScriptEditor* editor = scene->showScript(place.source->id().document)) {
            editor->goTo(place);
            editor->setFocus();
            return;
        }
    }
    if (const ProjectTable* table = tableWithDefault(workspace_.project(), place.source->id())) {
        const DocumentPage* page = bringUp(std::string(table->document()));
        const bool canEdit =
            page != nullptr && page->table() != nullptr && workspace_.openDocument(place.source->id().document);
        if (canEdit && page->table()->goToDefault(place, *workspace_.findText(place.source->id().document))) {
            return;
        }
    }
    if (DocumentPage* page = bringUp(place.source->id().document); page != nullptr && page->machine() != nullptr) {
        page->machine()->goTo(place);
    } else if (page != nullptr && page->table() != nullptr) {
        page->table()->goTo(place);
    } else if (page != nullptr && page->scene() != nullptr) {
        page->scene()->goTo(place);
    } else if (page != nullptr) {
        page->editor()->goTo(placedInProjectFile(place, *workspace_.project()));
        page->setFocus();
    }
}

void DocumentTabs::closeTab(int index) {
    if (DocumentPage* page = pageAt(index)) {
        emit closeWanted(page->document());
    } else {
        const std::unique_ptr<QWidget> recorded(widget(index));
        removeTab(index);
    }
}

void DocumentTabs::adoptOpenDocuments() {
    for (const auto& document : workspace_.documents()) {
        addPage(*document);
    }
    if (count() > 0) {
        restoreTabs();
    }
}

bool DocumentTabs::eventFilter(QObject* watched, QEvent* event) {
    if (watched == tabBar() && event->type() == QEvent::MouseButtonRelease) {
        const auto* mouse = static_cast<QMouseEvent*>(event);
        if (const int index = tabBar()->tabAt(mouse->pos()); index >= 0 && mouse->button() == Qt::MiddleButton) {
            emit tabCloseRequested(index);
            return true;
        }
    }
    return QTabWidget::eventFilter(watched, event);
}

} // namespace cantrip
