// Runs a state machine with no game, in virtual time, as `rehearse` runs a script.
#pragma once

#include "core/debug/rehearsal.h"
#include "core/fsm/machine_check.h"

namespace cantrip {

/// Something that the game would do, just before a tick. Ticks count from 1.
struct MachineInput {
    std::uint64_t tick = 1;
    /// A variable or an event.
    std::string name;
    /// With a value, which must be fitted to the variable's type, it sets the variable. Otherwise it sends the event.
    std::optional<Value> value;
};

/// The machine must have been checked against the rehearsal's library. The rehearsal's script, options, replay and
/// capacities are not used. A machine goes on after a failure, so there may be many, and the outcome is then `Failed`.
RehearsalResult rehearseMachine(const Rehearsal& rehearsal, const CheckedMachinePtr& machine,
                                const std::vector<MachineInput>& inputs);

} // namespace cantrip
