// JSON that remembers where each value stands, so that a message can point at it and an edit can replace just that.
// Any bytes give a tree or one message that names the cause.
#pragma once

#include "core/base/diagnostic.h"

#include <optional>

namespace cantrip {

inline constexpr std::size_t deepestJson = 128;
inline constexpr std::size_t mostJsonValues = 1'000'000;

struct Json {
    enum class Kind : std::uint8_t { Null, Bool, Number, String, List, Object };

    Kind kind = Kind::Null;
    Range range;
    /// A string's content, or how a number or a bool is spelt.
    std::string text;
    /// A list's items or an object's members, in the file's order.
    std::vector<Json> items;
    /// For a member of an object.
    std::string key;
    Range keyRange;

    /// An object's member; null if there is none.
    const Json* find(std::string_view wanted) const;
    bool isTrue() const { return kind == Kind::Bool && text == "true"; }
    /// Whether it is a number with neither a fraction nor an exponent.
    bool isWhole() const;
    /// Nothing unless it is whole and fits.
    std::optional<std::int64_t> toInt() const;
    /// Rounded once, as a script's literal is. Nothing unless it is a number that fits.
    std::optional<float> toFloat() const;
};

/// Nothing if the text is not JSON. A repeated key is reported too, but only its later values are dropped.
std::optional<Json> parseJson(const SourcePtr& source, Diagnostics& problems);

/// The JSON string that reads back as this text.
std::string quoteJson(std::string_view text);

} // namespace cantrip
