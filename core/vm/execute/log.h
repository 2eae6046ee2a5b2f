// What one recorded run has learnt from outside, in the machine's own values, so that keeping it costs a few stores.
// The run's fibers and blocks keep their log alive. `core/record` turns logs into recordings.
#pragma once

#include "core/base/diagnostic.h"
#include "core/vm/answer_source.h"
#include "core/vm/crossing.h"
#include "core/vm/memory/objects.h"
#include "core/vm/run_state.h"

namespace cantrip::vm {

class Vm;
struct Log;
struct Program;

inline constexpr std::uint32_t noCall = ~std::uint32_t{0};

struct LogEvent {
    /// As in `RecordedEvent`, with these besides.
    enum class Kind : std::uint8_t {
        Call,
        Answer,
        Wake,
        Tick,
        Resume,
        RunBlock,
        Cancel,
        End,
        Failure,
        Destroyed,
        Variable,
        Print,
        Gap,
        /// The common parameters.
        Start,
        /// An object, then its fields.
        Snapshot,
        /// Who answers call `number`.
        Source,
    };

    Kind kind = Kind::Gap;
    /// A `RunState`, an `AnswerSource` or a `GapReason`.
    std::uint8_t detail = 0;
    bool midTick = false;
    std::uint32_t number = 0;
    std::uint32_t during = noCall;
    /// Its values end where the next event's begin.
    std::uint32_t firstValue = 0;
    const Crossing* crossing = nullptr;
};

enum class GapReason : std::uint8_t { TooLong, SharedBlock, Stopped };

/// Decides which scripts are recorded, and what becomes of their logs.
class LogKeeper {
public:
    virtual ~LogKeeper() = default;

    virtual bool chooses(const SourceId& script) = 0;
    /// A new log, or one that is not `shared` and may be written over.
    virtual Log& supply(Vm& vm) = 0;
    /// If it `streams`: takes the events so far, before each call of the game and whenever the run stops running.
    virtual void drain(Vm& vm, Log& log) = 0;
    /// When a part has failed and cleaned up.
    virtual void failed(Vm& vm, Log& log) = 0;
    /// The machine is about to go, or to have another keeper.
    virtual void detach(Vm& vm) = 0;

    bool streams = false;
    std::size_t mostEvents = 0;
};

struct LogData {
    std::vector<LogEvent> events;
    std::vector<Slot> values;
    std::vector<Failure> failures;
    /// The game's objects that the run has met and believes to be alive.
    std::vector<Object*> objects;
    std::size_t objectsAfterTidying = 0;
    /// What the run last knew each variable of `Log::table` to hold.
    std::unordered_map<const Cell*, Slot> knownVariables;
    /// The keeper's own.
    std::shared_ptr<void> progress;
};

struct Log : HeapObject {
    static constexpr HeapKindId heapKind = HeapKindId::Log;

    /// A fiber or a block refers to it, so it may grow after the run's first visit.
    bool shared = false;
    /// It cannot be replayed beyond a gap that it already has.
    bool hasGap = false;
    std::unique_ptr<LogData> data = std::make_unique<LogData>();
    /// Counts all logs, in the order they started. Those from before the machine's present keeper are closed.
    std::uint64_t serial = 0;
    Program* script = nullptr;
    double startTime = 0;
    double startDt = 0;
    std::uint64_t tick = 0;
    std::uint64_t retirements = 0;
    std::uint32_t calls = 0;
    std::uint32_t parts = 0;
    Table* instance = nullptr;
    /// The variables that the game can reach now.
    Table* table = nullptr;

    std::span<const Slot> valuesOf(std::size_t event) const {
        const std::size_t end =
            event + 1 < data->events.size() ? data->events[event + 1].firstValue : data->values.size();
        return std::span(data->values).first(end).subspan(data->events[event].firstValue);
    }
};

} // namespace cantrip::vm
