// States, requests and variables that can have no effect.
#include "core/fsm/check_steps.h"
#include "core/fsm/machine_reporter.h"
#include "core/fsm/machine_survey.h"
#include "core/fsm/messages.h"

#include <algorithm>

namespace cantrip {
namespace {

namespace say = fsm_messages;
using Role = ScriptPlace::Role;

/// Null if the request may be carried out.
const Message* whyDropped(const ScriptEffects::GoTo& goTo, const ScriptPlace& place) {
    if (place.role == Role::OnStop) {
        return &say::goToWhileStopping;
    }
    if (place.state == nullptr) {
        return nullptr;
    }
    if (place.state->isFinal) {
        return &say::goToInFinalState;
    }
    if (place.role == Role::Exit || (place.role == Role::Do && !place.transition->to.empty())) {
        return &say::goToAfterLeaving;
    }
    return goTo.state == place.state->name.text ? &say::goToCurrentState : nullptr;
}

class IdlePartWarner {
public:
    IdlePartWarner(CheckedMachine& machine, const MachineSurvey& survey)
        : machine_(machine), definition_(machine.definition), survey_(survey), reporter_(machine) {}

    void warn() {
        warnOfUnreachableStates();
        warnOfUncheckedStates();
        warnOfDroppedGoTos();
        warnOfUnusedVariables();
    }

private:
    /// By state, with null for the machine as a whole. A way that has a warning of its own still counts.
    std::unordered_map<const State*, std::vector<std::optional<std::string>>> waysOut() const {
        std::unordered_map<const State*, std::vector<std::optional<std::string>>> ways;
        ways[nullptr].emplace_back(definition_.start.text);
        for (const Transition& transition : definition_.anyState) {
            ways[nullptr].emplace_back(transition.to.text);
        }
        for (const State& state : definition_.states) {
            for (const Transition& transition : state.transitions) {
                ways[&state].emplace_back(transition.to.text);
            }
        }
        for (const ScriptPlace& place : survey_.places()) {
            for (const ScriptEffects::GoTo& goTo : survey_.effects(place.script).goTos) {
                ways[place.state].push_back(goTo.state);
            }
        }
        return ways;
    }

    void warnOfUnreachableStates() {
        auto ways = waysOut();
        std::vector<const State*> queue{nullptr};
        std::set<const State*> reached{nullptr};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (const std::optional<std::string>& name : ways[queue[next]]) {
                if (!name) {
                    return;
                }
                if (const State* target = survey_.findState(*name); reached.insert(target).second) {
                    queue.push_back(target);
                }
            }
        }
        for (const State& state : definition_.states) {
            if (!reached.contains(&state)) {
                reporter_.warn(say::unreachableState, state.name.range, {state.name.text});
            }
        }
    }

    void warnOfUncheckedStates() {
        std::set<const State*> checked;
        for (const ScriptPlace& place : survey_.places()) {
            // A state's own transitions run nothing until something else has opened them.
            const bool inTime = place.state != nullptr ? place.mayWait() : place.role != Role::OnStop;
            if (inTime && survey_.effects(place.script).checksTransitions) {
                checked.insert(place.state);
            }
        }
        for (const State& state : definition_.states) {
            if (state.check == State::Check::Manually && !state.transitions.empty() && !checked.contains(&state) &&
                !checked.contains(nullptr)) {
                reporter_.warn(say::neverChecked, state.name.range, {state.name.text});
            }
        }
    }

    void warnOfDroppedGoTos() {
        for (const ScriptPlace& place : survey_.places()) {
            for (const ScriptEffects::GoTo& goTo : survey_.effects(place.script).goTos) {
                if (const Message* reason = whyDropped(goTo, place); reason != nullptr && goTo.place) {
                    reporter_.warn(*reason, *goTo.place, {goTo.state.value_or("")}, place.script);
                }
            }
        }
    }

    void warnOfUnusedVariables() {
        std::set<std::uint32_t> used;
        for (const ScriptPlace& place : survey_.places()) {
            const ScriptEffects& effects = survey_.effects(place.script);
            if (effects.usesComputedNames) {
                return;
            }
            used.insert(effects.variables.begin(), effects.variables.end());
        }
        std::set<std::string> shared;
        for (const CheckedMachinePtr& subMachine : std::set(machine_.subMachines.begin(), machine_.subMachines.end())) {
            if (subMachine) {
                shared.merge(sharedVariables(machine_, *subMachine));
            }
        }
        for (std::uint32_t index = 0; index < definition_.variables.size(); ++index) {
            const MachineText& name = definition_.variables[index].name;
            if (!used.contains(index) && !shared.contains(name.text)) {
                reporter_.warn(say::unusedVariable, name.range, {name.text});
            }
        }
    }

    const CheckedMachine& machine_;
    const MachineDefinition& definition_;
    const MachineSurvey& survey_;
    MachineReporter reporter_;
};

} // namespace

std::set<std::string> sharedVariables(const CheckedMachine& parent, const CheckedMachine& subMachine) {
    std::unordered_map<std::string_view, Type> types;
    for (const Parameter& variable : parent.context->variables) {
        types.emplace(variable.name, variable.type);
    }
    std::set<std::string> shared;
    for (const Parameter& variable : subMachine.context->variables) {
        if (const auto found = types.find(variable.name); found != types.end() && found->second == variable.type) {
            shared.insert(variable.name);
        }
    }
    return shared;
}

void warnOfIdleParts(CheckedMachine& machine, const MachineSurvey& survey) {
    IdlePartWarner(machine, survey).warn();
}

} // namespace cantrip
