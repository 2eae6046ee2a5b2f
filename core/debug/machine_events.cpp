#include "core/debug/machine_events.h"

#include "core/catalogue/value_json.h"
#include "core/debug/breakpoint.h"
#include "core/json/json.h"

#include <algorithm>
#include <set>

namespace cantrip {
namespace {

bool readsArguments(const CheckedMachine& machine, std::initializer_list<MachineScript> scripts) {
    return std::ranges::any_of(scripts, [&](const MachineScript& script) {
        const auto slot = script ? machine.parts.find(script->id().part) : machine.parts.end();
        return slot != machine.parts.end() &&
               std::ranges::count(callsIn(slot->second.checked), "Argument", &CallPlace::method) > 0;
    });
}

bool readsArguments(const CheckedMachine& machine, const Transition& transition) {
    const std::vector<State>& states = machine.definition.states;
    const auto target = std::ranges::find(states, transition.to.text, [](const State& each) { return each.name.text; });
    return readsArguments(machine, {transition.when, transition.action}) ||
           (target != states.end() && readsArguments(machine, {target->enter, target->update, target->exit}));
}

void collect(const CheckedMachine& machine, std::set<const CheckedMachine*>& seen, std::map<std::string, bool>& found) {
    if (!seen.insert(&machine).second) {
        return;
    }
    const auto add = [&](const std::vector<Transition>& transitions) {
        for (const Transition& transition : transitions) {
            if (!transition.on.empty()) {
                found[transition.on.text] |= readsArguments(machine, transition);
            }
        }
    };
    add(machine.definition.anyState);
    for (const State& state : machine.definition.states) {
        add(state.transitions);
    }
    for (const CheckedMachinePtr& inner : machine.subMachines) {
        if (inner) {
            collect(*inner, seen, found);
        }
    }
}

} // namespace

std::vector<KnownEvent> eventsOf(const CheckedMachine& machine) {
    std::set<const CheckedMachine*> seen;
    std::map<std::string, bool> found;
    collect(machine, seen, found);
    std::vector<KnownEvent> events;
    events.reserve(found.size());
    for (const auto& [name, hasArguments] : found) {
        events.push_back({name, hasArguments});
    }
    return events;
}

std::optional<std::vector<Value>> readEventArguments(std::string_view text) {
    Diagnostics problems;
    const std::optional<Json> list = parseJson(makeSource("arguments", '[' + std::string(text) + ']'), problems);
    if (!list) {
        return std::nullopt;
    }
    std::vector<Value> arguments;
    for (const Json& item : list->items) {
        const Result<Value> value = looseValue(item);
        if (!value) {
            return std::nullopt;
        }
        arguments.push_back(*value);
    }
    return arguments;
}

} // namespace cantrip
