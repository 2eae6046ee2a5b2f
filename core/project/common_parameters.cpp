#include "core/project/common_parameters.h"

#include "core/base/spelling.h"
#include "core/catalogue/value_json.h"
#include "core/project/messages.h"

#include <algorithm>
#include <set>

namespace cantrip {
namespace {

Result<> checkThatSomeDomainHas(const std::string& name, const Catalogue& catalogue) {
    std::set<std::string_view> names;
    for (const Domain& domain : catalogue.domains()) {
        for (const Parameter& parameter : domain.parameters) {
            names.insert(parameter.name);
        }
    }
    if (names.contains(name)) {
        return {};
    }
    if (names.empty()) {
        return Refusal{&project_messages::noCommonParameters, {name}};
    }
    const std::string meant(nearestName(name, names));
    return Refusal{meant.empty() ? &project_messages::unknownCommon : &project_messages::misspeltCommon, {name, meant}};
}

} // namespace

Result<> assignCommonParameter(std::string_view assignment, DomainId domain, const Catalogue& catalogue,
                               std::map<std::string, Value>& values) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos || equals == 0) {
        return Refusal{&project_messages::notAnAssignment, {}};
    }
    const std::string name(assignment.substr(0, equals));
    const std::span<const Parameter> parameters = catalogue.commonParameters(domain);
    const auto parameter = std::ranges::find(parameters, name, &Parameter::name);
    if (parameter == parameters.end()) {
        return checkThatSomeDomainHas(name, catalogue);
    }
    Result<Value> value = readValue(assignment.substr(equals + 1), parameter->type, catalogue);
    if (!value) {
        return value.refusal();
    }
    values[name] = std::move(*value);
    return {};
}

} // namespace cantrip
