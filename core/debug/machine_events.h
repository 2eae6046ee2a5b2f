// What a designer gives a machine where there is no game: events, and the objects that it starts with.
#pragma once

#include "core/base/result.h"
#include "core/fsm/machine_check.h"

namespace cantrip {

struct KnownEvent {
    std::string name;
    /// A transition that takes it, or the state that it leads to, calls `Argument`.
    bool hasArguments = false;
};

/// Those that the machine or any of its sub-machines has a transition on, by name.
std::vector<KnownEvent> eventsOf(const CheckedMachine& machine);
/// Its variables that hold an object and that no script assigns, so that only the game can give them one.
std::vector<Parameter> objectsFromTheGame(const CheckedMachine& machine);
/// JSON values with commas between them, as in `30, "fire"`. Nothing if they are not.
std::optional<std::vector<Value>> readEventArguments(std::string_view text);

} // namespace cantrip
