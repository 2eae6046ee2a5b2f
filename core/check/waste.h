// Warnings about code that does nothing: an unused variable, unreachable statements, a comparison that is dropped.
// They are for whoever writes the script, so the tools ask for them and a game that loads scripts never pays for them.
#pragma once

#include "core/check/check.h"

#include <functional>

namespace cantrip {

/// Adds them to `diagnostics`. A source with errors gets none: what it will mean once it is mended is not known.
/// `isShared` says whether another script may read the flat variable of that name.
void warnOfWaste(const CheckedSource& checked, Diagnostics& diagnostics,
                 const std::function<bool(const std::string&)>& isShared = {});

} // namespace cantrip
