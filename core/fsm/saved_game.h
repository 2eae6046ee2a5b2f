// Saving machines, and the runtime's clock, globals and random state, as JSON for a game's own save file. States and
// variables are matched by name, so a save outlives edits to the machine. Restore the runtime first.
#pragma once

#include "core/fsm/machine.h"

namespace cantrip {

inline constexpr int savedGameFormat = 1;

/// How the game's objects are known in a save.
struct ObjectIds {
    std::function<std::uint64_t(const GameObject& object)> idOf;
    /// Gives `Runtime::valueOf(object)`, or [NULL] if it is gone.
    std::function<Value(std::string_view type, std::uint64_t id)> objectWith;
};

struct Restored {
    /// Scripts that were waiting, and have started over.
    std::vector<SourceId> startedOver;
    /// What the save holds that no longer fits, and was left out. If that is the current state, the machine is in
    /// its start state instead.
    std::vector<Refusal> mismatches;
};

/// Refuses what could not be restored: a block, an object that scripts own, and saving from inside the machine.
Result<std::string> saveMachine(const Machine& machine, const ObjectIds& ids = {});
/// The machine must be stopped. It never repeats a script that had ended. A refusal changes nothing.
Result<Restored> restoreMachine(Machine& machine, std::string_view saved, const ObjectIds& ids = {});

Result<std::string> saveRuntime(Runtime& runtime, const ObjectIds& ids = {});
/// Cancels the runs that are waiting, as their timers belong to the clock that it replaces.
Result<Restored> restoreRuntime(Runtime& runtime, std::string_view saved, const ObjectIds& ids = {});

} // namespace cantrip
