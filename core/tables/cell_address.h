// Where a cell is, and how spreadsheets spell that.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace cantrip {

/// Excel's bounds, which hold for delimited text too.
inline constexpr std::uint32_t mostRows = 1'048'576;
inline constexpr std::uint32_t mostColumns = 16'384;

/// Both count from 0.
struct CellAddress {
    std::uint32_t row = 0;
    std::uint32_t column = 0;

    /// "F12".
    std::string name() const;
    auto operator<=>(const CellAddress&) const = default;
};

/// A cell of a workbook.
struct CellRef {
    /// The index among its sheets.
    std::uint32_t sheet = 0;
    CellAddress at;

    auto operator<=>(const CellRef&) const = default;
};

std::string columnLetters(std::uint32_t column);
/// Both take either case and any `$`. Nothing if it is not one, or is out of bounds.
std::optional<std::uint32_t> parseColumnLetters(std::string_view letters);
std::optional<CellAddress> parseCellAddress(std::string_view name);

} // namespace cantrip
