// Builds a run up again from its checkpoint, in a runtime that replays: every strand waits where it waited.
#pragma once

#include "core/record/checkpoint_values.h"
#include "core/vm/execute/pending_call.h"

namespace cantrip::record {

struct RestoredRun {
    struct OpenCall {
        /// Among the run's calls.
        std::uint32_t index = 0;
        std::shared_ptr<vm::PendingCall> pending;
        Type result;
        /// For a method that uses the script's variables.
        vm::Table* variables = nullptr;
    };

    std::map<std::uint32_t, Run> parts;
    std::vector<OpenCall> calls;
    vm::Table* instance = nullptr;
    /// Those that today's text has and the checkpoint lacks.
    std::set<std::string> newVariables;
};

/// A state machine must be stopped. After a refusal the runtime is of no more use.
Result<RestoredRun> restoreCheckpoint(const RestoreTarget& target);

} // namespace cantrip::record
