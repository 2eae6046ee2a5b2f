// All that a grid shows, as plain data.
#pragma once

#include "core/assist/table_search.h"
#include "core/assist/table_shape.h"
#include "core/check/library.h"
#include "editor/table/sheet_view.h"

namespace cantrip {

struct SheetContent {
    /// Null for an empty grid.
    WorkbookPtr workbook;
    std::uint32_t sheetIndex = 0;
    SheetShape shape;
    ShownRows rows;
    CellProblems problems;
    /// What is being searched for.
    CellQuery sought;
    LibraryPtr library;
    /// Shown beside the numbers of some rows.
    std::map<std::uint32_t, QString> rowNotes;

    const Sheet& sheet() const { return workbook->sheet(sheetIndex); }
    const SheetPtr& sharedSheet() const { return workbook->sheets()[sheetIndex]; }
    bool isUnsaved(CellAddress at) const { return workbook->edits().contains({sheetIndex, at}); }
};

/// In the sheet's own rows and columns.
struct SheetSelection {
    CellAddress current;
    /// Opposite corners. Shift and an arrow move the second.
    CellAddress from;
    CellAddress to;

    CellAddress first() const { return {std::min(from.row, to.row), std::min(from.column, to.column)}; }
    CellAddress last() const { return {std::max(from.row, to.row), std::max(from.column, to.column)}; }
    bool hasRow(std::uint32_t row) const { return first().row <= row && row <= last().row; }
    bool hasColumn(std::uint32_t column) const { return first().column <= column && column <= last().column; }
};

} // namespace cantrip
