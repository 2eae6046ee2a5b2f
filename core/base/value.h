// A value as plain data, for everything outside the virtual machine: defaults, examples, common parameters, results.
// It never changes, copies cheaply and belongs to no runtime.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cantrip {

struct Vector {
    float x = 0;
    float y = 0;
    float z = 0;

    bool operator==(const Vector&) const = default;
};

struct EnumValue {
    std::string type;
    std::string name;

    bool operator==(const EnumValue&) const = default;
};

struct Record;

class Value {
public:
    /// A handle is a live object or block: only the runtime that made it can use it.
    enum class Kind : std::uint8_t { Null, Bool, Int, Float, Vector, String, List, Enum, Record, Handle };

    Value() = default;
    Value(bool value) : kind_(Kind::Bool), int_(value ? 1 : 0) {}
    Value(int value) : kind_(Kind::Int), int_(value) {}
    Value(std::int64_t value) : kind_(Kind::Int), int_(value) {}
    Value(float value) : kind_(Kind::Float), vector_{value, 0, 0} {}
    Value(double value) : Value(static_cast<float>(value)) {}
    Value(Vector value) : kind_(Kind::Vector), vector_(value) {}
    Value(const char* value) : Value(std::string(value)) {}
    Value(std::string value);
    Value(std::vector<Value> items);
    Value(EnumValue value);
    Value(Record record);
    /// Any other pointer would quietly become a bool.
    Value(const void*) = delete;

    static Value handle(std::shared_ptr<const void> held) { return {Kind::Handle, std::move(held)}; }

    Kind kind() const { return kind_; }
    bool isNull() const { return kind_ == Kind::Null; }

    // Each gives false, zero or empty for a value of another kind, except that an int reads as a float.
    bool asBool() const { return kind_ == Kind::Bool && int_ != 0; }
    std::int64_t asInt() const { return kind_ == Kind::Int ? int_ : 0; }
    float asFloat() const { return kind_ == Kind::Float ? vector_.x : static_cast<float>(asInt()); }
    Vector asVector() const { return kind_ == Kind::Vector ? vector_ : Vector{}; }
    const std::string& asString() const;
    const std::vector<Value>& asList() const;
    const EnumValue& asEnum() const;
    const Record& asRecord() const;
    /// The same for all copies of one string, list, enum, record or handle.
    const void* identity() const { return shared_.get(); }

    /// By kind and content; handles by identity.
    bool operator==(const Value& other) const;

private:
    Value(Kind kind, std::shared_ptr<const void> shared) : kind_(kind), shared_(std::move(shared)) {}

    template <class T>
    const T& sharedAs(Kind kind) const;

    Kind kind_ = Kind::Null;
    Vector vector_;
    std::int64_t int_ = 0;
    std::shared_ptr<const void> shared_;
};

/// An object where there is no game: its type's name and the fields that are known.
struct Record {
    std::string type;
    std::vector<std::pair<std::string, Value>> fields;
    /// Records with the same id are the same object. 0 is a new one each time.
    std::uint64_t id = 0;

    bool operator==(const Record&) const = default;
};

} // namespace cantrip
