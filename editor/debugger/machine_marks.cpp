// The store's breakpoints in machines: on their parts, and in their scripts.
#include "editor/debugger/mark_store.h"

#include <set>

namespace cantrip {

/// A script's id changes when its state is renamed or its transition moves, and may then be another script's.
void MarkStore::followMachine(const MachineModel& before, const MachineModelPtr& model) {
    const MachineModel& after = *model;
    if (!after.definition().readable) {
        return;
    }
    const Breakpoints was = marks_.breakpoints;
    std::map<SourceId, SourceId> ids;
    std::map<SourceId, SourcePtr> followed;
    for (const auto& [id, text] : texts_) {
        if (id.document != before.file()->id().document || id.part.empty()) {
            followed.emplace(id, text);
            continue;
        }
        const std::optional<ScriptSlot> slot = before.findSlot(id.part);
        const std::optional<MachinePart> part = slot ? followPart(before, after, slot->part) : std::nullopt;
        const std::optional<ScriptSlot> now = part   ? ScriptSlot{*part, slot->role}
                                              : slot ? std::nullopt
                                                     : after.findSlot(id.part);
        const std::string code = now ? after.scriptText(*now) : "";
        if (code != text->text()) {
            history_.follow(marks_.breakpoints, *text, Source(id, code), difference(text->text(), code).range);
        }
        const SourceId newId = ids[id] = now ? after.idOf(*now) : id;
        if (SourcePtr& kept = followed[newId]; now || !kept) {
            kept = std::make_shared<const Source>(newId, code);
        }
    }
    texts_ = std::move(followed);
    for (Breakpoint& breakpoint : marks_.breakpoints) {
        if (const auto found = ids.find(breakpoint.source); found != ids.end() && breakpoint.isInText()) {
            breakpoint.source = found->second;
        }
    }
    parts_.follow(marks_.breakpoints, before.file()->id().document, model);
    if (marks_.breakpoints != was) {
        saving_.start();
        emit breakpointsChanged();
    }
}

/// For those that are not open. One that goes as another with the very same text comes was renamed.
void MarkStore::followMachines(const Project& project) {
    std::set<std::string> documents;
    for (const Breakpoint& each : marks_.breakpoints) {
        documents.insert(each.source.document);
    }
    for (const std::string& document : documents) {
        const ProjectMachine* was = project_->findMachine(document);
        if (const MachineModelPtr today = workspace_.machineOf(document)) {
            parts_.follow(marks_.breakpoints, document, today);
        } else if (was != nullptr) {
            const auto renamed = std::ranges::find_if(project.machines(), [&](const ProjectMachine& each) {
                return each.source->text() == was->source->text() && project_->findMachine(each.document()) == nullptr;
            });
            if (renamed != project.machines().end()) {
                followMachine(MachineModel(was->source), workspace_.machineOf(renamed->document()));
            }
        }
    }
}

MachineModelPtr MarkStore::machineOf(const Breakpoint& breakpoint) const {
    const auto found = parts_.machines().find(breakpoint.source.document);
    return found != parts_.machines().end() && breakpoint.isOnPart() ? found->second : nullptr;
}

TodaysBreakpoints MarkStore::snapshot() const {
    TodaysBreakpoints today{marks_.breakpoints, {}, parts_.machines()};
    for (const Breakpoint& each : marks_.breakpoints) {
        today.texts.push_back(textOf(each));
        if (const MachineModelPtr machine = workspace_.machineOf(each.source.document)) {
            today.machines.try_emplace(each.source.document, machine);
        }
    }
    return today;
}

std::map<MachinePart, std::size_t> MarkStore::partsIn(const MachineModel& machine) const {
    std::map<MachinePart, std::size_t> parts;
    for (std::size_t index = 0; index < marks_.breakpoints.size(); ++index) {
        const Breakpoint& each = marks_.breakpoints[index];
        const MachineModelPtr today = each.source.document == machine.file()->id().document ? machineOf(each) : nullptr;
        const std::optional<MachinePart> now = today ? partOf(each, *today) : std::nullopt;
        if (const std::optional<MachinePart> there = now ? followPart(*today, machine, *now) : std::nullopt) {
            parts.emplace(*there, index);
        }
    }
    return parts;
}

std::optional<Breakpoint> MarkStore::breakpointFor(const MachineModel& machine, MachinePart part) const {
    const MachineModelPtr today = workspace_.machineOf(machine.file()->id().document);
    const std::optional<MachinePart> now = today ? followPart(machine, *today, part) : std::nullopt;
    return now ? std::optional(breakpointOn(*today, *now)) : std::nullopt;
}

} // namespace cantrip
