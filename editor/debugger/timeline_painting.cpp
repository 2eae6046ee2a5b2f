#include "core/debug/row_label.h"
#include "editor/common/strings.h"
#include "editor/debugger/timeline_view.h"
#include "editor/debugger/virtual_time.h"
#include "editor/document/script_names.h"

#include <QPainter>

namespace cantrip {
namespace {

constexpr int narrowestTick = 56;
/// In the order of `Tint`; grey has no hue.
constexpr std::array tintHues{-1, 355, 28, 48, 135, 178, 214, 268, -1};

/// The least of 1, 2 and 5 times a power of ten that is no less.
double roundInterval(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double times : {1, 2, 5}) {
        if (power * times >= least) {
            return power * times;
        }
    }
    return power * 10;
}

void drawLine(QPainter& painter, const QRect& room, const QString& text, const QColor& color) {
    const QFontMetrics metrics = painter.fontMetrics();
    painter.setPen(color);
    painter.drawText(room.left(), room.top() + ((room.height() - metrics.height() + 1) / 2) + metrics.ascent(),
                     metrics.elidedText(text, Qt::ElideRight, room.width()));
}

void fillRounded(QPainter& painter, const QRectF& shape, const QColor& color, double radius) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(shape, radius, radius);
}

} // namespace

void TimelineView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme_.color(Tone::Editor));
    if (!session_.run() || session_.run()->index->stops().empty() || track().width() < 2) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    painter.setFont(small);
    paintRuler(painter);
    painter.setClipRect(viewport()->rect().adjusted(0, rowHeight(), 0, 0));
    if (isInstant()) {
        paintSteps(painter);
    } else {
        for (std::size_t lane = 0; lane < session_.run()->timeline.lanes().size(); ++lane) {
            if (laneRect(lane).intersects(track())) {
                paintLane(painter, lane);
            }
        }
        paintGap(painter);
    }
    painter.setClipping(false);
    paintPlayhead(painter);
}

void TimelineView::paintRuler(QPainter& painter) const {
    const QRect ruler(0, 0, viewport()->width(), rowHeight());
    painter.fillRect(ruler, theme_.color(Tone::Border));
    painter.fillRect(ruler.adjusted(0, 1, 0, -1), theme_.color(Tone::Panel));
    if (isInstant()) {
        drawLine(painter, ruler.adjusted(track().left() + 8, 0, 0, 0), tr("All at %1").arg(timeText(from_)),
                 theme_.color(Tone::Dim));
        return;
    }
    const double interval = roundInterval((to_ - from_) * narrowestTick / track().width());
    const double first = std::ceil(from_ / interval);
    for (int tick = 0; tick <= track().width() / narrowestTick && (first + tick) * interval <= to_; ++tick) {
        const double time = (first + tick) * interval;
        const int x = xOf(time);
        painter.fillRect(x, ruler.bottom() - 4, 1, 4, theme_.color(Tone::Faint));
        painter.fillRect(x, ruler.height(), 1, track().height(), theme_.wash(Tone::Faint, 40));
        const QString text = tr("%1 s").arg(toQt(secondsText(time)));
        const int width = painter.fontMetrics().horizontalAdvance(text) + 2;
        const int left = std::max(std::min(x - (width / 2), ruler.width() - width - 2), 4);
        drawLine(painter, {left, -1, width, ruler.height()}, text, theme_.color(Tone::Dim));
    }
}

QString TimelineView::nameOf(std::size_t lane) const {
    const TimelineLane& about = session_.run()->timeline.lanes()[lane];
    switch (about.kind) {
    case TimelineLane::Kind::Branch: return tr("Branch  %1").arg(toQt(about.label));
    case TimelineLane::Kind::LaterBlock: return tr("Later  %1").arg(toQt(about.label));
    case TimelineLane::Kind::States: return lane == 0 ? tr("States") : tr("States of sub-machines");
    case TimelineLane::Kind::Slot: return toQt(about.label);
    case TimelineLane::Kind::Script: break;
    }
    return session_.run()->machines.empty() ? shortLabelOf(session_.run()->request.script->id()) : tr("Scripts");
}

void TimelineView::paintLane(QPainter& painter, std::size_t lane) const {
    const Timeline& timeline = session_.run()->timeline;
    const QString name = nameOf(lane);
    const QRect whole = laneRect(lane);
    const int nameHeight = rowHeight() - 6;
    const std::optional<FinishedRun::Gap>& before = session_.run()->before;
    const int left = std::max(whole.left(), before ? xOf(before->to) : 0) + 6;
    drawLine(painter, {left, whole.top() + 1, whole.right() - left, nameHeight}, name, theme_.color(Tone::Dim));
    std::vector<TimelineMark> marks = timeline.marks(lane, from_, to_, whole.width());
    std::ranges::stable_sort(marks, {}, &TimelineMark::kind);
    // A machine's conditions make calls in every tick, which should not outshine its states.
    const bool isRoutine =
        !session_.run()->machines.empty() && timeline.lanes()[lane].kind == TimelineLane::Kind::Script;
    for (const TimelineMark& mark : marks) {
        const int inset = isRoutine && mark.kind == TimelineMark::Kind::Call ? 7 : 0;
        paintMark(painter, mark, whole.adjusted(0, nameHeight + 1 + inset, 0, -3 - inset));
    }
    if (lane == 0) {
        for (const auto& [x, row] : eventsInView()) {
            const bool dropped = session_.run()->trace().row(row).outcome == TraceRow::Outcome::Dropped;
            theme_.icon("event", dropped ? Tone::Faint : Tone::Warning)
                .paint(&painter, x - 7, whole.top() + nameHeight - 13, 14, 14);
        }
    }
}

void TimelineView::paintMark(QPainter& painter, const TimelineMark& mark, const QRect& lane) const {
    const QRect span(lane.left() + mark.firstPixel, lane.top(), mark.lastPixel - mark.firstPixel + 1, lane.height());
    switch (mark.kind) {
    case TimelineMark::Kind::Running: fillRounded(painter, span, theme_.wash(Tone::Dim), 3); break;
    case TimelineMark::Kind::Visit: paintVisit(painter, mark.row, span); break;
    case TimelineMark::Kind::Wait:
        fillRounded(painter, span, theme_.wash(Tone::Accent, 70), 3);
        if (span.width() > narrowestTick * 2 / 3) {
            drawLine(painter, span.adjusted(7, 0, -4, 0), toQt(labelOf(session_.run()->trace(), mark.row).call()),
                     theme_.color(Tone::Text));
        }
        break;
    case TimelineMark::Kind::Call:
        fillRounded(painter, span.adjusted(-1, 0, 1, 0), theme_.color(Style::GameMethod), 1.5);
        break;
    case TimelineMark::Kind::Failure:
        fillRounded(painter, span.adjusted(-7, 0, 7, 0), theme_.color(Tone::Editor), 8);
        theme_.icon(Severity::Failure).paint(&painter, span.left() - 8, span.center().y() - 7, 16, 16);
        break;
    }
}

void TimelineView::paintVisit(QPainter& painter, RowId row, const QRect& span) const {
    const TraceSite& site = session_.run()->trace().siteOf(row);
    const auto machine = session_.run()->machines.find(site.source->id().document);
    const std::optional<MachinePart> state =
        machine == session_.run()->machines.end() ? std::nullopt : partOf(site, *machine->second.model);
    const CardLook* card = state ? machine->second.model->picture().card(*state) : nullptr;
    const Tint tint = card != nullptr ? card->tint : Tint::None;
    // A bar has its card's colour. For cards with none, the golden angle keeps any few far apart in hue.
    const int hue = tint != Tint::None ? tintHues.at(static_cast<std::size_t>(tint))
                                       : static_cast<int>((150 + (state.value_or(MachinePart()).index * 137)) % 360);
    const bool isDark = theme_.color(Tone::Editor).lightness() < 128;
    const QRect bar = span.adjusted(0, 0, span.width() > 3 ? -1 : 0, 0);
    fillRounded(painter, bar, QColor::fromHsl(hue, isDark ? 90 : 160, isDark ? 84 : 205), 3);
    if (bar.width() > 20) {
        drawLine(painter, bar.adjusted(5, 0, -2, 0), toQt(site.name), theme_.color(Tone::Text));
    }
}

void TimelineView::paintSteps(QPainter& painter) const {
    const TraceIndex& index = *session_.run()->index;
    const std::span<const StepId> stops = index.stops();
    const QRect whole = laneRect(0);
    const int nameHeight = rowHeight() - 6;
    drawLine(painter, {whole.left() + 6, whole.top() + 1, whole.width() - 6, nameHeight},
             session_.run()->machines.empty() ? tr("The script never waits. These are its steps.")
                                              : tr("No time has passed yet. These are its steps."),
             theme_.color(Tone::Dim));
    const QRect lane = whole.adjusted(0, nameHeight + 1, 0, -3);
    fillRounded(painter, lane, theme_.wash(Tone::Dim), 3);
    const std::size_t stride = 1 + (stops.size() * 5 / static_cast<std::size_t>(lane.width()));
    for (std::size_t at = 0; at < stops.size(); at += stride) {
        const int inset = index.trace().step(stops[at]).leaving ? 6 : 0;
        fillRounded(painter, QRect(xOfStop(stops[at]) - 1, lane.top() + inset, 3, lane.height() - (2 * inset)),
                    theme_.color(Style::GameMethod), 1.5);
    }
    if (const std::optional<StepId> failure = index.trace().failureStep()) {
        const int pixel = xOfStop(*failure) - lane.left();
        paintMark(painter, {TimelineMark::Kind::Failure, pixel, pixel}, lane);
    }
}

void TimelineView::paintGap(QPainter& painter) const {
    if (const std::optional<FinishedRun::Gap>& before = session_.run()->before; before && before->to > from_) {
        const QRect missing(QPoint(0, track().top()), QPoint(xOf(before->to), track().bottom()));
        painter.fillRect(missing, theme_.color(Tone::Editor));
        painter.fillRect(missing, QBrush(theme_.wash(Tone::Dim, 70), Qt::BDiagPattern));
        painter.fillRect(missing.right(), missing.top(), 1, missing.height(), theme_.color(Tone::Accent));
        drawLine(painter, {4, missing.top(), missing.width() - 4, rowHeight()}, tr("Checkpoint"),
                 theme_.color(Tone::Accent));
    }
    if (const std::optional<FinishedRun::Gap>& gap = session_.run()->gap) {
        const QRect missing(QPoint(xOf(gap->from), track().top()), viewport()->rect().bottomRight());
        painter.fillRect(missing, QBrush(theme_.wash(Tone::Warning, 90), Qt::BDiagPattern));
        // At the foot, clear of the lanes' names.
        const QRect label(missing.left() + 4, missing.bottom() - rowHeight(),
                          painter.fontMetrics().horizontalAdvance(tr("Gap")) + 10, rowHeight() - 4);
        fillRounded(painter, label, theme_.color(Tone::Editor), 3);
        drawLine(painter, label.adjusted(4, 0, 0, 0), tr("Gap"), theme_.color(Tone::Warning));
    }
}

void TimelineView::paintPlayhead(QPainter& painter) const {
    const std::optional<StepId> step = session_.step();
    if (!step) {
        return;
    }
    const double x = dragX_.value_or(isInstant() ? xOfStop(*step) : xOf(session_.view().time)) + 0.5;
    const double top = rowHeight() - 6;
    const QColor color = theme_.color(Tone::Warning);
    painter.setPen(QPen(color, 1));
    painter.drawLine(QPointF(x, top), QPointF(x, viewport()->height()));
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({{x - 4, top}, {x + 4, top}, {x + 4, top + 3}, {x, top + 7}, {x - 4, top + 3}}));
}

} // namespace cantrip
