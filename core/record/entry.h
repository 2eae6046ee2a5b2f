// A run in the order it happened, one entry for each line of a file. Logs and files give entries, and `RunAssembler`
// makes a `RecordedRun` of them.
#pragma once

#include "core/record/recording.h"

#include <functional>

namespace cantrip {

struct Entry {
    /// A call's `text` and `values` are its name and arguments, and an answer's value is its result. Calls keep the
    /// numbers that they had in the run, so after a gap some are missing.
    RecordedEvent event;
    CrossingKind crossing = CrossingKind::Method;
    /// For an answer.
    AnswerSource source = AnswerSource::Game;
    /// In place of an answer: a stand-in has taken call `number` over, and its answer is still to come.
    bool handsOver = false;
    std::optional<RecordedFailure> failure;
};

class RunAssembler {
public:
    explicit RunAssembler(RecordedRun start) : run_(std::move(start)), now_(run_.startTime) {}

    /// Says false for an entry that cannot be part of a run.
    bool add(Entry entry);
    void setCommons(std::vector<std::optional<Value>> commons) { run_.commons = std::move(commons); }
    RecordedRunPtr finish(bool cut);

private:
    RecordedCall* renumber(std::uint32_t& call);

    RecordedRun run_;
    double now_;
    /// Each call's number in its run, in ascending order.
    std::vector<std::uint32_t> callNumbers_;
};

/// The reverse of `RunAssembler`.
void forEachEntry(const RecordedRun& run, const std::function<void(const Entry&)>& visit);

} // namespace cantrip
