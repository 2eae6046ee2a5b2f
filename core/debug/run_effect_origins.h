// Joins a recording to a trace of the same run, which knows what a recording does not: where each effect came from.
#pragma once

#include "core/debug/trace.h"
#include "core/record/recording.h"

namespace cantrip {

struct EffectOrigin {
    /// The call or assignment. `noRow` for an event that no row made, and beyond the end of a full trace.
    RowId row = noRow;
    /// A stand-in did it, itself or through a function. What it makes the script's own blocks do is the script's.
    bool byStandIn = false;
};

/// One for each of the run's events. It reads the whole trace.
std::vector<EffectOrigin> findOrigins(const RecordedRun& run, const Trace& trace);

} // namespace cantrip
