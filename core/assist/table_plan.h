// What the designer has chosen for one sheet of a file, before it becomes an entry of the project file.
#pragma once

#include "core/assist/table_shape.h"
#include "core/tables/workbook.h"

namespace cantrip {

struct ColumnPlan {
    /// Either may be empty, for none in particular.
    std::string domain;
    std::string returns;
    std::string fallback;
    /// As the project file spells it; empty for a new one.
    std::string savedName;

    bool operator==(const ColumnPlan&) const = default;
};

struct TablePlan {
    bool included = false;
    /// Nothing for a saved table whose sheet is gone, which can only be kept or dropped.
    std::optional<std::uint32_t> sheet;
    std::string name;
    std::uint32_t nameRow = 0;
    std::uint32_t firstDataRow = 1;
    std::vector<std::uint32_t> keyColumns;
    /// The script columns.
    std::map<std::uint32_t, ColumnPlan> columns;
    /// Saved script columns that the sheet lacks. They stay in the project file until they are taken out of here.
    std::vector<ColumnPlan> missing;
    /// Its place among the project file's entries for this file; nothing for a new one.
    std::optional<std::size_t> savedEntry;

    SheetLayout layout() const;
    SheetShape shape() const;
    /// Also finds the missing columns that the new row names, and keeps the data below it.
    void setNameRow(const Sheet& cells, std::uint32_t row);

    bool operator==(const TablePlan&) const = default;
};

/// How the project file is to name a column: by its header, or as in "$F" if that is missing or repeated.
std::string columnNameIn(const Sheet& sheet, std::uint32_t nameRow, std::uint32_t column);

} // namespace cantrip
