#include "core/fsm/machine_check.h"

#include "core/fsm/check_steps.h"
#include "core/fsm/machine_reporter.h"
#include "core/fsm/machine_survey.h"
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
        if (!hasErrors(machine->diagnostics)) {
            const MachineSurvey survey(*machine);
            warnOfIdleParts(*machine, survey);
            warnOfTransitions(*machine, survey);
        }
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

std::vector<const CheckedMachine*> CheckedMachine::family() const {
    std::vector<const CheckedMachine*> all{this};
    std::set<const CheckedMachine*> seen{nullptr, this};
    for (std::size_t next = 0; next < all.size(); ++next) {
        for (const CheckedMachinePtr& child : all[next]->subMachines) {
            if (seen.insert(child.get()).second) {
                all.push_back(child.get());
            }
        }
    }
    return all;
}

Diagnostics CheckedMachine::allDiagnostics() const {
    return diagnosticsOf({this});
}

Diagnostics diagnosticsOf(std::vector<const CheckedMachine*> machines) {
    std::set<const CheckedMachine*> seen(machines.begin(), machines.end());
    std::map<const CheckedMachine*, std::set<std::string>> sharedWithParents;
    for (std::size_t next = 0; next < machines.size(); ++next) {
        const CheckedMachine& parent = *machines[next];
        std::set<const CheckedMachine*> children{nullptr};
        for (const CheckedMachinePtr& child : parent.subMachines) {
            if (!children.insert(child.get()).second) {
                continue;
            }
            sharedWithParents[child.get()].merge(sharedVariables(parent, *child));
            if (seen.insert(child.get()).second) {
                machines.push_back(child.get());
            }
        }
    }
    Diagnostics all;
    for (const CheckedMachine* machine : machines) {
        std::ranges::copy_if(machine->diagnostics, std::back_inserter(all), [&](const Diagnostic& each) {
            return each.message != &say::unusedVariable || !sharedWithParents[machine].contains(each.arguments.front());
        });
    }
    return all;
}

CheckedMachinePtr emptyMachine() {
    const auto machine = std::make_shared<CheckedMachine>();
    machine->definition.file = makeSource("game", "");
    machine->context = std::make_shared<const MachineContext>();
    return machine;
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
