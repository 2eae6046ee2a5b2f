#include "core/record/answer_book.h"

#include "core/vm/tagged_json.h"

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

std::optional<std::uint32_t> AnswerBook::matchByTime(const std::string& key, double now) {
    std::vector<std::uint32_t>& unused = unused_[key];
    while (!unused.empty() && run_.calls[unused.back()].time < now + sameTime) {
        const std::uint32_t call = latest_[key] = unused.back();
        unused.pop_back();
        if (run_.calls[call].time > now - sameTime) {
            break;
        }
    }
    if (const auto latest = latest_.find(key); latest != latest_.end()) {
        return latest->second;
    }
    return unused.empty() ? std::nullopt : std::optional(unused.back());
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
