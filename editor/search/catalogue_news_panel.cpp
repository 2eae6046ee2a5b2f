#include "editor/search/catalogue_news_panel.h"

#include "editor/common/controls.h"
#include "editor/common/panel_bar.h"
#include "editor/common/strings.h"
#include "editor/document/workspace.h"
#include "editor/search/place_view.h"

#include <QPushButton>
#include <QSplitter>
#include <QStandardItemModel>

namespace cantrip {

using Offer = CatalogueImpact::Offer;

CatalogueNewsPanel::CatalogueNewsPanel(Workspace& workspace, Presentation presentation)
    : workspace_(workspace), presentation_(presentation), summary_(new LineLabel(*presentation.theme, "newsSummary")),
      offer_(new QPushButton), changes_(new PanelView(*presentation.theme, "newsList", tr("What changed"))),
      model_(new QStandardItemModel(this)), places_(new PlaceView(*presentation.theme, "newsPlaces", tr("Places"))) {
    offer_->setObjectName("newsOffer");
    offer_->setProperty("role", "main");
    auto* done = new QPushButton(tr("Dismiss"));
    done->setObjectName("newsDismiss");
    changes_->setModel(model_);
    changes_->setRootIsDecorated(false);
    changes_->setEmptyMessage("check", tr("The catalogue has not changed."));
    places_->setEmptyMessage("check", tr("No script uses it."));
    changes_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(changes_);
    splitter->addWidget(places_);
    splitter->setSizes({1000, 1000});
    stack(this, {new PanelBar({summary_, offer_, done}), splitter});
    setFocusProxy(changes_);

    connect(changes_->selectionModel(), &QItemSelectionModel::currentChanged, this, &CatalogueNewsPanel::showCurrent);
    connect(changes_, &PanelView::confirmed, this, &CatalogueNewsPanel::takeOffer);
    connect(offer_, &QPushButton::clicked, this, &CatalogueNewsPanel::takeOffer);
    connect(done, &QPushButton::clicked, this, &CatalogueNewsPanel::dismiss);
    connect(places_, &PlaceView::placeChosen, this, &CatalogueNewsPanel::placeChosen);
    connect(&workspace, &Workspace::projectChanged, this, &CatalogueNewsPanel::followProject);
    followProject();
}

void CatalogueNewsPanel::followProject() {
    const ProjectPtr& now = workspace_.project();
    // A catalogue that is half written is no news.
    if (now && !now->libraryIsComplete()) {
        return;
    }
    if (!now ||
        (before_.project && before_.project->library()->sharedCatalogue() == now->library()->sharedCatalogue())) {
        dismiss();
        return;
    }
    if (!before_.project) {
        lane_.start(
            [now](const StopFlag& /*stop*/) {
                return CatalogueMemory::earlierThan(*now).value_or(EarlierProject{now});
            },
            [this](EarlierProject earlier) {
                before_ = std::move(earlier);
                followProject();
            });
        return;
    }
    memory_.flush();
    lane_.start([before = before_,
                 now](const StopFlag& stop) { return impactOf(*before.project, *now, &stop, before.unknown); },
                [this](CatalogueImpact impact) {
                    if (impact.entries.empty()) {
                        dismiss();
                    } else {
                        present(std::move(impact));
                    }
                });
}

void CatalogueNewsPanel::dismiss() {
    lane_.discard();
    const ProjectPtr& now = workspace_.project();
    before_ = {now && now->libraryIsComplete() ? now : nullptr};
    if (before_.project) {
        memory_.remember(now);
    }
    if (!now || !impact_.entries.empty()) {
        memory_.flush();
    }
    model_->clear();
    impact_ = {};
    emit relevanceChanged(false);
}

void CatalogueNewsPanel::addRow(const CatalogueImpact::Entry& entry) {
    const Theme& theme = *presentation_.theme;
    const std::array icons{theme.icon("minus", Tone::Error), theme.icon("edit", Tone::Warning),
                           theme.icon("plus", Tone::Success)};
    QStringList details;
    for (const Refusal& detail : entry.change.details) {
        details << toQt(detail.text(presentation_.language));
    }
    if (entry.needsReview) {
        details.prepend(
            tr("Scripts that call it also changed while the project was closed, so check each call yourself."));
    }
    auto* row = new QStandardItem(icons.at(static_cast<std::size_t>(entry.change.kind)), toQt(entry.change.name));
    row->setData(details.join(' '), RowRole::detail);
    row->setToolTip(details.join('\n'));
    if (entry.offer != Offer::None || entry.needsReview) {
        row->setData(entry.needsReview ? tr("to check") : tr("to mend"), RowRole::badge);
        row->setData(theme.color(Tone::Warning), RowRole::badgeColor);
    }
    model_->appendRow(row);
}

void CatalogueNewsPanel::present(CatalogueImpact impact) {
    const auto offersOf = [](const CatalogueImpact& each) {
        return std::ssize(each.entries) - std::ranges::count(each.entries, Offer::None, &CatalogueImpact::Entry::offer);
    };
    const bool sameOffers = impact.entries.size() == impact_.entries.size() && offersOf(impact) == offersOf(impact_);
    const int current = changes_->currentIndex().row();
    model_->clear();
    impact_ = std::move(impact);
    std::set<SourceId> scripts;
    for (const Diagnostic& error : impact_.broken) {
        scripts.insert(error.source->id());
    }
    const QString damage = scripts.empty() ? tr("No script is broken")
                                           : tr("%n script(s) broken", nullptr, static_cast<int>(scripts.size()));
    const Theme& theme = *presentation_.theme;
    model_->appendRow(
        new QStandardItem(scripts.empty() ? theme.icon("check", Tone::Success) : theme.icon(Severity::Error), damage));
    std::ranges::for_each(impact_.entries, [this](const CatalogueImpact::Entry& entry) { addRow(entry); });
    summary_->present(tr("The game's catalogue has %n change(s).", nullptr, static_cast<int>(impact_.entries.size())),
                      Tone::Text);

    const auto next = std::ranges::find_if(impact_.entries, [](const auto& each) { return each.offer != Offer::None; });
    const int nextRow = next == impact_.entries.end() ? 0 : static_cast<int>(next - impact_.entries.begin()) + 1;
    changes_->setCurrentIndex(model_->index(sameOffers ? current : nextRow, 0));
    emit relevanceChanged(true);
}

const CatalogueImpact::Entry* CatalogueNewsPanel::currentEntry() const {
    const int row = changes_->currentIndex().row();
    return row > 0 ? &impact_.entries[static_cast<std::size_t>(row) - 1] : nullptr;
}

void CatalogueNewsPanel::showCurrent() {
    const CatalogueImpact::Entry* entry = currentEntry();
    offer_->setVisible(entry != nullptr && entry->offer != Offer::None);
    if (entry != nullptr) {
        offer_->setText(entry->offer == Offer::Rename ? tr("Rename Everywhere…") : tr("Update Every Call…"));
        places_->setEmptyMessage("check", entry->change.isMethod
                                              ? tr("No script uses it.")
                                              : tr("Any errors that it causes are under the first row."));
        places_->showUsages(entry->uses);
        return;
    }
    std::vector<PlaceRow> rows;
    for (const Diagnostic& error :
         std::span(impact_.broken).first(std::min(impact_.broken.size(), PlaceView::mostRows))) {
        const Usage place{error.source, error.range};
        rows.push_back({place, std::nullopt, toQt(error.text(presentation_.language))});
    }
    places_->setEmptyMessage("check", tr("There are no errors that were not there before."));
    places_->showRows(std::move(rows));
}

void CatalogueNewsPanel::takeOffer() {
    const CatalogueImpact::Entry* entry = currentEntry();
    if (entry != nullptr && entry->offer == Offer::Rename) {
        emit renameWanted(entry->change.name, entry->change.successor);
    } else if (entry != nullptr && entry->offer == Offer::Rearrange && entry->change.arguments) {
        emit rearrangeWanted(before_.project, *entry->change.arguments);
    }
}

} // namespace cantrip
