// The nodes that shorthand is lowered with, where the text has nothing of its own for them.
#include "core/check/body_checker.h"
#include "core/check/object/messages.h"
#include "core/check/stage_names.h"

#include <algorithm>
#include <utility>

namespace cantrip {

namespace say = object_messages;

/// Unlike `declare`, it is not shared between passes, which may lower the same text differently.
VariableId BodyChecker::freshVariable(std::string_view name, Type type) {
    const VariableId variable = addVariable(name, Variable::Kind::Let);
    body_.variables[variable].isSet = true;
    body_.variables[variable].type = type.is(TypeKind::Unknown) || type.is(TypeKind::Null) ? Type() : type;
    if (!name.empty()) {
        states_[variable].hides = std::exchange(stateOf(name).let, variable);
        scope_.push_back(variable);
    }
    return variable;
}

ExprId BodyChecker::readOf(VariableId variable, Range range) {
    const ExprId read = make(Op::Variable, body_.variables[variable].type, range);
    at(read).variable = variable;
    return read;
}

/// Works the value out now, by a pending statement, and gives a leaf that stands for it from then on.
ExprId BodyChecker::held(ExprId given) {
    const Op op = at(given).op;
    const Variable* read = op == Op::Variable ? &body_.variables[at(given).variable] : nullptr;
    const bool neverChanges = read != nullptr && (read->kind == Variable::Kind::Common ||
                                                  (read->kind == Variable::Kind::Let && read->name.empty()));
    if (!at(given).call && (op == Op::Constant || op == Op::Default || neverChanges)) {
        return given;
    }
    const Type type = typeOf(given);
    const Range range = at(given).range;
    const VariableId variable = freshVariable({}, type);
    const std::optional<std::uint32_t> argument = std::exchange(at(given).argument, std::nullopt);
    pending_.push_back(make(Op::Let, TypeKind::Nothing, range, {given}));
    at(pending_.back()).variable = variable;
    const ExprId leaf = readOf(variable, range);
    at(leaf).type = type;
    at(leaf).argument = argument;
    return leaf;
}

/// One more use of what `held` gave.
ExprId BodyChecker::again(ExprId leaf) {
    Expr copy = at(leaf);
    copy.argument.reset();
    body_.exprs.push_back(copy);
    return static_cast<ExprId>(body_.exprs.size() - 1);
}

/// The statements that were pushed since `pending_` had that size, and then this.
ExprId BodyChecker::sequenceEndingIn(ExprId last, std::size_t from) {
    if (pending_.size() == from) {
        return last;
    }
    pending_.push_back(last);
    return makeFromPending(Op::Sequence, typeOf(last), at(last).range, from);
}

ExprId BodyChecker::makeText(std::string_view text, Range range) {
    const ExprId constant = make(Op::Constant, TypeKind::String, range);
    at(constant).index = static_cast<std::uint32_t>(body_.strings.size());
    body_.strings.emplace_back(text);
    return constant;
}

ExprId BodyChecker::makeEnum(Type type, std::string_view name, Range range) {
    const auto values =
        type.is(TypeKind::Enum) ? std::span(catalogue_.type(type.id).values) : std::span<const std::string>();
    const auto found = std::ranges::find(values, name);
    if (found == values.end()) {
        report(say::stageLacks, range, {name});
        return makeUnknown(range);
    }
    return makeInteger(type, found - values.begin(), range);
}

ExprId BodyChecker::builtInOn(std::string_view name, Type type, Range range, std::span<const ExprId> values) {
    const std::size_t from = pending_.size();
    pending_.append_range(values);
    const ExprId call = makeFromPending(Op::BuiltInCall, type, range, from);
    at(call).method = findBuiltIn(name);
    return call;
}

/// Whether a call that was lowered to several nodes has its mark on one of those.
bool BodyChecker::holdsCall(ExprId id, NodeId node) const {
    const Expr& expr = body_[id];
    if (!context_.stage || expr.call) {
        return expr.call && expr.call->node == node;
    }
    const bool wraps = expr.op == Op::Sequence || expr.op == Op::If || expr.op == Op::Foreach || expr.op == Op::Loop ||
                       expr.op == Op::Block;
    return wraps && tree_.node(node).kind >= NodeKind::Literal && expr.childCount > 0 &&
           holdsCall(body_.children(expr).back(), node);
}

ExprId BodyChecker::ownObject(Range range) {
    const std::optional<VariableId> object = findCommon(stage_names::object);
    return object ? onVariable(Op::Variable, *object, range) : makeUnknown(range);
}

ExprId BodyChecker::fieldOf(ExprId owner, std::string_view name, Range range) {
    const Type type = typeOf(owner);
    const ExprId step = make(Op::NamedField, TypeKind::Float, range);
    if (type.is(TypeKind::Vector)) {
        at(step).index = static_cast<std::uint32_t>(body_.strings.size());
        body_.strings.emplace_back(name);
    } else if (const auto index =
                   type.is(TypeKind::Object) ? indexOfName(catalogue_.type(type.id).fields, name) : std::nullopt) {
        at(step).op = Op::Field;
        at(step).index = *index;
        at(step).type = catalogue_.type(type.id).fields[*index].type;
    } else {
        if (!type.is(TypeKind::Unknown)) {
            report(say::stageLacks, range, {nameOf(type) + '.' + std::string(name)});
        }
        return makeUnknown(range);
    }
    return make(Op::Chain, typeOf(step), range, {owner, step});
}

/// As the modules have it: shorthand never reaches a function of the script itself.
const Method* BodyChecker::stageMethod(std::string_view name, Range range) {
    const Method* own = catalogue_.findMethod(name);
    if (own == nullptr || !context_.stage || own->domain != context_.stage->domain || !own->signatureKnown) {
        report(say::stageLacks, range, {name});
        return nullptr;
    }
    const Method* top = context_.layers.find(name);
    return operationOf(*top) == own ? top : own;
}

} // namespace cantrip
