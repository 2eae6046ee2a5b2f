#include "core/tables/stale_formulas.h"

#include "core/tables/table_file.h"

namespace cantrip {

std::vector<CellRef> staleFormulas(const Workbook& workbook) {
    return workbook.file().staleFormulas(workbook);
}

Result<std::string> withoutStaleValues(const Workbook& workbook) {
    return workbook.file().withoutStaleValues(workbook);
}

} // namespace cantrip
