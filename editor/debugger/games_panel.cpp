#include "editor/debugger/games_panel.h"

#include "editor/common/controls.h"
#include "editor/common/panel_bar.h"
#include "editor/common/panel_view.h"

#include <QLineEdit>
#include <QSplitter>

#include <algorithm>

namespace cantrip {
namespace {

constexpr std::size_t mostNotes = 200;

QString iconFor(Tone tone) {
    switch (tone) {
    case Tone::Error: return "error";
    case Tone::Warning: return "warning";
    case Tone::Success: return "check";
    default: return "minus";
    }
}

} // namespace

GamesPanel::GamesPanel(LiveLink& live, const Theme& theme)
    : live_(live), theme_(theme), games_(new GamesModel(theme, this)),
      gamesView_(new PanelView(theme, "gameList", tr("Attached games"))),
      filter_(iconField(theme.icon("search"), tr("Find a machine by owner or state"), "machineFilter")),
      filterBar_(new PanelBar({filter_})), noteRows_(new QStandardItemModel(this)),
      notesView_(new PanelView(theme, "gameNotes", tr("What the link has done"))) {
    gamesView_->setModel(games_);
    gamesView_->setIndentation(12);
    gamesView_->setExpandsOnDoubleClick(false);
    notesView_->setModel(noteRows_);
    notesView_->setRootIsDecorated(false);
    notesView_->setEmptyMessage("game", tr("What the link has done"));
    notesView_->hide();
    auto* halves = new QSplitter;
    halves->setChildrenCollapsible(false);
    auto* left = new QWidget;
    stack(left, {filterBar_, gamesView_});
    halves->addWidget(left);
    halves->addWidget(notesView_);
    halves->setSizes({2000, 2000});
    stack(this, {halves});
    setFocusProxy(gamesView_);

    connect(&live, &LiveLink::changed, this, &GamesPanel::showGames);
    connect(&theme, &Theme::changed, this, &GamesPanel::showGames);
    connect(&live, &LiveLink::noted, this, &GamesPanel::addNote);
    connect(games_, &QAbstractItemModel::rowsInserted, this, [this](const QModelIndex& parent) {
        if (games_->rowCount(parent) == 1 && (!games_->subjectAt(parent).isCrowd || !filter_->text().isEmpty())) {
            gamesView_->expand(parent);
        }
    });
    connect(filter_, &QLineEdit::textChanged, this, [this](const QString& words) {
        live_.filterMachines(words);
        gamesView_->expandAll();
    });
    connect(gamesView_, &PanelView::chosen, this, &GamesPanel::choose);
    connect(notesView_, &PanelView::chosen, this, [this](const QModelIndex& index) {
        if (const LinkNote note = notes_.at(static_cast<std::size_t>(index.row())); !note.script.document.empty()) {
            emit lineChosen(note.script, note.line);
        }
    });
    showGames();
}

void GamesPanel::showEvent(QShowEvent* /*event*/) {
    showGames();
}

void GamesPanel::showGames() {
    if (isVisible()) {
        games_->present(live_.games(), live_.attachedCount() > 1 ? live_.currentGame()->id : 0,
                        !filter_->text().trimmed().isEmpty());
    }
    const auto hasCrowd = [](const LinkedGame& game) { return game.status->machineCount > GamesModel::fewMachines; };
    filterBar_->setVisible(!filter_->text().isEmpty() || std::ranges::any_of(live_.games(), hasCrowd));
    gamesView_->setEmptyMessage(
        "game",
        live_.obstacle().isEmpty()
            ? tr("No game is attached. Start one with its live link on, and what you save goes straight into it.")
            : live_.obstacle());
}

void GamesPanel::addNote(const LinkNote& note) {
    // The time comes first, since a long note is cut short.
    auto* item = new QStandardItem(theme_.icon(iconFor(note.tone), note.tone),
                                   note.time.toString("HH:mm:ss") + "  " + note.text);
    item->setEditable(false);
    item->setToolTip(note.text);
    notes_.push_front(note);
    noteRows_->insertRow(0, item);
    if (notes_.size() > mostNotes) {
        notes_.pop_back();
        noteRows_->removeRow(static_cast<int>(mostNotes));
    }
    notesView_->show();
}

void GamesPanel::clearNotes() {
    notes_.clear();
    noteRows_->clear();
    notesView_->hide();
}

void GamesPanel::choose(const QModelIndex& index) {
    const GamesModel::Subject subject = games_->subjectAt(index);
    if (!subject.page) {
        live_.choose(subject.game);
    }
    if (subject.page) {
        live_.listMachinesFrom(subject.game, subject.script.document, *subject.page);
        gamesView_->setCurrentIndex(index.parent());
        gamesView_->scrollTo(index.parent(), QAbstractItemView::PositionAtTop);
    } else if (subject.isCrowd) {
        gamesView_->expand(index);
    } else if (subject.machine != 0) {
        live_.pick(subject.game, subject.machine);
        emit machinePicked(subject.script.document);
    } else if (subject.line != 0) {
        emit lineChosen(subject.script, subject.line);
    }
}

} // namespace cantrip
