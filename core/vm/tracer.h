// Hears of every call. Code is compiled with tracing only for a runtime that has a tracer; otherwise it costs nothing.
#pragma once

#include "core/base/source.h"
#include "core/vm/answer_source.h"

#include <limits>

namespace cantrip {

namespace vm {
class Vm;
struct Slot;
} // namespace vm

/// A value on loan for the length of one callback.
class ValueView {
public:
    ValueView(const vm::Vm& machine, const vm::Slot& slot) : machine_(machine), slot_(slot) {}

    /// With strings quoted, and shortened to about that many bytes.
    std::string describe(std::size_t bytes) const;

private:
    const vm::Vm& machine_;
    const vm::Slot& slot_;
};

struct TraceSite {
    std::string name;
    SourcePtr source;
    Range range;
    /// What to show for each argument until it has a value: a literal's text, or a mark for a block.
    std::vector<std::string> arguments;
    bool callsGame = false;
};

/// The tracer's own number for a call.
using TraceRow = std::uint32_t;
inline constexpr TraceRow noRow = std::numeric_limits<TraceRow>::max();

class Tracer {
public:
    virtual ~Tracer() = default;

    /// Before the arguments are worked out. Gives `noRow` to hear no more of this call.
    virtual TraceRow enter(TraceRow parent, const TraceSite& site, double time) = 0;
    virtual void argument(TraceRow row, std::uint32_t index, const ValueView& value) = 0;
    virtual void answered(TraceRow row, AnswerSource source) = 0;
    virtual void leave(TraceRow row, const ValueView* result, double time) = 0;
    /// The call, and those around it up to but not including `until`, will never finish.
    virtual void abandon(TraceRow row, TraceRow until, bool failed, double time) = 0;
};

} // namespace cantrip
