// Format for the scripts that are not a whole file's text.
#pragma once

#include "core/refactor/project_change.h"

namespace cantrip {

/// Of a table's cells, or the project file's defaults. A script that a formula gives is left as it is, and so is one
/// with a syntax error, which is added to `mistakes`.
ProjectChange planFormat(const Project& project, const std::string& document, Diagnostics& mistakes);

} // namespace cantrip
