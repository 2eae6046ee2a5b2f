// What a state machine's scripts know of their machine: its common parameters, its variables, and whom to ask.
#pragma once

#include "core/catalogue/built_in.h"
#include "core/vm/memory/objects.h"
#include "core/vm/tracer.h"

namespace cantrip::vm {

class Vm;
struct Fiber;
struct Program;

/// Which part of its machine a script is.
enum class Role : std::uint8_t {
    /// `onStart`, `onStop` or a concurrent script.
    Machine,
    State,
    OwnTransition,
    AnyTransition,
};

struct Caller {
    Role role = Role::Machine;
    /// Which visit of a state was current when the script started.
    std::uint32_t visit = 0;
};

class MachineHost {
public:
    /// One of the machine built-ins. Fails by throwing a `Fault`.
    virtual Slot serve(BuiltIn id, Caller caller, std::span<const Slot> arguments) = 0;
    /// The game has set a variable of the blackboard, or removed it if the value is unset.
    virtual void variableWasSet(std::string_view name, const Slot& value) = 0;
    /// While it is recorded: one of its scripts is about to be cancelled.
    virtual void cancelling(const Fiber& root) = 0;

protected:
    ~MachineHost() = default;
};

struct Board : HeapObject {
    static constexpr HeapKindId heapKind = HeapKindId::Board;

    std::uint32_t count = 0;
    /// Null once the machine is gone, which blocks that it gave to the game may outlive.
    MachineHost* host = nullptr;
    /// The same variables by name, and any that the game has added.
    Table* table = nullptr;
    /// While it is traced: its variables, and the rows that the machine's own scripts and the others run in.
    std::uint32_t traceScope = 0;
    Row machineRow = noRow;
    Row stateRow = noRow;
    /// The last script of a chain to have said that it is running.
    std::uint32_t link = 0;

    // What a steady tick touches comes last, next to the slots.
    /// The chain that is all there is to the next tick, unless a transition passes. Otherwise null.
    const Program* steady = nullptr;
    /// While it is recorded.
    Log* log = nullptr;
    /// `StateTime()` counts from here, if `timeRuns`.
    double enteredAt = 0;
    std::uint32_t visit = 0;
    std::uint16_t commonCount = 0;
    bool timeRuns = false;

    /// The common parameters, then a cell for each declared variable.
    std::span<Slot> contents() { return {trailing<Slot>(this), count}; }
};

/// What a machine's script gets after its common parameters.
inline Slot boardSlot(const Board& board, Caller caller) {
    Slot slot = Slot::pointer(Tag::Board, &board, caller.visit);
    slot.meta |= static_cast<std::uint64_t>(caller.role) << 8U;
    return slot;
}

inline Caller callerOf(const Slot& board) {
    return {static_cast<Role>(levelsOf(board)), board.extra()};
}

/// One of a machine's scripts, or a chain of them.
struct Link {
    Program* program = nullptr;
    Role role = Role::Machine;
};

} // namespace cantrip::vm
