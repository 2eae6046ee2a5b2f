#include "core/graph/family.h"

#include "core/graph/uses.h"

#include <algorithm>

namespace cantrip {
namespace {

using Documents = std::set<std::string>;

enum class Way : std::uint8_t { Up, Down, Both };

/// Those reached from `start`, which is among them, passing only through machines that `passes` accepts.
Documents reach(const Project& project, const MachineModel& machine, Documents start, Way way,
                const std::function<bool(const ProjectMachine&)>& passes) {
    std::vector<std::string> waiting(start.begin(), start.end());
    Documents tried = start;
    const auto visit = [&](const std::string& document) {
        const ProjectMachine* found = project.findMachine(document);
        if (found != nullptr && tried.insert(document).second && passes(*found)) {
            start.insert(document);
            waiting.push_back(document);
        }
    };
    while (!waiting.empty()) {
        const std::string document = std::move(waiting.back());
        waiting.pop_back();
        if (way != Way::Up && document == machine.file()->id().document) {
            // The snapshot may be an edit behind.
            for (const State& state : machine.definition().states) {
                visit(subMachineDocument(machine.definition(), state));
            }
        } else if (way != Way::Up) {
            std::ranges::for_each(project.findMachine(document)->subMachines, visit);
        }
        for (const ProjectMachine& other : project.machines()) {
            if (way != Way::Down && std::ranges::count(other.subMachines, document) > 0) {
                visit(other.document());
            }
        }
    }
    return start;
}

std::optional<MachinePart> findVariable(const MachineDefinition& machine, const std::string& name) {
    const auto found = std::ranges::find(machine.variables, name, [](const auto& each) { return each.name.text; });
    return found == machine.variables.end()
               ? std::nullopt
               : std::optional(MachinePart::variable(static_cast<std::size_t>(found - machine.variables.begin())));
}

/// "list< Unit >" is "list<Unit>", and no type is "any".
std::string plainType(std::string type) {
    std::erase(type, ' ');
    return type.empty() ? "any" : type;
}

} // namespace

std::vector<std::string> ancestorsOf(const Project& project, const std::string& document,
                                     const std::map<std::string, std::string>& preferredParents) {
    std::vector<std::string> line{document};
    for (std::size_t at = 0; at < line.size(); ++at) {
        const auto preferred = preferredParents.find(line[at]);
        const ProjectMachine* parent = nullptr;
        for (const ProjectMachine& each : project.machines()) {
            const bool better =
                parent == nullptr || (preferred != preferredParents.end() && preferred->second == each.document());
            if (better && std::ranges::count(each.subMachines, line[at]) > 0 &&
                std::ranges::count(line, each.document()) == 0) {
                parent = &each;
            }
        }
        if (parent != nullptr) {
            line.push_back(parent->document());
        }
    }
    return {line.rbegin(), line.rend() - 1};
}

std::vector<std::string> machinesSharingVariable(const Project& project, const MachineModel& machine,
                                                 const std::string& name, const std::string& type) {
    const std::string& own = machine.file()->id().document;
    Documents sharing = reach(project, machine, {own}, Way::Both, [&](const ProjectMachine& other) {
        const MachineDefinition definition = readMachine(other.source);
        const std::optional<MachinePart> found = findVariable(definition, name);
        return found && plainType(definition.variables[found->index].type.text) == plainType(type);
    });
    sharing.erase(own);
    return {sharing.begin(), sharing.end()};
}

std::vector<std::string> machinesSharingEvent(const Project& project, const MachineModel& machine,
                                              const std::string& event) {
    const std::string& own = machine.file()->id().document;
    const auto always = [](const ProjectMachine& /*other*/) { return true; };
    std::vector<std::string> sharing;
    for (const std::string& document :
         reach(project, machine, reach(project, machine, {own}, Way::Up, always), Way::Down, always)) {
        if (document != own &&
            namesUsed(MachineModel(project.findMachine(document)->source), Mention::Kind::Event).contains(event)) {
            sharing.push_back(document);
        }
    }
    return sharing;
}

std::vector<std::string> SharedRename::sharers(const Project& project, const MachineModel& machine) const {
    return kind == Mention::Kind::Event ? machinesSharingEvent(project, machine, from)
                                        : machinesSharingVariable(project, machine, from, type);
}

std::vector<std::string> SharedRename::joins(const Project& project, const MachineModel& machine) const {
    // Giving a new variable the name of the parent's is how one comes to be shared, and needs no warning.
    return namesUsed(machine, kind, project.library().get()).contains(from)
               ? SharedRename{kind, to, {}, type}.sharers(project, machine)
               : std::vector<std::string>();
}

void SharedRename::apply(MachineDraft& draft) const {
    if (kind == Mention::Kind::Event) {
        renameEvent(draft, from, to);
    } else if (const std::optional<MachinePart> variable = findVariable(draft.model()->definition(), from)) {
        renamePart(draft, *variable, to);
    }
}

} // namespace cantrip
