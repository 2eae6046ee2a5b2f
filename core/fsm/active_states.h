// Where a machine is, for showing it.
#pragma once

#include "core/fsm/machine.h"

namespace cantrip {

/// Its current state, then that of each sub-machine inside it. Empty while it is stopped.
std::vector<std::string> activeStates(const Machine& machine);

} // namespace cantrip
