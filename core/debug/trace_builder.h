// Keeps what a runtime's tracer hears, up to a number of calls.
#pragma once

#include "core/debug/trace.h"
#include "core/vm/tracer.h"

namespace cantrip {

/// How long a value's text may be in a trace or a question.
inline constexpr std::size_t describedValueBytes = 200;

class TraceBuilder final : public Tracer {
public:
    TraceBuilder(Trace& trace, std::size_t capacity) : trace_(trace), capacity_(capacity) {}

    TraceRow enter(TraceRow parent, const TraceSite& site, double time) override;
    void argument(TraceRow row, std::uint32_t index, const ValueView& value) override;
    void answered(TraceRow row, AnswerSource source) override;
    void leave(TraceRow row, const ValueView* result, double time) override;
    void abandon(TraceRow row, TraceRow until, bool failed, double time) override;

private:
    Trace& trace_;
    std::size_t capacity_;
};

} // namespace cantrip
