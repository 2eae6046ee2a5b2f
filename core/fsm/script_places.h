// Every script of a machine, with what it belongs to.
#pragma once

#include "core/fsm/definition.h"

namespace cantrip {

struct ScriptPlace {
    enum class Role : std::uint8_t { OnStart, OnStop, Enter, Update, Exit, Resume, When, Do, Run };

    MachineScript script;
    Role role = Role::OnStart;
    /// For a state's scripts and those of its own transitions.
    const State* state = nullptr;
    const Transition* transition = nullptr;

    bool mayWait() const {
        return role != Role::When && role != Role::Do && role != Role::Exit && role != Role::OnStop;
    }
};

/// The machine's own, then each state's, `anyState`'s and the concurrent ones. They point into the definition.
std::vector<ScriptPlace> scriptPlaces(const MachineDefinition& machine);

} // namespace cantrip
