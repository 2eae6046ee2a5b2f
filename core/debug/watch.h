// Works out an expression on the values of one step, with the real checker and virtual machine. It sees the variables
// and common parameters, the fields that the run had learnt, the time, and the functions of the script and its modules.
// A game's method gives what the game last gave the run for the same arguments, or else runs its stand-in. Whatever the
// run had not learnt is a problem, never a guess, and nothing that a watch does changes the trace.
#pragma once

#include "core/check/library.h"
#include "core/debug/trace_index.h"

#include <atomic>

namespace cantrip {

struct WatchResult {
    /// Exactly one of these two is present. A problem's place is in the expression.
    std::optional<Value> value;
    std::optional<Diagnostic> problem;
    /// It rests on what a game's method answered earlier in the run, and the game might now answer otherwise.
    bool mayBeStale = false;
};

/// Compiles each expression once for each set of variables that it meets. It belongs to one thread.
class WatchEvaluator {
public:
    /// The library, the script and the options are those of the rehearsal that made the trace. Another thread may set
    /// `stop`, which ends `findHits` within moments.
    WatchEvaluator(TraceIndexPtr index, LibraryPtr library, const SourcePtr& script, const ScriptOptions& options,
                   const std::atomic<bool>* stop = nullptr);
    WatchEvaluator(const WatchEvaluator&) = delete;
    WatchEvaluator& operator=(const WatchEvaluator&) = delete;
    ~WatchEvaluator();

    /// `frame` is the row of a `StackFrame`; by default, the step's own. Show the value with `valueView`.
    WatchResult evaluate(const std::string& expression, StepId step, RowId frame = noRow);
    /// A breakpoint's condition as the row starts. It must give a bool, and also sees a call's arguments.
    WatchResult test(const std::string& condition, RowId row);

    const TraceIndex& index() const;
    const Library& library() const;
    bool isStopped() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace cantrip
