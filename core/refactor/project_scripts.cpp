#include "core/refactor/project_scripts.h"

#include "core/fsm/script_places.h"
#include "core/graph/file_edit.h"

#include <algorithm>

namespace cantrip {

std::vector<SourcePtr> scriptDocuments(const Project& project) {
    std::vector<SourcePtr> documents;
    std::ranges::transform(project.scripts(), std::back_inserter(documents), &ProjectScript::source);
    std::ranges::transform(project.machines(), std::back_inserter(documents), &ProjectMachine::source);
    std::ranges::sort(documents, {}, &Source::id);
    return documents;
}

SourcePtr documentText(const Project& project, const std::string& document) {
    if (const ProjectMachine* machine = project.findMachine(document)) {
        return machine->source;
    }
    const ProjectScript* script = project.find({document, {}});
    return script != nullptr ? script->source : nullptr;
}

bool hidesScripts(const Project& project, const std::string& document) {
    if (const ProjectMachine* machine = project.findMachine(document)) {
        return !readMachine(machine->source).readable;
    }
    const ProjectScript* script = project.find({document, {}});
    return script != nullptr && script->unreadable;
}

std::vector<SourcePtr> scriptsIn(const Project& project, const std::string& document) {
    std::vector<SourcePtr> scripts;
    if (const ProjectMachine* machine = project.findMachine(document)) {
        const MachineDefinition definition = readMachine(machine->source);
        std::ranges::transform(scriptPlaces(definition), std::back_inserter(scripts), &ScriptPlace::script);
    } else if (const ProjectScript* script = project.find({document, {}})) {
        scripts.push_back(script->source);
    }
    return scripts;
}

std::vector<CheckedSource> checkedScriptsIn(const Project& project, const std::string& document) {
    std::vector<CheckedSource> scripts;
    if (const ProjectMachine* machine = project.findMachine(document)) {
        CheckedMachines known;
        const CheckedMachinePtr checked = project.check(*machine, known);
        for (const ScriptPlace& place : scriptPlaces(checked->definition)) {
            if (const auto slot = checked->parts.find(place.script->id().part); slot != checked->parts.end()) {
                scripts.push_back(slot->second.checked);
            }
        }
    } else if (const ProjectScript* script = project.find({document, {}})) {
        scripts.push_back(project.check(*script));
    }
    return scripts;
}

void visitScripts(const Project& project, const std::function<bool(const Source&)>& wanted,
                  const std::function<void(const CheckedSource&)>& visit, StopSignal stop) {
    for (const SourcePtr& file : scriptDocuments(project)) {
        if (isStopped(stop)) {
            return;
        }
        const std::string& document = file->id().document;
        if (std::ranges::any_of(scriptsIn(project, document), [&](const SourcePtr& each) { return wanted(*each); })) {
            std::ranges::for_each(checkedScriptsIn(project, document), visit);
        }
    }
}

std::string withScripts(const Project& project, const std::string& document,
                        const std::map<std::string, std::string>& texts) {
    const ProjectMachine* machine = project.findMachine(document);
    if (machine == nullptr) {
        return texts.at("");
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
