// Takes one run of a condition apart, down to its comparisons, calls and variables.
#pragma once

#include "core/debug/machine_history.h"

namespace cantrip {

struct ConditionParts {
    std::vector<ConditionPart> all;
    /// The indices of those that settled its value.
    std::vector<std::size_t> deciding;
};

/// The row is a `Script` row that cannot wait, so that the rows which follow it are its own.
ConditionParts partsOfCondition(const Trace& trace, RowId condition);

} // namespace cantrip
