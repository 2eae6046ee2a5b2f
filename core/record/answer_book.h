// Finds the recorded call that answers a live one: the first not yet used that has the same name and arguments. An
// unchanged script therefore gets its own answers in their order, and an edited one those that still apply. A state
// machine asks the same things tick after tick, so an edited one gets the answer of the same tick, or else the nearest.
#pragma once

#include "core/record/recording.h"

#include <set>
#include <unordered_map>

namespace cantrip {

/// Clock readings nearer than this are of the same tick.
inline constexpr double sameTime = 1e-7;

class AnswerBook {
public:
    /// Only the first `usable` calls are looked at.
    AnswerBook(const RecordedRun& run, std::size_t usable);

    /// The index of the call, which is then used.
    std::optional<std::uint32_t> match(CrossingKind kind, const std::string& name, const std::vector<Value>& arguments,
                                       double now);
    /// For a call that a run makes only if the game listens: whether it is the very next.
    bool comesNext(CrossingKind kind, const std::string& name, const std::vector<Value>& arguments, double now) const;
    /// The last such call, used or not.
    std::optional<std::uint32_t> lastLike(CrossingKind kind, const std::string& name,
                                          const std::vector<Value>& arguments) const;
    /// The first calls, which were already open at a checkpoint.
    void passOver(std::size_t calls) { next_ = static_cast<std::uint32_t>(std::min(calls, usable_)); }
    /// Whether a call has been made that the recorded run did not make at that point.
    bool hasParted() const { return parted_; }
    bool isUsedUp() const { return next_ == usable_; }

    /// The replay has given this field another value than the game had, so the game's readings of it are no use.
    void overrule(std::uint64_t object, const std::string& field);
    void part() { parted_ = true; }

private:
    void index();
    bool holdsGone(const Value& value, double now) const;
    std::optional<std::uint32_t> matchByTime(const std::string& key, double now);

    const RecordedRun& run_;
    std::size_t usable_;
    /// Until the runs part, the next call in order is the match, and nothing needs looking up.
    std::uint32_t next_ = 0;
    bool parted_ = false;
    bool indexed_ = false;
    /// The calls not yet used, last first.
    std::unordered_map<std::string, std::vector<std::uint32_t>> unused_;
    /// For a state machine: the last call that has been used or has gone by.
    std::unordered_map<std::string, std::uint32_t> latest_;
    /// By object id.
    std::unordered_map<std::uint64_t, double> goneAt_;
    std::set<std::string> overruled_;
};

} // namespace cantrip
