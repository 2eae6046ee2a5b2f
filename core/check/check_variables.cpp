// What a bare name means, and the variables' scopes and types.
#include "core/check/body_checker.h"
#include "core/check/messages.h"
#include "core/check/row.h"
#include "core/check/type_rules.h"

#include <algorithm>
#include <utility>

namespace cantrip {

namespace say = check_messages;

VariableId BodyChecker::addVariable(std::string_view name, Variable::Kind kind) {
    body_.variables.push_back({std::string(name), kind});
    states_.emplace_back();
    return static_cast<VariableId>(body_.variables.size() - 1);
}

BodyChecker::NameState& BodyChecker::stateOf(std::string_view name) {
    const auto [entry, isNew] = names_.try_emplace(std::string(name));
    if (isNew && setting_.machine != nullptr && setting_.function == nullptr) {
        findOnBlackboard(name, entry->second);
    }
    return entry->second;
}

void BodyChecker::findOnBlackboard(std::string_view name, NameState& state) {
    if (const auto index = indexOfName(setting_.machine->variables, name)) {
        state.flat = addVariable(name, Variable::Kind::Blackboard);
        Variable& variable = body_.variables[*state.flat];
        variable.type = setting_.machine->variables[*index].type;
        variable.isSet = true;
        variable.commonIndex = *index;
    }
}

Type BodyChecker::declaredType(VariableId variable) const {
    const Variable& found = body_.variables[variable];
    return found.kind == Variable::Kind::Blackboard ? found.type : Type();
}

VariableId BodyChecker::flatVariable(std::string_view name) {
    NameState& state = stateOf(name);
    if (!state.flat) {
        state.flat = addVariable(name, Variable::Kind::Flat);
    }
    return *state.flat;
}

VariableId BodyChecker::declare(std::string_view name, Type type) {
    if (declaredLets_ == lets_.size()) {
        lets_.push_back(addVariable(name, Variable::Kind::Let));
    }
    const VariableId variable = lets_[declaredLets_++];
    body_.variables[variable].name = name;
    body_.variables[variable].isSet = true;
    states_[variable].hides = std::exchange(stateOf(name).let, variable);
    scope_.push_back(variable);
    give(variable, type);
    return variable;
}

void BodyChecker::leaveScope(std::size_t size) {
    for (; scope_.size() > size; scope_.pop_back()) {
        stateOf(body_.variables[scope_.back()].name).let = states_[scope_.back()].hides;
    }
}

void BodyChecker::give(VariableId variable, Type type) {
    Variable& given = body_.variables[variable];
    if (given.kind == Variable::Kind::Blackboard) {
        return;
    }
    if (variable < usualTypes_.size()) {
        const Type usual = type.is(TypeKind::Null) ? usualTypes_[variable] : mixOf(usualTypes_[variable], type);
        typesChanged_ = std::exchange(usualTypes_[variable], usual) != usual || typesChanged_;
        given.type = TypeKind::Any;
        return;
    }
    const bool open = flatVariablesAreAny_ && given.kind == Variable::Kind::Flat;
    const Type mixed = open ? Type(TypeKind::Any) : mixOf(given.type, type);
    typesChanged_ = typesChanged_ || (mixed != given.type && states_[variable].readInPass);
    given.type = mixed;
}

std::optional<VariableId> BodyChecker::findVariable(std::string_view name) {
    NameState& state = stateOf(name);
    if (state.let) {
        return state.let;
    }
    if (state.flat && body_.variables[*state.flat].isSet) {
        return state.flat;
    }
    state.missed = true;
    return findCommon(name);
}

std::optional<VariableId> BodyChecker::findCommon(std::string_view name) {
    if (!setting_.domain) {
        report_.dependsOnDomain = report_.dependsOnDomain || domainWithParameter(name, catalogue_) != noDomain;
        return std::nullopt;
    }
    const std::span<const Parameter> parameters = catalogue_.commonParameters(*setting_.domain);
    const auto found = std::ranges::find(parameters, name, &Parameter::name);
    if (found == parameters.end()) {
        return std::nullopt;
    }
    NameState& state = stateOf(name);
    if (!state.common) {
        state.common = addVariable(name, Variable::Kind::Common);
    }
    body_.variables[*state.common].commonIndex = static_cast<std::uint32_t>(found - parameters.begin());
    body_.variables[*state.common].type = found->type;
    return state.common;
}

std::optional<VariableId> BodyChecker::assignable(std::string_view name, Range range) {
    NameState& state = stateOf(name);
    std::optional<VariableId> variable = state.let;
    if (!variable && (!state.flat || !body_.variables[*state.flat].isSet)) {
        if (findCommon(name)) {
            report(say::commonAssigned, range, {name});
            return std::nullopt;
        }
        body_.variables[flatVariable(name)].isSet = true;
        namesChanged_ = namesChanged_ || state.missed;
    }
    variable = variable ? variable : state.flat;
    if (variable && !inGameBlock_) {
        states_[*variable].lastAssignment = ++assignments_;
    }
    return variable;
}

ExprId BodyChecker::onVariable(Op op, VariableId variable, Range range) {
    const Variable& read = body_.variables[variable];
    states_[variable].readInPass = true;
    if (inGameBlock_ && read.kind == Variable::Kind::Flat) {
        gameBlockReads_.push_back({variable, range});
    }
    const Type type = read.isSet || read.kind == Variable::Kind::Common ? read.type : TypeKind::Any;
    const ExprId expr = make(op, op == Op::HasVariable ? TypeKind::Bool : type, range);
    at(expr).variable = variable;
    return expr;
}

ExprId BodyChecker::assign(Op op, VariableId variable, ExprId given, Range range) {
    give(variable, typeOf(given));
    const ExprId expr = make(op, TypeKind::Nothing, range, {given});
    at(expr).variable = variable;
    return expr;
}

ExprId BodyChecker::name(NodeId node, Type expected, Use use) {
    const std::string_view text = tree_.spelling(tree_.node(node).token);
    const Range range = rangeOf(tree_.node(node).token);
    if (const auto variable = findVariable(text)) {
        const bool common = body_.variables[*variable].kind == Variable::Kind::Common;
        note(range, common ? NameRole::CommonParameter : NameRole::Variable, body_.variables[*variable].type);
        return asUsualType(onVariable(Op::Variable, *variable, range));
    }
    if (const auto lowered = isObjectScript() ? objectName(node, expected, use) : std::nullopt) {
        return *lowered;
    }
    if (expected.is(TypeKind::Enum)) {
        const std::vector<std::string>& values = catalogue_.type(expected.id).values;
        if (const auto found = std::ranges::find(values, text); found != values.end()) {
            note(range, NameRole::EnumValue, expected);
            return makeInteger(expected, found - values.begin(), range);
        }
    }
    if (const Method* method = findMethod(text)) {
        return call(*method, node, expected, use);
    }
    return unresolvedName(text, range, expected);
}

ExprId BodyChecker::unresolvedName(std::string_view text, Range range, Type expected) {
    const TypeInfo* owner = enumWithValue(text);
    const bool mayBeEnumValue = owner != nullptr && expected.is(TypeKind::Unknown);
    if (mayBeEnumValue || context_.doubtfulNames.contains(text) || assumeCommon(text, range)) {
        return makeUnknown(range);
    }
    if (const DomainId needed = domainWithParameter(text, catalogue_); needed != noDomain) {
        requireDomain(text, needed, range);
    } else if (stateOf(text).doubtful) {
        return makeUnknown(range);
    } else if (text == rowName) {
        report(context_.row.table ? say::bareRow : say::rowOutsideTable, range);
    } else if (text == "_") {
        report(say::emptySlot, range);
    } else if (expected.is(TypeKind::Enum)) {
        report(say::unknownEnumValue, range, {text, nameOf(expected), listNames(catalogue_.type(expected.id).values)});
    } else if (owner != nullptr) {
        report(say::bareEnumValue, range, {text, owner->name});
    } else {
        report(say::unknownName, range, {text});
    }
    return makeUnknown(range);
}

const TypeInfo* BodyChecker::enumWithValue(std::string_view name) const {
    const auto types = catalogue_.types();
    const auto found = std::ranges::find_if(
        types, [&](const TypeInfo& info) { return std::ranges::find(info.values, name) != info.values.end(); });
    return found == types.end() ? nullptr : &*found;
}

void BodyChecker::doubt(std::string_view name) {
    if (NameState& state = stateOf(name); !std::exchange(state.doubtful, true)) {
        namesChanged_ = namesChanged_ || state.missed;
    }
}

/// While the domain is being worked out, counts a name that some domain has as a use of that parameter.
bool BodyChecker::assumeCommon(std::string_view name, Range range) {
    const bool assumed = !setting_.domain && domainWithParameter(name, catalogue_) != noDomain;
    if (assumed) {
        report_.domainUses.push_back({range.begin, nullptr, std::string(name)});
    }
    return assumed;
}

void BodyChecker::requireDomain(std::string_view name, DomainId needed, Range range) {
    if (!setting_.domain || catalogue_.serves(*setting_.domain, needed) || domainReported_) {
        return;
    }
    const auto describe = [&](DomainId id) {
        return id == noDomain ? "-"
                              : catalogue_.domain(id).name + " (" + listNames(catalogue_.commonParameters(id)) + ')';
    };
    report(say::wrongDomain, range, {name, describe(needed), describe(*setting_.domain)});
    domainReported_ = setting_.domainInferred && !quiet_;
}

void BodyChecker::exposeVariables(bool mayBeSet) {
    body_.needsVariableTable = true;
    if (mayBeSet && !flatVariablesAreAny_) {
        flatVariablesAreAny_ = namesChanged_ = true;
    }
}

/// `SetVar`, `GetVar`, `HasVar` and `RemoveVar`.
ExprId BodyChecker::variableCall(const CallSite& site) {
    const BuiltIn id = site.method.builtIn;
    const std::optional<std::string> text = literalText(site.arguments[0]);
    if (!text) {
        exposeVariables(id == BuiltIn::SetVar);
        return plainCall(site, Op::BuiltInCall);
    }
    if (id == BuiltIn::RemoveVar) {
        NameState& state = stateOf(*text);
        if (state.flat && body_.variables[*state.flat].kind == Variable::Kind::Blackboard) {
            report(say::blackboardRemoved, tree_.range(site.arguments[0]), {*text});
        }
        state.missed = state.missed || !body_.variables[flatVariable(*text)].isSet;
        return onVariable(Op::RemoveVariable, flatVariable(*text), site.name);
    }
    if (id == BuiltIn::SetVar) {
        const NameState& state = stateOf(*text);
        const Type wanted = state.flat && !state.let ? declaredType(*state.flat) : Type();
        const ExprId given =
            wanted.is(TypeKind::Any) ? argument(site, 1) : asArgument(valueOfType(site.arguments[1], wanted), 1);
        const auto variable = assignable(*text, tree_.range(site.arguments[0]));
        if (!variable) {
            return makeUnknown(site.name);
        }
        const ExprId expr = assign(Op::Assign, *variable, given, site.name);
        at(expr).type = typeOf(given);
        return expr;
    }
    const auto variable = findVariable(*text);
    if (!variable) {
        assumeCommon(*text, site.name);
        // The game may have added it to the blackboard.
        body_.needsVariableTable =
            body_.needsVariableTable || (setting_.machine != nullptr && setting_.function == nullptr);
    }
    return onVariable(id == BuiltIn::HasVar ? Op::HasVariable : Op::Variable,
                      variable ? *variable : flatVariable(*text), site.name);
}

void BodyChecker::leaveLoop(LoopStart start) {
    const auto first = gameBlockReads_.begin() + static_cast<std::ptrdiff_t>(start.reads);
    std::unordered_set<VariableId> warned;
    const auto kept = std::remove_if(first, gameBlockReads_.end(), [&](const VariableRead& read) {
        const bool changed = states_[read.variable].lastAssignment > start.assignments;
        if (changed && warned.insert(read.variable).second) {
            report(say::sharedWithLoop, read.range, {body_.variables[read.variable].name}, Severity::Warning);
        }
        return changed;
    });
    gameBlockReads_.erase(kept, gameBlockReads_.end());
}

} // namespace cantrip
