// What is left in memory of a run that is written as it goes, for a game whose runs the studio wants too.
#pragma once

#include "core/record/entry.h"

#include <deque>

namespace cantrip::record {

/// Of a long run it keeps the start and the end, with a gap between.
class StreamedCopy {
public:
    explicit StreamedCopy(RecordedRun start) : start_(std::move(start)) {}

    void add(const Entry& entry);
    bool hasGap() const { return added_ > size(); }
    std::size_t size() const { return first_.size() + last_.size(); }
    /// Including those in the gap.
    std::size_t added() const { return added_; }
    RecordedRunPtr run() const;

private:
    RecordedRun start_;
    std::vector<Entry> first_;
    std::deque<Entry> last_;
    std::size_t added_ = 0;
};

} // namespace cantrip::record
