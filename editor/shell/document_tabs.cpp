#include "editor/shell/document_tabs.h"

#include "editor/common/controls.h"
#include "editor/common/rich_text.h"
#include "editor/common/strings.h"
#include "editor/document/workspace.h"
#include "editor/graph/machine_page.h"
#include "editor/script/script_editor.h"
#include "editor/shell/document_page.h"
#include "editor/shell/recorded_machine_page.h"
#include "editor/shell/recorded_page.h"

#include <QMouseEvent>
#include <QTabBar>

namespace cantrip {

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
    connect(&workspace, &Workspace::documentClosing, this, [this](const TextDocument& document) {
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

DocumentPage* DocumentTabs::pageOf(const TextDocument* document) const {
    for (DocumentPage* page : documentPages()) {
        if (&page->document() == document) {
            return page;
        }
    }
    return nullptr;
}

TextDocument* DocumentTabs::currentDocument() const {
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

ScriptEditor* DocumentTabs::currentEditor() const {
    if (const MachinePage* machine = currentMachine()) {
        return machine->currentEditor();
    }
    if (const auto* recorded = qobject_cast<RecordedPage*>(currentWidget())) {
        return &recorded->editor();
    }
    return currentWidget() == nullptr ? nullptr : &pageAt(currentIndex())->editor();
}

std::optional<SourceId> DocumentTabs::currentScript() const {
    if (const MachinePage* machine = currentMachine()) {
        return machine->currentScript();
    }
    if (const auto* recorded = qobject_cast<RecordedPage*>(currentWidget())) {
        return recorded->source()->id();
    }
    const TextDocument* document = currentDocument();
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

void DocumentTabs::finishTyping() const {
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

void DocumentTabs::listenTo(const ScriptEditor& editor) {
    connect(&editor, &ScriptEditor::caretMoved, this, &DocumentTabs::caretMoved);
    connect(&editor, &ScriptEditor::menuWanted, this, &DocumentTabs::menuWanted);
    connect(&editor, &ScriptEditor::marginClicked, this, &DocumentTabs::marginClicked);
    connect(&editor, &ScriptEditor::escaped, this, &DocumentTabs::escaped);
}

void DocumentTabs::addPage(TextDocument& document) {
    auto* page = new DocumentPage(document, presentation_);
    if (page->machine() != nullptr) {
        listenTo(*page->machine());
    } else {
        listenTo(page->editor());
    }
    addTab(page, {});
    connect(&document, &TextDocument::stateChanged, page, [this] { showLabels(); });
    connect(&document.buffer(), &TextBuffer::analysed, page, [this, page] {
        if (page == currentWidget()) {
            emit currentAnalysed();
        }
    });
    showLabels();
}

void DocumentTabs::showLabels() {
    QMap<QString, int> sharingName;
    for (const DocumentPage* page : documentPages()) {
        ++sharingName[fileNameOf(page->document().name())];
    }
    for (const DocumentPage* page : documentPages()) {
        const int index = indexOf(page);
        const TextDocument& document = page->document();
        QString label = fileNameOf(document.name());
        if (sharingName[label] > 1) {
            label = toQt(document.name());
        }
        setTabText(index, label.replace('&', "&&"));
        setTabToolTip(index, htmlText(toQt(document.name())));
        const Theme& theme = *presentation_.theme;
        const char* other = document.machine() != nullptr ? "machine" : "settings";
        setTabIcon(index, document.isModified() ? theme.icon("modified", Tone::Accent)
                                                : theme.icon(document.buffer().holdsScript() ? "script" : other));
    }
    emit stateChanged();
}

DocumentPage* DocumentTabs::bringUp(const std::string& document) {
    if (!workspace_.project()) {
        return nullptr;
    }
    if (document.ends_with(recordingSuffix)) {
        emit recordingWanted(document);
        return nullptr;
    }
    const Result<TextDocument*> opened = workspace_.openDocument(document);
    if (!opened) {
        tell(window(), tr("%1 cannot be opened").arg(fileNameOf(document)),
             toQt(opened.refusal().text(presentation_.language)));
        return nullptr;
    }
    setCurrentWidget(pageOf(*opened));
    return pageOf(*opened);
}

void DocumentTabs::open(const std::string& document, bool focus) {
    if (DocumentPage* page = bringUp(document); page != nullptr && focus) {
        page->setFocus();
    }
}

void DocumentTabs::goTo(const Place& place) {
    if (DocumentPage* page = bringUp(place.source->id().document); page != nullptr && page->machine() != nullptr) {
        page->machine()->goTo(place);
    } else if (page != nullptr) {
        page->editor().goTo(place);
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
