#include "core/debug/breakpoint_hits.h"

#include <algorithm>

namespace cantrip {
namespace {

std::vector<SiteId> sitesOf(const Breakpoint& breakpoint, const TraceIndex& index, const Library& library) {
    const std::span<const TraceSite> sites = index.trace().sites();
    if (breakpoint.kind == Breakpoint::Kind::Line) {
        const std::optional<SiteId> first = index.firstOnLine(breakpoint.source, breakpoint.offset);
        return first ? std::vector{*first} : std::vector<SiteId>();
    }
    if (breakpoint.kind == Breakpoint::Kind::Call) {
        const std::optional<SiteId> call = index.callAt(breakpoint.source, breakpoint.offset);
        return call && sites[*call].range.begin == breakpoint.offset ? std::vector{*call} : std::vector<SiteId>();
    }
    std::vector<SiteId> found;
    for (SiteId id = 0; id < sites.size(); ++id) {
        if (mayPauseAt(breakpoint, sites[id], library)) {
            found.push_back(id);
        }
    }
    return found;
}

bool pausesAtHit(const Breakpoint& breakpoint, std::uint32_t count) {
    switch (breakpoint.hitRule) {
    case Breakpoint::HitRule::Always: break;
    case Breakpoint::HitRule::Exactly: return count == breakpoint.hitCount;
    case Breakpoint::HitRule::AtLeast: return count >= breakpoint.hitCount;
    case Breakpoint::HitRule::Every: return count % std::max(breakpoint.hitCount, 1U) == 0;
    }
    return true;
}

/// The run stopped while the call's arguments were being worked out.
bool wasNeverMade(const Trace& trace, RowId row) {
    const std::vector<TraceSite::Argument>& arguments = trace.siteOf(row).arguments;
    bool lacksOne = false;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        lacksOne = lacksOne || (!trace.argument(row, index) && arguments[index].placeholder == "…");
    }
    return lacksOne && trace.row(row).outcome != TraceRow::Outcome::Finished;
}

void addHits(const Breakpoint& breakpoint, WatchEvaluator& evaluator, BreakpointHits& found) {
    const TraceIndex& index = evaluator.index();
    const auto number = static_cast<std::uint32_t>(found.statuses.size());
    const std::vector<SiteId> sites = sitesOf(breakpoint, index, evaluator.library());
    BreakpointStatus& status = found.statuses.emplace_back(BreakpointStatus{.hasCode = !sites.empty()});
    if (!breakpoint.enabled) {
        return;
    }
    std::vector<RowId> rows;
    for (const SiteId site : sites) {
        std::ranges::copy(index.rowsOf(site), std::back_inserter(rows));
    }
    std::ranges::sort(rows);

    const bool conditional = breakpoint.condition.find_first_not_of(" \t\r\n") != std::string::npos;
    std::uint32_t count = 0;
    for (const RowId row : rows) {
        if (evaluator.isStopped()) {
            return;
        }
        const WatchResult tested = conditional ? evaluator.test(breakpoint.condition, row) : WatchResult{Value(true)};
        if (tested.problem && wasNeverMade(index.trace(), row)) {
            continue;
        }
        if (tested.problem && !status.problem) {
            status.problem = tested.problem;
        }
        if (tested.problem || (tested.value->asBool() && pausesAtHit(breakpoint, ++count))) {
            found.hits.push_back({stopFor(index, row), number, tested.problem ? 0 : count});
            ++status.pauses;
        }
    }
}

} // namespace

bool mayPauseAt(const Breakpoint& breakpoint, const TraceSite& site, const Library& library) {
    using Kind = Breakpoint::Kind;
    if (breakpoint.kind == Kind::Method) {
        const Method* method = site.kind == TraceSite::Kind::Call ? library.find(breakpoint.method) : nullptr;
        return site.kind == TraceSite::Kind::Call &&
               (site.method == breakpoint.method || (method != nullptr && site.method == method->name));
    }
    if (!site.source || site.source->id() != breakpoint.source) {
        return false;
    }
    switch (breakpoint.kind) {
    case Kind::State: return site.kind == TraceSite::Kind::State;
    case Kind::Transition: return site.kind == TraceSite::Kind::Transition;
    case Kind::Call: return site.range.begin == breakpoint.offset;
    default: return site.source->lineAt(site.range.begin) == site.source->lineAt(breakpoint.offset);
    }
}

const BreakpointHit* BreakpointHits::next(StepId from, Direction direction) const {
    if (direction == Direction::Forwards) {
        const auto found = std::ranges::upper_bound(hits, from, {}, &BreakpointHit::step);
        return found == hits.end() ? nullptr : &*found;
    }
    const auto found = std::ranges::lower_bound(hits, from, {}, &BreakpointHit::step);
    return found == hits.begin() ? nullptr : at(found[-1].step);
}

const BreakpointHit* BreakpointHits::at(StepId step) const {
    const auto found = std::ranges::lower_bound(hits, step, {}, &BreakpointHit::step);
    return found != hits.end() && found->step == step ? &*found : nullptr;
}

std::optional<BreakpointHits> findHits(const Breakpoints& breakpoints, WatchEvaluator& evaluator) {
    BreakpointHits found;
    for (const Breakpoint& breakpoint : breakpoints) {
        addHits(breakpoint, evaluator, found);
    }
    std::ranges::stable_sort(found.hits, {}, &BreakpointHit::step);
    return evaluator.isStopped() ? std::nullopt : std::optional(std::move(found));
}

std::optional<StepId> continueFrom(const TraceIndex& index, const BreakpointHits& hits, StepId from,
                                   Direction direction) {
    if (!stepInto(index, from, direction)) {
        return std::nullopt;
    }
    const BreakpointHit* hit = hits.next(from, direction);
    if (direction == Direction::Backwards) {
        return hit != nullptr ? hit->step : index.stops().front();
    }
    const StepId next = hit != nullptr ? hit->step : index.stops().back();
    const StepId failure = index.trace().failureStep().value_or(noStep);
    return failure > from ? std::min(failure, next) : next;
}

} // namespace cantrip
