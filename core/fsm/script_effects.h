// What a machine's script may do, as far as its code shows. In doubt, it may do anything.
#pragma once

#include "core/check/check.h"

#include <set>

namespace cantrip {

struct ScriptEffects {
    struct GoTo {
        /// Nothing if the name is computed.
        std::optional<std::string> state;
        /// Nothing if the call is inside a function.
        std::optional<Range> place;
    };

    std::vector<GoTo> goTos;
    /// Indexes on the blackboard.
    std::set<std::uint32_t> variables;
    bool usesComputedNames = false;
    bool checksTransitions = false;
    bool stopsMachine = false;
    bool mayWait = false;
    bool neverEnds = false;
    /// Run twice in a row, it gives the same result.
    bool isRepeatable = true;
    bool isAlwaysTrue = false;
};

/// The script must have no errors.
ScriptEffects effectsOf(const CheckedSource& script);

} // namespace cantrip
