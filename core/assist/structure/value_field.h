// The numbers, texts and names that are typed into a script's structure.
#pragma once

#include "core/assist/structure/rows.h"

namespace cantrip {

/// What can be typed for a row.
enum class ValueField : std::uint8_t { None, Whole, Number, Text, NumberOrText, VariableName };

ValueField fieldFor(const StructureRow& row);
/// What the field starts with: the row's number, its text without quotes, or its variable.
std::string fieldTextOf(const Structure& structure, RowId row);
/// As it is to be written. Nothing if the field does not take that.
std::optional<std::string> spellingOf(ValueField field, std::string_view typed);

} // namespace cantrip
