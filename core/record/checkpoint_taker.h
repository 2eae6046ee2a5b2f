// Takes checkpoints of runs that are being recorded. It is used between ticks, when none of their scripts is running.
#pragma once

#include "core/record/entry.h"
#include "core/vm/execute/vm.h"

namespace cantrip::record {

/// All that a run needs to begin at a checkpoint.
struct Opening {
    /// Without its script.
    RecordedRun run;
    /// The objects that were dead, then the calls that were open.
    std::vector<Entry> entries;
    /// In the order of the checkpoint's, only to tell them by.
    std::vector<const vm::Closure*> blocks;
};

/// Adds one to each log whose run is at a place where it can be described.
void takeCheckpoints(vm::Vm& machine, std::span<vm::Log* const> logs);

} // namespace cantrip::record
