// Two versions of a text side by side: the lines that differ, with a few around them. Line ends are not compared.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace cantrip {

struct DifferenceRow {
    struct Side {
        /// From 1. Zero if this side has no line here.
        std::size_t line = 0;
        std::string_view text;
    };

    Side left;
    Side right;
    /// A `Gap` stands for equal lines that are left out.
    enum class Kind : std::uint8_t { Same, Different, Gap } kind = Kind::Same;
};

/// The rows point into the texts. Empty if no line differs.
std::vector<DifferenceRow> lineDifferences(std::string_view left, std::string_view right);

} // namespace cantrip
