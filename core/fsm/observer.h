// Hears of all that a machine does, and all that the game does to it. Recording and tracing are built on this. A
// machine with no observer pays one test for each notice, and none in a steady tick.
#pragma once

#include "core/vm/memory/slot.h"

#include <span>
#include <string_view>

namespace cantrip::fsm {

class Instance;
struct CompiledTransition;

/// What the game can do to a machine. The comments give the values that go with each, after any name.
enum class Command : std::uint8_t {
    /// The state, or "" for the file's own start.
    Start,
    /// The saved game, and a list that has for each of its objects the type, the id and the object.
    Restore,
    Stop,
    Pause,
    Resume,
    /// The event or state, the request's kind and its arguments.
    Request,
    /// The state, its arguments, and whether it may be the current one.
    Change,
    /// These four have a state's name.
    Add,
    Bind,
    Unbind,
    Remove,
    /// The variable, the machine's level, and any value.
    Set,
    /// "", the machine's level, and which of its runs.
    Cancel,
    Destroy,
    /// With no game, the designer sets a field: its name, the object and the value.
    Field,
};

struct Notice {
    enum class Kind : std::uint8_t {
        /// `number` is the `Command`. It comes before the command has any effect that runs a script.
        Command,
        /// Before any of its scripts runs.
        Starting,
        /// It has the data of a saved game or a checkpoint.
        Restored,
        Turn,
        /// It has been made current, or has run its `exit`.
        Entered,
        Left,
        Stopped,
        /// The concurrent script `number` is about to run.
        Concurrent,
        /// These two go round the handling of the event `name`. After it, `number` is a `Fate`.
        Event,
        Handled,
        /// Between those: a transition with no target takes it.
        Taking,
        /// The transitions without `on` are about to be tested.
        Polling,
        /// The state's own transitions were not open.
        Closed,
        /// `number` is a `Trial`.
        Tested,
        /// These two go round leaving a state for `name`, by a transition or with none. Entering it comes next.
        Firing,
        Fired,
        /// These two go round the game's own code for a `MachineEvent`, whose kind is `number`.
        Telling,
        Told,
        /// The outermost machine is about to take on reloaded code.
        Reloading,
    };

    Kind kind = Kind::Turn;
    std::size_t number = 0;
    std::string_view name;
    std::span<const vm::Slot> values;
    const CompiledTransition* transition = nullptr;
};

/// What became of a transition that had its turn.
enum class Trial : std::uint8_t { Passed, ConditionFalse, NotFinished, TargetCurrent, TargetRemoved };
enum class Fate : std::uint8_t { Taken, PassedDown, Dropped };

class Observer {
public:
    virtual ~Observer() = default;

    /// The instance may be a sub-machine of the one that it observes.
    virtual void notice(Instance& instance, const Notice& notice) = 0;
    /// It is then dropped.
    virtual bool isDone() const { return false; }
    /// It can do without the notices of a tick in which no transition passes, and of the conditions before one does.
    virtual bool allowsChains() const { return false; }
};

} // namespace cantrip::fsm
