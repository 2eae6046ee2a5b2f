// Writes edited cells into a worksheet's XML. Besides them, only the dimension and their rows' spans may change.
#pragma once

#include "core/tables/table_file.h"
#include "core/tables/xlsx/package.h"

namespace cantrip::tables {

Result<std::vector<Splice>> patchedSheet(const Package& package, const std::string& part, const WrittenCells& cells);

} // namespace cantrip::tables
