#include "core/vm/tagged_json.h"

#include "core/vm/execute/plain_value.h"

#include <array>
#include <charconv>

namespace cantrip {
namespace {

template <class Number>
void appendShortest(std::string& text, Number value) {
    std::array<char, 32> digits{};
    text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
}

void appendFloatValue(std::string& text, float value) {
    const std::size_t start = text.size();
    appendShortest(text, value);
    text += text.find_first_of(".e", start) == std::string::npos ? ".0" : "";
}

void appendItems(std::string& text, const std::vector<Value>& items, ValueDetail detail) {
    text += '[';
    for (std::size_t index = 0; index < items.size() && text.size() <= longestValueBytes; ++index) {
        appendValue(text += index > 0 ? "," : "", items[index], detail);
    }
    text += ']';
}

void appendRecord(std::string& text, const Value& value, ValueDetail detail) {
    const Record& record = value.asRecord();
    if (detail == ValueDetail::Identity) {
        return appendShortest(text += '#', vm::isBlockRecord(value) ? 0 : record.id);
    }
    appendShortest(text.append(R"({"type":)").append(quoteJson(record.type)).append(R"(,"id":)"), record.id);
    for (std::size_t index = 0; index < record.fields.size() && text.size() <= longestValueBytes; ++index) {
        text.append(index == 0 ? R"(,"fields":{)" : ",").append(quoteJson(record.fields[index].first)).append(":");
        appendValue(text, record.fields[index].second, detail);
    }
    text += record.fields.empty() ? "}" : "}}";
}

std::optional<Value> listFromJson(const Json& json) {
    std::vector<Value> items;
    items.reserve(json.items.size());
    for (const Json& item : json.items) {
        std::optional<Value> value = valueFromJson(item);
        if (!value) {
            return std::nullopt;
        }
        items.push_back(std::move(*value));
    }
    return items;
}

std::optional<Value> recordFromJson(const Json& json, const Json& type) {
    const Json* id = json.find("id");
    Record record{type.text, {}, id != nullptr ? static_cast<std::uint64_t>(id->toInt().value_or(0)) : 0};
    if (const Json* fields = json.find("fields")) {
        for (const Json& field : fields->items) {
            std::optional<Value> value = valueFromJson(field);
            if (!value) {
                return std::nullopt;
            }
            record.fields.emplace_back(field.key, std::move(*value));
        }
    }
    return record;
}

std::optional<Value> taggedFromJson(const Json& json) {
    if (const Json* type = json.find("type")) {
        return recordFromJson(json, *type);
    }
    if (const Json *type = json.find("enum"), *name = json.find("value"); type != nullptr && name != nullptr) {
        return EnumValue{type->text, name->text};
    }
    const Json* parts = json.find("vector");
    const std::optional<Value> list = parts != nullptr ? listFromJson(*parts) : std::nullopt;
    if (!list || list->asList().size() != 3) {
        return std::nullopt;
    }
    return Vector{list->asList()[0].asFloat(), list->asList()[1].asFloat(), list->asList()[2].asFloat()};
}

} // namespace

void appendValue(std::string& text, const Value& value, ValueDetail detail) {
    switch (value.kind()) {
    case Value::Kind::Bool: text += value.asBool() ? "true" : "false"; break;
    case Value::Kind::Int: appendShortest(text, value.asInt()); break;
    case Value::Kind::Float: appendFloatValue(text, value.asFloat()); break;
    case Value::Kind::String: text += quoteJson(value.asString()); break;
    case Value::Kind::List: appendItems(text, value.asList(), detail); break;
    case Value::Kind::Record: appendRecord(text, value, detail); break;
    case Value::Kind::Vector:
        appendItems(text += R"({"vector":)", {value.asVector().x, value.asVector().y, value.asVector().z}, detail);
        text += '}';
        break;
    case Value::Kind::Enum:
        text += R"({"enum":)" + quoteJson(value.asEnum().type) + R"(,"value":)" + quoteJson(value.asEnum().name) + '}';
        break;
    default: text += "null";
    }
}

void appendDouble(std::string& text, double value) {
    appendShortest(text, value);
}

std::optional<Value> valueFromJson(const Json& json) {
    switch (json.kind) {
    case Json::Kind::Null: return Value();
    case Json::Kind::Bool: return json.isTrue();
    case Json::Kind::String: return json.text;
    case Json::Kind::List: return listFromJson(json);
    case Json::Kind::Object: return taggedFromJson(json);
    default: return json.isWhole() ? std::optional<Value>(json.toInt()) : std::optional<Value>(json.toFloat());
    }
}

std::optional<double> doubleFromJson(const Json& json) {
    double value = 0;
    const bool read = json.kind == Json::Kind::Number &&
                      std::from_chars(json.text.data(), json.text.data() + json.text.size(), value).ec == std::errc();
    return read ? std::optional(value) : std::nullopt;
}

} // namespace cantrip
