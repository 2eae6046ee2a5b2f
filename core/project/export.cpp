#include "core/project/export.h"

#include "core/project/project_stage.h"
#include "core/project/project_table.h"
#include "core/project/table_links.h"
#include "core/project/table_messages.h"
#include "core/tables/layout/words.h"
#include "core/tables/stale_formulas.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace cantrip {
namespace {

constexpr std::size_t mostStaleNamed = 10;

class TableExporter {
public:
    TableExporter(const Project& project, const ProjectTable& table) : project_(project), table_(table) {}

    void addTo(Bundle& bundle, TableLinks& links, Diagnostics& problems) {
        for (const ProjectScript& script : table_.scripts) {
            bundle.scripts.push_back(bundled(script, columnsReadBy(script)));
        }
        std::map<std::string_view, CheckedSource> defaults;
        for (const ProjectScript& script : table_.inherited) {
            const auto [known, isNew] = defaults.try_emplace(script.source->text());
            if (isNew) {
                known->second = columnsReadBy(script);
            }
            bundle.scripts.push_back(bundled(script, known->second));
        }
        // A formula that is empty now may turn out to hold a script, or a key that a default serves.
        for (const std::uint32_t row : table_.rows->records()) {
            for (const ScriptColumn& column : table_.columns) {
                depend({row, column.index});
                if (column.fallback) {
                    dependOnKey(row);
                }
            }
        }
        dependOnSkippedRows();
        if (!formulas_.empty()) {
            report(links.staleIn(table_), project_messages::staleLink, problems);
            report(staleFormulas(*table_.workbook), project_messages::staleFormula, problems);
        }
    }

private:
    /// The first says how many there are, and what to do.
    void report(const std::vector<CellRef>& stale, const Message& message, Diagnostics& problems) {
        std::vector<CellAddress> found;
        std::ranges::copy_if(formulas_, std::back_inserter(found), [&](CellAddress at) {
            return std::ranges::binary_search(stale, CellRef{table_.sheet, at});
        });
        for (const CellAddress at : found | std::views::take(mostStaleNamed)) {
            problems.push_back(table_.problemAt(at, at == found.front() ? message : project_messages::staleToo,
                                                {table_.document(), std::to_string(found.size())}));
        }
    }

    /// A formula may be what makes a row a comment, or the header again.
    void dependOnSkippedRows() {
        const TableRows& rows = *table_.rows;
        std::vector<CellInRow> cells;
        for (std::uint32_t row = rows.layout().firstDataRow; row < rows.sheet().rowCount(); ++row) {
            const auto mayHoldScript = [&](const ScriptColumn& column) {
                return column.fallback || isFilled(rows.sheet().cell({row, column.index}));
            };
            if (std::ranges::binary_search(rows.records(), row) ||
                std::ranges::none_of(table_.columns, mayHoldScript)) {
                continue;
            }
            rows.sheet().cellsOfRow(row, cells);
            for (const auto& [column, cell] : cells) {
                depend({row, column});
                if (tables::hasCommentMark(trimmedCell(cell.text))) {
                    break;
                }
            }
        }
    }

    static bool isFilled(const Cell& cell) { return cell.isFormula || !isBlankCell(cell.text); }

    CheckedSource columnsReadBy(const ProjectScript& script) const {
        return script.source->text().contains(rowName) ? checkScript(script.source, *project_.library(), script.options)
                                                       : CheckedSource();
    }

    BundledScript bundled(const ProjectScript& script, const CheckedSource& checked) {
        BundledScript result{script.source, script.options};
        const TableRow& row = script.options.row;
        result.options.row = checked.rowColumns.empty() ? TableRow() : rowOf(valuesRead(checked, row)).value();
        dependOnKey(row.index);
        for (const std::uint32_t column : checked.rowColumns) {
            depend({row.index, table_.rows->sheetColumn(column)});
        }
        return result;
    }

    /// And on the tag before it, which may turn the row into a comment.
    void dependOnKey(std::uint32_t row) {
        const TableRows& rows = *table_.rows;
        for (const std::uint32_t column : rows.keyColumns()) {
            depend({row, column});
        }
        for (std::uint32_t column = 0; column < rows.layout().keyColumn.value_or(0); ++column) {
            if (isFilled(rows.sheet().cell({row, column}))) {
                const std::string_view name = trimmedCell(rows.sheet().cell({rows.layout().nameRow, column}).text);
                if (name.empty() || tables::isTag(name)) {
                    depend({row, column});
                }
                break;
            }
        }
    }

    /// And on the name of its column.
    void depend(CellAddress at) {
        for (const CellAddress each : {at, CellAddress{table_.rows->layout().nameRow, at.column}}) {
            if (table_.rows->sheet().cell(each).isFormula) {
                formulas_.insert(each);
            }
        }
    }

    const Project& project_;
    const ProjectTable& table_;
    /// Those that the bundle depends on.
    std::set<CellAddress> formulas_;
};

} // namespace

Bundle bundleOf(const Project& project, Diagnostics& problems) {
    // Its own errors say the same.
    std::erase_if(problems, [](const Diagnostic& each) { return each.code() == project_messages::staleFormula.code; });
    Bundle bundle{project.name()};
    std::ranges::transform(project.library()->modules(), std::back_inserter(bundle.modules), &CheckedSource::source);
    std::ranges::transform(project.machines(), std::back_inserter(bundle.machines), &ProjectMachine::source);
    for (const ProjectScript& script : project.scripts()) {
        if (script.isFile() && !script.isModule()) {
            bundle.scripts.push_back({script.source, script.options});
        }
    }
    TableLinks links(project);
    for (const ProjectTablePtr& table : project.tables()) {
        if (table->rows) {
            TableExporter(project, *table).addTo(bundle, links, problems);
        }
    }
    if (project.usesStudioStage()) {
        leaveOutStage(project, bundle, problems);
    }
    std::ranges::sort(bundle.scripts, {},
                      [](const BundledScript& each) -> const SourceId& { return each.source->id(); });
    return bundle;
}

Result<> saveBundle(const Path& file, const Bundle& bundle) {
    std::error_code absent;
    if (std::filesystem::is_regular_file(file, absent)) {
        const Result<std::string> old = readFile(file, SIZE_MAX >> 1U);
        if (!old) {
            return old.refusal();
        }
        if (!old->empty() && !looksLikeBundle(*old)) {
            return Refusal{&project_messages::notABundle, {pathToUtf8(file)}};
        }
    }
    return writeFile(file, writeBundle(bundle));
}

} // namespace cantrip
