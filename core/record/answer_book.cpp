#include "core/record/answer_book.h"

#include "core/vm/tagged_json.h"

#include <algorithm>
#include <cmath>

namespace cantrip {
namespace {

std::string keyOf(CrossingKind kind, const std::string& name, std::span<const Value> arguments) {
    std::string key = static_cast<char>('0' + static_cast<int>(kind)) + name;
    for (const Value& argument : arguments) {
        appendValue(key += ' ', argument, ValueDetail::Identity);
    }
    return key;
}

/// A global is read with or without a fallback, so only its name counts.
std::string placeOf(const std::string& name, const Value& owner) {
    return keyOf(CrossingKind::ReadField, name == "SetGlobal" ? "GetGlobal" : name, {&owner, 1});
}

} // namespace

AnswerBook::AnswerBook(const RecordedRun& run, std::size_t usable) : run_(run), usable_(usable) {}

void AnswerBook::overrule(std::uint64_t object, const std::string& field) {
    overruled_.insert(placeOf(field, Record{.id = object}));
    parted_ = true;
}

void AnswerBook::index() {
    indexed_ = true;
    for (const RecordedEvent& event : run_.events) {
        if (event.kind == RecordedEvent::Kind::Destroyed && !event.values.empty()) {
            goneAt_.emplace(event.values[0].asRecord().id, event.time);
        }
    }
    for (std::size_t call = usable_; call-- > (run_.script->isMachine ? 0 : next_);) {
        const RecordedCall& recorded = run_.calls[call];
        const std::string key = keyOf(recorded.kind, recorded.name, recorded.arguments);
        call >= next_ ? unused_[key].push_back(static_cast<std::uint32_t>(call)) : void(latest_.try_emplace(key, call));
    }
}

bool AnswerBook::comesNext(CrossingKind kind, const std::string& name, const std::vector<Value>& arguments,
                           double now) const {
    if (isUsedUp()) {
        return false;
    }
    const RecordedCall& next = run_.calls[next_];
    return (!run_.script->isMachine || std::fabs(next.time - now) < sameTime) &&
           keyOf(kind, name, arguments) == keyOf(next.kind, next.name, next.arguments);
}

std::optional<std::uint32_t> AnswerBook::lastLike(CrossingKind kind, const std::string& name,
                                                  const std::vector<Value>& arguments) const {
    const std::string key = keyOf(kind, name, arguments);
    for (std::size_t index = kind == CrossingKind::Method ? usable_ : 0; index-- > 0;) {
        const RecordedCall& call = run_.calls[index];
        if (call.name == name && call.outcome == RecordedCall::Outcome::Answered &&
            keyOf(call.kind, name, call.arguments) == key) {
            return index;
        }
    }
    return std::nullopt;
}

bool AnswerBook::holdsGone(const Value& value, double now) const {
    const auto gone = goneAt_.find(value.asRecord().id);
    return (gone != goneAt_.end() && gone->second < now + sameTime) ||
           std::ranges::any_of(value.asList(), [&](const Value& item) { return holdsGone(item, now); });
}

std::optional<std::uint32_t> AnswerBook::matchByTime(const std::string& key, double now) {
    std::vector<std::uint32_t>& unused = unused_[key];
    while (!unused.empty() && run_.calls[unused.back()].time < now + sameTime) {
        const std::uint32_t call = latest_[key] = unused.back();
        unused.pop_back();
        if (run_.calls[call].time > now - sameTime) {
            break;
        }
    }
    const auto latest = latest_.find(key);
    if (latest == latest_.end() || unused.empty()) {
        const std::optional<std::uint32_t> next = unused.empty() ? std::nullopt : std::optional(unused.back());
        return latest != latest_.end() ? latest->second : next;
    }
    // The world may have changed in between, and whoever was there before may be gone.
    const RecordedCall& before = run_.calls[latest->second];
    const bool isNearer = now - before.time <= run_.calls[unused.back()].time - now;
    const bool stillHolds =
        now - before.time < sameTime || (isNearer && !holdsGone(before.result.value_or(Value()), now));
    return stillHolds ? latest->second : unused.back();
}

std::optional<std::uint32_t> AnswerBook::match(CrossingKind kind, const std::string& name,
                                               const std::vector<Value>& arguments, double now) {
    if (!parted_ && comesNext(kind, name, arguments, now)) {
        return next_++;
    }
    const std::string key = keyOf(kind, name, arguments);
    parted_ = true;
    if (!indexed_) {
        index();
    }
    const bool isBuiltIn = kind == CrossingKind::BuiltIn;
    if ((kind == CrossingKind::ReadField || (isBuiltIn && name == "GetGlobal")) &&
        overruled_.contains(placeOf(name, arguments[0]))) {
        return std::nullopt;
    }
    if (const auto nearest = run_.script->isMachine ? matchByTime(key, now) : std::nullopt) {
        return nearest;
    }
    const auto found = unused_.find(key);
    if (found == unused_.end() || found->second.empty()) {
        if (kind == CrossingKind::WriteField || (isBuiltIn && name == "SetGlobal")) {
            overruled_.insert(placeOf(name, arguments[0]));
        }
        return std::nullopt;
    }
    const std::uint32_t call = found->second.back();
    found->second.pop_back();
    return call;
}

} // namespace cantrip
