#include "core/project/stranded_rows.h"

#include "core/project/table_messages.h"

#include <algorithm>
#include <utility>

namespace cantrip {
namespace {

bool isWholeNumber(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// A description such as "Script(on cast)" is no call of a method.
bool callsAMethod(std::string_view text, const Library& library) {
    if (!text.contains('(') && !text.contains("（")) {
        return false;
    }
    const CheckedSource checked = checkScript(makeSource({}, std::string(text)), library);
    return !std::ranges::contains(checked.diagnostics, "syntax", &Diagnostic::code) &&
           (text.contains("()") ||
            std::ranges::any_of(checked.names, [](const NameUse& name) { return name.method != nullptr; }));
}

} // namespace

std::optional<Diagnostic> findStrandedRecord(const ProjectTable& table, const Library& library) {
    if (table.columns.empty()) {
        return std::nullopt;
    }
    const TableRows& rows = *table.rows;
    SheetLayout layout = rows.layout();
    const std::uint32_t end = std::min(std::exchange(layout.firstDataRow, layout.nameRow + 1), rows.sheet().rowCount());
    for (std::uint32_t row = layout.firstDataRow; row < end; ++row) {
        if (rows.idOf(row).empty() || !isDataRow(rows.sheet(), layout, row)) {
            continue;
        }
        for (const ScriptColumn& column : table.columns) {
            const std::string_view text = trimmedCell(rows.sheet().cell({row, column.index}).text);
            // A row of export flags has numbers in every column.
            const bool hasScript = text.empty() ? column.fallback != nullptr : !isWholeNumber(text);
            if ((isWholeNumber(rows.idOf(row)) && hasScript) || callsAMethod(text, library)) {
                return table.problemAt({row, column.index}, project_messages::strandedRecord,
                                       {std::to_string(row + 1), std::to_string(rows.layout().firstDataRow + 1)});
            }
        }
    }
    return std::nullopt;
}

} // namespace cantrip
