#include "core/assist/table_copying.h"

#include "core/assist/table_messages.h"
#include "core/tables/stale_formulas.h"

#include <algorithm>
#include <optional>

namespace cantrip {

std::optional<Refusal> objectionToCopying(const Workbook& workbook, std::uint32_t sheet, const CellRange& range) {
    std::optional<std::vector<CellRef>> stale;
    std::vector<CellInRow> cells;
    for (const std::uint32_t row : range.rows) {
        workbook.sheet(sheet).cellsOfRow(row, cells);
        for (const auto& [column, cell] : cells) {
            if (!cell.isFormula || column < range.firstColumn || column >= range.firstColumn + range.columnCount) {
                continue;
            }
            if (!stale) {
                stale = staleFormulas(workbook);
            }
            if (const CellAddress at{row, column}; std::ranges::binary_search(*stale, CellRef{sheet, at})) {
                return Refusal{&grid_messages::staleCopy, {at.name()}};
            }
        }
    }
    return std::nullopt;
}

} // namespace cantrip
