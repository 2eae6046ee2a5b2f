#include "core/refactor/project_scripts.h"

#include "core/bundle/cell_id.h"
#include "core/fsm/script_places.h"
#include "core/graph/file_edit.h"
#include "core/project/project_file.h"
#include "core/project/project_table.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace cantrip {
namespace {

bool isProjectFile(const Project& project, const std::string& document) {
    return project.projectFile() && project.projectFile()->id().document == document;
}

/// A project keeps them by id, which for cells is not how they stand in the sheet.
std::vector<const ProjectScript*> inReadingOrder(const Project& project, const std::string& document) {
    std::vector<const ProjectScript*> scripts;
    for (const ProjectTablePtr& table : project.tables()) {
        const std::size_t first = scripts.size();
        for (const ProjectScript& script :
             table->document() == document ? table->scripts : std::span<const ProjectScript>()) {
            scripts.push_back(&script);
        }
        std::ranges::stable_sort(std::span(scripts).subspan(first), {},
                                 [](const ProjectScript* each) { return each->options.row.index; });
    }
    for (const ProjectScript& script :
         scripts.empty() ? project.scriptsOf(document) : std::span<const ProjectScript>()) {
        scripts.push_back(&script);
    }
    return scripts;
}

std::string withDefaults(const Project& project, const std::map<std::string, std::string>& texts) {
    std::string file(project.projectFile()->text());
    // From the end, so that the ranges still to come hold.
    for (const ProjectTablePtr& table : project.tables() | std::views::reverse) {
        for (const ColumnSettings& column : table->settings.columns | std::views::reverse) {
            if (const auto text = texts.find(defaultPart(table->name(), column.name.text)); text != texts.end()) {
                file.replace(column.fallbackRange.begin, column.fallbackRange.size(), quoteJson(text->second));
            }
        }
    }
    return file;
}

} // namespace

std::vector<std::string> scriptDocuments(const Project& project) {
    std::set<std::string_view> documents;
    for (const ProjectScript& script : project.scripts()) {
        documents.insert(documents.end(), script.id().document);
    }
    for (const ProjectMachine& machine : project.machines()) {
        documents.insert(machine.document());
    }
    for (const ProjectTablePtr& table : project.tables()) {
        documents.insert(table->document());
    }
    if (project.projectFile()) {
        documents.insert(project.projectFile()->id().document);
    }
    return {documents.begin(), documents.end()};
}

SourcePtr documentText(const Project& project, const std::string& document) {
    if (const ProjectMachine* machine = project.findMachine(document)) {
        return machine->source;
    }
    const ProjectScript* script = project.find({document, {}});
    return script != nullptr ? script->source : isProjectFile(project, document) ? project.projectFile() : nullptr;
}

bool hidesScripts(const Project& project, const std::string& document) {
    if (const ProjectMachine* machine = project.findMachine(document)) {
        return !readMachine(machine->source).readable;
    }
    if (Diagnostics ignored; isProjectFile(project, document)) {
        return !readProjectFile(project.projectFile(), ignored).hasAllTables;
    }
    const ProjectScript* script = project.find({document, {}});
    return script != nullptr
               ? script->unreadable.has_value()
               : std::ranges::any_of(project.tables(), [&](const ProjectTablePtr& table) {
                     return table->document() == document && !table->complete && !table->settings.columns.empty();
                 });
}

std::vector<SourcePtr> scriptsIn(const Project& project, const std::string& document) {
    std::vector<SourcePtr> scripts;
    if (const ProjectMachine* machine = project.findMachine(document)) {
        const MachineDefinition definition = readMachine(machine->source);
        std::ranges::transform(scriptPlaces(definition), std::back_inserter(scripts), &ScriptPlace::script);
    } else {
        std::ranges::transform(inReadingOrder(project, document), std::back_inserter(scripts), &ProjectScript::source);
    }
    return scripts;
}

void visitScriptsIn(const Project& project, const std::string& document, const ScriptFilter& wanted,
                    const std::function<void(const CheckedSource&)>& visit, StopSignal stop) {
    const ProjectMachine* machine = project.findMachine(document);
    if (machine == nullptr) {
        for (const ProjectScript* script : inReadingOrder(project, document)) {
            if (!isStopped(stop) && wanted(*script->source)) {
                visit(project.check(*script));
            }
        }
    } else if (std::ranges::any_of(scriptsIn(project, document), [&](const auto& each) { return wanted(*each); })) {
        CheckedMachines known;
        const CheckedMachinePtr checked = project.check(*machine, known);
        for (const ScriptPlace& place : scriptPlaces(checked->definition)) {
            if (const auto slot = checked->parts.find(place.script->id().part); slot != checked->parts.end()) {
                visit(slot->second.checked);
            }
        }
    }
}

void visitScripts(const Project& project, const ScriptFilter& wanted,
                  const std::function<void(const CheckedSource&)>& visit, StopSignal stop) {
    for (const std::string& document : scriptDocuments(project)) {
        if (!isStopped(stop)) {
            visitScriptsIn(project, document, wanted, visit, stop);
        }
    }
}

std::string withScripts(const Project& project, const std::string& document,
                        const std::map<std::string, std::string>& texts) {
    const ProjectMachine* machine = project.findMachine(document);
    if (machine == nullptr) {
        return isProjectFile(project, document) ? withDefaults(project, texts) : texts.at("");
    }
    MachineDraft draft(std::make_shared<const MachineModel>(machine->source));
    FileEdit edit(draft);
    for (const auto& [part, text] : texts) {
        edit.setScript(edit.model().findSlot(part).value(), text);
    }
    edit.commit();
    return std::string(draft.model()->file()->text());
}

} // namespace cantrip
