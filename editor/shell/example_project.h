// The example's scripts and catalogue are built into the studio, so that the welcome page can offer them anywhere.
#pragma once

#include "core/project/files.h"

namespace cantrip {

/// Copies it into `parent`, and gives the script to start with. If a copy is there already, it is left as the designer
/// made it, and this gives its folder.
Result<Path> copyExampleProject(const Path& parent);

} // namespace cantrip
