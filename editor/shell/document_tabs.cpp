#include "editor/shell/document_tabs.h"

#include "editor/common/controls.h"
#include "editor/common/rich_text.h"
#include "editor/common/strings.h"
#include "editor/document/private_store.h"
#include "editor/document/workspace.h"
#include "editor/script/script_editor.h"
#include "editor/shell/document_page.h"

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
    connect(this, &QTabWidget::tabCloseRequested, this, [this](int at) { emit closeWanted(pageAt(at)->document()); });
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
    return static_cast<DocumentPage*>(widget(index));
}

DocumentPage* DocumentTabs::pageOf(const TextDocument* document) const {
    for (int index = 0; index < count(); ++index) {
        if (&pageAt(index)->document() == document) {
            return pageAt(index);
        }
    }
    return nullptr;
}

TextDocument* DocumentTabs::currentDocument() const {
    return currentWidget() == nullptr ? nullptr : &pageAt(currentIndex())->document();
}

ScriptEditor* DocumentTabs::currentEditor() const {
    return currentWidget() == nullptr ? nullptr : &pageAt(currentIndex())->editor();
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
    connect(&page->editor(), &ScriptEditor::caretMoved, this, &DocumentTabs::caretMoved);
    connect(&page->editor(), &ScriptEditor::menuWanted, this, &DocumentTabs::menuWanted);
    showLabels();
}

void DocumentTabs::showLabels() {
    QMap<QString, int> sharingName;
    for (int index = 0; index < count(); ++index) {
        ++sharingName[fileNameOf(pageAt(index)->document().name())];
    }
    for (int index = 0; index < count(); ++index) {
        const TextDocument& document = pageAt(index)->document();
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

void DocumentTabs::markCall(const Place& place) {
    clearCallMarks();
    // Stepping through a trace should not be stopped at each row by a file that has gone since.
    if (workspace_.project() && workspace_.project()->find(place.source->id()) != nullptr) {
        if (DocumentPage* page = bringUp(place.source->id().document)) {
            page->editor().markCall(place);
        }
    }
}

void DocumentTabs::clearCallMarks() {
    for (int index = 0; index < count(); ++index) {
        pageAt(index)->editor().clearCallMark();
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
    for (int index = 0; index < count(); ++index) {
        tabs.append(QJsonObject{{"document", toQt(pageAt(index)->document().name())},
                                {"line", static_cast<int>(pageAt(index)->editor().caretPosition().line)},
                                {"current", index == currentIndex()}});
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
