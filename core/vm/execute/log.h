// What one recorded run has learnt from outside, in the machine's own values, so that keeping it costs a few stores.
// The run's fibers and blocks keep their log alive. `core/record` turns logs into recordings.
#pragma once

#include "core/base/diagnostic.h"
#include "core/vm/answer_source.h"
#include "core/vm/crossing.h"
#include "core/vm/memory/objects.h"
#include "core/vm/run_state.h"

#include <map>

namespace cantrip::vm {

class MachineHost;
class Vm;
struct Log;
struct Program;

inline constexpr std::uint32_t noCall = ~std::uint32_t{0};
/// A state machine's scripts are not parts of its run: it starts and ends them again in a replay.
inline constexpr std::uint32_t machinePart = ~std::uint32_t{0};

/// In a log, one slot that is followed by the event's values.
struct LogEvent {
    // clang-format off
    /// As in `RecordedEvent`, with four more.
    enum class Kind : std::uint8_t {
        Call, Answer, Wake, Tick, Resume, RunBlock, Cancel, End, Failure, Destroyed, Variable, Print, Gap, Turn, Command,
        /// The run can be replayed from here, with the log's checkpoint `number`.
        Checkpoint,
        /// The common parameters.
        Start,
        /// An object, then its fields.
        Snapshot,
        /// Who answers call `number`.
        Source,
    };
    // clang-format on

    static constexpr std::size_t mostValues = 0xFFFF;
    /// The detail of a `Cancel` that fails its run.
    static constexpr std::uint8_t givenUp = 2;

    Kind kind = Kind::Gap;
    std::uint32_t number = 0;
    std::uint32_t during = noCall;
    /// A `RunState`, an `AnswerSource` or a `GapReason`; for what the game did, whether it was in the middle of a tick.
    std::uint8_t detail = 0;
    /// For a call, which has neither of the two above.
    const Crossing* crossing = nullptr;

    Slot pack(std::size_t values) const {
        const std::uint64_t rest = during | (std::uint64_t{detail} << 32U);
        Slot slot = Slot::of(Tag::Raw, kind == Kind::Call ? reinterpret_cast<std::uintptr_t>(crossing) : rest, number);
        slot.meta |= (static_cast<std::uint64_t>(kind) << 8U) | (values << 16U);
        return slot;
    }

    static LogEvent unpack(const Slot& slot) {
        const auto packed = static_cast<Kind>(slot.meta >> 8U & 0xFFU);
        if (packed == Kind::Call) {
            return {.kind = packed, .number = slot.extra(), .crossing = slot.as<const Crossing>()};
        }
        return {packed, slot.extra(), static_cast<std::uint32_t>(slot.bits),
                static_cast<std::uint8_t>(slot.bits >> 32U)};
    }

    static std::span<const Slot> valuesAfter(const Slot* event) { return {event + 1, event->meta >> 16U & mostValues}; }
    static const Slot* next(const Slot* event) { return event + 1 + valuesAfter(event).size(); }
};

enum class GapReason : std::uint8_t { TooLong, SharedBlock, Stopped };

/// Decides which scripts are recorded, and what becomes of their logs.
class LogKeeper {
public:
    virtual ~LogKeeper() = default;

    virtual bool chooses(const SourceId& script) = 0;
    /// A state machine is about to start.
    virtual void watch(Vm& vm, MachineHost& machine) = 0;
    /// A new log, or one that is not `shared` and may be written over.
    virtual Log& supply(Vm& vm) = 0;
    /// If it `streams`: gets the events since the last time, before each call of the game and whenever the run stops
    /// running. They are then dropped.
    virtual void drain(Vm& vm, Log& log) = 0;
    /// When a part has failed and cleaned up.
    virtual void failed(Vm& vm, Log& log) = 0;
    /// No script is running now, so this is when checkpoints are taken.
    virtual void endTick(Vm& vm) = 0;
    /// The machine is about to go, or to have another keeper.
    virtual void detach(Vm& vm) = 0;

    bool streams = false;
    /// A log that would grow beyond this loses its middle.
    std::size_t mostSlots = 0;
    std::size_t mostMachineSlots = 0;
    /// One that is streamed wants a checkpoint after this many.
    std::size_t streamedSlots = 0;
    /// The logs that have grown enough since their last checkpoint to want another.
    std::vector<Pin<Log>> overdue;
};

struct LoggedCall {
    std::uint32_t number = 0;
    const Crossing* crossing = nullptr;
    std::vector<Slot> arguments;
};

struct LogData {
    std::vector<Slot> buffer;
    std::vector<Diagnostic> failures;
    /// The objects among the buffer's first `scanned` slots, and among those that are gone, that were last seen alive.
    std::vector<Object*> objects;
    std::size_t scanned = 0;
    /// Likewise the common parameters, the calls that have no answer yet, and the blocks that were given away.
    std::vector<Slot> commons;
    std::vector<LoggedCall> openCalls;
    std::vector<Closure*> blocks;
    std::size_t blocksKept = 0;
    /// And where the gaps and checkpoints are.
    std::vector<std::size_t> breaks;
    /// Where the last checkpoint is in the buffer, or how many slots have been streamed since.
    std::size_t lastCheckpoint = 0;
    std::size_t streamed = 0;
    /// What the run last knew each variable of `Log::table` to hold.
    std::unordered_map<const Cell*, Slot> knownVariables;
    /// The keeper's own.
    std::map<std::uint32_t, std::shared_ptr<const void>> checkpoints;
    std::shared_ptr<void> progress;
};

struct Log : HeapObject {
    static constexpr HeapKindId heapKind = HeapKindId::Log;

    /// A fiber or a block refers to it, so it may grow after the run's first visit.
    bool shared = false;
    /// It cannot be replayed beyond a gap that it already has.
    bool hasGap = false;
    /// Its data holds more than the buffer.
    bool hasExtras = false;
    bool isOverdue = false;
    bool isBeingTaken = false;
    bool ofMachine = false;
    /// The end of what is written.
    Slot* cursor = nullptr;
    /// The end of the buffer if an event needs nothing but writing there, and otherwise null.
    Slot* plainEnd = nullptr;
    /// Counts all logs, in the order they started. Those from before the machine's present keeper are closed.
    std::uint64_t serial = 0;
    std::uint64_t retirements = 0;
    std::uint32_t calls = 0;
    std::uint32_t parts = 0;
    std::unique_ptr<LogData> data = std::make_unique<LogData>();
    /// Null for a state machine's, which has a `host` for as long as the state machine is recorded.
    Program* script = nullptr;
    MachineHost* host = nullptr;
    /// The call in which the state machine has given the game control.
    std::uint32_t machineCall = noCall;
    double startTime = 0;
    double startDt = 0;
    std::uint64_t tick = 0;
    Table* instance = nullptr;
    /// The variables that the game can reach now.
    Table* table = nullptr;

    std::span<const Slot> written() const { return {data->buffer.data(), cursor}; }
};

} // namespace cantrip::vm
