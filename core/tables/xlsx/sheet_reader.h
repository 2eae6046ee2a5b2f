// Reads one worksheet part: its cells, and what an edit must know about its shape.
#pragma once

#include "core/tables/cell_store.h"
#include "core/tables/xlsx/cell_range.h"
#include "core/tables/xlsx/number_formats.h"

namespace cantrip::tables {

struct SheetShape {
    struct ColumnStyle {
        std::uint32_t first = 0;
        std::uint32_t last = 0;
        std::uint16_t style = 0;
    };

    std::vector<CellRange> merges;
    std::vector<ColumnStyle> columnStyles;
    /// With their rows, in order.
    std::vector<std::pair<std::uint32_t, std::uint16_t>> rowStyles;
    /// A program that cannot calculate left a formula with no value.
    bool hasUncalculated = false;

    /// What its row, or else its column, gives a cell that is not in the file. Zero if neither does.
    std::uint16_t styleAt(CellAddress at) const;
};

struct SheetPart {
    /// Not finished: that needs the shared strings.
    CellStore cells;
    SheetShape shape;
};

/// Takes its cells off `cellsLeft`, which is what remains of `maxTableCells`.
Result<SheetPart> readSheetPart(const Package& package, const std::string& part, const NumberFormats& formats,
                                std::uint64_t& cellsLeft);

} // namespace cantrip::tables
