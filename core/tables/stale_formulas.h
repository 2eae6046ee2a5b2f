// Which formulas' cached values may be out of date. Cantrip changes cells and never those values, so until a
// spreadsheet has calculated them again, they must not ship.
#pragma once

#include "core/tables/workbook.h"

namespace cantrip {

/// Sorted, and with the pending edits taken into account. The first call may read the file's sheets again.
std::vector<CellRef> staleFormulas(const Workbook& workbook);

/// The file, which must have no edits, with no values in those formulas. Nothing else makes LibreOffice calculate one
/// on opening.
Result<std::string> withoutStaleValues(const Workbook& workbook);

} // namespace cantrip
