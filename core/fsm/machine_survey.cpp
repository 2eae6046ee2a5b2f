#include "core/fsm/machine_survey.h"

#include <algorithm>

namespace cantrip {

MachineSurvey::MachineSurvey(const CheckedMachine& machine)
    : definition_(machine.definition), places_(scriptPlaces(definition_)) {
    for (const ScriptPlace& place : places_) {
        effects_.emplace(place.script.get(), effectsOf(machine.parts.at(place.script->id().part).checked));
    }
    for (const State& state : definition_.states) {
        states_.emplace(state.name.text, &state);
    }
}

const State* MachineSurvey::findState(std::string_view name) const {
    const auto found = states_.find(name);
    return found == states_.end() ? nullptr : found->second;
}

bool MachineSurvey::finishesAtOnce(const State& state) const {
    return !state.update && state.machine.empty() && !(state.enter && effects(state.enter).mayWait);
}

bool MachineSurvey::mayStop() const {
    const bool staysAlive =
        !definition_.anyState.empty() || std::ranges::any_of(definition_.concurrent, &ConcurrentScript::repeats);
    const auto isAnEnd = [&](const State& state) {
        return !state.update && (state.isFinal || (!staysAlive && state.transitions.empty()));
    };
    return std::ranges::any_of(definition_.states, isAnEnd) ||
           std::ranges::any_of(effects_, [](const auto& entry) { return entry.second.stopsMachine; });
}

} // namespace cantrip
