// Everything that one run did: a tree of rows, one for each call, test and statement, and the *steps* of entering and
// leaving them in the order they happened. The state at any step is looked up, never rebuilt, so stepping backwards
// costs the same as forwards. Plain data that never changes: it outlives its runtime, and threads may share it.
#pragma once

#include "core/catalogue/catalogue.h"
#include "core/vm/answer_source.h"
#include "core/vm/trace_site.h"

#include <limits>

namespace cantrip {

using RowId = std::uint32_t;
using StepId = std::uint32_t;
using SiteId = std::uint32_t;
inline constexpr RowId noRow = std::numeric_limits<RowId>::max();
inline constexpr StepId noStep = std::numeric_limits<StepId>::max();

/// Rows are numbered in the order they were entered. A row is entered before its arguments are worked out, so its
/// children are the calls in its arguments, its blocks and, for a function or a stand-in, its body. Branches and
/// blocks that wait interleave, so the steps between a row's two need not all be its descendants'.
struct TraceRow {
    enum class Outcome : std::uint8_t {
        Finished,
        Failed,
        Cancelled,
        Unfinished,
        /// An event that nothing took.
        Dropped,
    };

    SiteId site = 0;
    /// A block that the game ran later has none.
    RowId parent = noRow;
    StepId entered = 0;
    /// `noStep` only if it is unfinished.
    StepId left = noStep;
    Outcome outcome = Outcome::Unfinished;
    AnswerSource answeredBy = AnswerSource::Script;

    // For `Trace` itself.
    std::uint32_t firstValue = 0;
    std::uint32_t scope = 0;
};

struct TraceStep {
    RowId row = 0;
    bool leaving = false;
};

/// An object is a `Record` with its id and no fields (see `Trace::fieldsAt`); a block is one of type "action" or
/// "func".
struct TracedValue {
    Value value;
    /// False if a long string or list was cut short to keep the trace small.
    bool whole = true;
};

struct TracedVariable {
    std::string name;
    Type type;
    /// Absent while it has none.
    std::optional<TracedValue> value;
};

struct TracedLine {
    /// It was printed just before this step.
    StepId step = 0;
    std::string text;
};

struct TraceData;

class Trace {
public:
    Trace();
    explicit Trace(std::shared_ptr<const TraceData> data);

    const CataloguePtr& catalogue() const;
    /// Every site of the script and of the modules, reached or not.
    std::span<const TraceSite> sites() const;
    const TraceSite& siteOf(RowId id) const { return sites()[row(id).site]; }

    std::size_t rowCount() const;
    const TraceRow& row(RowId id) const;
    /// How many more rows the run would have had after the trace was full.
    std::uint64_t omitted() const;
    std::size_t stepCount() const;
    TraceStep step(StepId id) const;
    double timeAt(StepId id) const;
    /// A state machine's ticks may go on after its last step.
    double endTime() const;
    /// The last step at or before that time, or else the first.
    StepId stepAt(double time) const;
    /// Leaving the innermost row of the first failure.
    std::optional<StepId> failureStep() const;

    /// Absent for one that was never worked out, or is a block that runs in place.
    std::optional<TracedValue> argument(RowId id, std::size_t index) const;
    std::optional<TracedValue> result(RowId id) const;
    /// Those that the code of the step's row, or of one around it, can see: innermost first, without the hidden ones.
    std::vector<TracedVariable> variablesAt(StepId id, RowId seenFrom = noRow) const;
    std::vector<TracedVariable> commonParameters() const;
    /// Each field of the object's type, with the last value that the run had learnt or set by that step.
    std::vector<TracedVariable> fieldsAt(const Record& object, StepId id) const;
    std::span<const TracedLine> output() const;

    /// The memory that it holds.
    std::size_t bytes() const;

private:
    std::shared_ptr<const TraceData> data_;
};

} // namespace cantrip
