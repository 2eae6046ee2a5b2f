// The types of expressions, from what the checker noted about the names in them, and of the slots that take them.
#pragma once

#include "core/check/check.h"
#include "core/syntax/tree.h"

namespace cantrip {

/// `Unknown` where the names do not tell.
Type typeOfExpression(const CheckedSource& checked, NodeId expression);

/// What a designer writes for a parameter: for a `func`, the value that it gives.
Type slotTypeOf(const Method& method, const Parameter& parameter);

} // namespace cantrip
