// A saved game knows states and variables by name, so it must be told when they have been renamed.
#pragma once

#include "core/graph/model.h"

namespace cantrip {

struct MachineVersions {
    MachineModelPtr before;
    MachineModelPtr after;
};

/// The save of the machine in that document, with the names that it and its sub-machines have in their later versions.
std::string followRenames(const std::string& saved, const std::string& document,
                          const std::map<std::string, MachineVersions>& versions);

} // namespace cantrip
