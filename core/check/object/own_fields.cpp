// The bare names of an object script, and writes to a thing's fields, which are operations that it may override.
#include "core/check/body_checker.h"
#include "core/check/object/messages.h"
#include "core/check/stage_names.h"
#include "core/check/type_rules.h"
#include "core/syntax/object_words.h"

#include <algorithm>
#include <array>

namespace cantrip {
namespace {

constexpr auto axes = std::to_array<std::string_view>({"x", "y", "z"});

} // namespace

/// For a name that is no variable.
std::optional<ExprId> BodyChecker::objectName(NodeId node, Type expected, Use use) {
    const std::string_view spelt = tree_.spelling(tree_.node(node).token);
    const std::string_view text = inEnglish(spelt);
    const Range range = rangeOf(tree_.node(node).token);
    if (isOwnField(text) || text == "this" || text == stage_names::object) {
        const ExprId object = ownObject(range);
        const ExprId read =
            text == stage_names::object ? object : fieldOf(object, text == "this" ? "Script" : text, range);
        note(range, isOwnField(text) ? NameRole::Field : NameRole::CommonParameter, typeOf(read));
        return read;
    }
    if (text == spelt || findMethod(spelt) != nullptr) {
        return std::nullopt;
    }
    if (expected.is(TypeKind::Enum) && std::ranges::contains(catalogue_.type(expected.id).values, text)) {
        note(range, NameRole::EnumValue, expected);
        return makeEnum(expected, text, range);
    }
    const Method* method = findMethod(text);
    return method != nullptr ? std::optional(call(*method, node, expected, use)) : std::nullopt;
}

/// `x = 1` and `Name = "door"`.
std::optional<ExprId> BodyChecker::objectAssignment(NodeId node) {
    const NodeId target = tree_.children(node)[0];
    const TokenId token = tree_.node(target).token;
    if (tree_.node(target).kind != NodeKind::Name || !isOwnField(tree_.spelling(token)) ||
        findVariable(tree_.spelling(token))) {
        return std::nullopt;
    }
    const std::string_view name = inEnglish(tree_.spelling(token));
    return thingAssignment(ownObject(rangeOf(token)), thingField(name).value_or(ThingField{name}), node);
}

/// `A.x = 1` and `A.rotate.x = 1`, where `owner` is all that stands before the last dot.
std::optional<ExprId> BodyChecker::thingFieldAssignment(ExprId owner, NodeId node) {
    const TokenId last = tree_.node(tree_.children(node)[0]).endToken - 1;
    const Range range = rangeOf(last);
    std::optional<ThingField> field = thingField(tree_.spelling(last));
    if (!field || !context_.stage) {
        return std::nullopt;
    }
    // A vector never changes, so in an object script whatever has its `x` set is a thing.
    const auto mayBeThing = [&](Type type) { return isThing(type) || (isObjectScript() && type.is(TypeKind::Any)); };
    const std::optional<ThingField> whole = thingField(tree_.spelling(last - 2));
    if (field->axis && whole && !whole->axis && !whole->isEnabled() && at(owner).op == Op::Chain) {
        const std::vector<ExprId> steps(std::from_range, body_.children(at(owner)));
        const Op read = at(steps.back()).op;
        if ((read == Op::Field || read == Op::NamedField) && mayBeThing(typeOf(steps[steps.size() - 2]))) {
            const std::size_t from = pending_.size();
            pending_.append_range(std::span(steps).first(steps.size() - 1));
            owner = steps.size() == 2 ? steps[0] : makeFromPending(Op::Chain, typeOf(pending_.back()), range, from);
            pending_.resize(from);
            field = ThingField{whole->name, whole->operation, field->axis};
        }
    }
    if (!mayBeThing(typeOf(owner))) {
        return std::nullopt;
    }
    return thingAssignment(fit(owner, context_.stage->thing, range), *field, node);
}

ExprId BodyChecker::thingAssignment(ExprId thing, ThingField field, NodeId node) {
    const Range range = rangeOf(tree_.node(tree_.children(node)[0]).endToken - 1);
    const NodeId given = tree_.children(node)[1];
    const Token& sign = tree_.token(tree_.node(node).token);
    const std::size_t from = pending_.size();
    thing = held(thing);
    const auto read = [&] {
        const ExprId whole = fieldOf(again(thing), field.name, range);
        return field.axis ? fieldOf(whole, axes[*field.axis], range) : whole;
    };
    const Type type = typeOf(read());
    note(range, NameRole::Field, type);
    if (const Method* marker = catalogue_.findMethod(stage_names::runOverride)) {
        useDomain(*marker, tree_.source()->text(range), range);
    }

    ExprId result = 0;
    std::optional<ExprId> change;
    if (sign.kind == TokenKind::Assign) {
        result = held(field.name == "Name" ? objectNameValue(given) : valueOfType(given, type));
    } else {
        const Op op = operatorOf(sign.kind);
        const ExprId old = held(read());
        const ExprId amount = held(value(given));
        result = held(fit(arithmetic(op, again(old), again(amount), sign.range), type, tree_.range(given)));
        if (op == Op::Add || op == Op::Subtract) {
            change = op == Op::Add ? again(amount) : make(Op::Negate, typeOf(amount), range, {again(amount)});
        }
    }
    if (typeOf(result).is(TypeKind::Unknown) || type.is(TypeKind::Unknown)) {
        return sequenceEndingIn(make(Op::Sequence, TypeKind::Nothing, range), from);
    }
    if (field.isEnabled()) {
        const ExprId choice = make(Op::If, TypeKind::Nothing, range,
                                   {again(result), stageCall(stage_names::enable, {again(thing)}, range),
                                    stageCall(stage_names::disable, {again(thing)}, sign.range)});
        return sequenceEndingIn(choice, from);
    }
    if (!field.operation.empty()) {
        change = fit(change ? *change : arithmetic(Op::Subtract, again(result), read(), range), type, range);
    }
    return sequenceEndingIn(changeThing(thing, field, result, change.value_or(omitted), range), from);
}

ExprId BodyChecker::changeThing(ExprId thing, ThingField field, ExprId result, ExprId change, Range range) {
    const auto onAxis = [&](ExprId own, const auto& other) {
        if (!field.axis) {
            return own;
        }
        std::array<ExprId, 3> parts{};
        for (std::uint32_t axis = 0; axis < parts.size(); ++axis) {
            parts[axis] = axis == *field.axis ? own : other(axis);
        }
        return builtInOn("Vector", TypeKind::Vector, range, parts);
    };
    const auto unchanged = [&](std::uint32_t axis) {
        return fieldOf(fieldOf(again(thing), field.name, range), axes[axis], range);
    };
    const ExprId store = make(Op::SetField, TypeKind::Nothing, range, {again(thing), onAxis(again(result), unchanged)});
    const std::vector<Field>& declared = catalogue_.type(typeOf(thing).id).fields;
    at(store).index = indexOfName(declared, field.name).value_or(0);
    if (!declared[at(store).index].writable) {
        report(object_messages::stageLacks, range, {field.name});
    }
    const Method* method = field.operation.empty() ? nullptr : stageMethod(field.operation, range);
    const Method* operation = method != nullptr ? operationOf(*method) : nullptr;
    if (operation == nullptr || operation->parameters.size() < 3) {
        return store;
    }
    const bool passedOn = setting_.function != nullptr && setting_.function->operation == operation;
    method = passedOn ? setting_.function->hidden : method;
    const ExprId by =
        onAxis(change, [&](std::uint32_t /*axis*/) { return make(Op::Constant, TypeKind::Float, range); });
    // Adding a difference may miss the number that was written by a rounding, so with no override that is stored.
    const bool direct = method == operation && !passedOn;
    return operate(*method, {again(thing), by, makeEnum(operation->parameters[2].type, "Instant", range)},
                   {.range = range, .passedOn = passedOn, .shortcut = direct ? std::optional(store) : std::nullopt});
}

/// `TimeSpeed * 2` and `Time + 60`, or the same as assignments.
std::optional<ExprId> BodyChecker::clockStatement(NodeId node) {
    const Node& syntax = tree_.node(node);
    const std::span<const NodeId> parts = tree_.children(node);
    if ((syntax.kind != NodeKind::Chain && syntax.kind != NodeKind::Assign) ||
        tree_.node(parts[0]).kind != NodeKind::Name) {
        return std::nullopt;
    }
    const std::string_view name = tree_.spelling(syntax.firstToken);
    const Method* clock = findVariable(name) ? nullptr : findMethod(inEnglish(name));
    const TokenKind sign = tree_.token(syntax.token).kind;
    const Op op = sign == TokenKind::Assign ? Op::Assign : operatorOf(sign);
    const Range range = rangeOf(syntax.firstToken);
    const bool calculates = op == Op::Assign || (op >= Op::Add && op <= Op::Divide);
    if (clock != nullptr && clock->name == stage_names::timeSpeed && calculates) {
        ExprId rate = value(parts[0]);
        for (const NodeId part : parts.subspan(1)) {
            const Token& before = tree_.token(tree_.node(part).firstToken - 1);
            rate =
                op == Op::Assign ? value(part) : arithmetic(operatorOf(before.kind), rate, value(part), before.range);
        }
        return stageCall(stage_names::setTimeSpeed, {rate}, range);
    }
    if (clock == nullptr || clock->builtIn != BuiltIn::Time || (op != Op::Add && op != Op::Assign)) {
        return std::nullopt;
    }
    const ExprId now = value(parts[0]);
    ExprId ahead = op == Op::Assign ? arithmetic(Op::Subtract, value(parts[1]), now, range) : value(parts[1]);
    for (const NodeId part : parts.subspan(2)) {
        const Token& before = tree_.token(tree_.node(part).firstToken - 1);
        ahead = arithmetic(operatorOf(before.kind), ahead, value(part), before.range);
    }
    return stageCall(stage_names::runAhead, {ahead}, range);
}

} // namespace cantrip
