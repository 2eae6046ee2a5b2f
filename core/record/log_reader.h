// Turns one log's events into entries of plain data. It may be given the log again after the events that it has read
// were cleared, and goes on from there.
#pragma once

#include "core/record/entry.h"
#include "core/vm/execute/vm.h"

namespace cantrip {

class LogReader {
public:
    /// `start` gets the run, without its script or events, before `add` gets any entry.
    void read(const vm::Vm& machine, const vm::Log& log, const std::function<void(RecordedRun)>& start,
              const std::function<void(Entry)>& add);

private:
    Value valueOf(const vm::Vm& machine, const vm::Slot& slot);
    Entry entryOf(const vm::Vm& machine, const vm::Log& log, const vm::LogEvent& logged,
                  std::span<const vm::Slot> values);
    void keepSnapshot(const vm::Vm& machine, std::span<const vm::Slot> values);

    bool started_ = false;
    /// The objects that were dead before the start, which is written first.
    std::vector<Entry> early_;
    /// By object id; each goes with the object's next mention.
    std::unordered_map<std::uint64_t, std::vector<std::pair<std::string, Value>>> snapshots_;
    /// A new block at a freed one's address gets its id, which is harmless: an id means the block last seen with it.
    std::unordered_map<const vm::Closure*, std::uint64_t> blockIds_;
    std::unordered_map<std::uint32_t, AnswerSource> sources_;
};

} // namespace cantrip
