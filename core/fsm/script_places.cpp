#include "core/fsm/script_places.h"

namespace cantrip {

std::vector<ScriptPlace> scriptPlaces(const MachineDefinition& machine) {
    using Role = ScriptPlace::Role;
    std::vector<ScriptPlace> places;
    const auto add = [&](const MachineScript& script, Role role, const State* state = nullptr,
                         const Transition* transition = nullptr) {
        if (script) {
            places.push_back({script, role, state, transition});
        }
    };
    const auto addTransitions = [&](const std::vector<Transition>& transitions, const State* state) {
        for (const Transition& transition : transitions) {
            add(transition.when, Role::When, state, &transition);
            add(transition.action, Role::Do, state, &transition);
        }
    };
    add(machine.onStart, Role::OnStart);
    add(machine.onStop, Role::OnStop);
    for (const State& state : machine.states) {
        add(state.enter, Role::Enter, &state);
        add(state.update, Role::Update, &state);
        add(state.exit, Role::Exit, &state);
        add(state.resume, Role::Resume, &state);
        addTransitions(state.transitions, &state);
    }
    addTransitions(machine.anyState, nullptr);
    for (const ConcurrentScript& concurrent : machine.concurrent) {
        add(concurrent.when, Role::When);
        add(concurrent.run, Role::Run);
    }
    return places;
}

} // namespace cantrip
