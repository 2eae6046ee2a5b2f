#include "core/project/project_table.h"

#include "core/bundle/cell_id.h"

#include <algorithm>
#include <charconv>

namespace cantrip {

const ScriptColumn* ProjectTable::scriptColumn(std::uint32_t column) const {
    const auto found = std::ranges::find(columns, column, &ScriptColumn::index);
    return found == columns.end() ? nullptr : &*found;
}

SourceId ProjectTable::idOf(std::uint32_t row, const ScriptColumn& column) const {
    // The first of several rows with one key keeps it, so that duplicating a row leaves the original's marks in place.
    const std::string key = rows->keyOf(row);
    const bool keepsKey = rows->hasOwnKey(row) || rows->findKey(key) == row;
    return {document(), cellPart(name(), keepsKey ? key : '@' + std::to_string(row + 1), column.name)};
}

std::optional<CellAddress> ProjectTable::locate(const SourceId& id) const {
    const std::optional<CellPart> part = id.document == document() ? splitCellPart(id.part) : std::nullopt;
    if (!part || part->table != name()) {
        return std::nullopt;
    }
    const auto column = std::ranges::find(columns, part->column, &ScriptColumn::name);
    if (column == columns.end()) {
        return std::nullopt;
    }
    std::optional<std::uint32_t> row = rows->findKey(part->key);
    if (std::uint32_t number = 0; part->key.starts_with('@')) {
        std::from_chars(part->key.data() + 1, part->key.data() + part->key.size(), number);
        row = number > 0 && number <= mostRows ? std::optional(number - 1) : std::nullopt;
    }
    return row.transform([&](std::uint32_t found) { return CellAddress{found, column->index}; });
}

std::string ProjectTable::labelOf(CellAddress at) const {
    return rows->sheet().name() + '!' + at.name();
}

ProjectScript ProjectTable::scriptAt(std::uint32_t row, const ScriptColumn& column, std::string text) const {
    ProjectScript script{
        std::make_shared<const Source>(idOf(row, column), std::move(text), labelOf({row, column.index})),
        ProjectScript::Role::Script, column.options};
    script.options.row = {rows, row};
    return script;
}

Diagnostic ProjectTable::problemAt(CellAddress at, const Message& message, std::vector<std::string> arguments) const {
    const std::string text(rows->sheet().cell(at).text);
    const SourceId id{document(), cellPart(name(), '@' + std::to_string(at.row + 1), '$' + columnLetters(at.column))};
    return {&message,
            std::make_shared<const Source>(id, text, labelOf(at)),
            {0, static_cast<std::uint32_t>(text.size())},
            std::move(arguments)};
}

ProjectScript defaultOf(const ProjectTable& table, const ScriptColumn& column) {
    ProjectScript script{column.fallback, ProjectScript::Role::Default, column.options};
    script.options.row = {table.rows};
    return script;
}

const ProjectScript* findScript(std::span<const ProjectScript> scripts, const SourceId& id) {
    const auto found = std::ranges::lower_bound(scripts, id, {}, &ProjectScript::id);
    return found != scripts.end() && found->id() == id ? &*found : nullptr;
}

std::optional<TableCell> locateCell(const Project& project, const SourceId& id) {
    for (const ProjectTablePtr& table : project.tables()) {
        if (const std::optional<CellAddress> at = table->locate(id)) {
            return TableCell{table.get(), *at};
        }
    }
    return std::nullopt;
}

std::optional<CellRef> cellOfLabel(const Workbook& workbook, std::string_view label) {
    const std::size_t mark = label.rfind('!');
    const std::optional<CellAddress> at = parseCellAddress(label.substr(mark + 1));
    const std::optional<std::uint32_t> sheet = mark == label.npos ? 0 : workbook.findSheet(label.substr(0, mark));
    return at && sheet ? std::optional(CellRef{*sheet, *at}) : std::nullopt;
}

} // namespace cantrip
