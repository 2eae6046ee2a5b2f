// A machine with its scripts compiled and its names resolved, which all its instances share.
#pragma once

#include "core/fsm/machine_check.h"
#include "core/vm/runtime.h"

namespace cantrip::fsm {

using StateId = std::int32_t;
inline constexpr StateId noState = -1;

/// A value that C++ keeps alive.
struct Held {
    Held() = default;
    explicit Held(const vm::Slot& value) : slot(value), pin(value.isInHeap() ? value.as() : nullptr) {}

    /// Of a list; none for anything else.
    std::span<const vm::Slot> items() const {
        return slot.is(vm::Tag::List) ? vm::itemsOf(slot) : std::span<const vm::Slot>();
    }

    vm::Slot slot = vm::Slot::null();
    vm::Pin<vm::HeapObject> pin;
};

// A script that is absent is a link with no program.

struct CompiledTransition {
    StateId to = noState;
    /// Its state, or `noState` in `anyState`, and its place among that one's.
    StateId from = noState;
    std::uint32_t index = 0;
    vm::Link when;
    vm::Link action;
    const Transition* written = nullptr;
};

struct CompiledMachine;

struct CompiledState {
    /// The transitions that each tick tests, `anyState` first.
    std::vector<const CompiledTransition*> polled;
    std::uint32_t firstOwn = 0;
    /// How many of the first need nothing decided between their conditions, and those as one program.
    std::uint32_t chained = 0;
    vm::Link conditions;
    /// If that is all of them: the same, running on into the update.
    vm::Link wholeTick;
    State::Check check = State::Check::Continuously;
    bool isFinal = false;
    /// Whether any of its own transitions has a target.
    bool leadsOn = false;
    vm::Link update;

    vm::Link enter;
    vm::Link exit;
    vm::Link resume;
    std::vector<CompiledTransition> transitions;
    std::shared_ptr<const CompiledMachine> subMachine;
    Held name;
};

struct CompiledConcurrent {
    vm::Link when;
    vm::Link run;
    const ConcurrentScript* written = nullptr;
};

struct CompiledMachine {
    std::vector<CompiledState> states;
    std::vector<CompiledConcurrent> concurrent;
    std::vector<CompiledTransition> anyState;
    /// What applies in a state that the game has added.
    CompiledState addedState;
    vm::Link onStart;
    vm::Link onStop;
    StateId start = noState;
    std::unordered_map<std::string_view, StateId> stateIds;
    Held noName;
    Held document;

    CheckedMachinePtr checked;
    LibraryPtr library;
    std::shared_ptr<const std::vector<Parameter>> variables;
    /// Keeps the links' programs alive.
    std::vector<Script> scripts;

    const SourcePtr& file() const { return checked->definition.file; }
};

/// What a `MachineType` and its copies stand for.
struct LoadedType {
    CheckedMachinePtr checked;
    Diagnostics diagnostics;
    /// Null if there are errors.
    std::shared_ptr<const CompiledMachine> compiled;
};

/// It must have been checked against the runtime's library.
LoadedType loadType(Runtime& runtime, const CheckedMachinePtr& checked);
/// The first of these that the domain takes, in its types. Nothing if they are too few, or do not fit.
std::optional<std::vector<vm::Slot>> fitCommons(vm::Vm& machine, DomainId domain, std::span<const vm::Slot> given);

/// The machine and its sub-machines must have no errors.
std::shared_ptr<const CompiledMachine> compileMachine(Runtime& runtime, const CheckedMachinePtr& checked);

} // namespace cantrip::fsm
