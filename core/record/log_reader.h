// Turns one log's events into entries of plain data. It may be given the log again after the events that it has read
// were cleared, and goes on from there.
#pragma once

#include "core/record/checkpoint_taker.h"

namespace cantrip {

class LogReader {
public:
    explicit LogReader(bool streams) : streams_(streams) {}

    /// `start` gets the run, without its script or events, before `add` gets any of its entries. A log has another run
    /// from each checkpoint that follows a gap, or from every one if it is streamed.
    void read(const vm::Vm& machine, const vm::Log& log, const std::function<void(RecordedRun)>& start,
              const std::function<void(Entry)>& add);

private:
    Value valueOf(const vm::Vm& machine, const vm::Slot& slot);
    Entry entryOf(const vm::Vm& machine, const vm::Log& log, const vm::LogEvent& logged,
                  std::span<const vm::Slot> values);
    void passCheckpoint(const record::Opening& opening, const std::function<void(RecordedRun)>& start,
                        const std::function<void(Entry)>& add);
    void keepSnapshot(const vm::Vm& machine, std::span<const vm::Slot> values);

    bool streams_;
    bool started_ = false;
    bool afterGap_ = false;
    /// The objects that were dead before the start, which is written first.
    std::vector<Entry> early_;
    /// By object id; each goes with the object's next mention.
    std::unordered_map<std::uint64_t, std::vector<std::pair<std::string, Value>>> snapshots_;
    /// A new block at a freed one's address gets its id, which is harmless: an id means the block last seen with it.
    std::unordered_map<const vm::Closure*, std::uint64_t> blockIds_;
    std::unordered_map<std::uint32_t, AnswerSource> sources_;
};

} // namespace cantrip
