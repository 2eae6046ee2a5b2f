#include "core/base/spelling.h"
#include "core/catalogue/value_json.h"
#include "core/fsm/check_steps.h"
#include "core/fsm/machine_reporter.h"
#include "core/fsm/messages.h"
#include "core/syntax/lexer.h"

#include <algorithm>
#include <unordered_set>

namespace cantrip {
namespace {

namespace say = fsm_messages;
using Names = std::unordered_set<std::string_view>;

Value zeroOf(Type type, const Catalogue& catalogue) {
    if (type.isList()) {
        return std::vector<Value>();
    }
    switch (type.kind) {
    case TypeKind::Int: return 0;
    case TypeKind::Float: return 0.0F;
    case TypeKind::Bool: return false;
    case TypeKind::String: return "";
    case TypeKind::Vector: return Vector();
    case TypeKind::Enum: {
        const TypeInfo& info = catalogue.type(type.id);
        return info.values.empty() ? Value() : Value(EnumValue{info.name, info.values.front()});
    }
    default: return {};
    }
}

class StructureChecker {
public:
    StructureChecker(CheckedMachine& machine, const Catalogue& catalogue)
        : definition_(machine.definition), catalogue_(catalogue), reporter_(machine) {}

    MachineContext check() {
        Names variables;
        for (const MachineVariable& variable : definition_.variables) {
            if (claim(variable.name, variables, say::repeatedVariable)) {
                context_.variables.push_back(declare(variable));
            }
        }
        for (const State& state : definition_.states) {
            if (claim(state.name, states_, say::repeatedState)) {
                context_.states.push_back(state.name.text);
            }
        }
        std::ranges::sort(context_.states);
        Names scripts;
        for (const ConcurrentScript& concurrent : definition_.concurrent) {
            claim(concurrent.name, scripts, say::repeatedConcurrent);
        }
        requireState(definition_.start);
        for (const State& state : definition_.states) {
            if (state.isFinal && !state.transitions.empty()) {
                reporter_.error(say::leavesFinalState, state.transitions.front().range, {state.name.text});
            } else {
                checkTransitions(state.transitions, false);
            }
        }
        checkTransitions(definition_.anyState, true);
        return std::move(context_);
    }

private:
    /// What the reader could not read counts as left out, which must not be a second mistake.
    bool isMisread(Range range) const {
        return std::ranges::any_of(definition_.problems, [&](const Diagnostic& problem) {
            return problem.severity == Severity::Error && range.contains(problem.range.begin);
        });
    }

    bool claim(const MachineText& name, Names& taken, const Message& repeated) {
        if (name.empty()) {
            return false;
        }
        const bool isFree = taken.insert(name.text).second;
        if (!isFree) {
            reporter_.error(repeated, name.range, {name.text});
        }
        return isFree;
    }

    Parameter declare(const MachineVariable& variable) {
        Parameter declared{.name = variable.name.text, .type = TypeKind::Unknown, .defaultValue = Value()};
        if (!isName(declared.name) && !isMisread(variable.name.range)) {
            reporter_.error(say::badVariableName, variable.name.range, {declared.name});
        }
        const std::optional<Type> type = variable.type.empty() ? Type() : catalogue_.parseType(variable.type.text);
        if (!type) {
            reporter_.error(say::unknownType, variable.type.range, {variable.type.text});
            return declared;
        }
        declared.type = *type;
        declared.defaultValue = zeroOf(*type, catalogue_);
        if (!variable.value.empty() && !isMisread(variable.value.range)) {
            if (const Result<Value> value = readValue(variable.value.text, *type, catalogue_)) {
                declared.defaultValue = *value;
            } else {
                reporter_.error(*value.refusal().message, variable.value.range, value.refusal().arguments);
            }
        }
        return declared;
    }

    void requireState(const MachineText& name) {
        if (name.empty() || states_.empty() || states_.contains(name.text)) {
            return;
        }
        const std::string_view meant = reporter_.isFull() ? "" : nearestName(name.text, context_.states);
        reporter_.error(meant.empty() ? say::unknownState : say::unknownStateNear, name.range,
                        {name.text, std::string(meant)});
    }

    void checkTransitions(const std::vector<Transition>& transitions, bool fromAnyState) {
        for (const Transition& transition : transitions) {
            requireState(transition.to);
            if (!transition.on.empty()) {
                continue;
            }
            const bool broken = transition.to.empty() || (fromAnyState && !transition.when);
            if (broken && !isMisread(transition.range)) {
                reporter_.error(transition.to.empty() ? say::leadsNowhere : say::anyStateAlwaysPasses,
                                transition.range);
            }
        }
    }

    const MachineDefinition& definition_;
    const Catalogue& catalogue_;
    MachineReporter reporter_;
    MachineContext context_;
    Names states_;
};

} // namespace

void checkStructure(CheckedMachine& machine, const Catalogue& catalogue) {
    machine.context = std::make_shared<const MachineContext>(StructureChecker(machine, catalogue).check());
}

} // namespace cantrip
