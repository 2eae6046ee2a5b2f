#include "core/project/export.h"

#include "core/project/project_stage.h"
#include "core/project/project_table.h"
#include "core/project/table_messages.h"
#include "core/tables/stale_formulas.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace cantrip {
namespace {

class TableExporter {
public:
    TableExporter(const Project& project, const ProjectTable& table) : project_(project), table_(table) {}

    void addTo(Bundle& bundle, Diagnostics& problems) {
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
        if (formulas_.empty()) {
            return;
        }
        const std::vector<CellRef> stale = staleFormulas(*table_.workbook);
        const auto isStale = [&](CellAddress at) {
            return std::ranges::binary_search(stale, CellRef{table_.sheet, at});
        };
        for (const CellAddress at :
             formulas_ | std::views::filter(isStale) | std::views::take(maxDiagnosticsPerSource)) {
            problems.push_back(table_.problemAt(at, project_messages::staleFormula, {table_.document()}));
        }
    }

private:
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

    void dependOnKey(std::uint32_t row) {
        for (const std::uint32_t column : table_.rows->keyColumns()) {
            depend({row, column});
        }
    }

    void depend(CellAddress at) {
        if (table_.rows->sheet().cell(at).isFormula) {
            formulas_.insert(at);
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
    for (const ProjectTablePtr& table : project.tables()) {
        if (table->rows) {
            TableExporter(project, *table).addTo(bundle, problems);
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
