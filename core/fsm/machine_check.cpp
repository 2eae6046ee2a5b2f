#include "core/fsm/machine_check.h"

#include "core/fsm/check_steps.h"
#include "core/fsm/machine_reporter.h"
#include "core/fsm/messages.h"

#include <algorithm>
#include <limits>
#include <set>

namespace cantrip {
namespace {

namespace say = fsm_messages;

class FamilyChecker {
public:
    FamilyChecker(const Library& library, const MachineLoader& load, CheckedMachines& known)
        : library_(library), load_(load), known_(known) {}

    CheckedMachinePtr check(const SourcePtr& file) {
        const auto machine = std::make_shared<CheckedMachine>();
        machine->definition = readMachine(file);
        machine->diagnostics = machine->definition.problems;
        checkStructure(*machine, library_.catalogue());
        enclosing_.push_back(file->id().document);
        for (const State& state : machine->definition.states) {
            machine->subMachines.push_back(state.machine.empty() ? nullptr : subMachine(*machine, state));
        }
        enclosing_.pop_back();
        checkScripts(*machine, library_);
        std::ranges::stable_sort(machine->diagnostics, {}, [&](const Diagnostic& each) {
            return each.source == file ? each.range.begin : std::numeric_limits<std::uint32_t>::max();
        });
        known_[file->id().document] = machine;
        return machine;
    }

private:
    CheckedMachinePtr subMachine(CheckedMachine& parent, const State& state) {
        const std::string document = subMachineDocument(parent.definition, state);
        const auto refuse = [&](const Message& message) {
            MachineReporter(parent).error(message, state.machine.range, {document, std::to_string(deepestMachines)});
            return nullptr;
        };
        if (std::ranges::find(enclosing_, document) != enclosing_.end()) {
            return refuse(say::containsItself);
        }
        const auto found = known_.find(document);
        CheckedMachinePtr machine = found != known_.end() ? found->second : nullptr;
        if (enclosing_.size() + (machine ? machine->levels : 1) > deepestMachines) {
            return refuse(say::nestedTooDeep);
        }
        if (!machine) {
            const SourcePtr file = load_ ? load_(document) : nullptr;
            if (!file) {
                return refuse(say::missingSubMachine);
            }
            machine = known_[document] = check(file);
        }
        parent.levels = std::max(parent.levels, machine->levels + 1);
        return machine;
    }

    const Library& library_;
    const MachineLoader& load_;
    CheckedMachines& known_;
    /// The machines being checked, outermost first.
    std::vector<std::string> enclosing_;
};

} // namespace

Diagnostics CheckedMachine::allDiagnostics() const {
    Diagnostics all;
    std::vector<const CheckedMachine*> family{this};
    std::set<const CheckedMachine*> seen{this};
    for (std::size_t next = 0; next < family.size(); ++next) {
        const CheckedMachine& machine = *family[next];
        all.insert(all.end(), machine.diagnostics.begin(), machine.diagnostics.end());
        for (const CheckedMachinePtr& subMachine : machine.subMachines) {
            if (subMachine && seen.insert(subMachine.get()).second) {
                family.push_back(subMachine.get());
            }
        }
    }
    return all;
}

CheckedMachinePtr checkMachine(const SourcePtr& file, const Library& library, const MachineLoader& load) {
    CheckedMachines known;
    return checkMachine(file, library, load, known);
}

CheckedMachinePtr checkMachine(const SourcePtr& file, const Library& library, const MachineLoader& load,
                               CheckedMachines& known) {
    const auto found = known.find(file->id().document);
    return found != known.end() ? found->second : FamilyChecker(library, load, known).check(file);
}

} // namespace cantrip
