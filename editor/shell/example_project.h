// The example's scripts and catalogue are built into the studio, so that the welcome page can offer them anywhere.
#pragma once

#include "core/project/files.h"

namespace cantrip {

/// Gives the copy's folder inside `parent`. A copy that is there already is left as the designer made it.
Result<Path> copyExampleProject(const Path& parent);

} // namespace cantrip
