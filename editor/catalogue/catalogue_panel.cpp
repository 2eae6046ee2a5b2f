#include "editor/catalogue/catalogue_panel.h"

#include "editor/catalogue/filter_bar.h"
#include "editor/catalogue/method_page.h"
#include "editor/common/controls.h"
#include "editor/common/panel_view.h"
#include "editor/common/rich_text.h"
#include "editor/common/strings.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QSplitter>
#include <QTextBrowser>

namespace cantrip {
namespace {

constexpr qsizetype mostRecent = 20;

} // namespace

CataloguePanel::CataloguePanel(Presentation presentation)
    : presentation_(presentation), search_(new QLineEdit), filters_(new FilterBar(*presentation.theme)),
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
    stack(searchRow, {search_, filters_})->setContentsMargins(8, 2, 8, 6);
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
            const Method& method = *model_->methodAt(index);
            emit insertWanted(*call);
            noteUse(method);
        }
    });
    connect(filters_, &FilterBar::changed, this, [this] { showMethods(model_->methods(), true); });
    connect(page_, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) { followLink(link.toString()); });
    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view_, &QWidget::customContextMenuRequested, this, [this](const QPoint& at) {
        if (const Method* method = model_->methodAt(view_->currentIndex())) {
            auto* menu = new QMenu(this);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            const bool isFavourite = shortlists_.favourites.contains(toQt(method->name));
            menu->addAction(isFavourite ? tr("Remove from Favourites") : tr("Add to Favourites"), this,
                            &CataloguePanel::toggleFavourite);
            menu->addAction(tr("Show all usages"), this, [this] { followLink(MethodPage::usagesLink); });
            menu->popup(view_->viewport()->mapToGlobal(at));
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
        awaited_.clear();
        filters_->reset();
        search_->clear();
        showMethods(nullptr, false);
        return;
    }
    lane_.start(
        [library, language = presentation_.language](const StopFlag& /*stop*/) {
            const std::vector<const Method*> all = library->methods();
            return std::make_shared<const MethodIndex>(
                MethodIndex{library, {all, language}, resultTypesOf(all, library->catalogue())});
        },
        [this](std::shared_ptr<const MethodIndex> methods) {
            filters_->setResultTypes(methods->resultTypes);
            showMethods(std::move(methods), false);
            if (!awaited_.empty()) {
                reveal(std::exchange(awaited_, {}));
            }
        });
}

void CataloguePanel::setUses(std::shared_ptr<const MethodUses> uses) {
    uses_ = std::move(uses);
    showPage();
}

void CataloguePanel::setCaller(std::optional<MethodFilter::Caller> caller) {
    filters_->setCaller(std::move(caller));
}

void CataloguePanel::setShortlists(MethodShortlists lists) {
    shortlists_ = std::move(lists);
    model_->setFavourites(shortlists_.favourites);
    showMethods(model_->methods(), false);
}

void CataloguePanel::reveal(const std::string& methodName) {
    if (lane_.isBusy()) {
        awaited_ = methodName;
        return;
    }
    if (!model_->indexOf(methodName).isValid()) {
        filters_->reset();
        search_->clear();
        showMethods(model_->methods(), false);
    }
    view_->setCurrentIndex(model_->indexOf(methodName));
    view_->scrollTo(view_->currentIndex(), QAbstractItemView::PositionAtCenter);
    if (const Method* method = model_->methodAt(view_->currentIndex())) {
        noteUse(*method);
    }
}

void CataloguePanel::noteUse(const Method& method) {
    shortlists_.recent.removeAll(toQt(method.name));
    shortlists_.recent.prepend(toQt(method.name));
    shortlists_.recent = shortlists_.recent.mid(0, mostRecent);
    emit shortlistsChanged(shortlists_);
}

void CataloguePanel::toggleFavourite() {
    if (const Method* method = model_->methodAt(view_->currentIndex())) {
        if (shortlists_.favourites.removeAll(toQt(method->name)) == 0) {
            shortlists_.favourites.prepend(toQt(method->name));
        }
        setShortlists(shortlists_);
        emit shortlistsChanged(shortlists_);
    }
}

void CataloguePanel::followLink(const QString& link) {
    const Method* method = model_->methodAt(view_->currentIndex());
    if (method == nullptr) {
        return;
    }
    if (link == MethodPage::favouriteLink) {
        toggleFavourite();
    } else if (link == MethodPage::usagesLink) {
        emit usagesWanted(method->name);
    } else if (const std::size_t part = link.toUInt(); part < shownPage_.parts.size()) {
        emit placeChosen({shownPage_.parts[part].use.source, shownPage_.parts[part].use.range});
    }
}

std::optional<std::vector<MethodTree::NodeId>> CataloguePanel::narrow(const MethodIndex& methods) const {
    const MethodFilter filter = filters_->filter();
    const FilterBar::Shortlist shortlist = filters_->shortlist();
    const std::string query = search_->text().trimmed().toStdString();
    if (query.empty() && filter == MethodFilter() && shortlist == FilterBar::Shortlist::None) {
        return std::nullopt;
    }
    const QStringList& listed = shortlist == FilterBar::Shortlist::Recent ? shortlists_.recent : shortlists_.favourites;
    const auto placeInList = [&](MethodTree::NodeId id) {
        return listed.indexOf(toQt(methods.tree.node(id).method->name));
    };
    std::vector<MethodTree::NodeId> found = methods.tree.search(query);
    std::erase_if(found, [&](MethodTree::NodeId id) {
        return !filter.accepts(*methods.tree.node(id).method, methods.library->catalogue()) ||
               (shortlist != FilterBar::Shortlist::None && placeInList(id) < 0);
    });
    if (query.empty() && shortlist == FilterBar::Shortlist::Recent) {
        std::ranges::sort(found, {}, placeInList);
    }
    return found;
}

QString CataloguePanel::emptyMessage() const {
    if (!model_->isSearching()) {
        return tr("Open a project to see the methods that its game offers.");
    }
    if (filters_->shortlist() == FilterBar::Shortlist::Favourites && shortlists_.favourites.isEmpty()) {
        return tr("No favourites yet. Click the star on a method's page.");
    }
    if (filters_->shortlist() != FilterBar::Shortlist::None || filters_->filter() != MethodFilter()) {
        return tr("No method matches with these filters on.");
    }
    return tr("No method matches. Try a shorter word, or part of what it does.");
}

void CataloguePanel::focusSearch() {
    search_->selectAll();
    search_->setFocus();
}

void CataloguePanel::showMethods(std::shared_ptr<const MethodIndex> methods, bool queryChanged) {
    const Method* current = model_->methodAt(view_->currentIndex());
    const std::string selected = current == nullptr ? std::string() : current->name;
    const int scrolled = view_->verticalScrollBar()->value();

    auto found = methods ? narrow(*methods) : std::nullopt;
    model_->show(std::move(methods), std::move(found));
    view_->setRootIsDecorated(!model_->isSearching());
    view_->setEmptyMessage("search", emptyMessage());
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
    const Theme& theme = *presentation_.theme;
    const std::string lastName = std::exchange(shownPage_, {}).name;
    QString html = "<p align=center><br>" + htmlText(hint, theme.color(Tone::Dim)) + "</p>";
    if (method != nullptr) {
        shownPage_ = pageOf(*method, model_->methods()->library->catalogue(), uses_.get(), presentation_.language);
        html = MethodPage::html(shownPage_, shortlists_.favourites.contains(toQt(method->name)), theme);
    }
    if (std::exchange(pageHtml_, html) != html) {
        const int scrolled = shownPage_.name == lastName ? page_->verticalScrollBar()->value() : 0;
        page_->setHtml(html);
        page_->verticalScrollBar()->setValue(scrolled);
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
