// A game may run several scripts on one set of variables, so one that a script sets and never reads may be another's.
#pragma once

#include "core/project/project.h"

#include <set>

namespace cantrip {

/// The literal names that these scripts give to `GetVar`, `HasVar` or `RemoveVar`.
std::set<std::string> variablesAskedFor(const std::vector<ProjectScript>& scripts);

} // namespace cantrip
