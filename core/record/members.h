// Reads one JSON object of a recording.
#pragma once

#include "core/vm/tagged_json.h"

#include <algorithm>
#include <array>

namespace cantrip::record {

/// One line's members. A member of the wrong kind makes the line damaged, and reads as left out.
class Members {
public:
    explicit Members(const Json& line) : line_(line) {}

    bool isSound() const { return sound_; }
    void spoil() { sound_ = false; }

    const Json* find(std::string_view key, Json::Kind kind) {
        const Json* found = line_.find(key);
        sound_ = sound_ && (found == nullptr || found->kind == kind);
        return found != nullptr && found->kind == kind ? found : nullptr;
    }

    std::string text(std::string_view key) {
        const Json* found = find(key, Json::Kind::String);
        return found != nullptr ? found->text : "";
    }

    bool flag(std::string_view key) {
        const Json* found = find(key, Json::Kind::Bool);
        return found != nullptr && found->isTrue();
    }

    std::optional<std::uint32_t> number(std::string_view key) {
        const Json* found = find(key, Json::Kind::Number);
        const std::int64_t value = found != nullptr ? found->toInt().value_or(-1) : 0;
        sound_ = sound_ && value >= 0;
        return found != nullptr
                   ? std::optional(static_cast<std::uint32_t>(std::clamp<std::int64_t>(value, 0, INT32_MAX)))
                   : std::nullopt;
    }

    double seconds(std::string_view key) {
        const Json* found = find(key, Json::Kind::Number);
        const double value = found != nullptr ? doubleFromJson(*found).value_or(-1) : 0;
        sound_ = sound_ && value >= 0;
        return value;
    }

    /// Unlike `seconds`, it may be negative.
    double time(std::string_view key) {
        const Json* found = find(key, Json::Kind::Number);
        const std::optional<double> value = found != nullptr ? doubleFromJson(*found) : 0;
        sound_ = sound_ && value.has_value();
        return value.value_or(0);
    }

    /// `read` gives an item for the `Members` of each object in the list.
    template <class Read>
    auto objects(std::string_view key, const Read& read) {
        std::vector<decltype(read(*this))> items;
        const Json* found = find(key, Json::Kind::List);
        for (const Json& each : found != nullptr ? std::span(found->items) : std::span<const Json>()) {
            Members members(each);
            items.push_back(read(members));
            sound_ = sound_ && members.sound_ && each.kind == Json::Kind::Object;
        }
        return items;
    }

    Value value(const Json& json) {
        const std::optional<Value> read = valueFromJson(json);
        sound_ = sound_ && read.has_value();
        return read.value_or(Value());
    }

    std::optional<Value> optionalValue(std::string_view key) {
        const Json* found = line_.find(key);
        return found != nullptr ? std::optional(value(*found)) : std::nullopt;
    }

    std::vector<Value> values(std::string_view key) {
        const Json* found = find(key, Json::Kind::List);
        return found != nullptr ? value(*found).asList() : std::vector<Value>();
    }

    template <class Enum, std::size_t Size>
    Enum word(std::string_view key, const std::array<std::string_view, Size>& words, Enum usual) {
        const std::string spelt = text(key);
        const auto found = std::ranges::find(words, spelt);
        sound_ = sound_ && (spelt.empty() || found != words.end());
        return found != words.end() ? static_cast<Enum>(found - words.begin()) : usual;
    }

private:
    const Json& line_;
    bool sound_ = true;
};

} // namespace cantrip::record
