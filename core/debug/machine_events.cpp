#include "core/debug/machine_events.h"

#include "core/catalogue/value_json.h"
#include "core/debug/breakpoint.h"
#include "core/json/json.h"
#include "core/syntax/tree.h"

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

void addFamily(const CheckedMachine& machine, std::set<const CheckedMachine*>& family) {
    if (family.insert(&machine).second) {
        for (const CheckedMachinePtr& inner : machine.subMachines) {
            if (inner) {
                addFamily(*inner, family);
            }
        }
    }
}

std::set<const CheckedMachine*> familyOf(const CheckedMachine& machine) {
    std::set<const CheckedMachine*> family;
    addFamily(machine, family);
    return family;
}

void addAssigned(const SyntaxTree& tree, std::set<std::string_view>& names) {
    for (NodeId id = 0; id < tree.size(); ++id) {
        if (tree.node(id).kind == NodeKind::Assign && !tree.children(id).empty()) {
            names.insert(tree.source()->text(tree.range(tree.children(id).front())));
        }
    }
}

void addEvents(const CheckedMachine& machine, std::map<std::string, bool>& found) {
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
}

} // namespace

std::vector<KnownEvent> eventsOf(const CheckedMachine& machine) {
    std::map<std::string, bool> found;
    for (const CheckedMachine* each : familyOf(machine)) {
        addEvents(*each, found);
    }
    std::vector<KnownEvent> events;
    events.reserve(found.size());
    for (const auto& [name, hasArguments] : found) {
        events.push_back({name, hasArguments});
    }
    return events;
}

std::vector<Parameter> objectsFromTheGame(const CheckedMachine& machine) {
    std::set<std::string_view> assigned;
    for (const CheckedMachine* each : familyOf(machine)) {
        for (const auto& [part, slot] : each->parts) {
            addAssigned(*slot.checked.tree, assigned);
        }
    }
    std::vector<Parameter> objects = machine.context ? machine.context->variables : std::vector<Parameter>();
    std::erase_if(objects, [&](const Parameter& each) {
        return !each.type.is(TypeKind::Object) || assigned.contains(each.name);
    });
    return objects;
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
