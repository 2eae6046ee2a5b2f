// What the typing aids show of tables: the cells of a script's own row, and the rows that ids name.
#pragma once

#include "core/assist/candidates.h"
#include "core/check/row.h"

namespace cantrip {

struct ProjectTable;

/// Whether the checker took a name with this spelling for the script's row.
bool isRow(const NameUse& use, std::string_view spelling);
/// The columns to offer after `row.`: those that a script can name, except those that hold scripts.
std::vector<const RowColumn*> offeredColumns(const ScriptContext& script);
/// What the script's row holds there, as a short literal. Empty for a column's default, which serves many rows.
std::string valueInRow(const TableRow& row, const RowColumn& column);
/// Null if the script has no row, or its table no such column.
const RowColumn* findColumn(const TableRow& row, std::string_view name);

struct NamedRow {
    const ProjectTable* table = nullptr;
    std::uint32_t row = 0;

    /// On one line. May be empty.
    std::string title() const;
    /// Where it is, and then its cells that hold something, as "Price: 30".
    std::vector<std::string> describe(Language language) const;
};

/// Nothing if there is no project, or it has no such table or id.
std::optional<NamedRow> rowNamedBy(const IdUse& use, const Project* project);
/// Nothing unless it is a cell's script.
std::optional<NamedRow> ownRowOf(const ScriptContext& script);

} // namespace cantrip
