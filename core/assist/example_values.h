// Values for a form to start from, so that a first run is not of nameless units with no health.
#pragma once

#include "core/catalogue/catalogue.h"

namespace cantrip {

/// For an object: the example result of a method that gives its type, best of all one that has the parameter's name,
/// as `Self()` has for `self`. Nothing for other types, where another method's example would only mislead.
std::optional<Value> exampleFor(const Parameter& parameter, const Catalogue& catalogue);

} // namespace cantrip
