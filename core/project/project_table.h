// One of a project's tables at one moment: the sheet that its settings lead to, and the scripts in it. It never
// changes, so threads may share it.
#pragma once

#include "core/project/project.h"
#include "core/project/table_rows.h"
#include "core/project/table_settings.h"

namespace cantrip {

struct ScriptColumn {
    /// In the sheet.
    std::uint32_t index = 0;
    /// As the project file spells it, which is how ids and the game do.
    std::string name;
    ScriptOptions options;
    /// Its default, which is a script of the project file; null if it has none.
    SourcePtr fallback;
};

struct ProjectTable {
    TableSettings settings;
    /// Null if the file cannot be read.
    WorkbookPtr workbook;
    std::uint32_t sheet = 0;
    /// Null if the file cannot be read or the sheet is not in it.
    TableRowsPtr rows;
    /// Those that the sheet has.
    std::vector<ScriptColumn> columns;
    /// The cells that hold a script, sorted by id.
    std::vector<ProjectScript> scripts;
    /// The empty cells that a default serves, each with that default's text, sorted by id.
    std::vector<ProjectScript> inherited;
    Diagnostics problems;
    /// False if scripts may be missing, because the file, the sheet or a column is.
    bool complete = true;

    const std::string& name() const { return settings.name; }
    const std::string& document() const { return settings.document; }

    /// Null if that column of the sheet holds no scripts.
    const ScriptColumn* scriptColumn(std::uint32_t column) const;
    /// By table, key and column, so that it survives sorting. A row with no key of its own goes by its number.
    SourceId idOf(std::uint32_t row, const ScriptColumn& column) const;
    /// Where a cell of this table is now, whether or not it holds anything.
    std::optional<CellAddress> locate(const SourceId& id) const;
    /// "Skill!F12".
    std::string labelOf(CellAddress at) const;
    /// With a cell that holds no script, such as a key. Its source's `cell` says where it is.
    Diagnostic problemAt(CellAddress at, const Message& message, std::vector<std::string> arguments = {}) const;
    /// That cell as a script with this text.
    ProjectScript scriptAt(std::uint32_t row, const ScriptColumn& column, std::string text) const;
};

/// A cell of a script column, and its table.
struct TableCell {
    const ProjectTable* table = nullptr;
    CellAddress at;

    CellRef ref() const { return {table->sheet, at}; }
};

/// In a list that is sorted by id. Null if there is none.
const ProjectScript* findScript(std::span<const ProjectScript> scripts, const SourceId& id);

/// Nothing unless it is the id of a cell whose row is there.
std::optional<TableCell> locateCell(const Project& project, const SourceId& id);

/// From "Skill!F12", or "F12" of the first sheet.
std::optional<CellRef> cellOfLabel(const Workbook& workbook, std::string_view label);

/// Has the options for checking it with any of the table's rows.
ProjectScript defaultOf(const ProjectTable& table, const ScriptColumn& column);

/// Finds the sheet, its layout and its columns, and makes its scripts. `before`, which may be null, lends it the
/// sources that have not changed. Problems with the settings are placed in `projectFile`.
ProjectTablePtr makeTable(TableSettings settings, const Result<WorkbookPtr>& workbook, const SourcePtr& projectFile,
                          const ProjectTable* before);

} // namespace cantrip
