// How Chinese characters are read. The table is made from Unicode's Unihan data when Cantrip is built.
#pragma once

#include <array>
#include <span>

namespace cantrip {

struct Reading {
    char32_t character = 0;
    /// Lower case with no tone, `v` for ü, and ending in a zero.
    std::array<char, 8> letters{};
};

/// Every reading of the character; none if it is not Chinese.
std::span<const Reading> readingsOf(char32_t character);

} // namespace cantrip
