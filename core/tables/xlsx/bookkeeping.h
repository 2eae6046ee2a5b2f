// What an edit changes outside its sheet: the ranges of Excel tables, and the request to recalculate.
#pragma once

#include "core/tables/table_file.h"
#include "core/tables/xlsx/contents.h"
#include "core/tables/xlsx/sheet_reader.h"

namespace cantrip::tables {

/// As in Excel, a table with no totals takes in each empty row just below it that an edit fills.
CellRange grownRange(const ExcelTable& table, const SheetEntry& entry, const Sheet& saved, const SheetShape& shape,
                     const WrittenCells& cells);
/// What gives the table's part that range, for it and its filter.
Result<std::vector<Splice>> resizedTable(const Package& package, const ExcelTable& table, CellRange range);

/// What makes the workbook's own part ask Excel to recalculate on opening it, and hold that mark of stale values or
/// none.
Result<std::vector<Splice>> withRecalculation(const Package& package, const std::string& part, const std::string& mark);

} // namespace cantrip::tables
