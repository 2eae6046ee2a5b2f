// The things that a recorded run did, as a comparison sees them.
#pragma once

#include "core/record/recording.h"

namespace cantrip {

/// A view of one event. It lives as long as its run.
struct RunEffect {
    enum class Kind : std::uint8_t { Call, SetField, Print, Enter, Drop, Stop, Result, Cancelled, Failure };

    Kind kind = Kind::Call;
    /// The method's or the field's.
    std::string_view name;
    /// The arguments, the object and its new value, or any result.
    std::span<const Value> values;
    /// The printed line, the state that is entered, the event that nothing took, or the failure's code.
    std::string_view text;
    /// Since the run started.
    double time = 0;
    const RecordedCall* call = nullptr;
    const RecordedFailure* failure = nullptr;

    /// Equal for effects that differ at most in their values, text and time.
    std::uint64_t subjectHash() const;
    /// Equal for effects that differ at most in their time.
    std::uint64_t contentHash() const;
    bool hasContentOf(const RunEffect& other) const;
};

/// Nothing for an event that is not one.
std::optional<RunEffect> effectOf(const RecordedRun& run, std::uint32_t event);

/// Objects are the same by identity, whatever fields come with them, and any block is the same as any other.
bool sameValue(const Value& one, const Value& other);
/// Equal for values that are the same.
std::uint64_t hashValue(const Value& value);
std::uint64_t mixHash(std::uint64_t hash, std::uint64_t more);
bool isBlockValue(const Value& value);

} // namespace cantrip
