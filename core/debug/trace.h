// The calls of one run as a tree. A call's children are the calls in its arguments, its blocks and, for a function or
// a stand-in, its body. Plain data: it outlives the runtime that made it.
#pragma once

#include "core/base/source.h"
#include "core/vm/answer_source.h"

#include <optional>

namespace cantrip {

struct TracedCall {
    enum class Outcome : std::uint8_t { Finished, Failed, Cancelled };

    /// The index of the enclosing call, which always comes earlier.
    std::optional<std::uint32_t> parent;
    /// As the script spells it.
    std::string name;
    SourcePtr source;
    /// The whole call, from its name to its closing bracket.
    Range range;
    /// As text, with strings quoted and long values shortened. Those never worked out are missing or empty.
    std::vector<std::string> arguments;
    /// Absent if the call has none or did not finish.
    std::optional<std::string> result;
    AnswerSource answeredBy = AnswerSource::Script;
    Outcome outcome = Outcome::Cancelled;
    double startTime = 0;
    double endTime = 0;
};

struct Trace {
    /// In the order they started.
    std::vector<TracedCall> calls;
    /// How many more the run made after the trace was full.
    std::uint64_t omitted = 0;
};

} // namespace cantrip
