#include "editor/catalogue/catalogue_panel.h"

#include "editor/catalogue/method_page.h"
#include "editor/common/controls.h"
#include "editor/common/panel_view.h"
#include "editor/common/rich_text.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollBar>
#include <QSplitter>
#include <QTextBrowser>

namespace cantrip {

CataloguePanel::CataloguePanel(Presentation presentation)
    : presentation_(presentation), search_(new QLineEdit),
      view_(new PanelView(*presentation.theme, "methodTree", tr("Methods"))),
      model_(new MethodModel(presentation, this)), page_(new QTextBrowser) {
    search_->setObjectName("methodSearch");
    search_->setPlaceholderText(tr("Search methods"));
    search_->setAccessibleName(search_->placeholderText());
    search_->addAction(presentation.theme->icon("search"), QLineEdit::LeadingPosition);
    QAction* clear = search_->addAction(presentation.theme->icon("close"), QLineEdit::TrailingPosition);
    clear->setToolTip(tr("Clear the search"));
    clear->setVisible(false);
    search_->installEventFilter(this);
    view_->setModel(model_);
    view_->setExpandsOnDoubleClick(false);
    view_->setDragDropMode(QAbstractItemView::DragOnly);
    page_->setObjectName("methodPage");
    page_->setAccessibleName(tr("Help on the method"));
    page_->setFrameShape(QFrame::NoFrame);
    page_->setOpenLinks(false);
    page_->document()->setDocumentMargin(12);

    auto* searchRow = new QWidget;
    stack(searchRow, {search_})->setContentsMargins(8, 2, 8, 6);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(view_);
    splitter->addWidget(page_);
    splitter->setSizes({1000, 1000});
    stack(this, {searchRow, splitter});
    setFocusProxy(search_);

    connect(clear, &QAction::triggered, search_, &QLineEdit::clear);
    connect(search_, &QLineEdit::textChanged, this, [this, clear](const QString& query) {
        clear->setVisible(!query.isEmpty());
        showMethods(model_->methods(), true);
    });
    connect(view_, &QTreeView::expanded, this, [this](const QModelIndex& at) { openFolders_ << model_->pathAt(at); });
    connect(view_, &QTreeView::collapsed, this, [this](const QModelIndex& at) { openFolders_ -= model_->pathAt(at); });
    connect(view_->selectionModel(), &QItemSelectionModel::currentChanged, this, &CataloguePanel::showPage);
    connect(presentation.theme, &Theme::changed, this, &CataloguePanel::showPage);
    connect(view_, &PanelView::chosen, this, [this](const QModelIndex& at) {
        view_->setExpanded(at, model_->hasChildren(at) && !view_->isExpanded(at));
    });
    connect(view_, &PanelView::confirmed, this, [this](const QModelIndex& index) {
        if (const std::optional<CallText> call = model_->callAt(index)) {
            emit insertWanted(*call);
        }
    });
    showMethods(nullptr, false);
}

void CataloguePanel::setLibrary(const LibraryPtr& library) {
    if (std::exchange(library_, library) == library) {
        return;
    }
    if (!library) {
        lane_.discard();
        openFolders_.clear();
        search_->clear();
        showMethods(nullptr, false);
        return;
    }
    lane_.start(
        [library, language = presentation_.language](const StopFlag& /*stop*/) {
            return std::make_shared<const MethodIndex>(MethodIndex{library, {library->methods(), language}});
        },
        [this](std::shared_ptr<const MethodIndex> methods) { showMethods(std::move(methods), false); });
}

void CataloguePanel::focusSearch() {
    search_->selectAll();
    search_->setFocus();
}

void CataloguePanel::showMethods(std::shared_ptr<const MethodIndex> methods, bool queryChanged) {
    const Method* current = model_->methodAt(view_->currentIndex());
    const std::string selected = current == nullptr ? std::string() : current->name;
    const int scrolled = view_->verticalScrollBar()->value();

    model_->show(std::move(methods), search_->text());
    view_->setRootIsDecorated(!model_->isSearching());
    view_->setEmptyMessage("search", model_->isSearching()
                                         ? tr("No method matches. Try a shorter word, or part of what it does.")
                                         : tr("Open a project to see the methods that its game offers."));
    restoreOpenFolders({});
    view_->setCurrentIndex(queryChanged && model_->isSearching() ? model_->index(0, 0) : model_->indexOf(selected));
    if (!queryChanged) {
        view_->doItemsLayout();
        view_->verticalScrollBar()->setValue(scrolled);
    }
    showPage();
}

void CataloguePanel::restoreOpenFolders(const QModelIndex& parent) {
    for (int row = 0; row < model_->rowCount(parent); ++row) {
        const QModelIndex index = model_->index(row, 0, parent);
        if (model_->methodAt(index) != nullptr) {
            break;
        }
        if (openFolders_.contains(model_->pathAt(index))) {
            view_->expand(index);
            restoreOpenFolders(index);
        }
    }
}

void CataloguePanel::showPage() {
    const Method* method = model_->methodAt(view_->currentIndex());
    const QString hint = tr("Select a method to read about it. Double-click it, or drag it into a script, to use it.");
    const QString html = method != nullptr
                             ? MethodPage::html(*method, model_->methods()->library->catalogue(), presentation_)
                             : "<p align=center><br>" + htmlText(hint, presentation_.theme->color(Tone::Dim)) + "</p>";
    if (std::exchange(pageHtml_, html) != html) {
        page_->setHtml(html);
    }
}

bool CataloguePanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    switch (static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Escape: search_->clear(); return true;
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
    case Qt::Key_Return:
    case Qt::Key_Enter: QCoreApplication::sendEvent(view_, event); return true;
    default: return false;
    }
}

} // namespace cantrip
