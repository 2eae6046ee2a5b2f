// Writes one JSON object of a recording.
#pragma once

#include "core/vm/tagged_json.h"

#include <array>

namespace cantrip::record {

/// Members that have their default are left out.
class Line {
public:
    Line() = default;
    explicit Line(std::string_view what) { text("is", what); }

    Line& json(std::string_view key, std::string_view value) {
        open(key) += value;
        return *this;
    }
    Line& text(std::string_view key, std::string_view value) {
        return value.empty() ? *this : json(key, quoteJson(value));
    }
    Line& flag(std::string_view key, bool value) { return value ? json(key, "true") : *this; }
    Line& number(std::string_view key, std::uint64_t value) { return json(key, std::to_string(value)); }
    Line& number(std::string_view key, const std::optional<std::uint32_t>& value) {
        return value ? json(key, std::to_string(*value)) : *this;
    }
    /// `objectOf` gives a `Line` for each item.
    template <class Item, class ObjectOf>
    Line& objects(std::string_view key, const std::vector<Item>& items, const ObjectOf& objectOf) {
        std::string list;
        for (std::size_t index = 0; index < items.size() && list.size() <= longestValueBytes; ++index) {
            list.append(index == 0 ? "[" : ",").append(objectOf(items[index]).object());
        }
        return items.empty() ? *this : json(key, list + ']');
    }
    Line& seconds(std::string_view key, double value) {
        appendDouble(open(key), value);
        return *this;
    }
    Line& value(std::string_view key, const Value& given) {
        appendValue(open(key), given);
        return *this;
    }
    Line& values(std::string_view key, const std::vector<Value>& given) {
        return given.empty() ? *this : value(key, given);
    }
    template <class Enum, std::size_t Size>
    Line& word(std::string_view key, const std::array<std::string_view, Size>& words, Enum value, Enum usual) {
        return value == usual ? *this : text(key, words[static_cast<std::size_t>(value)]);
    }

    bool isTooLong() const { return text_.size() > longestValueBytes; }
    std::string object() const { return text_.empty() ? "{}" : text_ + '}'; }
    std::string closed() const { return object() + '\n'; }

private:
    std::string& open(std::string_view key) {
        return text_.append(text_.empty() ? "{\"" : ",\"").append(key).append("\":");
    }

    std::string text_;
};

} // namespace cantrip::record
