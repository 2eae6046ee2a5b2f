#include "core/assist/example_values.h"

#include "core/assist/text_search.h"

#include <algorithm>

namespace cantrip {

std::optional<Value> exampleFor(const Parameter& parameter, const Catalogue& catalogue) {
    const std::string key = searchKey(parameter.name);
    const auto isItsName = [&](const std::string& name) { return searchKey(name) == key; };
    std::optional<Value> first;
    for (const Method& method : catalogue.methods()) {
        const std::optional<MethodResult>& result = method.result;
        if (!result || result->type != parameter.type ||
            result->example.value_or(Value()).kind() != Value::Kind::Record) {
            continue;
        }
        if (isItsName(method.name) || std::ranges::any_of(method.aliases, isItsName)) {
            return result->example;
        }
        if (!first) {
            first = result->example;
        }
    }
    return first;
}

} // namespace cantrip
