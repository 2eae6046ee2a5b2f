// Values in the JSON of recordings and saved games. Each carries its own kind, so that it reads back exactly whatever
// the catalogue says: 2 and 2.0, {"vector": [x, y, z]}, {"enum": "Element", "value": "Ice"}, {"type": "Unit", "id": 3,
// "fields": {…}}.
#pragma once

#include "core/base/value.h"
#include "core/json/json.h"

namespace cantrip {

/// A longer line is not written: lists that share their items can be astronomically long as text.
inline constexpr std::size_t longestValueBytes = std::size_t{1} << 20U;

enum class ValueDetail : std::uint8_t {
    Whole,
    /// Without an object's fields or a block's id: the same for all values that a game could not tell apart.
    Identity,
};

/// Stops soon after the text has passed `longestValueBytes`.
void appendValue(std::string& text, const Value& value, ValueDetail detail = ValueDetail::Whole);
void appendDouble(std::string& text, double value);

std::optional<Value> valueFromJson(const Json& json);
/// Nothing unless it is a finite number.
std::optional<double> doubleFromJson(const Json& json);

} // namespace cantrip
