#include "core/debug/trace_builder.h"

namespace cantrip {

TraceRow TraceBuilder::enter(TraceRow parent, const TraceSite& site, double time) {
    if (trace_.calls.size() == capacity_) {
        ++trace_.omitted;
        return noRow;
    }
    trace_.calls.push_back({.parent = parent == noRow ? std::nullopt : std::optional(parent),
                            .name = site.name,
                            .source = site.source,
                            .range = site.range,
                            .arguments = site.arguments,
                            .answeredBy = site.callsGame ? AnswerSource::Game : AnswerSource::Script,
                            .startTime = time,
                            .endTime = time});
    return static_cast<TraceRow>(trace_.calls.size() - 1);
}

void TraceBuilder::argument(TraceRow row, std::uint32_t index, const ValueView& value) {
    trace_.calls[row].arguments.at(index) = value.describe(describedValueBytes);
}

void TraceBuilder::answered(TraceRow row, AnswerSource source) {
    trace_.calls[row].answeredBy = source;
}

void TraceBuilder::leave(TraceRow row, const ValueView* result, double time) {
    TracedCall& call = trace_.calls[row];
    call.outcome = TracedCall::Outcome::Finished;
    call.endTime = time;
    if (result != nullptr) {
        call.result = result->describe(describedValueBytes);
    }
}

void TraceBuilder::abandon(TraceRow row, TraceRow until, bool failed, double time) {
    for (; row != until && row != noRow; row = trace_.calls[row].parent.value_or(noRow)) {
        trace_.calls[row].outcome = failed ? TracedCall::Outcome::Failed : TracedCall::Outcome::Cancelled;
        trace_.calls[row].endTime = time;
    }
}

} // namespace cantrip
