#include "core/assist/table_shape.h"

#include "core/project/project_table.h"

#include <algorithm>

namespace cantrip {
namespace {

const TableShape* tableWithScriptAt(const SheetShape& shape, const Sheet& sheet, CellAddress at) {
    const auto found = std::ranges::find_if(shape.tables, [&](const TableShape& table) {
        return table.scripts.contains(at.column) && at.row >= table.layout.firstDataRow &&
               isDataRow(sheet, table.layout, at.row);
    });
    return found == shape.tables.end() ? nullptr : &*found;
}

} // namespace

std::span<const std::uint32_t> SheetShape::keyColumns() const {
    return tables.empty() ? std::span<const std::uint32_t>() : tables.front().keyColumns;
}

RowRole SheetShape::roleOf(const Sheet& sheet, std::uint32_t row) const {
    if (tables.empty()) {
        return RowRole::Record;
    }
    const SheetLayout& layout = tables.front().layout;
    if (row == layout.nameRow) {
        return RowRole::Names;
    }
    if (row < layout.firstDataRow) {
        return RowRole::Header;
    }
    return isDataRow(sheet, layout, row) ? RowRole::Record : RowRole::Skipped;
}

bool SheetShape::holdsScripts(std::uint32_t column) const {
    return std::ranges::any_of(tables, [&](const TableShape& table) { return table.scripts.contains(column); });
}

bool SheetShape::isScript(const Sheet& sheet, CellAddress at) const {
    return tableWithScriptAt(*this, sheet, at) != nullptr;
}

std::string_view SheetShape::defaultAt(const Sheet& sheet, CellAddress at) const {
    const auto isFilled = [&](std::uint32_t column) { return !trimmedCell(sheet.cell({at.row, column}).text).empty(); };
    const TableShape* table = tableWithScriptAt(*this, sheet, at);
    if (table == nullptr || isFilled(at.column) || std::ranges::none_of(table->keyColumns, isFilled)) {
        return {};
    }
    return table->scripts.at(at.column);
}

SheetShape shapeOf(std::span<const ProjectTablePtr> tables, std::uint32_t sheet) {
    SheetShape shape;
    for (const ProjectTablePtr& table : tables) {
        if (table && table->rows && table->sheet == sheet) {
            TableShape& added = shape.tables.emplace_back(table->rows->layout(), table->rows->keyColumns());
            for (const ScriptColumn& column : table->columns) {
                added.scripts.emplace(column.index, column.fallback ? column.fallback->text() : "");
            }
        }
    }
    return shape;
}

} // namespace cantrip
