// Finds the names that a mistyped one was probably meant to be.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace cantrip {

/// A typed name, made ready to be compared with thousands of others.
class TypedName {
public:
    explicit TypedName(std::string_view typed);

    /// How many characters must be added, dropped, changed or swapped, ignoring the case of ASCII letters. Nothing if
    /// that is too many, for names of their length, to be a slip.
    std::optional<std::size_t> slipsTo(std::string_view name) const;

private:
    static constexpr std::size_t longest = 64;

    /// A bit for each place at which the typed name has that character.
    std::uint64_t placesOf(char32_t character) const;

    std::array<char32_t, longest> characters_{};
    /// By a character's low byte, so it may give too many places.
    std::array<std::uint64_t, 256> places_{};
    /// Zero if it is too long to compare.
    std::size_t length_ = 0;
};

inline std::optional<std::size_t> slipDistance(std::string_view typed, std::string_view name) {
    return TypedName(typed).slipsTo(name);
}

/// The likeliest of the names, the first of equals; empty if none is near. `nameOf` must not give a temporary string.
template <class Entries, class NameOf>
std::string_view nearestName(std::string_view typed, const Entries& entries, NameOf nameOf) {
    const TypedName typedName(typed);
    std::string_view nearest;
    std::size_t least = 0;
    for (const auto& entry : entries) {
        const std::optional<std::size_t> distance = typedName.slipsTo(nameOf(entry));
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
