// A recording is everything that runs learnt from outside, in the order they learnt it, with the scripts and catalogue
// entries that they ran on. Plain data: it needs no game, no project and no runtime.
//
// In its values an object is a `Record` with an id, and a block is a `Record` of type "action" or "func" with an id.
#pragma once

#include "core/check/check.h"
#include "core/vm/answer_source.h"
#include "core/vm/crossing.h"
#include "core/vm/run_state.h"

namespace cantrip {

struct Checkpoint;

/// A script or a state machine as it was when it ran.
struct RecordedScript {
    SourcePtr source;
    /// With the domain that it ran in.
    ScriptOptions options;
    /// Those that it used, in the project's order.
    std::vector<SourcePtr> modules;
    /// All the types and domains, and at least the methods that it used.
    CataloguePtr catalogue;
    /// The names of the game's methods that it and those modules use, sorted.
    std::vector<std::string> methods;
    /// If not, it ran on stand-ins, and a replay runs them again.
    bool withGame = true;
    Limits limits;
    /// Then `source` is its file.
    bool isMachine = false;
    std::vector<SourcePtr> subMachines;
};

/// A failure as it was reported, in both languages.
struct RecordedFailure {
    std::string code;
    Help message;
    /// In the script or one of its modules.
    SourceId source;
    Range range;
};

/// A call that crossed the seam: of a game's method, a field, a random draw or a global.
struct RecordedCall {
    CrossingKind kind = CrossingKind::Method;
    /// The method's own name, never an alias, or the field's.
    std::string name;
    /// For a field: the object, then any new value.
    std::vector<Value> arguments;
    double time = 0;

    enum class Outcome : std::uint8_t { Unanswered, Answered, Failed };
    Outcome outcome = Outcome::Unanswered;
    AnswerSource answeredBy = AnswerSource::Game;
    /// It was answered in a later `Wake` event.
    bool waited = false;
    std::optional<Value> result;
    /// For one that failed: the index in the run's `failures`.
    std::uint32_t failure = 0;
    double endTime = 0;
};

/// A *part* is the script's own run, which is part 0, or a run of one of its blocks that the game started.
struct RecordedEvent {
    enum class Kind : std::uint8_t {
        /// `number` is the index in the run's `calls`.
        Call,
        Answer,
        /// The game called back for call `number`.
        Wake,
        /// The clock moved on to `time`, by `dt`.
        Tick,
        /// The next timer or `WaitUntil` had its turn.
        Resume,
        /// Part `number` started. `values` are the block and its arguments.
        RunBlock,
        /// Of part `number`. Its `state` is `Failed` if the part had waited too long with no game.
        Cancel,
        /// Part `number` ended as `state`, with any result in `values`.
        End,
        /// `number` is the index in the run's `failures`.
        Failure,
        /// The object in `values`.
        Destroyed,
        /// Something outside set the variable `text` to the one in `values`, or removed it.
        Variable,
        /// `text` is the line.
        Print,
        /// What happened from here on is missing, for one of the `gap_reasons` in `text`. Later events can be shown but
        /// not replayed.
        Gap,
        /// The state machine had its turn in the tick.
        Turn,
        /// The game did something to the state machine: `text` says what.
        Command,
    };

    Kind kind = Kind::Tick;
    RunState state = RunState::Finished;
    /// The game did it in the middle of a tick, so timers that were due may not have had their turn yet.
    bool midTick = false;
    std::uint32_t number = 0;
    /// The call that the game was in the middle of when this happened.
    std::optional<std::uint32_t> during;
    double time = 0;
    double dt = 0;
    std::string text;
    std::vector<Value> values;
};

namespace gap_reasons {
inline constexpr std::string_view tooLong = "too-long";
inline constexpr std::string_view sharedBlock = "shared-block";
inline constexpr std::string_view stopped = "stopped";
inline constexpr std::string_view largeValue = "large-value";
/// Nothing is missing: the run goes on as another, which begins at a checkpoint.
inline constexpr std::string_view continued = "continued";
} // namespace gap_reasons

/// A sentence with no arguments.
const Message& explainGap(const RecordedEvent& gap);

/// One run of a script, with the later runs of the blocks that it gave to the game.
struct RecordedRun {
    std::shared_ptr<const RecordedScript> script;
    /// On the game's clock.
    double startTime = 0;
    /// The length of the last tick before it started.
    double dt = 0;
    /// In the domain's order, objects with a snapshot of their fields. With no game, some may be missing.
    std::vector<std::optional<Value>> commons;
    /// Its variables were an instance's.
    bool withInstance = false;
    /// Null if it is recorded from its start. Otherwise how it stood at `startTime`, having begun at `beganAt`.
    std::shared_ptr<const Checkpoint> checkpoint;
    double beganAt = 0;
    std::vector<RecordedEvent> events;
    std::vector<RecordedCall> calls;
    std::vector<RecordedFailure> failures;
    /// The file ends without being closed, so more may have happened.
    bool cut = false;

    /// `Failed` if any part failed, and otherwise how the script's own run, or the machine, stood when the recording
    /// ended.
    RunState outcome() const;
    /// Whether every part that started has ended, with no gap.
    bool hasEnded() const;
    /// Null if it has none.
    const Value* result() const;
    const RecordedEvent* gap() const;
    double endTime() const { return events.empty() ? startTime : events.back().time; }
};

using RecordedRunPtr = std::shared_ptr<const RecordedRun>;

} // namespace cantrip
