// What `fitValue` does, for many values at a time: it indexes each type's names once.
#pragma once

#include "core/base/result.h"
#include "core/catalogue/catalogue.h"

namespace cantrip {

class ValueFitter {
public:
    explicit ValueFitter(const Catalogue& catalogue) : catalogue_(catalogue) {}

    /// A refusal starts with the subject, if there is one, and the field at fault.
    Result<Value> fit(const Value& loose, Type type, std::string_view subject = {});

private:
    Result<Value> fitPart(const Value& loose, Type type, std::uint32_t depth);
    Result<Value> fitList(const Value& loose, Type item, std::uint32_t depth);
    Result<Value> fitVector(const Value& loose);
    Result<Value> fitEnum(const Value& loose, const TypeInfo& type);
    Result<Value> fitRecord(const Value& loose, Type type, std::uint32_t depth);
    std::optional<std::size_t> indexOfMember(const TypeInfo& type, std::string_view name);
    Refusal mismatch(const Value& loose, Type type) const;
    Refusal refuse(const Message& message, std::vector<std::string> arguments) const;

    const Catalogue& catalogue_;
    std::vector<std::string_view> trail_;
    std::unordered_map<TypeId, std::unordered_map<std::string_view, std::size_t>> members_;
};

} // namespace cantrip
