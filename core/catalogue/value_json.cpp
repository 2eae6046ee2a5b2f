#include "core/catalogue/value_json.h"

#include "core/catalogue/messages.h"
#include "core/catalogue/value_fitter.h"
#include "core/json/json.h"

namespace cantrip {
namespace {

constexpr std::string_view typeKey = "$type";

Result<Value> looseNumber(const Json& json) {
    if (const std::optional<std::int64_t> whole = json.toInt()) {
        return Value(*whole);
    }
    const std::optional<float> number = json.toFloat();
    // As in a script, a whole number that is too large does not quietly become a float.
    if (json.isWhole() || !number) {
        return Refusal{&catalogue_messages::numberTooLarge, {json.text}};
    }
    return Value(*number);
}

Result<Value> looseContainer(const Json& json) {
    std::vector<Value> items;
    Record record;
    for (const Json& item : json.items) {
        Result<Value> value = looseValue(item);
        if (!value) {
            return value;
        }
        if (json.kind == Json::Kind::List) {
            items.push_back(std::move(*value));
        } else if (item.key == typeKey && item.kind == Json::Kind::String) {
            record.type = item.text;
        } else {
            record.fields.emplace_back(item.key, std::move(*value));
        }
    }
    return json.kind == Json::Kind::List ? Value(std::move(items)) : Value(std::move(record));
}

class ValueWriter {
public:
    /// With no catalogue, every object names its type.
    explicit ValueWriter(const Catalogue* catalogue) : catalogue_(catalogue) {}

    std::string write(const Value& value, Type type) const {
        switch (value.kind()) {
        case Value::Kind::Bool: return value.asBool() ? "true" : "false";
        case Value::Kind::Int: return std::to_string(value.asInt());
        case Value::Kind::Float: return number(value.asFloat());
        case Value::Kind::Vector: {
            const Vector vector = value.asVector();
            return list({vector.x, vector.y, vector.z}, {});
        }
        case Value::Kind::String: return quoteJson(value.asString());
        case Value::Kind::List: return list(value.asList(), type.isList() ? type.item() : Type());
        case Value::Kind::Enum: return quoteJson(value.asEnum().name);
        case Value::Kind::Record: return object(value.asRecord(), type);
        default: return "null";
        }
    }

private:
    /// Always with a point, so that it reads back as a float.
    static std::string number(float value) {
        std::string text;
        appendFloat(text, value);
        return !text.contains('.') ? text + ".0" : text;
    }

    std::string list(const std::vector<Value>& items, Type type) const {
        std::string text;
        for (const Value& item : items) {
            text.append(text.empty() ? "" : ", ").append(write(item, type));
        }
        return '[' + text + ']';
    }

    std::string object(const Record& record, Type expected) const {
        const TypeInfo* info = catalogue_ != nullptr ? catalogue_->findType(record.type) : nullptr;
        std::string text;
        if (!record.type.empty() && (info == nullptr || info->type != expected)) {
            text = quoteJson(typeKey) + ": " + quoteJson(record.type);
        }
        for (const auto& [name, value] : record.fields) {
            const auto index = info != nullptr ? indexOfName(info->fields, name) : std::nullopt;
            text.append(text.empty() ? "" : ", ").append(quoteJson(name)).append(": ");
            text.append(write(value, index ? info->fields[*index].type : Type()));
        }
        return '{' + text + '}';
    }

    const Catalogue* catalogue_;
};

} // namespace

Result<Value> fitValue(const Value& loose, Type type, const Catalogue& catalogue) {
    return ValueFitter(catalogue).fit(loose, type);
}

Result<Value> looseValue(const Json& json) {
    switch (json.kind) {
    case Json::Kind::Null: return Value();
    case Json::Kind::Bool: return Value(json.isTrue());
    case Json::Kind::Number: return looseNumber(json);
    case Json::Kind::String: return Value(json.text);
    default: return looseContainer(json);
    }
}

Result<Value> readValue(std::string_view json, Type type, const Catalogue& catalogue) {
    Diagnostics problems;
    const std::optional<Json> parsed = parseJson(makeSource({}, std::string(json)), problems);
    if (!parsed || !problems.empty()) {
        return Refusal{problems.front().message, problems.front().arguments};
    }
    const Result<Value> loose = looseValue(*parsed);
    return loose ? fitValue(*loose, type, catalogue) : loose;
}

std::string writeValue(const Value& value) {
    return ValueWriter(nullptr).write(value, {});
}

std::string writeValue(const Value& value, Type type, const Catalogue& catalogue) {
    return ValueWriter(&catalogue).write(value, type);
}

} // namespace cantrip
