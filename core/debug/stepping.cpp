#include "core/debug/stepping.h"

#include <algorithm>

namespace cantrip {
namespace {

using enum Direction;

bool lies(StepId step, Direction direction, StepId from) {
    return direction == Forwards ? step > from : step < from;
}

/// The first of the rows to start after the step, or the last to start before it.
RowId nearestStart(const Trace& trace, std::span<const RowId> rows, StepId from, Direction direction) {
    const auto startOf = [&](RowId row) { return trace.row(row).entered; };
    if (direction == Forwards) {
        const auto found = std::ranges::upper_bound(rows, from, {}, startOf);
        return found == rows.end() ? noRow : *found;
    }
    const auto found = std::ranges::lower_bound(rows, from, {}, startOf);
    return found == rows.begin() ? noRow : found[-1];
}

/// The end or the start of a row, or for `noRow` of the script's own run. Once there, just the next stop.
std::optional<StepId> edgeOf(const TraceIndex& index, RowId row, StepId from, Direction direction) {
    if (const std::span<const RowId> top = index.pausingChildren(noRow); row == noRow && !top.empty()) {
        row = direction == Forwards ? top.back() : top.front();
    }
    if (row != noRow) {
        const TraceRow& edges = index.trace().row(row);
        const StepId edge = stopAt(index, direction == Forwards ? edges.left : edges.entered);
        if (lies(edge, direction, from)) {
            return edge;
        }
    }
    return stepInto(index, from, direction);
}

bool isLaterBlock(const Trace& trace, RowId row) {
    return trace.row(row).parent == noRow && trace.siteOf(row).kind == TraceSite::Kind::Block;
}

} // namespace

std::optional<StepId> stepInto(const TraceIndex& index, StepId from, Direction direction) {
    const std::span<const StepId> stops = index.stops();
    if (direction == Forwards) {
        const auto found = std::ranges::upper_bound(stops, from);
        return found == stops.end() ? std::nullopt : std::optional(*found);
    }
    const auto found = std::ranges::lower_bound(stops, from);
    return found == stops.begin() ? std::nullopt : std::optional(found[-1]);
}

std::optional<StepId> stepOver(const TraceIndex& index, StepId from, Direction direction) {
    const Trace& trace = index.trace();
    if (from >= trace.stepCount()) {
        return std::nullopt;
    }
    const auto [row, leaving] = trace.step(from);
    if (isLaterBlock(trace, row) || (direction == Backwards && leaving && index.pausesOn(row))) {
        return edgeOf(index, row, from, direction);
    }
    const RowId holder = index.pausingParent(row);
    const RowId beside = nearestStart(trace, index.pausingChildren(holder), from, direction);
    return beside != noRow ? trace.row(beside).entered : edgeOf(index, holder, from, direction);
}

std::optional<StepId> stepOut(const TraceIndex& index, StepId from, Direction direction) {
    if (from >= index.trace().stepCount()) {
        return std::nullopt;
    }
    const RowId row = index.trace().step(from).row;
    return edgeOf(index, isLaterBlock(index.trace(), row) ? row : index.pausingParent(row), from, direction);
}

std::optional<StepId> runToCursor(const TraceIndex& index, StepId from, Direction direction, const SourceId& source,
                                  std::uint32_t offset) {
    const std::optional<SiteId> call = index.callAt(source, offset);
    std::optional<SiteId> site = index.firstOnLine(source, offset);
    // A call that began on an earlier line only surrounds this one, as `If(…, {` does.
    if (call && (!site || index.trace().sites()[*call].range.begin >= index.trace().sites()[*site].range.begin)) {
        site = call;
    }
    if (!site) {
        return std::nullopt;
    }
    const std::span<const RowId> rows = index.rowsOf(*site);
    const auto boundary = std::ranges::partition_point(rows, [&](RowId row) {
        return direction == Forwards ? stopFor(index, row) <= from : stopFor(index, row) < from;
    });
    if (boundary == (direction == Forwards ? rows.end() : rows.begin())) {
        return std::nullopt;
    }
    return stopFor(index, direction == Forwards ? *boundary : boundary[-1]);
}

std::optional<StepId> openingStop(const TraceIndex& index) {
    return index.stops().empty() ? std::nullopt : std::optional(index.trace().failureStep().value_or(index.stops()[0]));
}

StepId stopAt(const TraceIndex& index, StepId step) {
    const std::span<const StepId> stops = index.stops();
    if (stops.empty()) {
        return 0;
    }
    const auto later = std::ranges::upper_bound(stops, step);
    return later == stops.begin() ? stops.front() : later[-1];
}

StepId stopFor(const TraceIndex& index, RowId row) {
    const TraceRow& edges = index.trace().row(row);
    if (index.pausesOn(row)) {
        return edges.entered;
    }
    // Nothing waits before its first call, so a stop that starts inside it is its own.
    const std::optional<StepId> next = stepInto(index, edges.entered, Forwards);
    return next && *next < edges.left && !index.trace().step(*next).leaving ? *next : stopAt(index, edges.entered);
}

} // namespace cantrip
