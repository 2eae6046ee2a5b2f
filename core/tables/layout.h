// How a sheet is laid out as a table: where its names, its data and its keys are.
#pragma once

#include "core/tables/sheet.h"

namespace cantrip {

/// All count from 0.
struct SheetLayout {
    std::uint32_t nameRow = 0;
    std::uint32_t firstDataRow = 1;
    /// None if no column looks like one.
    std::optional<std::uint32_t> keyColumn;

    bool operator==(const SheetLayout&) const = default;
};

/// What is known already, and is taken as it is.
struct LayoutHints {
    std::optional<std::uint32_t> nameRow;
    std::optional<std::uint32_t> firstDataRow;
    /// Headers that the row of names should have, as `sameName` compares them.
    std::vector<std::string> names;
};

/// Looks at a bounded number of rows. Nothing if the sheet holds no table, as with a cover sheet; never if a hint gives
/// a row or one of its names is found.
std::optional<SheetLayout> detectLayout(const Sheet& sheet, const LayoutHints& hints = {});

/// Whether a row at or below the first data row is a record: not blank, a comment or the header again.
bool isDataRow(const Sheet& sheet, const SheetLayout& layout, std::uint32_t row);

/// Without the spaces around it, full-width and no-break ones too.
std::string_view trimmedCell(std::string_view text);
/// Spreadsheets leave a space or a line break in cells that look empty.
bool isBlankCell(std::string_view text);
/// Ignores case and the spaces around them.
bool sameName(std::string_view one, std::string_view other);

} // namespace cantrip
