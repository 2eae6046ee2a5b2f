// The steps of `checkMachine`, in the order they run. Each adds to the machine's diagnostics.
#pragma once

#include "core/fsm/machine_check.h"

namespace cantrip {

/// Names, targets and the rules of transitions; makes the context.
void checkStructure(CheckedMachine& machine, const Catalogue& catalogue);
/// Settles the domain and fills the slots. The sub-machines must have been checked.
void checkScripts(CheckedMachine& machine, const Library& library);

} // namespace cantrip
