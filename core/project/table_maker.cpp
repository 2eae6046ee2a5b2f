// From a table's settings and its workbook to its scripts.
#include "core/bundle/cell_id.h"
#include "core/project/project_folder.h"
#include "core/project/project_table.h"
#include "core/project/table_finder.h"
#include "core/project/table_messages.h"
#include "core/tables/cell_store.h"
#include "core/tables/stale_formulas.h"

#include <algorithm>
#include <set>

namespace cantrip {
namespace {

namespace say = project_messages;

class TableMaker {
public:
    TableMaker(ProjectTable& table, const ProjectTable* before) : table_(table), before_(before) {}

    void make(const FoundTable& found) {
        table_.sheet = found.sheet;
        const SheetPtr& sheet = table_.workbook->sheets()[found.sheet];
        const TableRows* known = before_ != nullptr ? before_->rows.get() : nullptr;
        const bool unchanged = known != nullptr && known->sharedSheet() == sheet && known->layout() == found.layout &&
                               known->keyColumns() == found.keyColumns;
        table_.rows = unchanged ? before_->rows
                                : std::make_shared<TableRows>(sheet, found.layout, found.keyColumns,
                                                              table_.workbook->isDelimited());
        for (std::size_t index = 0; index < found.columns.size(); ++index) {
            if (found.columns[index]) {
                addColumn(table_.settings.columns[index], *found.columns[index]);
            }
        }
        if (!table_.columns.empty()) {
            table_.scripts.reserve(table_.rows->records().size());
            std::ranges::for_each(table_.rows->records(), [this](std::uint32_t row) { addRow(row); });
        }
        for (std::vector<ProjectScript>* scripts : {&table_.scripts, &table_.inherited}) {
            sortById(*scripts);
        }
        warnOfStaleFormula();
        if (before_ != nullptr) {
            keepSources(table_.scripts, before_->scripts);
            keepSources(table_.inherited, before_->inherited);
        }
    }

private:
    /// Scripts are large and their ids lie all over memory, so it sorts the ids' first bytes and moves each script
    /// once.
    void sortById(std::vector<ProjectScript>& scripts) const {
        const std::size_t common = cellPart(table_.name(), "", "").size() - 1;
        std::vector<std::pair<std::uint64_t, ProjectScript*>> order;
        order.reserve(scripts.size());
        for (ProjectScript& script : scripts) {
            const std::string_view part = script.id().part;
            std::uint64_t start = 0;
            for (std::size_t at = common; at < common + sizeof start; ++at) {
                start = start << 8U | (at < part.size() ? static_cast<unsigned char>(part[at]) : 0U);
            }
            order.emplace_back(start, &script);
        }
        std::ranges::stable_sort(order, [](const auto& one, const auto& other) {
            return one.first != other.first ? one.first < other.first : one.second->id().part < other.second->id().part;
        });
        std::vector<ProjectScript> sorted;
        sorted.reserve(scripts.size());
        for (const auto& [start, script] : order) {
            sorted.push_back(std::move(*script));
        }
        scripts = std::move(sorted);
    }

    static bool isSame(const Source& one, const Source& other) {
        return one.text() == other.text() && one.cell() == other.cell() && one.id() == other.id();
    }

    /// The same source as before is how everything else tells that a script has not changed.
    static void keepSources(std::vector<ProjectScript>& scripts, std::span<const ProjectScript> earlier) {
        auto known = earlier.begin();
        for (ProjectScript& script : scripts) {
            while (known != earlier.end() && known->id().part < script.id().part) {
                ++known;
            }
            if (known != earlier.end() && isSame(*known->source, *script.source)) {
                script.source = known->source;
            }
        }
    }

    /// Of the first that a script seems to read, so that a run does not show an old value with no word. It counts
    /// the rest.
    void warnOfStaleFormula() {
        if (!table_.rows->sheet().store()->hasFormulas()) {
            return;
        }
        std::optional<std::vector<CellRef>> stale;
        std::set<CellAddress> read;
        const TableRows& rows = *table_.rows;
        for (const std::vector<ProjectScript>* scripts : {&table_.scripts, &table_.inherited}) {
            for (const ProjectScript& script : *scripts) {
                const std::string_view text = script.source->text();
                for (std::size_t column = 0; column < rows.columns().size() && text.contains(rowName); ++column) {
                    const CellAddress at{script.options.row.index, rows.sheetColumn(column)};
                    if (!rows.sheet().cell(at).isFormula || !text.contains('.' + rows.columns()[column].name)) {
                        continue;
                    }
                    if (!stale) {
                        stale = staleFormulas(*table_.workbook);
                    }
                    if (stale->empty()) {
                        return;
                    }
                    if (std::ranges::binary_search(*stale, CellRef{table_.sheet, at})) {
                        read.insert(at);
                    }
                }
            }
        }
        if (!read.empty()) {
            table_.problems.push_back(
                table_.problemAt(*read.begin(), say::staleFormula, {table_.document(), std::to_string(read.size())}));
            table_.problems.back().severity = Severity::Warning;
        }
    }

    void addColumn(const ColumnSettings& settings, std::uint32_t index) {
        ScriptColumn& column = table_.columns.emplace_back(index, settings.name.text, settings.options);
        if (isBlankCell(settings.fallback)) {
            return;
        }
        column.fallback = std::make_shared<const Source>(
            SourceId{std::string(projectFileName), defaultPart(table_.name(), column.name)}, settings.fallback);
        const ScriptColumn* known = before_ != nullptr ? before_->scriptColumn(index) : nullptr;
        if (known != nullptr && known->fallback && isSame(*known->fallback, *column.fallback)) {
            column.fallback = known->fallback;
        }
    }

    void addRow(std::uint32_t row) {
        const TableRows& rows = *table_.rows;
        const std::string key = rows.keyOf(row);
        bool holdsScript = false;
        for (const ScriptColumn& column : table_.columns) {
            const Cell cell = rows.sheet().cell({row, column.index});
            if (!isBlankCell(cell.text)) {
                table_.scripts.push_back(table_.scriptAt(row, column, std::string(cell.text)));
                holdsScript = true;
            } else if (cell.isFormula && cell.kind == CellKind::Empty && table_.workbook->awaitsRecalculation()) {
                table_.problems.push_back(table_.problemAt({row, column.index}, say::uncalculated));
                table_.problems.back().severity = Severity::Warning;
            } else if (column.fallback && !key.empty()) {
                table_.inherited.push_back(table_.scriptAt(row, column, std::string(column.fallback->text())));
                table_.inherited.back().role = ProjectScript::Role::Inherited;
                holdsScript = true;
            }
        }
        if (!rows.keyColumns().empty()) {
            checkKey(row, key, holdsScript);
        }
    }

    /// Each row that repeats a key is reported, if it or the first with that key holds a script.
    void checkKey(std::uint32_t row, const std::string& key, bool holdsScript) {
        const CellAddress at{row, table_.rows->keyColumns().front()};
        const std::uint32_t first = table_.rows->hasOwnKey(row) ? row : table_.rows->findKey(key).value_or(row);
        if (holdsScript) {
            rowsWithScripts_.push_back(row);
        }
        if (key.empty() && holdsScript) {
            table_.problems.push_back(table_.problemAt(at, say::missingKey, {at.name()}));
        } else if (first != row && (holdsScript || std::ranges::binary_search(rowsWithScripts_, first))) {
            table_.problems.push_back(table_.problemAt(at, say::duplicateKey, {key, std::to_string(first + 1)}));
        }
    }

    ProjectTable& table_;
    const ProjectTable* before_;
    std::vector<std::uint32_t> rowsWithScripts_;
};

} // namespace

ProjectTablePtr makeTable(TableSettings settings, const Result<WorkbookPtr>& workbook, const SourcePtr& projectFile,
                          const ProjectTable* before) {
    auto table = std::make_shared<ProjectTable>(std::move(settings));
    if (!workbook) {
        const Refusal& refusal = workbook.refusal();
        // A file that is not there is reported where it is named, since that is what can be mended.
        table->problems.push_back(isAccessProblem(*refusal.message)
                                      ? Diagnostic{refusal.message, projectFile, table->settings.fileRange}
                                      : Diagnostic{refusal.message, makeSource(table->document(), {})});
        table->problems.back().arguments = refusal.arguments;
        table->complete = false;
        return table;
    }
    table->workbook = *workbook;
    const std::optional<FoundTable> found = findTableIn(**workbook, table->settings, table->problems);
    table->complete = table->problems.empty();
    for (Diagnostic& problem : table->problems) {
        problem.source = projectFile;
    }
    if (found) {
        TableMaker(*table, before).make(*found);
    }
    return table;
}

} // namespace cantrip
