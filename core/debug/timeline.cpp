#include "core/debug/timeline.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace cantrip {
namespace {

using MarkKind = TimelineMark::Kind;

/// What has not ended lasts to the end of the trace.
double timeAt(const Trace& trace, StepId step) {
    return step == noStep ? trace.endTime() : trace.timeAt(step);
}

bool startsStrand(const Trace& trace, RowId row) {
    const RowId parent = trace.row(row).parent;
    if (const TraceRow& edges = trace.row(row); trace.siteOf(row).kind == TraceSite::Kind::Script) {
        return edges.left == noStep || trace.timeAt(edges.left) > trace.timeAt(edges.entered);
    }
    return trace.siteOf(row).kind == TraceSite::Kind::Block && (parent == noRow || trace.siteOf(parent).startsBranches);
}

/// "enter" for all that are called "Patrol.enter" and the like, but a concurrent script's own name.
std::string slotLabel(const TraceSite& site) {
    const std::size_t dot = site.name.rfind('.');
    return site.name.ends_with(".run") ? site.name.substr(0, dot) : site.name.substr(dot + 1);
}

std::size_t levelOf(const Trace& trace, RowId state) {
    std::size_t level = 0;
    for (RowId row = trace.row(state).parent; row != noRow; row = trace.row(row).parent) {
        ++level;
    }
    return level;
}

TimelineLane laneFor(const Trace& trace, RowId block) {
    constexpr std::size_t longestLabel = 40;
    const TraceSite& site = trace.siteOf(block);
    if (site.kind == TraceSite::Kind::Script) {
        return {TimelineLane::Kind::Slot, slotLabel(site), site.source, site.range};
    }
    std::string label;
    for (const char byte : site.source->text(site.range)) {
        const bool isSpace = byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
        if (!isSpace || !label.ends_with(' ')) {
            label += isSpace ? ' ' : byte;
        }
    }
    return {trace.row(block).parent == noRow ? TimelineLane::Kind::LaterBlock : TimelineLane::Kind::Branch,
            shorten(label, longestLabel), site.source, site.range};
}

struct Scale {
    double from = 0;
    double to = 0;
    int pixels = 0;

    /// -1 before the first, and `pixels` after the last.
    int pixelOf(double time) const {
        if (time < from || time > to) {
            return time < from ? -1 : pixels;
        }
        return to > from ? std::min(static_cast<int>((time - from) / (to - from) * pixels), pixels - 1) : 0;
    }
};

/// `extentOf` gives an item as a mark whose pixels may lie outside the view. Items that end in a pixel which already
/// has a mark are skipped by bisection.
template <class Item, class ExtentOf>
void addMarks(const std::vector<Item>& items, int pixels, ExtentOf extentOf, std::vector<TimelineMark>& marks) {
    auto next = items.begin();
    for (int painted = -1; painted < pixels - 1;) {
        next = std::partition_point(next, items.end(),
                                    [&](const Item& item) { return extentOf(item).lastPixel <= painted; });
        if (next == items.end() || extentOf(*next).firstPixel >= pixels) {
            return;
        }
        TimelineMark mark = extentOf(*next);
        mark.firstPixel = std::max(mark.firstPixel, painted + 1);
        mark.lastPixel = painted = std::min(mark.lastPixel, pixels - 1);
        marks.push_back(mark);
    }
}

} // namespace

Timeline::Timeline(Trace trace) : trace_(std::move(trace)) {
    if (trace_.stepCount() == 0) {
        return;
    }
    addStateLanes();
    assignLanes();
    findWaits();
    // Only the last lane of a block can hold spans that overlap.
    const auto separate = [](std::vector<Span>& spans) {
        std::ranges::stable_sort(spans, {}, &Span::from);
        std::vector<Span> apart;
        for (Span span : spans) {
            span.from = apart.empty() ? span.from : std::max(span.from, apart.back().to);
            if (span.from <= span.to) {
                apart.push_back(span);
            }
        }
        apart.shrink_to_fit();
        spans = std::move(apart);
    };
    for (Content& content : contents_) {
        separate(content.runs);
        separate(content.waits);
        content.calls.shrink_to_fit();
    }
}

void Timeline::addStateLanes() {
    for (RowId id = 0; id < trace_.rowCount(); ++id) {
        if (const TraceSite& site = trace_.siteOf(id); site.kind == TraceSite::Kind::State) {
            const std::size_t level = levelOf(trace_, id);
            if (level >= lanes_.size()) {
                const std::string& document = site.source->id().document;
                const std::string file = document.substr(document.rfind('/') + 1);
                lanes_.resize(level + 1, {TimelineLane::Kind::States, file.substr(0, file.find('.'))});
                contents_.resize(level + 1);
            }
            contents_[level].runs.push_back({trace_.row(id).entered, trace_.row(id).left, id});
        }
    }
    ownLane_ = static_cast<std::uint32_t>(lanes_.size());
}

void Timeline::assignLanes() {
    lanes_.emplace_back();
    contents_.emplace_back();
    std::map<std::pair<SiteId, std::string>, std::vector<std::uint32_t>> lanesBySite;
    std::vector<std::uint32_t> laneOfRow(trace_.rowCount());
    Span script;
    for (RowId id = 0; id < laneOfRow.size(); ++id) {
        const TraceRow& row = trace_.row(id);
        const StepId end = row.left;
        std::uint32_t lane = row.parent == noRow ? ownLane_ : laneOfRow[row.parent];
        if (startsStrand(trace_, id)) {
            const bool isSlot = trace_.siteOf(id).kind == TraceSite::Kind::Script;
            std::vector<std::uint32_t>& own =
                lanesBySite[{isSlot ? 0 : row.site, isSlot ? slotLabel(trace_.siteOf(id)) : ""}];
            const auto free = std::ranges::find_if(
                own, [&](std::uint32_t each) { return contents_[each].runs.back().to < row.entered; });
            if (free != own.end() || own.size() == mostLanesOfABlock) {
                lane = free != own.end() ? *free : own.back();
            } else {
                lane = own.emplace_back(static_cast<std::uint32_t>(lanes_.size()));
                lanes_.push_back(laneFor(trace_, id));
                contents_.emplace_back();
            }
            contents_[lane].runs.push_back({row.entered, end, id});
            blockLanes_.emplace_back(id, lane);
        } else if (trace_.siteOf(id).kind == TraceSite::Kind::Call) {
            contents_[lane].calls.push_back(id);
        }
        script.to = lane == ownLane_ ? std::max(script.to, end) : script.to;
        laneOfRow[id] = lane;
    }
    contents_[ownLane_].runs.push_back(script);
    blockLanes_.shrink_to_fit();
}

/// Where time passes between two steps of one strand, the innermost row that was open in it waited.
void Timeline::findWaits() {
    struct Strand {
        std::uint32_t lane = 0;
        StepId last = noStep;
    };
    std::vector<Strand> strands{{ownLane_}};
    std::vector<std::uint32_t> strandOfRow(trace_.rowCount());
    const auto advance = [&](Strand& strand, StepId to) {
        if (strand.last != noStep && timeAt(trace_, to) > trace_.timeAt(strand.last)) {
            const auto [row, leaving] = trace_.step(strand.last);
            const RowId open = leaving ? trace_.row(row).parent : row;
            if (open != noRow && trace_.siteOf(open).kind < TraceSite::Kind::State &&
                !(leaving && startsStrand(trace_, row))) {
                contents_[strand.lane].waits.push_back({strand.last, to, open});
            }
        }
        strand.last = to;
    };
    for (StepId id = 0; id < trace_.stepCount(); ++id) {
        const auto [row, leaving] = trace_.step(id);
        if (!leaving && startsStrand(trace_, row)) {
            strandOfRow[row] = static_cast<std::uint32_t>(strands.size());
            strands.push_back({blockLanes_[strands.size() - 1].second});
        } else if (const RowId parent = trace_.row(row).parent; !leaving && parent != noRow) {
            strandOfRow[row] = strandOfRow[parent];
        }
        advance(strands[strandOfRow[row]], id);
    }
    for (Strand& strand : strands) {
        advance(strand, noStep);
    }
}

double Timeline::startTime() const {
    return lanes_.empty() ? 0 : trace_.timeAt(0);
}

double Timeline::endTime() const {
    return lanes_.empty() ? 0 : trace_.endTime();
}

std::size_t Timeline::laneOf(RowId row) const {
    if (row != noRow && trace_.siteOf(row).kind == TraceSite::Kind::State) {
        return levelOf(trace_, row);
    }
    while (row != noRow && !startsStrand(trace_, row)) {
        row = trace_.row(row).parent;
    }
    return row == noRow ? ownLane_ : std::ranges::lower_bound(blockLanes_, std::pair(row, 0U))->second;
}

std::vector<TimelineMark> Timeline::marks(std::size_t lane, double from, double to, int pixels) const {
    std::vector<TimelineMark> marks;
    if (lane >= lanes_.size() || pixels <= 0 || !std::isfinite(to - from) || to < from) {
        return marks;
    }
    const Scale scale{from, to, pixels};
    const auto markOf = [&](MarkKind kind, const Span& span) {
        return TimelineMark{kind, scale.pixelOf(timeAt(trace_, span.from)), scale.pixelOf(timeAt(trace_, span.to)),
                            span.row};
    };
    const Content& content = contents_[lane];
    addMarks(
        content.runs, pixels,
        [&](const Span& span) { return markOf(lane < ownLane_ ? MarkKind::Visit : MarkKind::Running, span); }, marks);
    addMarks(content.waits, pixels, [&](const Span& span) { return markOf(MarkKind::Wait, span); }, marks);
    const auto callMark = [&](RowId row) {
        const int pixel = scale.pixelOf(trace_.timeAt(trace_.row(row).entered));
        return TimelineMark{MarkKind::Call, pixel, pixel, row};
    };
    addMarks(content.calls, pixels, callMark, marks);
    if (const std::optional<StepId> step = trace_.failureStep(); step && laneOf(trace_.step(*step).row) == lane) {
        const std::vector<Span> failure{{*step, *step, trace_.step(*step).row}};
        addMarks(failure, pixels, [&](const Span& span) { return markOf(MarkKind::Failure, span); }, marks);
    }
    return marks;
}

std::size_t Timeline::bytes() const {
    std::size_t total = blockLanes_.capacity() * sizeof(blockLanes_[0]);
    for (const Content& content : contents_) {
        total += ((content.runs.capacity() + content.waits.capacity()) * sizeof(Span)) +
                 (content.calls.capacity() * sizeof(RowId)) + sizeof(Content) + sizeof(TimelineLane);
    }
    return total;
}

} // namespace cantrip
