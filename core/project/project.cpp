#include "core/project/project.h"

#include "core/check/waste.h"
#include "core/project/project_state.h"
#include "core/project/project_table.h"
#include "core/project/unknown_ids.h"

#include <algorithm>

namespace cantrip {
namespace {

CheckedSource checkModule(const SourcePtr& source, const Library& library) {
    const std::vector<CheckedSource>& modules = library.modules();
    const auto same = std::ranges::find(modules, source->id(),
                                        [](const CheckedSource& each) -> const SourceId& { return each.source->id(); });
    if (same == modules.end()) {
        return checkDisabledModule(source, library);
    }
    if (same->source == source) {
        return *same;
    }
    std::vector<SourcePtr> sources;
    for (const CheckedSource& module : modules) {
        sources.push_back(&module == &*same ? source : module.source);
    }
    const auto edited = std::make_shared<const Library>(library.sharedCatalogue(), sources, library.options());
    CheckedSource checked = edited->modules()[static_cast<std::size_t>(same - modules.begin())];
    // Its names point into a library that nobody else holds.
    checked.tree = {edited, checked.tree.get()};
    return checked;
}

/// Whether it would be a mistake whatever the library held.
bool holdsForAnyLibrary(const Diagnostic& problem) {
    return problem.code() == "syntax" || problem.code() == "limit";
}

bool machineProblemHoldsForAnyLibrary(const Diagnostic& problem) {
    const bool inScript = !problem.source->id().part.empty();
    return inScript ? holdsForAnyLibrary(problem) : problem.code() != "domain" && problem.code() != "unknown-name";
}

} // namespace

Result<ProjectPtr> Project::open(const Path& path, const OpenOptions& options) {
    std::error_code error;
    if (!std::filesystem::exists(std::filesystem::status(path, error))) {
        return readRefusal(path, error);
    }
    return makeSnapshot(surveyDisk(path, options), {}, {}, nullptr);
}

ProjectPtr Project::withUnsaved(const UnsavedTexts& texts) const {
    return withUnsaved(texts, state_->unsavedTables);
}

ProjectPtr Project::withUnsaved(const UnsavedTexts& texts, const UnsavedTables& tables) const {
    return makeSnapshot(state_->disk, texts, tables, state_.get());
}

ProjectPtr Project::reloaded() const {
    // The file that was opened may have been deleted or renamed since, while its project lives on.
    const bool whole = hasProjectFile() && state_->disk.options.scripts == OpenOptions::Scripts::All;
    return makeSnapshot(surveyDisk(whole ? folder() : state_->disk.opened, state_->disk.options), state_->unsaved,
                        state_->unsavedTables, state_.get());
}

const UnsavedTexts& Project::unsaved() const {
    return state_->unsaved;
}

const UnsavedTables& Project::unsavedTables() const {
    return state_->unsavedTables;
}

const Path& Project::folder() const {
    return state_->disk.folder;
}

bool Project::hasProjectFile() const {
    return state_->disk.hasProjectFile;
}

const std::string& Project::name() const {
    return state_->settings.name;
}

const std::vector<std::string>& Project::settingsDocuments() const {
    return state_->settingsDocuments;
}

std::string Project::documentAt(const Path& file) const {
    return state_->disk.documentAt(file);
}

Path Project::pathOf(std::string_view document) const {
    return state_->disk.pathOf(document);
}

const std::vector<ProjectScript>& Project::scripts() const {
    return state_->scripts;
}

std::span<const ProjectScript> Project::scriptsOf(std::string_view document) const {
    return std::ranges::equal_range(scripts(), document, {},
                                    [](const ProjectScript& each) { return std::string_view(each.id().document); });
}

const ProjectScript* Project::find(const SourceId& id) const {
    if (const ProjectScript* script = findScript(scripts(), id)) {
        return script;
    }
    for (const ProjectTablePtr& table : tables()) {
        if (const ProjectScript* script = findScript(table->inherited, id)) {
            return script;
        }
    }
    return nullptr;
}

ScriptOptions Project::optionsFor(const SourceId& id) const {
    if (const ProjectScript* script = id.part.empty() ? nullptr : find(id)) {
        return script->options;
    }
    if (const std::optional<TableCell> cell = locateCell(*this, id)) {
        return cell->table->scriptAt(cell->at.row, *cell->table->scriptColumn(cell->at.column), {}).options;
    }
    return state_->settings.optionsFor(id.document);
}

const std::vector<ProjectTablePtr>& Project::tables() const {
    return state_->tables;
}

const ProjectTable* Project::findTable(std::string_view name) const {
    const auto found =
        std::ranges::find_if(tables(), [&](const ProjectTablePtr& each) { return sameName(each->name(), name); });
    return found == tables().end() ? nullptr : found->get();
}

WorkbookPtr Project::workbook(std::string_view document) const {
    const auto found = std::ranges::find(tables(), document, &ProjectTable::document);
    return found == tables().end() ? nullptr : (*found)->workbook;
}

const SourcePtr& Project::projectFile() const {
    return state_->projectFile;
}

const std::vector<ProjectMachine>& Project::machines() const {
    return state_->machines;
}

const ProjectMachine* Project::findMachine(std::string_view document) const {
    return state_->findMachine(document);
}

const std::vector<ProjectScene>& Project::scenes() const {
    return state_->scenes;
}

const ProjectScene* Project::findScene(std::string_view document) const {
    const auto found = std::ranges::find(scenes(), document, &ProjectScene::document);
    return found == scenes().end() ? nullptr : &*found;
}

const std::vector<SourcePtr>& Project::objectScripts() const {
    return state_->objectScripts;
}

bool Project::usesStudioStage() const {
    return state_->catalogues.hasStudioStage;
}

const LibraryPtr& Project::library() const {
    return state_->library;
}

const Diagnostics& Project::problems() const {
    return state_->problems;
}

bool Project::libraryIsComplete() const {
    return state_->libraryIsComplete;
}

CheckedSource Project::check(const ProjectScript& script) const {
    CheckedSource checked = script.isModule() ? checkModule(script.source, *library())
                                              : checkScript(script.source, *library(), script.options);
    if (script.unreadable && script.source->text().empty()) {
        checked.diagnostics = {*script.unreadable};
    } else if (!libraryIsComplete()) {
        std::erase_if(checked.diagnostics, std::not_fn(holdsForAnyLibrary));
    } else {
        const State::Disk& disk = state_->disk;
        const bool seesAll =
            !disk.hasProjectFile || disk.options.scripts == OpenOptions::Scripts::All || disk.opened == disk.folder;
        warnOfWaste(checked, checked.diagnostics,
                    [&](const std::string& name) { return !seesAll || state_->variablesAskedFor.contains(name); });
        reportUnknownIds(*this, checked, checked.diagnostics);
        std::ranges::stable_sort(checked.diagnostics, {}, [](const Diagnostic& each) { return each.range.begin; });
    }
    return checked;
}

CheckedMachinePtr Project::check(const ProjectMachine& machine, CheckedMachines& known) const {
    const auto load = [this](const std::string& document) {
        const ProjectMachine* found = findMachine(document);
        return found != nullptr ? found->source : nullptr;
    };
    return checkMachine(machine.source, *library(), load, known);
}

Diagnostics Project::problemsOf(const CheckedMachines& checked) const {
    std::vector<const CheckedMachine*> all;
    for (const auto& [document, machine] : checked) {
        all.push_back(machine.get());
    }
    Diagnostics problems = diagnosticsOf(all);
    for (const CheckedMachine* machine : all) {
        for (const auto& [part, slot] : machine->parts) {
            warnOfWaste(slot.checked, problems);
            reportUnknownIds(*this, slot.checked, problems);
        }
    }
    if (!libraryIsComplete()) {
        std::erase_if(problems, std::not_fn(machineProblemHoldsForAnyLibrary));
    }
    // An unreadable file was checked as an empty one, which has one mistake.
    for (Diagnostic& problem : problems) {
        const ProjectMachine* machine = findMachine(problem.source->id().document);
        if (machine != nullptr && machine->unreadable) {
            problem = *machine->unreadable;
        }
    }
    return problems;
}

} // namespace cantrip
