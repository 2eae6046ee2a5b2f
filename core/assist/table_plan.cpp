#include "core/assist/table_plan.h"

#include <algorithm>

namespace cantrip {

SheetLayout TablePlan::layout() const {
    return {nameRow, firstDataRow, keyColumns.empty() ? std::nullopt : std::optional(keyColumns.front())};
}

SheetShape TablePlan::shape() const {
    TableShape table{layout(), keyColumns};
    for (const auto& [index, column] : columns) {
        table.scripts.emplace(index, column.fallback);
    }
    return {{std::move(table)}};
}

void TablePlan::setNameRow(const Sheet& cells, std::uint32_t row) {
    nameRow = row;
    firstDataRow = std::max(firstDataRow, row + 1);
    std::vector<CellInRow> headers;
    cells.cellsOfRow(row, headers);
    std::erase_if(missing, [&](const ColumnPlan& column) {
        const auto isNamed = [&](const CellInRow& header) { return sameName(header.cell.text, column.savedName); };
        if (std::ranges::count_if(headers, isNamed) != 1) {
            return false;
        }
        return columns.try_emplace(std::ranges::find_if(headers, isNamed)->column, column).second;
    });
}

std::string columnNameIn(const Sheet& sheet, std::uint32_t nameRow, std::uint32_t column) {
    const std::string_view name = trimmedCell(sheet.cell({nameRow, column}).text);
    std::vector<CellInRow> headers;
    sheet.cellsOfRow(nameRow, headers);
    const auto isSame = [&](const CellInRow& header) { return trimmedCell(header.cell.text) == name; };
    return !name.empty() && std::ranges::count_if(headers, isSame) == 1 ? std::string(name)
                                                                        : '$' + columnLetters(column);
}

} // namespace cantrip
