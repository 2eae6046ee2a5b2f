// What the editor shows on a script at one step: each finished call's value, and why each false condition was false.
// Ranges are in the text that ran. It takes O(log n) for each site of the script.
#pragma once

#include "core/debug/trace_index.h"

namespace cantrip {

/// A part of a condition that settled its value.
struct DecidingPart {
    Range range;
    /// Its own value, which under a `not` is true.
    bool value = false;
    /// With its operands' values: "7 >= 10", "HasItem(1001, 3)" or a variable's name.
    std::string text;
};

/// For a finished row with a bool result: the operand that stopped an `and` or an `or`, or all of them if none did,
/// followed down to comparisons, calls and variables. Empty for any other row.
std::vector<DecidingPart> decidingParts(const TraceIndex& index, RowId row);

struct CallValue {
    RowId row = noRow;
    /// The whole call.
    Range range;
    std::string text;
    AnswerSource answeredBy = AnswerSource::Script;
    /// It is left from an earlier pass of a loop, or from another call of its function.
    bool earlier = false;
};

struct FalseCondition {
    RowId row = noRow;
    Range range;
    std::vector<DecidingPart> parts;
    bool earlier = false;
};

struct SourceNotes {
    /// Both in source order.
    std::vector<CallValue> values;
    std::vector<FalseCondition> falseConditions;
};

/// `frame` is the row of a `StackFrame`, which matters where a function recurses; by default, the step's own.
SourceNotes notesAt(const TraceIndex& index, const SourceId& source, StepId step, RowId frame = noRow);

} // namespace cantrip
