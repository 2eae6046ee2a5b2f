#include "core/record/answer_book.h"

#include "core/vm/tagged_json.h"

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
    for (std::size_t call = usable_; call-- > next_;) {
        const RecordedCall& recorded = run_.calls[call];
        unused_[keyOf(recorded.kind, recorded.name, recorded.arguments)].push_back(static_cast<std::uint32_t>(call));
    }
}

std::optional<std::uint32_t> AnswerBook::match(CrossingKind kind, const std::string& name,
                                               const std::vector<Value>& arguments) {
    const std::string key = keyOf(kind, name, arguments);
    if (!parted_ && !isUsedUp() &&
        key == keyOf(run_.calls[next_].kind, run_.calls[next_].name, run_.calls[next_].arguments)) {
        return next_++;
    }
    parted_ = true;
    if (!indexed_) {
        index();
    }
    const bool isBuiltIn = kind == CrossingKind::BuiltIn;
    if ((kind == CrossingKind::ReadField || (isBuiltIn && name == "GetGlobal")) &&
        overruled_.contains(placeOf(name, arguments[0]))) {
        return std::nullopt;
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
