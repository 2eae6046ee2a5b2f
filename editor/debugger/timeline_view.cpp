#include "editor/debugger/timeline_view.h"

#include "core/debug/row_label.h"
#include "editor/common/rich_text.h"
#include "editor/common/strings.h"
#include "editor/debugger/virtual_time.h"

#include <QScrollBar>
#include <QToolTip>
#include <QtEvents>

namespace cantrip {
namespace {

constexpr int sideMargin = 14;
constexpr int clickSlop = 3;
constexpr int eventWidth = 8;
constexpr double shortestSpan = 0.05;
constexpr double shareOfMissingStart = 0.25;

} // namespace

TimelineView::TimelineView(DebugSession& session, const Theme& theme) : session_(session), theme_(theme) {
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setFrameShape(QFrame::NoFrame);
    setMinimumWidth(160);
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(&session, &DebugSession::runChanged, this, &TimelineView::showRun);
    connect(&session, &DebugSession::moved, this, &TimelineView::followSession);
}

std::pair<double, double> TimelineView::wholeSpan() const {
    const FinishedRunPtr& run = session_.run();
    if (!run) {
        return {};
    }
    const double start = run->before ? run->before->to : run->timeline.startTime();
    const double end =
        std::max({run->timeline.endTime(), run->gap ? run->gap->to : 0, run->machines.empty() ? 0 : run->endTime()});
    // What is missing may be hours, and must not squeeze what is there.
    return {run->before ? std::max(run->before->from, start - ((end - start) * shareOfMissingStart)) : start, end};
}

void TimelineView::showRun() {
    std::tie(from_, to_) = wholeSpan();
    dragX_.reset();
    fitScrollBar();
    viewport()->update();
}

void TimelineView::showSpan(double from, double length) {
    const auto [start, end] = wholeSpan();
    length = std::min(std::max(length, shortestSpan), end - start);
    from_ = std::max(std::min(from, end - length), start);
    to_ = from_ + length;
    viewport()->update();
}

void TimelineView::followSession() {
    if (const std::optional<StepId> step = session_.step(); step && !dragX_ && !isInstant()) {
        if (const double time = session_.view().time; time < from_ || time > to_) {
            showSpan(time - ((to_ - from_) / 2), to_ - from_);
        }
        const RowId row = session_.run()->trace().step(*step).row;
        const QRect lane = laneRect(session_.isAfterTick() ? 0 : session_.run()->timeline.laneOf(row));
        const int below = std::max(lane.bottom() - viewport()->height(), 0);
        verticalScrollBar()->setValue(verticalScrollBar()->value() + below + std::min(lane.top() - rowHeight(), 0));
    }
    viewport()->update();
}

void TimelineView::fitScrollBar() {
    const std::size_t lanes = session_.run() && !isInstant() ? session_.run()->timeline.lanes().size() : 0;
    const int height = rowHeight() + (static_cast<int>(lanes) * laneRect(0).height());
    verticalScrollBar()->setRange(0, std::max(height - viewport()->height(), 0));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(rowHeight() / 2);
}

int TimelineView::rowHeight() const {
    return fontMetrics().height() + 10;
}

QRect TimelineView::track() const {
    return viewport()->rect().adjusted(sideMargin, rowHeight(), -sideMargin, 0);
}

/// A lane is its name over its marks, so that neither takes width from the other.
QRect TimelineView::laneRect(std::size_t lane) const {
    const int height = (2 * rowHeight()) - 10;
    return {track().left(), track().top() + (static_cast<int>(lane) * height) - verticalScrollBar()->value(),
            track().width(), height};
}

int TimelineView::xOf(double time) const {
    const double share = isInstant() ? 0 : std::clamp((time - from_) / (to_ - from_), -1.0, 2.0);
    return track().left() + static_cast<int>(std::lround(share * (track().width() - 1)));
}

int TimelineView::xOfStop(StepId stop) const {
    const std::span<const StepId> stops = session_.run()->index->stops();
    const std::ptrdiff_t before = std::ranges::lower_bound(stops, stop) - stops.begin();
    return track().left() +
           static_cast<int>(before * (track().width() - 1) / std::max<std::ptrdiff_t>(std::ssize(stops) - 1, 1));
}

double TimelineView::timeAt(int x) const {
    return x >= track().right() ? to_ : from_ + ((to_ - from_) * (x - track().left()) / (track().width() - 1));
}

QPoint TimelineView::pointOf(std::size_t lane, double time) const {
    return {xOf(time), laneRect(lane).bottom() - (rowHeight() / 2)};
}

std::optional<TimelineMark> TimelineView::markAt(const QPoint& point) const {
    if (!session_.run() || isInstant() || point.y() < track().top()) {
        return std::nullopt;
    }
    const Timeline& timeline = session_.run()->timeline;
    const auto lane = static_cast<std::size_t>((point.y() - laneRect(0).top()) / laneRect(0).height());
    std::optional<TimelineMark> top;
    if (lane == 0 && point.y() < laneRect(0).top() + rowHeight() - 6) {
        for (const auto& [x, row] : eventsInView()) {
            if (std::abs(x - point.x()) <= eventWidth / 2) {
                return TimelineMark{TimelineMark::Kind::Call, x, x, row};
            }
        }
    }
    if (lane < timeline.lanes().size()) {
        const int pixel = point.x() - track().left();
        for (const TimelineMark& mark : timeline.marks(lane, from_, to_, track().width())) {
            const bool under = mark.firstPixel - clickSlop <= pixel && pixel <= mark.lastPixel + clickSlop;
            if (under && mark.row != noRow && (!top || mark.kind >= top->kind)) {
                top = mark;
            }
        }
    }
    return top;
}

std::vector<std::pair<int, RowId>> TimelineView::eventsInView() const {
    const Trace& trace = session_.run()->trace();
    const std::span<const RowId> events = session_.run()->folding.events();
    const auto timeOf = [&](RowId row) { return trace.timeAt(trace.row(row).entered); };
    std::vector<std::pair<int, RowId>> shown;
    auto next = std::ranges::lower_bound(events, from_, {}, timeOf);
    while (next != events.end() && timeOf(*next) <= to_) {
        shown.emplace_back(xOf(timeOf(*next)), *next);
        next = std::ranges::upper_bound(std::next(next), events.end(), timeAt(shown.back().first + eventWidth), {},
                                        timeOf);
    }
    return shown;
}

void TimelineView::scrubTo(int x) {
    x = std::clamp(x, track().left(), std::max(track().right(), track().left()));
    dragX_ = x;
    const std::span<const StepId> stops = session_.run()->index->stops();
    if (isInstant()) {
        const double share = static_cast<double>(x - track().left()) / std::max(track().width() - 1, 1);
        session_.goTo(stops[static_cast<std::size_t>(std::lround(share * static_cast<double>(stops.size() - 1)))]);
    } else if (session_.run()->machines.empty() && x == track().left() && from_ == wholeSpan().first) {
        session_.goTo(stops.front());
    } else {
        session_.goToTime(timeAt(x));
    }
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !session_.run() || session_.run()->index->stops().empty()) {
        return;
    }
    const std::optional<TimelineMark> mark = markAt(event->pos());
    const bool isEvent = mark && session_.run()->trace().siteOf(mark->row).kind == TraceSite::Kind::Event;
    if (mark && (isEvent || mark->kind == TimelineMark::Kind::Failure ||
                 (mark->kind == TimelineMark::Kind::Call && session_.run()->machines.empty()))) {
        dragX_ = event->pos().x();
        const std::optional<StepId> failure = session_.run()->trace().failureStep();
        const bool failed = mark->kind == TimelineMark::Kind::Failure && failure;
        session_.goTo(failed ? *failure : stopFor(*session_.run()->index, mark->row));
    } else {
        scrubTo(event->pos().x());
    }
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    if (dragX_ && dragX_ != event->pos().x()) {
        scrubTo(event->pos().x());
    }
}

void TimelineView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    dragX_.reset();
    viewport()->update();
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        showRun();
    }
}

void TimelineView::wheelEvent(QWheelEvent* event) {
    // A touchpad's swipe is never quite straight.
    const QPoint angle = event->angleDelta();
    const bool sideways = std::abs(angle.x()) > std::abs(angle.y());
    const double turns = static_cast<double>(sideways ? angle.x() : angle.y()) / 120;
    const double length = to_ - from_;
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        const double pivot = std::max(timeAt(static_cast<int>(event->position().x())), from_);
        const double scale = std::max(std::pow(0.8, turns), isInstant() ? 1 : shortestSpan / length);
        showSpan(pivot - ((pivot - from_) * scale), length * scale);
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) || sideways) {
        showSpan(from_ - (turns * length / 8), length);
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

void TimelineView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        const Direction direction = event->key() == Qt::Key_Left ? Direction::Backwards : Direction::Forwards;
        if (const std::optional<std::size_t> tick = session_.nextTick(direction)) {
            session_.goToTick(*tick);
        } else if (session_.run() && session_.run()->machines.empty()) {
            session_.stepBy(&stepInto, direction);
        }
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBar();
}

bool TimelineView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QString tip = tr("Drag to move through the run. Ctrl+wheel zooms, and a double click shows it all.");
    if (const std::optional<TimelineMark> mark = markAt(help->pos())) {
        const RowLabel label = labelOf(session_.run()->trace(), mark->row);
        tip = toQt(session_.run()->trace().siteOf(mark->row).kind >= TraceSite::Kind::Script ? label.name
                                                                                             : label.call()) +
              '\n' + timeText(label.startTime) +
              (label.endTime > label.startTime ? " – " + timeText(label.endTime) : QString());
    }
    QToolTip::showText(help->globalPos(), htmlText(tip), viewport(), QRect(help->pos() - QPoint(6, 6), QSize(12, 12)));
    return true;
}

} // namespace cantrip
