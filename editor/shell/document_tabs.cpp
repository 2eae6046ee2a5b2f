#include "editor/shell/document_tabs.h"

#include "editor/common/controls.h"
#include "editor/common/rich_text.h"
#include "editor/common/strings.h"
#include "editor/document/private_store.h"
#include "editor/document/workspace.h"
#include "editor/script/script_editor.h"
#include "editor/shell/document_page.h"
#include "editor/shell/recorded_page.h"

#include <QJsonArray>
#include <QMouseEvent>
#include <QTabBar>

namespace cantrip {
namespace {

constexpr std::string_view tabsFile = "tabs.json";
constexpr int mostTabsRestored = 30;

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

ScriptEditor* DocumentTabs::currentEditor() const {
    if (const auto* recorded = qobject_cast<RecordedPage*>(currentWidget())) {
        return &recorded->editor();
    }
    return currentWidget() == nullptr ? nullptr : &pageAt(currentIndex())->editor();
}

std::optional<SourceId> DocumentTabs::currentScript() const {
    if (const auto* recorded = qobject_cast<RecordedPage*>(currentWidget())) {
        return recorded->source()->id();
    }
    const TextDocument* document = currentDocument();
    return document != nullptr && document->buffer().holdsScript() ? std::optional(SourceId{document->name(), {}})
                                                                   : std::nullopt;
}

void DocumentTabs::listenTo(const ScriptEditor& editor) {
    connect(&editor, &ScriptEditor::caretMoved, this, &DocumentTabs::caretMoved);
    connect(&editor, &ScriptEditor::menuWanted, this, &DocumentTabs::menuWanted);
    connect(&editor, &ScriptEditor::marginClicked, this, &DocumentTabs::marginClicked);
    connect(&editor, &ScriptEditor::escaped, this, &DocumentTabs::escaped);
}

void DocumentTabs::addPage(TextDocument& document) {
    auto* page = new DocumentPage(document, presentation_);
    addTab(page, {});
    connect(&document, &TextDocument::stateChanged, page, [this] { showLabels(); });
    connect(&document.buffer(), &TextBuffer::analysed, page, [this, page] {
        if (page == currentWidget()) {
            emit currentAnalysed();
        }
    });
    listenTo(page->editor());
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
        setTabIcon(index, document.isModified() ? theme.icon("modified", Tone::Accent)
                                                : theme.icon(document.buffer().holdsScript() ? "script" : "settings"));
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
    if (DocumentPage* page = bringUp(place.source->id().document)) {
        page->editor().goTo(place);
        page->setFocus();
    }
}

ScriptEditor* DocumentTabs::showAsItRan(const AnalysisPtr& text) {
    const SourcePtr& ran = text->checked.source;
    const SourceId& id = ran->id();
    const std::optional<std::string_view> today = id.part.empty() ? workspace_.textOf(id) : std::nullopt;
    if (today == ran->text()) {
        // The file may have changed on disk a moment ago.
        if (DocumentPage* page = bringUp(id.document); page != nullptr && workspace_.textOf(id) == ran->text()) {
            return &page->editor();
        }
    }
    const QList<RecordedPage*> pages = findChildren<RecordedPage*>();
    const auto open = std::ranges::find(pages, ran, &RecordedPage::source);
    RecordedPage* page = open != pages.end() ? *open : new RecordedPage(text, today.has_value(), presentation_);
    if (open == pages.end()) {
        listenTo(page->editor());
        connect(page, &RecordedPage::todaysWanted, this, [this, document = id.document] { this->open(document); });
        const int index = addTab(page, presentation_.theme->icon("recording", Tone::Warning),
                                 tr("%1 (as it ran)").arg(fileNameOf(id.label())).replace('&', "&&"));
        setTabToolTip(index, htmlText(toQt(id.label())));
    }
    setCurrentWidget(page);
    return &page->editor();
}

void DocumentTabs::closeRecorded() {
    // A replay of the script in view should not leave some other script in view.
    if (const std::optional<SourceId> script = currentDocument() == nullptr ? currentScript() : std::nullopt) {
        if (DocumentPage* own = pageOf(workspace_.findDocument(script->document))) {
            setCurrentWidget(own);
        }
    }
    for (int index = count() - 1; index >= 0; --index) {
        if (pageAt(index) == nullptr) {
            closeTab(index);
        }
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

void DocumentTabs::rememberTabs() const {
    const ProjectPtr& project = workspace_.project();
    if (!project || !project->hasProjectFile()) {
        return;
    }
    QJsonArray tabs;
    for (const DocumentPage* page : documentPages()) {
        tabs.append(QJsonObject{{"document", toQt(page->document().name())},
                                {"line", static_cast<int>(page->editor().caretPosition().line)},
                                {"current", page == currentWidget()}});
    }
    writePrivate(*project, tabsFile, {{"tabs", tabs}});
}

void DocumentTabs::restoreTabs() {
    const std::vector<OutlineEntry>& entries = workspace_.outline().entries;
    for (const QJsonValue tab : readPrivate(*workspace_.project(), tabsFile)["tabs"].toArray()) {
        const std::string name = tab["document"].toString().toStdString();
        if (count() >= mostTabsRestored || std::ranges::find(entries, name, &OutlineEntry::path) == entries.end()) {
            continue;
        }
        if (const Result<TextDocument*> opened = workspace_.openDocument(name)) {
            pageOf(*opened)->editor().goToLine(tab["line"].toInt());
            if (tab["current"].toBool()) {
                open(name);
            }
        }
    }
}

/// A project that is new to this designer should show something to read and run.
void DocumentTabs::openFirstScript() {
    const std::vector<OutlineEntry>& entries = workspace_.outline().entries;
    const auto first = std::ranges::min_element(entries, {}, [](const OutlineEntry& entry) {
        return std::pair(entry.kind != OutlineEntry::Kind::Script, std::ranges::count(entry.path, '/'));
    });
    if (first != entries.end() && first->kind == OutlineEntry::Kind::Script &&
        readPrivate(*workspace_.project(), tabsFile).isEmpty() && workspace_.openDocument(first->path)) {
        open(first->path);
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
