// Names a part of a machine by where it stands in the file, so that two parts with one name are still told apart.
#pragma once

#include "core/fsm/script_places.h"

namespace cantrip {

struct MachinePart {
    enum class Kind : std::uint8_t {
        Machine,
        State,
        AnyState,
        Transition,
        Concurrent,
        OnStart,
        OnStop,
        Variable,
        Group,
        Note,
    };
    /// The `index` of a transition that belongs to Any State.
    static constexpr std::size_t ofAnyState = static_cast<std::size_t>(-1);

    Kind kind = Kind::Machine;
    /// In the list of its kind. For a transition, that of its state.
    std::size_t index = 0;
    /// A transition's place among its owner's, from 0.
    std::size_t priority = 0;

    static MachinePart machine() { return {}; }
    static MachinePart state(std::size_t at) { return {Kind::State, at}; }
    static MachinePart anyState() { return {Kind::AnyState}; }
    static MachinePart concurrent(std::size_t at) { return {Kind::Concurrent, at}; }
    static MachinePart onStart() { return {Kind::OnStart}; }
    static MachinePart onStop() { return {Kind::OnStop}; }
    static MachinePart variable(std::size_t at) { return {Kind::Variable, at}; }
    static MachinePart group(std::size_t at) { return {Kind::Group, at}; }
    static MachinePart note(std::size_t at) { return {Kind::Note, at}; }
    /// `owner` is a state or Any State.
    static MachinePart transition(MachinePart owner, std::size_t at) {
        return {Kind::Transition, owner.kind == Kind::AnyState ? ofAnyState : owner.index, at};
    }

    /// Of a transition: the state, or Any State, that it leaves.
    MachinePart owner() const { return index == ofAnyState ? anyState() : state(index); }
    /// Whether it is drawn as a card, which has a place and a colour but no size of its own.
    bool isCard() const {
        return kind == Kind::State || kind == Kind::AnyState || kind == Kind::Concurrent || kind == Kind::OnStart ||
               kind == Kind::OnStop;
    }
    bool isPanel() const { return kind == Kind::Group || kind == Kind::Note; }

    auto operator<=>(const MachinePart&) const = default;
};

using MachineParts = std::vector<MachinePart>;

/// Where a script may stand, whether or not there is one.
struct ScriptSlot {
    using Role = ScriptPlace::Role;

    MachinePart part;
    Role role = Role::OnStart;

    auto operator<=>(const ScriptSlot&) const = default;
};

} // namespace cantrip
