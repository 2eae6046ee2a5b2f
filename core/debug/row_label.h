// A trace's rows as text: for the tree, for searching it and for the command line.
#pragma once

#include "core/debug/trace_index.h"

#include <atomic>
#include <functional>

namespace cantrip {

struct RowLabel {
    /// As the script spells it; "{…}" for a block.
    std::string name;
    /// Their values, joined with commas.
    std::string arguments;
    /// Empty if it has none.
    std::string result;
    TraceRow::Outcome outcome = TraceRow::Outcome::Finished;
    AnswerSource answeredBy = AnswerSource::Script;
    /// On the run's clock. An unfinished row ends where the trace does.
    double startTime = 0;
    double endTime = 0;

    /// A machine's state, transition, event or script, which has brackets only if it has arguments.
    bool isBare = false;

    /// "Damage(Unit#2, 30)".
    std::string call() const { return isBare && arguments.empty() ? name : name + '(' + arguments + ')'; }
};

RowLabel labelOf(const Trace& trace, RowId row);
/// A call or a comparison with its operands' values: "7 >= 10".
std::string withOperands(const Trace& trace, RowId row);
/// Ends in "…" if the trace kept only part of it.
std::string describeTraced(const TracedValue& value);

/// "recorded", "stand-in" and so on. Empty for `Script`.
std::string wordFor(AnswerSource source, Language language);
/// "failed", "cancelled" and so on. Empty for `Finished`.
std::string wordFor(TraceRow::Outcome outcome, Language language);
/// To the millisecond, with no trailing zeros and no unit.
std::string secondsText(double seconds);

/// The first `most` shown rows whose call and result hold each word of the text, ignoring the case of ASCII letters. It
/// reads the whole trace; another thread may set `stop` to get what has been found so far.
std::vector<RowId> searchRows(const TraceIndex& index, std::string_view text, std::size_t most,
                              const std::atomic<bool>* stop = nullptr);

/// The tree as indented lines, each with its line break.
void writeTrace(const TraceIndex& index, Language language, const std::function<void(std::string_view)>& write);

} // namespace cantrip
