#include "core/check/body_checker.h"
#include "core/check/messages.h"
#include "core/check/type_rules.h"

#include <algorithm>
#include <utility>

namespace cantrip {
namespace {

namespace say = check_messages;

bool isExpression(NodeKind kind) {
    return kind >= NodeKind::Literal;
}

} // namespace

/// The sequence has a type if its last statement gives a value and `lastUse` asks for one.
ExprId BodyChecker::statements(NodeId parent, Use lastUse, Type expected) {
    std::span<const NodeId> all = tree_.children(parent);
    while (!all.empty() && tree_.node(all.back()).kind == NodeKind::Function) {
        all = all.first(all.size() - 1);
    }
    const std::size_t from = pending_.size();
    const std::size_t scope = scope_.size();
    const bool wasQuiet = quiet_;
    Type type = TypeKind::Nothing;
    for (const NodeId& node : all) {
        quiet_ = tree_.node(node).broken;
        if (&node != &all.back() || lastUse == Use::Dropped || !isExpression(tree_.node(node).kind)) {
            pending_.push_back(asStatement(statement(node), node, tree_.node(node).firstToken));
            continue;
        }
        ExprId last = asStatement(expression(node, expected, lastUse), node, tree_.node(node).firstToken);
        if (parent == tree_.root() && !typeOf(last).is(TypeKind::Nothing)) {
            last = fit(last, expected, tree_.range(node));
        }
        type = typeOf(last);
        pending_.push_back(last);
    }
    quiet_ = wasQuiet;
    leaveScope(scope);
    return makeFromPending(Op::Sequence, type, tree_.range(parent), from);
}

/// Marks what a debugger stops at, where a call does not already give it a place to.
ExprId BodyChecker::asStatement(ExprId id, NodeId node, TokenId word) {
    const NodeKind kind = tree_.node(node).kind;
    const std::span<const NodeId> parts = tree_.children(node);
    const auto markChild = [&](std::size_t index, NodeId shown, TokenId keyword) {
        at(body_.children(at(id))[index]).statement = {shown, keyword};
    };
    if (kind == NodeKind::If && at(id).op == Op::If) {
        for (std::size_t index = 0; index + 1 < parts.size(); index += 2) {
            markChild(index, parts[index], word);
        }
    } else if (kind == NodeKind::While || kind == NodeKind::For) {
        markChild(0, parts[0], word);
    } else if (kind == NodeKind::Return && !parts.empty()) {
        markChild(0, node, word);
    } else if (kind != NodeKind::Function && kind != NodeKind::DomainLine && kind != NodeKind::Body && !at(id).call &&
               !holdsCall(id, node)) {
        at(id).statement = {node, word};
    }
    return id;
}

ExprId BodyChecker::statement(NodeId node) {
    if (const auto lowered = isObjectScript() ? objectStatement(node) : std::nullopt) {
        return *lowered;
    }
    const Node& syntax = tree_.node(node);
    const std::span<const NodeId> parts = tree_.children(node);
    const Range range = rangeOf(syntax.firstToken);
    const std::string_view variable = syntax.token == noToken ? "" : tree_.spelling(syntax.token);
    switch (syntax.kind) {
    case NodeKind::DomainLine:
    case NodeKind::Function: return make(Op::Sequence, TypeKind::Nothing, range);
    case NodeKind::Assign: return assignment(node);
    case NodeKind::If: return ifStatement(node);
    case NodeKind::Return: return returnStatement(node);
    case NodeKind::Break: return make(Op::Break, TypeKind::Nothing, range);
    case NodeKind::Continue: return make(Op::Continue, TypeKind::Nothing, range);
    case NodeKind::Let: {
        const ExprId given = value(parts[0]);
        if (syntax.token != noToken) {
            note(rangeOf(syntax.token), NameRole::Variable, typeOf(given));
        }
        return assign(Op::Let, declare(variable, typeOf(given)), given, range);
    }
    case NodeKind::While: {
        const LoopStart loop = enterLoop();
        const ExprId test = condition(parts[0]);
        const ExprId body = statements(parts[1], Use::Dropped);
        leaveLoop(loop);
        return make(Op::While, TypeKind::Nothing, range, {test, body});
    }
    case NodeKind::For: {
        const ExprId loop = eachItem(valueOfType(parts[0], Type().list()), variable, parts[1], range);
        if (syntax.token != noToken) {
            note(rangeOf(syntax.token), NameRole::Variable, body_.variables[at(loop).variable].type);
        }
        return loop;
    }
    default: return expression(node, {}, Use::Dropped);
    }
}

ExprId BodyChecker::assignment(NodeId node) {
    const NodeId target = tree_.children(node)[0];
    const NodeId given = tree_.children(node)[1];
    const TokenId operation = tree_.node(node).token;
    const Node& targetSyntax = tree_.node(target);
    if (targetSyntax.kind == NodeKind::Field && tree_.token(targetSyntax.endToken - 1).kind == TokenKind::Name) {
        return fieldAssignment(node);
    }
    if (targetSyntax.kind != NodeKind::Name) {
        return make(Op::Sequence, TypeKind::Nothing, {}, {value(target), value(given)});
    }
    const Range range = rangeOf(targetSyntax.token);
    const auto variable = assignable(tree_.spelling(targetSyntax.token), range);
    if (!variable) {
        return value(given);
    }
    ExprId result = 0;
    if (tree_.token(operation).kind == TokenKind::Assign) {
        result = value(given, declaredType(*variable));
    } else {
        const ExprId old = onVariable(Op::Variable, *variable, range);
        result = arithmetic(operatorOf(tree_.token(operation).kind), old, value(given), rangeOf(operation));
    }
    result = fitAssigned(result, declaredType(*variable), target, operation, given);
    const ExprId expr = assign(Op::Assign, *variable, result, range);
    note(range, NameRole::Variable, body_.variables[*variable].type);
    return expr;
}

ExprId BodyChecker::fieldAssignment(NodeId node) {
    const NodeId target = tree_.children(node)[0];
    const NodeId given = tree_.children(node)[1];
    const TokenId operation = tree_.node(node).token;
    const TokenId last = tree_.node(target).endToken - 1;
    const Range range = rangeOf(last);
    if (isRow(tree_.children(target)[0])) {
        report(say::rowAssigned, tree_.range(target));
        value(given);
        return makeUnknown(range);
    }
    const ExprId owner = fields(target, last);
    if (const auto lowered = context_.stage ? thingFieldAssignment(owner, node) : std::nullopt) {
        return *lowered;
    }
    const Type ownerType = typeOf(owner);
    const ExprId read = fieldStep(ownerType, last);
    const bool declared = at(read).op == Op::Field;
    // A stand-in plays the game, which may change any field.
    const bool playsGame = setting_.function != nullptr && setting_.function->standsInFor != nullptr;
    const bool readOnly = declared ? !playsGame && !catalogue_.type(ownerType.id).fields[at(read).index].writable
                                   : ownerType.is(TypeKind::Vector);
    if (readOnly && !typeOf(read).is(TypeKind::Unknown)) {
        reportTypes(say::readOnlyField, range, tree_.spelling(last), ownerType);
    }
    const auto store = [&](ExprId object, ExprId result) {
        const ExprId stored = fitAssigned(result, typeOf(read), target, operation, given);
        const ExprId expr =
            make(declared ? Op::SetField : Op::SetNamedField, TypeKind::Nothing, range, {object, stored});
        at(expr).index = at(read).index;
        return expr;
    };
    if (tree_.token(operation).kind == TokenKind::Assign) {
        return store(owner, value(given, typeOf(read)));
    }
    // The object is worked out once, into a variable with no name.
    const std::size_t scope = scope_.size();
    const VariableId object = declare({}, ownerType);
    leaveScope(scope);
    const ExprId keep = assign(Op::Let, object, owner, range);
    const ExprId old = make(Op::Chain, typeOf(read), range, {onVariable(Op::Variable, object, range), read});
    const ExprId result = arithmetic(operatorOf(tree_.token(operation).kind), old, value(given), rangeOf(operation));
    return make(Op::Sequence, TypeKind::Nothing, range, {keep, store(onVariable(Op::Variable, object, range), result)});
}

ExprId BodyChecker::ifStatement(NodeId node) {
    const std::size_t from = pending_.size();
    for (const NodeId part : tree_.children(node)) {
        pending_.push_back(tree_.node(part).kind == NodeKind::Body ? statements(part, Use::Dropped) : condition(part));
    }
    return makeFromPending(Op::If, TypeKind::Nothing, rangeOf(tree_.node(node).token), from);
}

ExprId BodyChecker::returnStatement(NodeId node) {
    const Range range = rangeOf(tree_.node(node).token);
    if (tree_.children(node).empty()) {
        return make(Op::Return, TypeKind::Nothing, range);
    }
    const Function* function = setting_.function;
    Type wanted = setting_.result.value_or(Type());
    if (function != nullptr && function->result) {
        wanted = function->result->type;
    } else if (function != nullptr) {
        report(say::standInHasNoResult, range, {function->name});
    }
    returnsValue_ = true;
    return make(Op::Return, TypeKind::Nothing, range, {valueOfType(tree_.children(node)[0], wanted)});
}

/// Both `for` and `Foreach`.
ExprId BodyChecker::eachItem(ExprId list, std::string_view variable, NodeId body, Range range) {
    const std::size_t scope = scope_.size();
    const LoopStart loop = enterLoop();
    const VariableId item = declare(variable, typeOf(list).isList() ? typeOf(list).item() : TypeKind::Unknown);
    const bool isBody = tree_.node(body).kind == NodeKind::Body;
    const ExprId pass = isBody ? statements(body, Use::Dropped) : inlineBlock(body, TypeKind::Action, {&item, 1});
    leaveLoop(loop);
    leaveScope(scope);
    const ExprId expr = make(Op::Foreach, TypeKind::Nothing, range, {list, pass});
    at(expr).variable = item;
    return expr;
}

} // namespace cantrip
