// A snapshot's tables: which are read, from where, and which can be kept from the snapshot before.
#include "core/project/project_folder.h"
#include "core/project/project_state.h"
#include "core/project/project_table.h"
#include "core/project/stranded_rows.h"
#include "core/project/table_files.h"

#include <algorithm>

namespace cantrip {
namespace {

using Snapshot = Project::State;

bool isAskedFor(const Snapshot::Disk& disk, const std::string& document) {
    if (disk.options.scripts != OpenOptions::Scripts::UnderPath) {
        return disk.options.scripts == OpenOptions::Scripts::All;
    }
    const Path below = disk.pathOf(document).lexically_relative(disk.opened);
    return disk.opened == disk.folder || disk.opened == disk.folder / projectFileName ||
           (!below.empty() && *below.begin() != "..");
}

std::set<std::string_view> tablesReferredTo(const Catalogue& catalogue) {
    std::set<std::string_view> names;
    for (const Method& method : catalogue.methods()) {
        for (const Parameter& parameter : method.parameters) {
            names.insert(parameter.ref);
        }
    }
    return names;
}

Result<WorkbookPtr> workbookOf(const TableSettings& table, Snapshot& state, const Snapshot* previous) {
    const auto unsaved = state.unsavedTables.find(table.document);
    if (unsaved != state.unsavedTables.end() && unsaved->second->options() == table.options) {
        return unsaved->second;
    }
    const auto savedIn = [&](const Snapshot::Disk& disk) {
        const auto found = disk.tables.find(table.document);
        return found != disk.tables.end() && found->second.options == table.options ? &found->second.workbook : nullptr;
    };
    if (const Result<WorkbookPtr>* saved = savedIn(state.disk)) {
        return *saved;
    }
    const Result<WorkbookPtr>* before = previous != nullptr ? savedIn(previous->disk) : nullptr;
    Result<WorkbookPtr> read = readTableFile(state.disk.pathOf(table.document), table.document, table.options,
                                             before != nullptr && *before ? **before : nullptr);
    state.disk.tables.insert_or_assign(table.document, SavedTable{table.options, read});
    return read;
}

ProjectTablePtr tableOf(const TableSettings& settings, Snapshot& state, const Snapshot* previous) {
    const Result<WorkbookPtr> workbook = workbookOf(settings, state, previous);
    ProjectTablePtr before;
    if (previous != nullptr) {
        const auto found = std::ranges::find(previous->tables, settings.name, &ProjectTable::name);
        before = found == previous->tables.end() ? nullptr : *found;
    }
    // The catalogue decides which of the settings' domains were dropped.
    if (before && workbook && before->workbook == *workbook && previous->projectFile == state.projectFile &&
        previous->catalogues.catalogue == state.catalogues.catalogue &&
        previous->libraryIsComplete == state.libraryIsComplete) {
        return before;
    }
    return makeTable(settings, workbook, state.projectFile, before.get());
}

/// Each run is sorted, and holds one table's ids only. Those start with its name, so no two runs interleave.
void mergeScripts(std::vector<ProjectScript>& scripts, std::vector<std::span<const ProjectScript>> runs) {
    std::size_t size = scripts.size();
    for (const std::span<const ProjectScript> run : runs) {
        size += run.size();
    }
    std::ranges::sort(runs, {}, [](std::span<const ProjectScript> run) -> const SourceId& { return run.front().id(); });
    std::vector<ProjectScript> merged;
    merged.reserve(size);
    auto next = scripts.begin();
    for (const std::span<const ProjectScript> run : runs) {
        for (; next != scripts.end() && next->id() < run.front().id(); ++next) {
            merged.push_back(std::move(*next));
        }
        merged.append_range(run);
    }
    std::move(next, scripts.end(), std::back_inserter(merged));
    scripts = std::move(merged);
}

} // namespace

void addTables(Snapshot& state, const Snapshot* previous) {
    if (state.settings.tables.empty()) {
        return;
    }
    std::optional<std::set<std::string_view>> referredTo;
    std::vector<ProjectScript> defaults;
    std::vector<std::span<const ProjectScript>> runs;
    std::set<std::string_view> unreadable;
    for (const TableSettings& settings : state.settings.tables) {
        if (!isAskedFor(state.disk, settings.document)) {
            referredTo = referredTo ? std::move(referredTo) : tablesReferredTo(*state.catalogues.catalogue);
            if (std::ranges::any_of(*referredTo,
                                    [&](std::string_view name) { return sameName(name, settings.name); })) {
                TableSettings keysOnly = settings;
                keysOnly.columns.clear();
                state.problems.append_range(state.tables.emplace_back(tableOf(keysOnly, state, previous))->problems);
            }
            continue;
        }
        const ProjectTable& table = *state.tables.emplace_back(tableOf(settings, state, previous));
        if (table.workbook || unreadable.insert(table.document()).second) {
            state.problems.append_range(table.problems);
        }
        if (std::optional<Diagnostic> stranded = findStrandedRecord(table, *state.library)) {
            state.problems.push_back(std::move(*stranded));
        }
        if (!table.scripts.empty()) {
            runs.emplace_back(table.scripts);
        }
        for (const ScriptColumn& column : table.columns) {
            if (column.fallback) {
                defaults.push_back(defaultOf(table, column));
            }
        }
    }
    if (!defaults.empty()) {
        std::ranges::sort(defaults, {}, &ProjectScript::id);
        runs.emplace_back(defaults);
    }
    mergeScripts(state.scripts, std::move(runs));
}

} // namespace cantrip
