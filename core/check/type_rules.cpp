#include "core/check/type_rules.h"

namespace cantrip {
namespace {

bool isOpen(Type type) {
    return type.is(TypeKind::Any) || type.is(TypeKind::Unknown);
}

bool takesArithmetic(Op op, Type operand) {
    return isOpen(operand) || operand.isNumeric() || (operand.is(TypeKind::Vector) && op != Op::Remainder);
}

} // namespace

Op operatorOf(TokenKind kind) {
    switch (kind) {
    case TokenKind::Or: return Op::Or;
    case TokenKind::And: return Op::And;
    case TokenKind::Equal: return Op::Equal;
    case TokenKind::NotEqual: return Op::NotEqual;
    case TokenKind::Less: return Op::Less;
    case TokenKind::LessEqual: return Op::LessEqual;
    case TokenKind::Greater: return Op::Greater;
    case TokenKind::GreaterEqual: return Op::GreaterEqual;
    case TokenKind::PlusAssign:
    case TokenKind::Plus: return Op::Add;
    case TokenKind::MinusAssign:
    case TokenKind::Minus: return Op::Subtract;
    case TokenKind::StarAssign:
    case TokenKind::Star: return Op::Multiply;
    case TokenKind::SlashAssign:
    case TokenKind::Slash: return Op::Divide;
    default: return Op::Remainder;
    }
}

Fit fitOf(Type given, Type wanted, const Catalogue& catalogue) {
    using enum TypeKind;
    if (given == wanted || given.is(Unknown) || isOpen(wanted)) {
        return Fit::Exact;
    }
    if (given.is(Any) || (given.isNumeric() && wanted.is(Float))) {
        return Fit::Converted;
    }
    if (given.isList() && wanted.isList()) {
        return fitOf(given.item(), wanted.item(), catalogue);
    }
    const bool fits = (given.isNumeric() && wanted.is(Number)) || (given.is(Func) && wanted.is(Action)) ||
                      (given.is(Null) && (wanted.is(Object) || wanted.is(Action))) ||
                      (given.is(Object) && wanted.is(Object) && catalogue.extends(given.id, wanted.id));
    return fits ? Fit::Exact : Fit::Never;
}

Type mixOf(Type left, Type right) {
    using enum TypeKind;
    if (left == right || right.is(Unknown) || (left.is(Object) && right.is(Null))) {
        return left;
    }
    if (left.is(Unknown) || (left.is(Null) && right.is(Object))) {
        return right;
    }
    return left.isNumeric() && right.isNumeric() ? Number : Any;
}

bool canBeEqual(Type left, Type right, const Catalogue& catalogue) {
    if (left.isList() && right.isList()) {
        return canBeEqual(left.item(), right.item(), catalogue);
    }
    return left.is(TypeKind::Null) || right.is(TypeKind::Null) || fitOf(left, right, catalogue) != Fit::Never ||
           fitOf(right, left, catalogue) != Fit::Never;
}

Type numberOf(Type left, Type right) {
    using enum TypeKind;
    for (const TypeKind kind : {Unknown, Float, Any, Number}) {
        if (left.is(kind) || right.is(kind)) {
            return kind;
        }
    }
    return Int;
}

std::optional<Type> arithmeticOf(Op op, Type left, Type right) {
    using enum TypeKind;
    if (op == Op::Add && (left.is(String) || right.is(String))) {
        return String;
    }
    if (left.is(Unknown) || right.is(Unknown)) {
        return Unknown;
    }
    if (left.is(Any) || right.is(Any)) {
        const bool possible = op == Op::Add || (takesArithmetic(op, left) && takesArithmetic(op, right));
        return possible ? std::optional<Type>(Any) : std::nullopt;
    }
    if (left.isNumeric() && right.isNumeric()) {
        return op == Op::Divide ? Float : numberOf(left, right);
    }
    const bool sum = (op == Op::Add || op == Op::Subtract) && left.is(Vector) && right.is(Vector);
    const bool scaled = ((op == Op::Multiply || op == Op::Divide) && left.is(Vector) && right.isNumeric()) ||
                        (op == Op::Multiply && left.isNumeric() && right.is(Vector));
    return sum || scaled ? std::optional<Type>(Vector) : std::nullopt;
}

} // namespace cantrip
