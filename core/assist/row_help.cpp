#include "core/assist/row_help.h"

#include "core/assist/signature.h"
#include "core/assist/typing_messages.h"
#include "core/project/project_table.h"
#include "core/syntax/lexer.h"

#include <algorithm>

namespace cantrip {
namespace {

constexpr std::size_t longestCell = 120;

std::string firstLineOf(std::string_view text) {
    const std::size_t end = text.find_first_of("\r\n");
    return shorten(text.substr(0, end), longestCell) + (end < longestCell ? " …" : "");
}

const ProjectTable* ownTableOf(const ScriptContext& script) {
    if (script.project == nullptr || !script.options.row.table) {
        return nullptr;
    }
    const std::vector<ProjectTablePtr>& tables = script.project->tables();
    const auto found =
        std::ranges::find_if(tables, [&](const auto& each) { return each->rows == script.options.row.table; });
    return found == tables.end() ? nullptr : found->get();
}

} // namespace

bool isRow(const NameUse& use, std::string_view spelling) {
    return spelling == rowName && use.role == NameRole::CommonParameter && use.type.is(TypeKind::Any);
}

std::vector<const RowColumn*> offeredColumns(const ScriptContext& script) {
    const ProjectTable* table = ownTableOf(script);
    const std::shared_ptr<const Rows>& rows = script.options.row.table;
    std::vector<const RowColumn*> offered;
    for (std::size_t index = 0; rows && index < rows->columns().size(); ++index) {
        const RowColumn& column = rows->columns()[index];
        const bool holdsScripts = table != nullptr && table->scriptColumn(table->rows->sheetColumn(index)) != nullptr;
        if (isName(column.name) && !column.repeated && !holdsScripts) {
            offered.push_back(&column);
        }
    }
    return offered;
}

std::string valueInRow(const TableRow& row, const RowColumn& column) {
    if (row.index == TableRow::any || column.errors.contains(row.index)) {
        return {};
    }
    const auto index = static_cast<std::size_t>(&column - row.table->columns().data());
    return firstLineOf(describeValue(row.table->value(row.index, index)));
}

const RowColumn* findColumn(const TableRow& row, std::string_view name) {
    const std::span<const RowColumn> columns = row.table ? row.table->columns() : std::span<const RowColumn>();
    const auto found = std::ranges::find(columns, name, &RowColumn::name);
    return found == columns.end() ? nullptr : &*found;
}

std::string NamedRow::title() const {
    return firstLineOf(table->rows->titleOf(row));
}

std::vector<std::string> NamedRow::describe(Language language) const {
    const TableRows& rows = *table->rows;
    std::vector<std::string> lines{typing_messages::rowOfTable.format(
        language, std::array{table->name(), std::to_string(row + 1), table->document()})};
    for (std::size_t index = 0; index < rows.columns().size(); ++index) {
        if (const std::string_view text = rows.sheet().cell({row, rows.sheetColumn(index)}).text; !text.empty()) {
            lines.push_back(firstLineOf(rows.columns()[index].name) + ": " + firstLineOf(text));
        }
    }
    return lines;
}

std::optional<NamedRow> rowNamedBy(const IdUse& use, const Project* project) {
    const ProjectTable* table = project != nullptr ? project->findTable(use.table) : nullptr;
    const std::optional<std::uint32_t> row =
        table != nullptr && table->rows ? table->rows->findId(use.key) : std::nullopt;
    return row.transform([&](std::uint32_t found) { return NamedRow{table, found}; });
}

std::optional<NamedRow> ownRowOf(const ScriptContext& script) {
    const ProjectTable* table = script.options.row.index == TableRow::any ? nullptr : ownTableOf(script);
    return table != nullptr ? std::optional(NamedRow{table, script.options.row.index}) : std::nullopt;
}

} // namespace cantrip
