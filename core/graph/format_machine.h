// Formats the scripts inside a machine's file, and leaves the rest of its text alone.
#pragma once

#include "core/assist/format.h"

namespace cantrip {

/// A script with mistakes stays as it is, while the others are formatted.
Formatted formatMachine(const SourcePtr& file);

} // namespace cantrip
