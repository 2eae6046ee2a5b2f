// Adds events to an open log, and notices what the game changed while it had control.
#pragma once

#include "core/vm/execute/vm.h"

namespace cantrip::vm {

inline bool isOpen(const Vm& vm, const Log* log) {
    return log != nullptr && log->serial >= vm.firstOpenLog;
}

class LogWriter {
public:
    LogWriter(Vm& vm, Log& log)
        : vm_(vm), log_(log), streams_(vm.logKeeper->streams),
          mostSlots_(log.ofMachine ? vm.logKeeper->mostMachineSlots : vm.logKeeper->mostSlots) {}

    /// Empties the log for a run that begins now. Its first events are from `start`, or else a checkpoint.
    void open(Program* script, Table* instance);
    void start(std::span<const Slot> commons);
    void addCheckpoint(std::shared_ptr<const void> checkpoint);
    /// Brings up to date what the log's data says of its events.
    void scan();

    void add(const LogEvent& event, std::span<const Slot> values = {}) {
        Slot* slot = reserve(event, values.size());
        for (const Slot& value : values) {
            (slot++)->assign(value);
        }
    }
    void add(const LogEvent& event, const Slot& value) { reserve(event, 1)->assign(value); }

    /// For a value from outside, before the event that holds it: notes objects that are already dead, and takes the
    /// snapshots that the keeper has time for.
    void meet(const Slot& value, std::uint32_t during);
    /// Notes what has changed outside since the run last had control.
    void catchUp(std::uint32_t during);
    /// The game is about to have control.
    void handOver();
    void expose(Table* table);
    /// The call of this run's that the game is in the middle of.
    std::uint32_t callUnderWay() const;

private:
    /// Gives where the event's values go.
    Slot* reserve(const LogEvent& event, std::size_t values) {
        std::vector<Slot>& buffer = log_.data->buffer;
        if (static_cast<std::size_t>(buffer.data() + buffer.size() - log_.cursor) <= values) [[unlikely]] {
            makeRoom(values + 1);
        }
        log_.cursor->assign(event.pack(values));
        return std::exchange(log_.cursor, log_.cursor + 1 + values) + 1;
    }
    void makeRoom(std::size_t slots);
    void cutOutTheMiddle();
    void snapshot(const Slot& value);
    void wantCheckpoint();
    std::size_t slotsBetweenCheckpoints() const;
    void collect(std::span<const Slot> values, Tag wanted, std::size_t& itemsLeft);
    void forgetDroppedBlocks();
    void noteDestroyed(std::uint32_t during);
    void noteVariables(std::uint32_t during);

    Vm& vm_;
    Log& log_;
    bool streams_;
    std::size_t mostSlots_;
    std::size_t itemsMet_ = 0;
};

} // namespace cantrip::vm
