// Diagnostics for other programs to read.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip {

/// An array of `{file, sheet, cell, line, column, severity, code, message}`, one a line. Outside a table, `sheet` and
/// `cell` are null.
std::string problemsAsJson(const Diagnostics& problems, Language language);

} // namespace cantrip
