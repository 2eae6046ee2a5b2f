// What each row and column of a sheet is for. It holds only positions, so it stays true while cells are edited.
#pragma once

#include "core/tables/layout.h"

#include <span>

namespace cantrip {

struct ProjectTable;

enum class RowRole : std::uint8_t {
    Names,
    /// Any other row above the data.
    Header,
    Record,
    /// Among the data, but blank, a comment or the header again.
    Skipped,
};

struct TableShape {
    SheetLayout layout;
    std::vector<std::uint32_t> keyColumns;
    /// The script columns, each with its default, which may be empty.
    std::map<std::uint32_t, std::string> scripts;

    bool operator==(const TableShape&) const = default;
};

struct SheetShape {
    /// The first gives the headers and the key. With none, every row is a record.
    std::vector<TableShape> tables;

    std::uint32_t firstDataRow() const { return tables.empty() ? 0 : tables.front().layout.firstDataRow; }
    std::span<const std::uint32_t> keyColumns() const;
    RowRole roleOf(const Sheet& sheet, std::uint32_t row) const;
    bool holdsScripts(std::uint32_t column) const;
    /// Whether it is a record's cell in a script column.
    bool isScript(const Sheet& sheet, CellAddress at) const;
    /// The default that serves the cell; empty if none does.
    std::string_view defaultAt(const Sheet& sheet, CellAddress at) const;

    bool operator==(const SheetShape&) const = default;
};

/// From those of the tables that lie on that sheet.
SheetShape shapeOf(std::span<const std::shared_ptr<const ProjectTable>> tables, std::uint32_t sheet);

} // namespace cantrip
