// Every stop at which a trace meets a set of breakpoints. They are all found at once, on a worker thread, so that
// continuing takes O(log n) and finds the same stops in both directions.
#pragma once

#include "core/debug/breakpoint.h"
#include "core/debug/stepping.h"
#include "core/debug/watch.h"

namespace cantrip {

struct BreakpointHit {
    StepId step = 0;
    /// The index among the breakpoints that were given.
    std::uint32_t breakpoint = 0;
    /// Which of its hits this is, from 1. It is 0 where the condition could not be worked out, which also pauses.
    std::uint32_t count = 0;
};

struct BreakpointStatus {
    /// False if the code that ran has no such line, call or method.
    bool hasCode = false;
    /// How often it pauses.
    std::size_t pauses = 0;
    /// Why its condition could not be worked out, the first time that happened.
    std::optional<Diagnostic> problem;
};

struct BreakpointHits {
    /// In order of step.
    std::vector<BreakpointHit> hits;
    /// One for each breakpoint.
    std::vector<BreakpointStatus> statuses;

    /// Null if there is no more that way.
    const BreakpointHit* next(StepId from, Direction direction) const;
    /// The first at that very step, or null.
    const BreakpointHit* at(StepId step) const;
};

/// For a trace that is still growing, and so has no index: true of every site that `findHits` would look at.
bool mayPauseAt(const Breakpoint& breakpoint, const TraceSite& site, const Library& library);

/// The offsets must be in the text that ran: see `TraceIndex::source` and `followChange`. Gives nothing if the
/// evaluator was stopped.
std::optional<BreakpointHits> findHits(const Breakpoints& breakpoints, WatchEvaluator& evaluator);

/// The next hit, or the failure if going forwards meets that first. With neither, the trace's end or start.
std::optional<StepId> continueFrom(const TraceIndex& index, const BreakpointHits& hits, StepId from,
                                   Direction direction);

} // namespace cantrip
