// Finds the recorded call that answers a live one: the first not yet used that has the same name and arguments. An
// unchanged script therefore gets its own answers in their order, and an edited one those that still apply.
#pragma once

#include "core/record/recording.h"

#include <set>
#include <unordered_map>

namespace cantrip {

class AnswerBook {
public:
    /// Only the first `usable` calls are looked at.
    AnswerBook(const RecordedRun& run, std::size_t usable);

    /// The index of the call, which is then used.
    std::optional<std::uint32_t> match(CrossingKind kind, const std::string& name, const std::vector<Value>& arguments);
    /// Whether a call has been made that the recorded run did not make at that point.
    bool hasParted() const { return parted_; }
    bool isUsedUp() const { return next_ == usable_; }

    /// The replay has given this field another value than the game had, so the game's readings of it are no use.
    void overrule(std::uint64_t object, const std::string& field);
    void part() { parted_ = true; }

private:
    void index();

    const RecordedRun& run_;
    std::size_t usable_;
    /// Until the runs part, the next call in order is the match, and nothing needs looking up.
    std::uint32_t next_ = 0;
    bool parted_ = false;
    bool indexed_ = false;
    /// The calls not yet used, last first.
    std::unordered_map<std::string, std::vector<std::uint32_t>> unused_;
    std::set<std::string> overruled_;
};

} // namespace cantrip
