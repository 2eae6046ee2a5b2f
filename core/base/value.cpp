#include "core/base/value.h"

namespace cantrip {

Value::Value(std::string value) : Value(Kind::String, std::make_shared<const std::string>(std::move(value))) {}
Value::Value(std::vector<Value> items)
    : Value(Kind::List, std::make_shared<const std::vector<Value>>(std::move(items))) {}
Value::Value(EnumValue value) : Value(Kind::Enum, std::make_shared<const EnumValue>(std::move(value))) {}
Value::Value(Record record) : Value(Kind::Record, std::make_shared<const Record>(std::move(record))) {}

template <class T>
const T& Value::sharedAs(Kind kind) const {
    static const T empty;
    return kind_ == kind ? *static_cast<const T*>(shared_.get()) : empty;
}

const std::string& Value::asString() const {
    return sharedAs<std::string>(Kind::String);
}

const std::vector<Value>& Value::asList() const {
    return sharedAs<std::vector<Value>>(Kind::List);
}

const EnumValue& Value::asEnum() const {
    return sharedAs<EnumValue>(Kind::Enum);
}

const Record& Value::asRecord() const {
    return sharedAs<Record>(Kind::Record);
}

bool Value::operator==(const Value& other) const {
    if (kind_ != other.kind_) {
        return false;
    }
    switch (kind_) {
    case Kind::String: return asString() == other.asString();
    case Kind::List: return asList() == other.asList();
    case Kind::Enum: return asEnum() == other.asEnum();
    case Kind::Record: return asRecord() == other.asRecord();
    default: return int_ == other.int_ && vector_ == other.vector_ && shared_ == other.shared_;
    }
}

} // namespace cantrip
