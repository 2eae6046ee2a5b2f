// An operation on an object goes to the object's own override if it has one, and else to the modules and the stage.
// Which object it is shows only while running, so every call of one is lowered to that choice.
#include "core/check/body_checker.h"
#include "core/check/object/messages.h"
#include "core/check/stage_names.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

namespace cantrip {

namespace say = object_messages;

const Method* BodyChecker::operationOf(const Method& method) const {
    return context_.stage ? context_.stage->operationOf(method) : nullptr;
}

/// A call of a game's method or a function, with a value or `omitted` for each parameter.
ExprId BodyChecker::boundCall(const Method& method, std::span<const ExprId> values, Range range, Use use) {
    const bool isGames = method.origin == Origin::Game;
    const bool lenient = !isGames && static_cast<const Function&>(method).lenient;
    const std::vector<Parameter>& parameters = method.parameters;
    const bool endless = !parameters.empty() && parameters.back().variadic;
    std::vector<ExprId> given(values.begin(), values.end());
    given.resize(std::max(given.size(), parameters.size() - (endless ? 1 : 0)), omitted);
    bool fits = endless || given.size() == parameters.size();
    for (std::size_t index = 0; index < given.size() && fits; ++index) {
        const Parameter& parameter = parameters[std::min(index, parameters.size() - 1)];
        if (given[index] != omitted) {
            given[index] = lenient && operationOf(method) == nullptr
                               ? given[index]
                               : fit(given[index], parameter.type, range, parameter.name);
        } else if (isGames && parameter.defaultValue) {
            given[index] = make(Op::Default, parameter.type, range);
            at(given[index]).value = &*parameter.defaultValue;
        } else {
            fits = lenient || parameter.optional;
            given[index] = lenient ? makeNull(range) : make(Op::Constant, TypeKind::Nothing, range);
        }
    }
    if (!fits) {
        report(say::stageLacks, range, {method.name});
        return makeUnknown(range);
    }
    const std::size_t from = pending_.size();
    pending_.append_range(given);
    const ExprId call = makeFromPending(isGames ? Op::GameCall : Op::FunctionCall, method.resultType(), range, from);
    at(call).method = &method;
    at(call).use = use;
    return call;
}

ExprId BodyChecker::stageCall(std::string_view name, std::vector<ExprId> values, Range range,
                              std::optional<NodeId> node) {
    const Method* method = stageMethod(name, range);
    if (method == nullptr) {
        return makeUnknown(range);
    }
    const Use use = method->result ? Use::Needed : Use::Dropped;
    if (operationOf(*method) != nullptr) {
        const bool passedOn = setting_.function != nullptr && setting_.function->operation == operationOf(*method);
        return operate(passedOn ? *setting_.function->hidden : *method, std::move(values),
                       {range, node, use, passedOn});
    }
    const ExprId call = boundCall(*method, values, range, use);
    if (node) {
        at(call).call = {*node, method};
    }
    return call;
}

/// Fills in what is left out: an override passes on what it was given, and others get the defaults.
ExprId BodyChecker::operate(const Method& method, std::vector<ExprId> values, const Operating& how) {
    const Method& operation = *operationOf(method);
    const std::size_t from = pending_.size();
    values.resize(std::max(values.size(), operation.parameters.size()), omitted);
    for (VariableId index = 0; index < values.size(); ++index) {
        const Parameter* parameter = index < operation.parameters.size() ? &operation.parameters[index] : nullptr;
        if (parameter == nullptr ||
            (values[index] == omitted && index > 0 && !how.passedOn && !parameter->defaultValue)) {
            report(say::stageLacks, how.range, {operation.name});
            return sequenceEndingIn(makeUnknown(how.range), from);
        }
        if (values[index] != omitted) {
            // It was written, or the shorthand has worked it out.
        } else if (how.passedOn) {
            values[index] = onVariable(Op::Variable, index, how.range);
        } else if (index == 0) {
            values[index] = ownObject(how.range);
        } else {
            values[index] = make(Op::Default, parameter->type, how.range);
            at(values[index]).value = &*parameter->defaultValue;
        }
        values[index] = held(fit(values[index], parameter->type, how.range, parameter->name));
    }
    return sequenceEndingIn(throughLayers(method, values, how), from);
}

ExprId BodyChecker::throughLayers(const Method& method, std::span<const ExprId> leaves, const Operating& how) {
    const Method& operation = *operationOf(method);
    const Range range = how.range;
    const Type type = how.use == Use::Dropped ? Type(TypeKind::Nothing) : operation.resultType();
    const auto withResult = [&](ExprId call) {
        if (type.is(TypeKind::Nothing)) {
            return call;
        }
        return fit(typeOf(call).is(TypeKind::Nothing) ? make(Op::Sequence, {}, range, {call, makeNull(range)}) : call,
                   type, range);
    };
    const auto shown = [&](ExprId call, std::span<const ExprId> arguments) {
        for (std::size_t index = 0; how.node && index < arguments.size(); ++index) {
            at(arguments[index]).argument = at(leaves[index]).argument;
        }
        if (how.node) {
            at(call).call = {*how.node, &method};
        }
        return call;
    };
    const auto copies = [&] {
        std::vector<ExprId> all;
        std::ranges::transform(leaves, std::back_inserter(all), [&](ExprId leaf) { return again(leaf); });
        return all;
    };

    ExprId isOwn = stageCall(stage_names::hasOverride, {again(leaves[0]), makeText(operation.name, range)}, range);
    isOwn = fit(isOwn, TypeKind::Bool, range);
    if (how.passedOn) {
        // The layers above have had their turn with this object, but not with any other.
        const ExprId isOther = make(Op::NotEqual, TypeKind::Bool, range, {again(leaves[0]), readOf(subject_, range)});
        isOwn = make(Op::And, TypeKind::Bool, range, {isOther, isOwn});
    }
    const std::vector<ExprId> forOwn = copies();
    // A checkpoint tells the places where a run waits by where they start.
    const ExprId own =
        stageCall(stage_names::runOverride,
                  {again(leaves[0]), makeText(operation.name, range), builtInOn("List", Type().list(), range, forOwn)},
                  {range.end, range.end});
    at(own).use = type.is(TypeKind::Nothing) ? Use::Dropped : Use::Needed;
    const std::vector<ExprId> forBelow = copies();
    const ExprId below =
        how.shortcut ? *how.shortcut : shown(boundCall(method, forBelow, range, at(own).use), forBelow);
    return make(Op::If, type, range, {isOwn, withResult(shown(own, forOwn)), withResult(below)});
}

/// Hands the stage a block that takes the operation's arguments as a list.
ExprId BodyChecker::addOverride(const Function& function) {
    const Range range = rangeOf(tree_.node(function.node).token);
    const VariableId list = freshVariable({}, Type().list());
    std::vector<ExprId> values;
    for (std::int64_t index = 0; index < std::ssize(function.parameters); ++index) {
        values.push_back(
            builtInOn("At", {}, range, std::array{readOf(list, range), makeInteger(TypeKind::Int, index, range)}));
    }
    ExprId body = boundCall(function, values, range, function.result ? Use::Needed : Use::Dropped);
    if (!function.result) {
        body = make(Op::Sequence, {}, range, {body, makeNull(range)});
    }
    const ExprId block = make(Op::Block, TypeKind::Func, range, {readOf(list, range), body});
    return stageCall(stage_names::addOverride, {makeText(function.operation->name, range), block}, range);
}

void BodyChecker::bindOperationParameters(const Function& function) {
    const Range heading = rangeOf(tree_.node(function.node).token);
    for (VariableId variable = 0; variable < function.parameters.size(); ++variable) {
        give(variable, function.parameters[variable].type);
    }
    subject_ = at(held(onVariable(Op::Variable, 0, heading))).variable;
    for (std::size_t own = 0; own < function.claims.size(); ++own) {
        const TokenId token = tree_.node(tree_.children(function.node)[own]).token;
        const VariableId claimed = function.claims[own];
        if (token == noToken || claimed == omitted) {
            doubt(token == noToken ? "" : tree_.spelling(token));
            continue;
        }
        const Range range = rangeOf(token);
        const bool asText = function.parameters[claimed].name.empty();
        note(range, NameRole::Variable, asText ? TypeKind::String : function.parameters[claimed].type);
        if (const auto variable = asText ? assignable(tree_.spelling(token), range) : std::nullopt) {
            const ExprId text =
                arithmetic(Op::Add, makeText({}, range), onVariable(Op::Variable, claimed, range), range);
            pending_.push_back(assign(Op::Assign, *variable, text, range));
            // As any parameter, it need not be used.
            pending_.push_back(onVariable(Op::Variable, *variable, range));
        }
    }
}

} // namespace cantrip
