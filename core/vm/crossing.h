// The places where a script asks the outside or tells it something. Each is recorded, and a replay answers each.
#pragma once

#include "core/catalogue/type.h"

#include <string>

namespace cantrip {

enum class CrossingKind : std::uint8_t {
    Method,
    ReadField,
    WriteField,
    /// `RandomRange`, `Chance`, `Pick`, `GetGlobal` or `SetGlobal`.
    BuiltIn,
    /// A state machine enters, updates or leaves a state, or drops an event, and the game's listeners hear of it.
    Machine,
};

struct Crossing {
    CrossingKind kind = CrossingKind::Method;
    std::string name;
    /// `Nothing` if it has none.
    Type result;

    bool isField() const { return kind == CrossingKind::ReadField || kind == CrossingKind::WriteField; }
};

} // namespace cantrip
