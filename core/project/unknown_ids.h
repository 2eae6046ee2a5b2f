// Holds the literal arguments of `ref` parameters to the keys of the tables that they name.
#pragma once

#include "core/project/project.h"

namespace cantrip {

/// An id is left unchecked if the project has no such table, or cannot tell its keys.
void reportUnknownIds(const Project& project, const CheckedSource& checked, Diagnostics& problems);

} // namespace cantrip
