// Values as people give them where there is no game: JSON, read as a type of the catalogue. An object is written as
// its fields, with `"$type": "Boss"` among them if it is not of the very type that is expected.
#pragma once

#include "core/base/result.h"
#include "core/catalogue/catalogue.h"

namespace cantrip {

struct Json;

/// Makes a loose value exactly that type, or says why not: an int becomes a float, three numbers a vector, a name an
/// enum's value, and a record takes the type's name and fitted fields.
Result<Value> fitValue(const Value& loose, Type type, const Catalogue& catalogue);

/// The value as it stands, before it is fitted to a type.
Result<Value> looseValue(const Json& json);
Result<Value> readValue(std::string_view json, Type type, const Catalogue& catalogue);

/// On one line. `readValue` gives the same value back, except that as `any` a vector is a list and an enum a string.
std::string writeValue(const Value& value);
/// Shorter, as it names an object's type only where `type` does not tell it.
std::string writeValue(const Value& value, Type type, const Catalogue& catalogue);

} // namespace cantrip
