// A range of cells as spreadsheets put it on the clipboard: tabs between cells, a line for each row, and quotes around
// a cell that holds either.
#pragma once

#include "core/tables/sheet.h"

namespace cantrip {

/// Rows, all of the same length.
using TextBlock = std::vector<std::vector<std::string>>;

/// Columns side by side, in rows that need not be, since a filter may hide those between.
struct CellRange {
    std::vector<std::uint32_t> rows;
    std::uint32_t firstColumn = 0;
    std::uint32_t columnCount = 1;
};

enum class CopyFor : std::uint8_t {
    Cantrip,
    /// Text that it would take for a formula gets a leading space.
    Spreadsheet,
};

std::string copiedText(const Sheet& sheet, const CellRange& range, CopyFor reader);

/// A letter for each cell's kind, row by row, since text alone does not tell the number 1 from the text 1.
std::string copiedKinds(const Sheet& sheet, const CellRange& range);
std::optional<CellKind> pastedKind(char letter);

/// Takes any text, and gives at least one cell. Nothing if it would be more than `mostCells`.
std::optional<TextBlock> pastedBlock(std::string_view text, std::size_t mostCells);

} // namespace cantrip
