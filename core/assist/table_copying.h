// A copy of a formula is its value, which nothing will calculate again. So a stale one must not be copied.
#pragma once

#include "core/assist/table_clipboard.h"
#include "core/tables/workbook.h"

namespace cantrip {

/// Names the first stale formula in the range. Takes no time unless the range has formulas.
std::optional<Refusal> objectionToCopying(const Workbook& workbook, std::uint32_t sheet, const CellRange& range);

} // namespace cantrip
