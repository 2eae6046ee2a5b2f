#include "editor/debugger/trace_panel.h"

#include "editor/common/banner.h"
#include "editor/common/controls.h"
#include "editor/common/panel_bar.h"
#include "editor/common/panel_view.h"
#include "editor/common/rich_text.h"
#include "editor/debugger/run_wording.h"
#include "editor/debugger/runner.h"
#include "editor/debugger/timeline_view.h"
#include "editor/debugger/virtual_time.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSplitter>

namespace cantrip {
namespace {

/// Enough to fill a tall window several times; opening every row of a full trace would stall it.
constexpr std::size_t rowsOpened = 600;
constexpr std::size_t mostMatches = 10'000;

} // namespace

TracePanel::TracePanel(DebugSession& session, const Runner& runner, Presentation presentation)
    : session_(session), runner_(runner), presentation_(presentation), model_(new TraceModel(presentation, this)),
      status_(new LineLabel(*presentation.theme, "traceStatus")), matchCount_(plainLabel({}, "dim")),
      search_(iconField(presentation.theme->icon("search"), tr("Search calls"), "traceSearch")),
      bar_(new PanelBar({status_, matchCount_, search_})), banner_(new Banner),
      view_(new PanelView(*presentation.theme, "traceTree", tr("Call trace"))),
      timeline_(new TimelineView(session, *presentation.theme)), splitter_(new QSplitter) {
    matchCount_->setObjectName("traceMatches");
    search_->setFixedWidth(fontMetrics().horizontalAdvance('0') * 24);
    search_->installEventFilter(this);
    view_->setModel(model_);
    view_->setColumns({25, 0, 13, 14, 13});
    view_->setExpandsOnDoubleClick(false);
    splitter_->addWidget(view_);
    splitter_->addWidget(timeline_);
    splitter_->setCollapsible(0, false);
    splitter_->setSizes({7200, 2800});
    stack(this, {bar_, banner_, splitter_})->setStretchFactor(splitter_, 1);
    setFocusProxy(view_);

    connect(&session, &DebugSession::runChanged, this, &TracePanel::showRun);
    connect(&session, &DebugSession::moved, this, &TracePanel::showPosition);
    connect(&session, &DebugSession::hitsChanged, this, &TracePanel::showStatus);
    connect(&runner, &Runner::started, this, &TracePanel::showStatus);
    connect(&runner, &Runner::abandoned, this, [this] { session_.run() ? showStatus() : showRun(); });
    connect(search_, &QLineEdit::textChanged, this, [this] { search(true); });
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) { goToRow(selected.indexes().value(0)); });
    connect(view_, &QTreeView::clicked, this, &TracePanel::goToRow);
    connect(view_, &PanelView::confirmed, this, [this](const QModelIndex& index) {
        if (const RowId row = TraceModel::rowAt(index); row != noRow) {
            const TraceSite& site = session_.run()->trace().siteOf(row);
            emit placeChosen({site.source, site.range});
        } else {
            view_->setExpanded(index.siblingAtColumn(0), !view_->isExpanded(index.siblingAtColumn(0)));
        }
    });
    showRun();
}

void TracePanel::showRun() {
    const FinishedRunPtr& run = session_.run();
    const QScopedValueRollback guard(following_, true);
    model_->setRun(run);
    if (run && std::exchange(showsMachine_, !run->machines.empty()) == run->machines.empty()) {
        // A machine's story is in its timeline.
        splitter_->setSizes(showsMachine_ ? QList{6300, 3700} : QList{7200, 2800});
        showsMachine_ ? view_->setColumns({28, 10, 10, 14, 12}) : view_->setColumns({25, 0, 13, 14, 13});
        showsMachine_ ? view_->setIndentation(14) : view_->resetIndentation();
    }
    if (run) {
        const QString longest = timeText(run->endTime()) + QString::number(run->endTime(), 'f', 2) + "–00";
        view_->setColumnWidth(TraceModel::Time,
                              std::max(view_->columnWidth(TraceModel::Time), fontMetrics().horizontalAdvance(longest)));
    }
    if (!run && runner_.isHosting()) {
        view_->setEmptyMessage(
            "trace", tr("Pause the simulation (Ctrl+P) to see its states, events and calls, and to go back in time."));
    } else if (!run) {
        view_->setEmptyMessage("trace", tr("Press F5 to run the open script, or choose a recorded run in Runs. Every "
                                           "call that it made appears here."));
    } else {
        view_->setEmptyMessage("trace", run->result.outcome == RehearsalResult::Outcome::HasErrors
                                            ? tr("The script did not run. Output says why.")
                                            : tr("The run made no calls. Output shows how it ended."));
        showsMachine_ ? openStates() : openFirstCalls();
    }
    view_->setHeaderHidden(model_->rowCount() == 0);
    timeline_->setVisible(session_.canGo(Direction::Forwards));
    bar_->setVisible(run != nullptr);
    const QStringList cautions = run ? RunWording::cautions(*run, presentation_.language) : QStringList();
    if (cautions.isEmpty()) {
        banner_->hide();
    } else {
        banner_->present(presentation_.theme->icon(Severity::Warning), cautions.join(' '),
                         {{"dismissCaution", tr("Got It"), [this] { banner_->hide(); }}});
    }
    search(false);
}

/// A paused simulation shows its end, and any other run its start.
void TracePanel::openStates() {
    const FinishedRun& run = *session_.run();
    const bool fromEnd = run.request.purpose == RunPurpose::LookBack;
    std::size_t opened = 0;
    const std::function<void(RowId)> openUnder = [&](RowId parent) {
        const std::size_t count = run.folding.entryCount(parent);
        for (std::size_t at = 0; at < count && ++opened < rowsOpened; ++at) {
            const RowId row = run.folding.entryAt(parent, fromEnd ? count - 1 - at : at).rows.front();
            if (run.trace().siteOf(row).kind == TraceSite::Kind::State) {
                view_->expand(model_->indexOf(row));
                openUnder(row);
            }
        }
    };
    openUnder(noRow);
    if (fromEnd) {
        // Once the panel has been raised and has its size.
        QTimer::singleShot(0, view_, [this] {
            if (!session_.step()) {
                view_->scrollToBottom();
            }
        });
    }
}

void TracePanel::openFirstCalls() {
    const TraceIndex& index = *session_.run()->index;
    const SourceId& script = session_.run()->request.script->id();
    for (RowId row = 0; row < std::min(index.trace().rowCount(), rowsOpened); ++row) {
        // What a stand-in does inside is not the script's story.
        if (index.isShown(row) && index.parent(row) != noRow && index.trace().siteOf(row).source->id() == script) {
            view_->expand(model_->indexOf(index.parent(row)));
        }
    }
}

void TracePanel::showPosition() {
    RowId row = session_.step() ? session_.run()->index->shownRowAt(*session_.step()) : noRow;
    if (const MachineSight* sight = session_.sight(); session_.isAfterTick() && !sight->moment.levels.empty()) {
        const TraceIndex& index = *session_.run()->index;
        const MachineLevel& outermost = sight->moment.levels.front();
        const std::span<const SiteId> sites = index.sitesIn({outermost.document, outermost.state});
        row = sites.empty() ? row : index.rowNear(sites.front(), *session_.step());
    }
    model_->setPosition(row);
    if (row == noRow && session_.step()) {
        // A statement has no row, so the tree shows the last call before it.
        const TraceIndex& index = *session_.run()->index;
        const std::span<const RowId> top = index.children(noRow);
        const auto next = std::ranges::upper_bound(top, index.trace().step(*session_.step()).row);
        select(next == top.begin() ? noRow : *std::prev(next));
    }
    select(row);
    view_->viewport()->update();
    showStatus();
}

void TracePanel::select(RowId row) {
    const QScopedValueRollback guard(following_, true);
    const QModelIndex index = model_->indexOf(row);
    if (!index.isValid()) {
        view_->clearSelection();
        return;
    }
    if (const QModelIndex group = index.parent();
        group.isValid() && TraceModel::rowAt(group) == noRow && !view_->isExpanded(group)) {
        view_->collapse(std::exchange(openedGroup_, group));
    }
    view_->setCurrentIndex(index);
    view_->scrollTo(index);
    showMatchCount();
}

void TracePanel::showStatus() {
    const auto [text, tone] = RunWording::position(session_, presentation_.language);
    const bool waits = runner_.isRunning() && !runner_.isHosting();
    status_->present(waits ? tr("Running… The calls appear when the run ends.") : text, waits ? Tone::Dim : tone);
    bar_->setVisible(waits || session_.run() != nullptr);
}

void TracePanel::goToRow(const QModelIndex& index) {
    if (const RowId row = TraceModel::rowAt(index); row != noRow && !following_) {
        session_.goTo(stopFor(*session_.run()->index, row));
    }
}

void TracePanel::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

void TracePanel::search(bool thenGo) {
    searchLane_.discard();
    model_->setMatches({});
    view_->viewport()->update();
    if (session_.run() && !search_->text().isEmpty()) {
        searchLane_.start([index = session_.run()->index, text = search_->text().toStdString()](
                              const StopFlag& stop) { return searchRows(*index, text, mostMatches, &stop); },
                          [this, thenGo](std::vector<RowId> rows) {
                              model_->setMatches(std::move(rows));
                              if (thenGo && !model_->matches().empty()) {
                                  goToNearestMatch();
                              }
                              view_->viewport()->update();
                              showMatchCount();
                          });
    }
    showMatchCount();
}

void TracePanel::goToNearestMatch() {
    const std::vector<RowId>& matches = model_->matches();
    const RowId here = session_.step() ? session_.run()->trace().step(*session_.step()).row : 0;
    const auto next = std::ranges::lower_bound(matches, here);
    const bool isBehind = next == matches.end() || (next != matches.begin() && here - next[-1] < *next - here);
    goToRow(model_->indexOf(isBehind ? next[-1] : *next));
}

void TracePanel::goToMatch(Direction direction) {
    const std::vector<RowId>& matches = model_->matches();
    if (matches.empty()) {
        return;
    }
    const RowId current = TraceModel::rowAt(view_->currentIndex());
    if (direction == Direction::Forwards) {
        const auto next = std::ranges::upper_bound(matches, current);
        goToRow(model_->indexOf(next == matches.end() ? matches.front() : *next));
    } else {
        const auto next = std::ranges::lower_bound(matches, current);
        goToRow(model_->indexOf(next == matches.begin() ? matches.back() : *std::prev(next)));
    }
}

void TracePanel::showMatchCount() {
    const std::vector<RowId>& matches = model_->matches();
    const auto current = std::ranges::find(matches, TraceModel::rowAt(view_->currentIndex()));
    const QString total = QString("%L1%2").arg(matches.size()).arg(matches.size() == mostMatches ? "+" : "");
    if (search_->text().isEmpty() || searchLane_.isBusy()) {
        matchCount_->setText(searchLane_.isBusy() ? tr("Searching…") : QString());
    } else if (current == matches.end()) {
        matchCount_->setText(matches.empty() ? tr("No matches") : tr("%1 found").arg(total));
    } else {
        matchCount_->setText(tr("%L1 of %2").arg(current - matches.begin() + 1).arg(total));
    }
}

bool TracePanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    switch (key->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        goToMatch(key->modifiers().testFlag(Qt::ShiftModifier) ? Direction::Backwards : Direction::Forwards);
        return true;
    case Qt::Key_Down: goToMatch(Direction::Forwards); return true;
    case Qt::Key_Up: goToMatch(Direction::Backwards); return true;
    case Qt::Key_Escape:
        search_->clear();
        view_->setFocus();
        return true;
    default: return false;
    }
}

} // namespace cantrip
