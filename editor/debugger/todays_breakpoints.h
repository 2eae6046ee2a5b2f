// The breakpoints with the texts that they are in, for another thread to find them in a run of any other text.
#pragma once

#include "core/debug/breakpoint_hits.h"
#include "editor/debugger/finished_run.h"

namespace cantrip {

/// The same breakpoint in another text of its script. It is switched off if its place is not there.
Breakpoint carriedOver(const Breakpoint& breakpoint, const Source& from, const Source& to);

struct TodaysBreakpoints {
    Breakpoints breakpoints;
    /// One for each; null unless it is on a line or a call.
    std::vector<SourcePtr> texts;
    /// Those that they are in, by document.
    std::map<std::string, MachineModelPtr> machines;

    /// In the same order, at their places in what ran.
    Breakpoints placedIn(const RunTexts& ran) const;
    /// Nothing if it was stopped.
    std::optional<BreakpointHits> hitsIn(const FinishedRun& run, const std::atomic<bool>& stop) const;
};

} // namespace cantrip
