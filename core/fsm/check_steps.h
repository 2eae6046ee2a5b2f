// The steps of `checkMachine`, in the order they run. Each adds to the machine's diagnostics.
#pragma once

#include "core/fsm/machine_check.h"

#include <set>

namespace cantrip {

class MachineSurvey;

/// Names, targets and the rules of transitions; makes the context.
void checkStructure(CheckedMachine& machine, const Catalogue& catalogue);
/// Settles the domain and fills the slots. The sub-machines must have been checked.
void checkScripts(CheckedMachine& machine, const Library& library);

// Only a machine with no errors gets warnings, since an error's consequences would look like more mistakes.
void warnOfIdleParts(CheckedMachine& machine, const MachineSurvey& survey);
void warnOfTransitions(CheckedMachine& machine, const MachineSurvey& survey);

/// Those that both declare with one name and type.
std::set<std::string> sharedVariables(const CheckedMachine& parent, const CheckedMachine& subMachine);

} // namespace cantrip
