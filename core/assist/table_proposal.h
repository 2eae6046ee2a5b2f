// A first guess at what a sheet holds, from a bounded sample of its cells.
#pragma once

#include "core/assist/table_plan.h"
#include "core/check/library.h"

namespace cantrip {

/// A sheet that is hidden or seems to hold no table is not included. Its name is the sheet's, unless that is one such
/// as Sheet1, the only sheet's and unlike the file's, or unused by a `ref` that uses the file's; it may be taken
/// already.
TablePlan proposeTable(const Workbook& workbook, std::uint32_t sheet, std::string_view document,
                       const Library& library);

/// Whether it has none of the signs of game data, and so may be a cover or a schema that only looks like a table.
bool mayBeNotes(const Sheet& sheet, const TablePlan& plan);

/// The domain and result type that suit the cells of a column that is known to hold scripts.
ColumnPlan proposeColumn(const Sheet& sheet, const TablePlan& table, std::uint32_t column, const Library& library);

} // namespace cantrip
