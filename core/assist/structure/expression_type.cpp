#include "core/assist/structure/expression_type.h"

#include "core/assist/structure/rows.h"
#include "core/check/type_rules.h"

namespace cantrip {
namespace {

Type typeOfLiteral(TokenKind kind) {
    switch (kind) {
    case TokenKind::Int: return TypeKind::Int;
    case TokenKind::Float: return TypeKind::Float;
    case TokenKind::String: return TypeKind::String;
    case TokenKind::Null: return TypeKind::Null;
    default: return TypeKind::Bool;
    }
}

Op operationOf(TokenKind kind) {
    switch (kind) {
    case TokenKind::Plus: return Op::Add;
    case TokenKind::Minus: return Op::Subtract;
    case TokenKind::Star: return Op::Multiply;
    case TokenKind::Slash: return Op::Divide;
    default: return Op::Remainder;
    }
}

} // namespace

Type slotTypeOf(const Method& method, const Parameter& parameter) {
    using enum BuiltIn;
    if (!parameter.type.is(TypeKind::Func)) {
        return parameter.type;
    }
    const bool tests = method.builtIn == If || method.builtIn == While || method.builtIn == WaitUntil;
    return tests ? TypeKind::Bool : TypeKind::Any;
}

Type typeOfExpression(const CheckedSource& checked, NodeId expression) {
    const SyntaxTree& tree = *checked.tree;
    const Node& node = tree.node(expression);
    const std::span<const NodeId> parts = tree.children(expression);
    const auto typeOfName = [&](TokenId token) {
        const NameUse* use = nameAt(checked.names, tree.token(token).range.begin);
        return use != nullptr ? use->type : TypeKind::Unknown;
    };
    if (bindingOf(tree, expression) <= Binding::Comparison) {
        return TypeKind::Bool;
    }
    switch (node.kind) {
    case NodeKind::Literal: return typeOfLiteral(tree.token(node.token).kind);
    case NodeKind::Name:
    case NodeKind::Call: return typeOfName(node.token);
    case NodeKind::Field: return typeOfName(node.endToken - 1);
    case NodeKind::NewAction:
    case NodeKind::Braces: return TypeKind::Action;
    case NodeKind::NewFunc: return TypeKind::Func;
    case NodeKind::Unary:
    case NodeKind::Parentheses: return typeOfExpression(checked, parts[0]);
    case NodeKind::Chain: {
        Type type = typeOfExpression(checked, parts[0]);
        for (const NodeId operand : parts.subspan(1)) {
            const Op operation = operationOf(tree.token(tree.node(operand).firstToken - 1).kind);
            type = arithmeticOf(operation, type, typeOfExpression(checked, operand)).value_or(TypeKind::Unknown);
        }
        return type;
    }
    case NodeKind::Error: return TypeKind::Unknown;
    default: return TypeKind::Nothing;
    }
}

} // namespace cantrip
