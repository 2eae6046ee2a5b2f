// Moves through a trace, either way, in O(log n). The debugger's whole position is one `StepId`.
//
// Stepping rests on *stops*: the start and the end of each call and block, the start of each statement that made no
// call, the failure, and the trace's last step. Every function here gives a stop, and one that moves gives nothing if
// there is nowhere to go.
#pragma once

#include "core/debug/trace_index.h"

namespace cantrip {

enum class Direction : std::uint8_t { Forwards, Backwards };

/// The next stop in time, whichever branch it is in. One step each way always comes back to the same stop.
std::optional<StepId> stepInto(const TraceIndex& index, StepId from, Direction direction);
/// The start of the next call or statement beside this one, past whatever other branches did meanwhile. After the
/// last comes the end of what holds them, and before the first its start. Backwards from a call's end is its start.
std::optional<StepId> stepOver(const TraceIndex& index, StepId from, Direction direction);
/// The end of the call or block that holds this one, or backwards its start. At the top, the script's end or start.
std::optional<StepId> stepOut(const TraceIndex& index, StepId from, Direction direction);
/// The next time that the run reaches the call around the offset, or else the offset's line.
std::optional<StepId> runToCursor(const TraceIndex& index, StepId from, Direction direction, const SourceId& source,
                                  std::uint32_t offset);

/// Where to open a trace: at its failure, or else at its start. Nothing if it is empty.
std::optional<StepId> openingStop(const TraceIndex& index);
/// The last stop at or before a step, or else the first: for scrubbing, with `Trace::stepAt`.
StepId stopAt(const TraceIndex& index, StepId step);
/// Where to be when a row is selected: at its start.
StepId stopFor(const TraceIndex& index, RowId row);

} // namespace cantrip
