// Values as people give them where there is no game: JSON, read as a type of the catalogue.
#pragma once

#include "core/base/result.h"
#include "core/catalogue/catalogue.h"

namespace cantrip {

/// Makes a loose value exactly that type, or says why not: an int becomes a float, three numbers a vector, a name an
/// enum's value, and a record takes the type's name and fitted fields.
Result<Value> fitValue(const Value& loose, Type type, const Catalogue& catalogue);

Result<Value> readValue(std::string_view json, Type type, const Catalogue& catalogue);
/// On one line. `readValue` gives the same value back.
std::string writeValue(const Value& value);

} // namespace cantrip
