// Where a script names a state, an event or a variable of its machine. It works on broken scripts too.
#pragma once

#include "core/check/library.h"

namespace cantrip {

struct Mention {
    enum class Kind : std::uint8_t { State, Event, Variable };

    Kind kind = Kind::Variable;
    std::string name;
    /// Of the name, or of the literal with its quotes.
    Range range;
    bool isLiteral = false;
};

/// In source order. Any name that nothing in the script binds counts as a variable. The library tells which names a
/// game's method gives to its blocks; without one, only the language's own bindings are known.
std::vector<Mention> mentionsIn(const SourcePtr& script, const Library* library);

} // namespace cantrip
