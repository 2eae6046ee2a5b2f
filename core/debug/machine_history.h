// What a state machine did in a trace, tick by tick: where it stood, and what became of each transition. Tick 0 is its
// start, or the checkpoint that the run begins at. Like a trace it never changes, and look-ups take O(log n).
#pragma once

#include "core/debug/trace.h"

namespace cantrip {

struct TransitionId {
    /// The index of its state in the file; absent in `anyState`.
    std::optional<std::uint32_t> state;
    std::uint32_t index = 0;

    bool operator==(const TransitionId&) const = default;
};

/// The machine, or one of the sub-machines that are running inside it.
struct MachineLevel {
    std::string document;
    /// Empty while none is current.
    std::string state;
    double stateTime = 0;
    /// The remembered states, oldest first.
    std::vector<std::string> stack;
    /// Absent if the last change of state was not by a transition.
    std::optional<TransitionId> lastTransition;
    std::vector<std::uint32_t> runningConcurrent;
};

struct MachineMoment {
    std::size_t tick = 0;
    double time = 0;
    /// Outermost first. None while it is stopped.
    std::vector<MachineLevel> levels;
};

struct ConditionPart {
    /// In the condition's text.
    Range range;
    /// As it is written, and with its operands' values: "hp < 30" and "80 < 30".
    std::string written;
    std::string workedOut;
    /// Absent if an earlier part had already decided.
    std::optional<bool> value;
};

/// Why a transition fired in one tick, or did not.
struct Verdict {
    enum class Reason : std::uint8_t {
        Fired,
        /// It has no target, and took its event.
        Took,
        ConditionFalse,
        ConditionFailed,
        NotFinished,
        NoEvent,
        NotOpen,
        /// `rival` passed first.
        Outranked,
        TargetCurrent,
        TargetRemoved,
        InFinalState,
        /// Its state was entered too late in the tick for it to have a turn.
        NoTurn,
        /// An event or a request led out of its state before it had its turn.
        LeftFirst,
    };

    TransitionId transition;
    Reason reason = Reason::NoTurn;
    std::optional<TransitionId> rival;
    /// The run of its condition, if it had one.
    RowId condition = noRow;
    /// A few words for the arrow, such as "80 < 30", and whole sentences on lines of their own.
    Help brief;
    Help explanation;
    std::vector<ConditionPart> parts;
};

struct MachineHistoryData;

class MachineHistory {
public:
    MachineHistory() = default;
    MachineHistory(std::shared_ptr<const MachineHistoryData> data, Trace trace);

    /// For a script's run.
    bool isEmpty() const { return data_ == nullptr; }
    std::size_t tickCount() const;
    double timeOf(std::size_t tick) const;
    /// The last at or before that time. Many ticks have no step of their own, so the timeline scrubs by these.
    std::size_t tickAt(double time) const;
    /// The last step at or before the end of the tick.
    StepId lastStepOf(std::size_t tick) const;

    MachineMoment momentAt(StepId step) const;
    MachineMoment momentAfter(std::size_t tick) const;
    /// For one machine's file: `anyState`'s transitions, and those of each state that was current in the tick.
    std::vector<Verdict> verdicts(std::string_view document, std::size_t tick) const;

private:
    std::shared_ptr<const MachineHistoryData> data_;
    Trace trace_;
};

} // namespace cantrip
