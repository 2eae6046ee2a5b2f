// What an unknown name was meant to be.
#include "core/base/spelling.h"
#include "core/check/body_checker.h"
#include "core/check/messages.h"
#include "core/syntax/glued_keyword.h"

#include <algorithm>

namespace cantrip {
namespace {

namespace say = check_messages;

/// Listing a method takes about as long as this many comparisons.
constexpr std::int64_t comparisonsToList = 8;

} // namespace

/// Left until the last pass, because it looks through every name that there is.
void BodyChecker::addSuggestions() {
    std::vector<std::string_view> names;
    std::size_t values = 0;
    for (Diagnostic& diagnostic : report_.diagnostics) {
        const bool isCall = diagnostic.message == &say::unknownMethod;
        if ((!isCall && diagnostic.message != &say::unknownName) || context_.spareComparisons < 0) {
            continue;
        }
        const std::string typed = diagnostic.arguments[0];
        if (!isCall && belongsToScript(typed)) {
            diagnostic.message = &say::scriptVariableInFunction;
            continue;
        }
        if (names.empty()) {
            names = valueNames();
            values = names.size();
            for (const Method* method : context_.layers.methods()) {
                names.emplace_back(method->name);
                names.insert(names.end(), method->aliases.begin(), method->aliases.end());
            }
            context_.spareComparisons -= comparisonsToList * std::ssize(names);
        }
        context_.spareComparisons -= std::ssize(names);
        const auto isKnown = [&](std::string_view name) { return std::ranges::find(names, name) != names.end(); };
        if (std::string spaced = spacedOut(typed, isKnown); !spaced.empty()) {
            diagnostic.message = isCall ? &say::gluedMethod : &say::gluedName;
            diagnostic.arguments.push_back(std::move(spaced));
            continue;
        }
        std::string_view nearest = nearestName(typed, std::span(names).subspan(isCall ? values : 0));
        if (!isCall && isFarFetchedValue(typed, nearest)) {
            nearest = nearestName(typed, std::span(names).first(values));
        }
        if (!nearest.empty() && nearest != typed) {
            diagnostic.message = isCall ? &say::unknownMethodNear : &say::unknownNameNear;
            diagnostic.arguments.emplace_back(nearest);
        }
    }
}

std::vector<std::string_view> BodyChecker::valueNames() const {
    std::vector<std::string_view> names;
    names.reserve(body_.variables.size());
    for (const Variable& variable : body_.variables) {
        names.push_back(variable.isSet ? variable.name : std::string_view());
    }
    // A domain that is worked out from the uses would have grown to serve the name that was meant.
    const bool mayGrow = !setting_.domain || setting_.domainInferred;
    const DomainId current = setting_.domain.value_or(noDomain);
    for (DomainId id = 0; id < std::ssize(catalogue_.domains()); ++id) {
        if (id == current || (mayGrow && catalogue_.serves(id, current))) {
            for (const Parameter& parameter : catalogue_.commonParameters(id)) {
                names.emplace_back(parameter.name);
            }
        }
    }
    return names;
}

/// For the script's functions, which are checked after its top level.
void BodyChecker::shareVariableNames() {
    const auto isFunction = [&](NodeId node) { return tree_.node(node).kind == NodeKind::Function; };
    if (std::ranges::none_of(tree_.children(tree_.root()), isFunction)) {
        return;
    }
    for (const Variable& variable : body_.variables) {
        if (variable.isSet) {
            context_.scriptVariables.insert(variable.name);
        }
    }
}

bool BodyChecker::belongsToScript(const std::string& name) const {
    return setting_.function != nullptr &&
           (context_.scriptVariables.contains(name) ||
            (setting_.machine != nullptr && indexOfName(setting_.machine->variables, name).has_value()));
}

/// A method that needs arguments cannot stand as a bare name, so only a very near one is worth suggesting.
bool BodyChecker::isFarFetchedValue(std::string_view typed, std::string_view name) const {
    const Method* method = findMethod(name);
    return method != nullptr && !method->parameters.empty() && !method->parameters.front().optional &&
           slipDistance(typed, name) > 1U;
}

} // namespace cantrip
