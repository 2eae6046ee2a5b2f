// Whether an edit has changed what a script does.
#pragma once

#include "core/project/project.h"

namespace cantrip {

/// With the same library. For a cell, the rest of its row counts if the script may read it.
bool runsAlike(const ProjectScript& one, const ProjectScript& other);

} // namespace cantrip
