// What the debugger's panes show at one step. Nothing here grows with the length of the trace but as O(log n).
#pragma once

#include "core/debug/trace_index.h"

namespace cantrip {

struct StackFrame {
    RowId row = noRow;
    /// A call with its arguments' values, "{…}" for a block, or a statement's text.
    std::string label;
    /// The function or stand-in that it is in; empty at the script's top level.
    std::string function;
    SourcePtr source;
    Range range;
};

/// One line of a tree of values.
struct ValueLine {
    /// A variable, a field or an item's index.
    std::string name;
    std::string type;
    /// Empty if there is no value: a variable not set yet, or a field that the run had not learnt.
    std::string text;
    std::optional<Value> value;
    /// An object's fields or a list's items: see `partsOf`.
    bool hasParts = false;
};

struct StepView {
    double time = 0;
    /// The innermost frame's row is ending, not starting.
    bool leaving = false;
    /// The step's own row, then each call and block that holds it.
    std::vector<StackFrame> stack;
    /// Those of the innermost frame.
    std::vector<ValueLine> variables;
    std::vector<ValueLine> commonParameters;
    /// How many lines of the trace's `output` had been printed.
    std::size_t printedLines = 0;
};

StepView viewAt(const TraceIndex& index, StepId step);
/// What the code of any frame of that step's stack sees at that step.
std::vector<ValueLine> variablesOf(const TraceIndex& index, StepId step, RowId frame);
/// An object's fields at that step, or a list's items.
std::vector<ValueLine> partsOf(const Trace& trace, const Value& value, StepId step);
/// For a watch.
ValueLine valueView(std::string name, const Value& value);

} // namespace cantrip
