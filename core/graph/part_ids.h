// The names by which a run and a breakpoint know a state or a transition: "Patrol", "Patrol.transitions[0]" and
// "anyState[1]".
#pragma once

#include "core/graph/model.h"

namespace cantrip {

/// The machine must have the part.
SourceId idOfPart(const MachineModel& machine, MachinePart part);
std::optional<MachinePart> findTransition(const MachineModel& machine, std::string_view idPart);

/// Whether the two differ in nothing but their layout, so that a run of one is a run of the other.
bool behaveAlike(const MachineModel& one, const MachineModel& other);

} // namespace cantrip
