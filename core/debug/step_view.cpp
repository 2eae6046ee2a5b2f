#include "core/debug/step_view.h"

#include "core/debug/row_label.h"
#include "core/debug/run_effect.h"

#include <algorithm>

namespace cantrip {
namespace {

using Kind = TraceSite::Kind;

std::string typeOf(const Value& value) {
    switch (value.kind()) {
    case Value::Kind::Bool: return "bool";
    case Value::Kind::Int: return "int";
    case Value::Kind::Float: return "float";
    case Value::Kind::Vector: return "vector";
    case Value::Kind::String: return "string";
    case Value::Kind::List: return "list";
    case Value::Kind::Enum: return value.asEnum().type;
    case Value::Kind::Record: return value.asRecord().type;
    default: return "any";
    }
}

ValueLine lineOf(std::string name, const TracedValue& traced) {
    const Value& value = traced.value;
    const bool hasParts = !value.asList().empty() || (value.kind() == Value::Kind::Record && !isBlockValue(value));
    return {std::move(name), typeOf(value), describeTraced(traced), value, hasParts};
}

std::vector<ValueLine> linesOf(const Trace& trace, std::vector<TracedVariable> variables) {
    std::vector<ValueLine> lines;
    lines.reserve(variables.size());
    for (TracedVariable& variable : variables) {
        std::string name = std::move(variable.name);
        lines.push_back(variable.value ? lineOf(std::move(name), *variable.value) : ValueLine{std::move(name)});
        // A value says more than `any`, or than the type that its object's extends; but not about a list's items.
        if (!variable.value || variable.value->value.isNull() || variable.type.isList()) {
            lines.back().type = trace.catalogue()->typeName(variable.type);
        }
    }
    return lines;
}

StackFrame frameOf(const Trace& trace, RowId row) {
    constexpr std::size_t longestLabel = 80;
    const TraceSite& site = trace.siteOf(row);
    StackFrame frame{.row = row, .function = site.function, .source = site.source, .range = site.range};
    if (site.kind == Kind::Call || site.holdsBody()) {
        const RowLabel label = labelOf(trace, row);
        frame.label = site.kind == Kind::Block && label.arguments.empty() ? label.name : label.call();
    } else {
        const std::string_view text = site.source->text(site.range);
        frame.label = shorten(text.substr(0, text.find_first_of("\r\n")), longestLabel);
    }
    return frame;
}

} // namespace

StepView viewAt(const TraceIndex& index, StepId step) {
    const Trace& trace = index.trace();
    if (step >= trace.stepCount()) {
        return {};
    }
    const auto [row, leaving] = trace.step(step);
    const std::span<const TracedLine> output = trace.output();
    const auto unprinted = std::ranges::upper_bound(output, step, {}, &TracedLine::step);
    StepView view{.time = trace.timeAt(step),
                  .leaving = leaving,
                  .variables = variablesOf(index, step, row),
                  .commonParameters = linesOf(trace, trace.commonParameters()),
                  .printedLines = static_cast<std::size_t>(unprinted - output.begin())};
    for (RowId each = row; each != noRow; each = index.pausingParent(each)) {
        view.stack.push_back(frameOf(trace, each));
    }
    return view;
}

std::vector<ValueLine> variablesOf(const TraceIndex& index, StepId step, RowId frame) {
    const Trace& trace = index.trace();
    if (step >= trace.stepCount()) {
        return {};
    }
    return linesOf(trace, trace.variablesAt(step, frame));
}

std::vector<ValueLine> partsOf(const Trace& trace, const Value& value, StepId step) {
    if (value.kind() == Value::Kind::Record && !isBlockValue(value)) {
        return linesOf(trace, trace.fieldsAt(value.asRecord(), step));
    }
    std::vector<ValueLine> lines;
    for (const Value& item : value.asList()) {
        lines.push_back(valueView(std::to_string(lines.size()), item));
    }
    return lines;
}

ValueLine valueView(std::string name, const Value& value) {
    return lineOf(std::move(name), {value});
}

} // namespace cantrip
