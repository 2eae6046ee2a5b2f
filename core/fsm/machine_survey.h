// What the warnings need to know about a machine that has no errors. It must not outlive the machine.
#pragma once

#include "core/fsm/machine_check.h"
#include "core/fsm/script_effects.h"
#include "core/fsm/script_places.h"

#include <unordered_map>

namespace cantrip {

class MachineSurvey {
public:
    explicit MachineSurvey(const CheckedMachine& machine);

    const std::vector<ScriptPlace>& places() const { return places_; }
    const ScriptEffects& effects(const MachineScript& script) const { return effects_.at(script.get()); }
    /// Null if there is none.
    const State* findState(std::string_view name) const;

    /// Whether the state is finished as soon as it is entered.
    bool finishesAtOnce(const State& state) const;
    /// Whether the machine may ever stop by itself.
    bool mayStop() const;

private:
    const MachineDefinition& definition_;
    std::vector<ScriptPlace> places_;
    std::unordered_map<const Source*, ScriptEffects> effects_;
    std::unordered_map<std::string_view, const State*> states_;
};

} // namespace cantrip
