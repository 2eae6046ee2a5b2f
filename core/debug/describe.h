// Values as a debugger shows them.
#pragma once

#include "core/base/value.h"

namespace cantrip {

/// As `Print` would write it, but with strings quoted, an object's fields if it comes with any, and "…" in place of
/// whatever goes beyond about that many bytes.
std::string describe(const Value& value, std::size_t bytes = 200);

} // namespace cantrip
