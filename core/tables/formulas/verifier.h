// Works out the commonest formulas from the cells that they read, only to tell whether a cached value is still right.
// No value of its own is ever shown or written, and where spreadsheets might differ it gives no verdict.
#pragma once

#include "core/tables/formulas/expression.h"
#include "core/tables/workbook.h"

namespace cantrip::tables {

enum class Verdict : std::uint8_t { Right, Wrong, Unknown };

/// Takes other formulas by their cached values. `readsLeft` bounds the work of many calls together.
Verdict verify(const Workbook& workbook, DateSystem dates, CellRef ref, const Expression& formula,
               std::int64_t& readsLeft);

} // namespace cantrip::tables
