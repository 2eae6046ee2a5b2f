#include "core/catalogue/value_fitter.h"

#include "core/base/limits.h"
#include "core/catalogue/messages.h"
#include "core/catalogue/value_json.h"

#include <cmath>

namespace cantrip {
namespace {

using Kind = Value::Kind;

bool isFinite(const Value& value) {
    const Vector vector = value.asVector();
    return std::isfinite(value.asFloat()) && std::isfinite(vector.x) && std::isfinite(vector.y) &&
           std::isfinite(vector.z);
}

bool fitsAsItIs(Kind kind, TypeKind type) {
    switch (kind) {
    case Kind::Null: return type == TypeKind::Object || type == TypeKind::Action || type == TypeKind::Null;
    case Kind::Bool: return type == TypeKind::Bool;
    case Kind::Int: return type == TypeKind::Int || type == TypeKind::Number;
    case Kind::Float: return type == TypeKind::Float || type == TypeKind::Number;
    case Kind::Vector: return type == TypeKind::Vector;
    case Kind::String: return type == TypeKind::String;
    case Kind::Handle: return type == TypeKind::Object || type == TypeKind::Action || type == TypeKind::Func;
    default: return false;
    }
}

/// The first few, as a reminder of what would have been right.
template <class Entries, class NameOf>
std::string someNames(const Entries& entries, NameOf nameOf) {
    std::string names;
    for (auto entry = entries.begin(); entry != entries.end() && names.size() <= 200; ++entry) {
        names.append(names.empty() ? "" : ", ").append(nameOf(*entry));
    }
    return names.empty() ? "-" : shorten(names, 200);
}

} // namespace

Result<Value> ValueFitter::fit(const Value& loose, Type type, std::string_view subject) {
    trail_.assign(subject.empty() ? 0 : 1, subject);
    return fitPart(loose, type, 0);
}

Result<Value> ValueFitter::fitPart(const Value& loose, Type type, std::uint32_t depth) {
    if (depth >= Limits().listLevels && (loose.kind() == Kind::List || loose.kind() == Kind::Record)) {
        return refuse(catalogue_messages::valueTooDeep, {std::to_string(Limits().listLevels)});
    }
    if (!isFinite(loose)) {
        return refuse(catalogue_messages::notFinite, {});
    }
    if (type.isList()) {
        return loose.kind() == Kind::List ? fitList(loose, type.item(), depth) : mismatch(loose, type);
    }
    if (fitsAsItIs(loose.kind(), type.kind)) {
        return loose;
    }
    switch (type.kind) {
    case TypeKind::Any:
    case TypeKind::Unknown:
        if (loose.kind() == Kind::List) {
            return fitList(loose, type, depth);
        }
        return loose.kind() == Kind::Record ? fitRecord(loose, type, depth) : loose;
    case TypeKind::Float: return loose.kind() == Kind::Int ? Result(Value(loose.asFloat())) : mismatch(loose, type);
    case TypeKind::Vector: return fitVector(loose);
    case TypeKind::Enum: return fitEnum(loose, catalogue_.type(type.id));
    case TypeKind::Object: return loose.kind() == Kind::Record ? fitRecord(loose, type, depth) : mismatch(loose, type);
    default: return mismatch(loose, type);
    }
}

Result<Value> ValueFitter::fitList(const Value& loose, Type item, std::uint32_t depth) {
    std::vector<Value> items;
    items.reserve(loose.asList().size());
    for (const Value& each : loose.asList()) {
        Result<Value> fitted = fitPart(each, item, depth + 1);
        if (!fitted) {
            return fitted;
        }
        items.push_back(std::move(*fitted));
    }
    return Value(std::move(items));
}

Result<Value> ValueFitter::fitVector(const Value& loose) {
    if (loose.asList().size() != 3) {
        return mismatch(loose, TypeKind::Vector);
    }
    Result<Value> numbers = fitList(loose, TypeKind::Float, 0);
    if (!numbers) {
        return numbers;
    }
    const std::vector<Value>& parts = numbers->asList();
    return Value(Vector{parts[0].asFloat(), parts[1].asFloat(), parts[2].asFloat()});
}

Result<Value> ValueFitter::fitEnum(const Value& loose, const TypeInfo& type) {
    const bool ofThisEnum = loose.kind() == Kind::Enum && loose.asEnum().type == type.name;
    std::string_view name = ofThisEnum ? loose.asEnum().name : loose.asString();
    if (name.starts_with(type.name + '.')) {
        name.remove_prefix(type.name.size() + 1);
    }
    if (!indexOfMember(type, name)) {
        return refuse(catalogue_messages::notAnEnumValue,
                      {writeValue(loose), type.name, someNames(type.values, [](const auto& each) { return each; })});
    }
    return Value(EnumValue{type.name, std::string(name)});
}

Result<Value> ValueFitter::fitRecord(const Value& loose, Type type, std::uint32_t depth) {
    const Record& record = loose.asRecord();
    const bool expected = type.is(TypeKind::Object);
    if (record.type.empty() && !expected) {
        return refuse(catalogue_messages::objectOfNoType, {});
    }
    const TypeInfo* info = record.type.empty() ? &catalogue_.type(type.id) : catalogue_.findType(record.type);
    if (info == nullptr || !info->type.is(TypeKind::Object) ||
        (expected && !catalogue_.extends(info->type.id, type.id))) {
        return refuse(catalogue_messages::wrongObjectType, {record.type, catalogue_.typeName(type)});
    }
    Record fitted{info->name, {}};
    for (const auto& [name, value] : record.fields) {
        const std::optional<std::size_t> index = indexOfMember(*info, name);
        if (!index) {
            return refuse(catalogue_messages::noSuchField,
                          {name, info->name, someNames(info->fields, [](const Field& each) { return each.name; })});
        }
        trail_.emplace_back(name);
        Result<Value> field = fitPart(value, info->fields[*index].type, depth + 1);
        if (!field) {
            return field;
        }
        trail_.pop_back();
        fitted.fields.emplace_back(name, std::move(*field));
    }
    return Value(std::move(fitted));
}

std::optional<std::size_t> ValueFitter::indexOfMember(const TypeInfo& type, std::string_view name) {
    auto& members = members_[type.type.id];
    if (members.empty()) {
        for (const Field& field : type.fields) {
            members.emplace(field.name, members.size());
        }
        for (const std::string& value : type.values) {
            members.emplace(value, members.size());
        }
    }
    const auto found = members.find(name);
    return found == members.end() ? std::nullopt : std::optional(found->second);
}

Refusal ValueFitter::mismatch(const Value& loose, Type type) const {
    const Message* message = &catalogue_messages::notOfType;
    if (type.is(TypeKind::Vector)) {
        message = &catalogue_messages::notAVector;
    } else if (type.is(TypeKind::Object)) {
        message = &catalogue_messages::notAnObject;
    }
    return refuse(*message, {shorten(writeValue(loose), 60), catalogue_.typeName(type)});
}

Refusal ValueFitter::refuse(const Message& message, std::vector<std::string> arguments) const {
    std::string subject;
    for (const std::string_view step : trail_) {
        subject.append(subject.empty() ? "" : ".").append(step);
    }
    arguments.insert(arguments.begin(), subject.empty() ? subject : subject + ": ");
    return {&message, std::move(arguments)};
}

} // namespace cantrip
