// Finds the names that a mistyped one was probably meant to be.
#pragma once

#include <optional>
#include <string_view>

namespace cantrip {

/// How many characters must be added, dropped, changed or swapped, ignoring the case of ASCII letters. Nothing if that
/// is too many, for names of their length, to be a slip.
std::optional<std::size_t> slipDistance(std::string_view typed, std::string_view name);

/// The likeliest of the names, the first of equals; empty if none is near. `nameOf` must not give a temporary string.
template <class Entries, class NameOf>
std::string_view nearestName(std::string_view typed, const Entries& entries, NameOf nameOf) {
    std::string_view nearest;
    std::size_t least = 0;
    for (const auto& entry : entries) {
        const std::optional<std::size_t> distance = slipDistance(typed, nameOf(entry));
        if (distance && (nearest.empty() || *distance < least)) {
            nearest = nameOf(entry);
            least = *distance;
        }
    }
    return nearest;
}

template <class Names>
std::string_view nearestName(std::string_view typed, const Names& names) {
    return nearestName(typed, names, [](const auto& name) { return std::string_view(name); });
}

} // namespace cantrip
