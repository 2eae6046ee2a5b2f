// Where a place in one of a machine's scripts is in its JSON file, for whoever shows that file as text.
#pragma once

#include "core/fsm/definition.h"

namespace cantrip {

/// The same diagnostic with the file as its source. One that is not in a script of this machine stays as it is.
Diagnostic placedInFile(Diagnostic diagnostic, const MachineDefinition& machine);

} // namespace cantrip
