#include "core/check/body_checker.h"
#include "core/check/messages.h"
#include "core/check/type_rules.h"
#include "core/syntax/lexer.h"
#include "core/syntax/object_words.h"

#include <algorithm>
#include <charconv>

namespace cantrip {
namespace {

namespace say = check_messages;

/// Nothing if it is too large. One too small to tell from zero is zero.
std::optional<float> readFloat(std::string_view text) {
    float value = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), value).ec == std::errc()) {
        return value;
    }
    double wide = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), wide).ec == std::errc()) {
        return wide < 1 ? std::optional(static_cast<float>(wide)) : std::nullopt;
    }
    const bool tiny = text.contains('-') ||
                      (text.find_first_of("eE") == std::string_view::npos && text[text.find_first_not_of('0')] == '.');
    return tiny ? std::optional(0.0F) : std::nullopt;
}

std::optional<Type> vectorField(std::string_view name) {
    if (name == "x" || name == "y" || name == "z" || name == "distance") {
        return TypeKind::Float;
    }
    return name == "direction" ? std::optional<Type>(TypeKind::Vector) : std::nullopt;
}

} // namespace

ExprId BodyChecker::expression(NodeId node, Type expected, Use use) {
    const Node& syntax = tree_.node(node);
    switch (syntax.kind) {
    case NodeKind::Literal: return literal(node);
    case NodeKind::Name: return name(node, expected, use);
    case NodeKind::Call: {
        const Method* method = findMethod(tree_.spelling(syntax.token));
        return method != nullptr ? call(*method, node, expected, use) : unknownCall(node);
    }
    case NodeKind::Braces:
    case NodeKind::NewAction: return closure(node, TypeKind::Action, {}, Runner::Script);
    case NodeKind::NewFunc: return closure(node, TypeKind::Func, {}, Runner::Script);
    case NodeKind::Field: return fields(node, syntax.endToken, expected);
    case NodeKind::Chain: return chain(node);
    case NodeKind::Parentheses: return expression(tree_.children(node)[0], expected, use);
    case NodeKind::Direction: return direction(node);
    case NodeKind::Phrase: return phrase(node);
    case NodeKind::Tuple: {
        std::vector<ExprId> parts;
        for (const NodeId part : tree_.children(node)) {
            parts.push_back(valueOfType(part, TypeKind::Float));
        }
        return builtInOn("Vector", TypeKind::Vector, tree_.range(node), parts);
    }
    case NodeKind::Unary:
        if (tree_.token(syntax.token).kind == TokenKind::Minus) {
            return negate(value(tree_.children(node)[0]), rangeOf(syntax.token));
        }
        if (const auto missing = isMissing(tree_.children(node)[0], rangeOf(syntax.token))) {
            return *missing;
        }
        return asOperator(make(Op::Not, TypeKind::Bool, rangeOf(syntax.token), {condition(tree_.children(node)[0])}),
                          node);
    default: return makeUnknown(tree_.range(node));
    }
}

ExprId BodyChecker::value(NodeId node, Type expected) {
    const ExprId expr = expression(node, expected, Use::Needed);
    if (!typeOf(expr).is(TypeKind::Nothing)) {
        return expr;
    }
    const TokenId called = tree_.node(withoutParentheses(node)).token;
    report(say::noResult, rangeOf(called), {tree_.spelling(called)});
    return makeUnknown(rangeOf(called));
}

ExprId BodyChecker::valueOfType(NodeId node, Type wanted, std::string_view parameter) {
    return fit(value(node, wanted), wanted, tree_.range(node), parameter);
}

ExprId BodyChecker::condition(NodeId node) {
    return valueOfType(node, TypeKind::Bool);
}

ExprId BodyChecker::fit(ExprId given, Type wanted, Range range, std::string_view parameter) {
    const Type type = typeOf(given);
    const Fit fits = fitOf(type, wanted, catalogue_);
    if (fits == Fit::Exact) {
        return wanted.is(TypeKind::Any) ? mayBeMissing(given) : given;
    }
    if (fits == Fit::Converted && at(given).op == Op::Constant && type.is(TypeKind::Int)) {
        at(given).real = static_cast<float>(at(given).integer);
        at(given).type = wanted;
        return given;
    }
    if (fits == Fit::Converted) {
        return make(Op::Convert, wanted, range, {given});
    }
    reportMisfit(given, wanted, range, parameter);
    return makeUnknown(range);
}

ExprId BodyChecker::literal(NodeId node) {
    const TokenId token = tree_.node(node).token;
    const std::string_view text = tree_.spelling(token);
    const Range range = rangeOf(token);
    switch (tree_.token(token).kind) {
    case TokenKind::True: return makeInteger(TypeKind::Bool, 1, range);
    case TokenKind::False: return makeInteger(TypeKind::Bool, 0, range);
    case TokenKind::Null: return makeInteger(TypeKind::Null, 0, range);
    case TokenKind::String: return makeText(readString(text).text, range);
    case TokenKind::Int: {
        std::int64_t number = 0;
        if (std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc()) {
            report(say::numberTooLarge, range, {text, wordsFor(TypeKind::Int)});
        }
        return makeInteger(TypeKind::Int, number, range);
    }
    default: {
        const std::optional<float> number = readFloat(text);
        if (!number) {
            report(say::numberTooLarge, range, {text, wordsFor(TypeKind::Float)});
        }
        const ExprId constant = make(Op::Constant, TypeKind::Float, range);
        at(constant).real = number.value_or(0);
        return constant;
    }
    }
}

ExprId BodyChecker::negate(ExprId operand, Range range) {
    const Type type = typeOf(operand);
    if (at(operand).op == Op::Constant && type.isNumeric() && !at(operand).call) {
        if (type.is(TypeKind::Int)) {
            at(operand).integer = -at(operand).integer;
        } else {
            at(operand).real = -at(operand).real;
        }
        at(operand).argument.reset();
        return operand;
    }
    if (!arithmeticOf(Op::Multiply, type, TypeKind::Int)) {
        reportTypes(say::wrongOperand, range, tree_.source()->text(range), type);
        return makeUnknown(range);
    }
    return make(Op::Negate, type, range, {operand});
}

ExprId BodyChecker::asOperator(ExprId id, NodeId node) {
    at(id).call = {node};
    for (std::size_t index = 0; const ExprId operand : body_.children(at(id))) {
        asArgument(operand, index++);
    }
    return id;
}

ExprId BodyChecker::chain(NodeId node) {
    const std::span<const NodeId> operands = tree_.children(node);
    const Range range = rangeOf(tree_.node(node).token);
    const Op first = operatorOf(tree_.token(tree_.node(node).token).kind);
    const std::size_t from = pending_.size();
    if (first >= Op::Equal && first <= Op::GreaterEqual) {
        return asOperator(comparison(first, operands[0], operands[1], range), node);
    }
    if (first == Op::And || first == Op::Or) {
        for (const NodeId operand : operands) {
            pending_.push_back(condition(operand));
        }
        return asOperator(makeFromPending(first, TypeKind::Bool, range, from), node);
    }
    pending_.push_back(value(operands[0]));
    for (const NodeId operand : operands.subspan(1)) {
        const Token& sign = tree_.token(tree_.node(operand).firstToken - 1);
        const Type left = typeOf(pending_.back());
        pending_.push_back(step(operatorOf(sign.kind), left, value(operand), sign.range));
    }
    return makeFromPending(Op::Chain, typeOf(pending_.back()), range, from);
}

ExprId BodyChecker::step(Op op, Type left, ExprId right, Range range) {
    const std::optional<Type> type = arithmeticOf(op, left, typeOf(right));
    if (!type && !(left.isNumeric() && reportNeedlessQuotes(right, TypeKind::Number, range))) {
        reportTypes(say::wrongOperands, range, tree_.source()->text(range), left, typeOf(right));
    }
    return make(op, type.value_or(TypeKind::Unknown), range, {left.is(TypeKind::String) ? mayBeMissing(right) : right});
}

ExprId BodyChecker::arithmetic(Op op, ExprId left, ExprId right, Range range) {
    const ExprId last = step(op, typeOf(left), right, range);
    return make(Op::Chain, typeOf(last), range, {left, last});
}

ExprId BodyChecker::comparison(Op op, NodeId left, NodeId right, Range range) {
    const bool equality = op == Op::Equal || op == Op::NotEqual;
    const bool rightFirst = equality && needsEnumContext(left) && !needsEnumContext(right);
    const ExprId one = value(rightFirst ? right : left);
    const ExprId other = value(rightFirst ? left : right, equality ? typeOf(one) : Type());
    const ExprId first = rightFirst ? other : one;
    const ExprId second = rightFirst ? one : other;
    const auto isNumber = [&](ExprId side) { return fitOf(typeOf(side), TypeKind::Number, catalogue_) != Fit::Never; };
    if (equality ? !canBeEqual(typeOf(first), typeOf(second), catalogue_) : !isNumber(first) || !isNumber(second)) {
        reportOperands(op, first, second, range);
    }
    return equality ? make(op, TypeKind::Bool, range, {mayBeMissing(first), mayBeMissing(second)})
                    : make(op, TypeKind::Bool, range, {first, second});
}

/// Whether this is, or selects, a bare name that the other side of `==` could make an enum's value.
bool BodyChecker::needsEnumContext(NodeId node) {
    const NodeId inner = withoutParentheses(node);
    const Node& syntax = tree_.node(inner);
    if (syntax.kind != NodeKind::Name && syntax.kind != NodeKind::Call) {
        return false;
    }
    const std::string_view text = tree_.spelling(syntax.token);
    const Method* method = findMethod(text);
    if (syntax.kind == NodeKind::Name) {
        return !findVariable(text) && (method == nullptr || enumWithValue(text) != nullptr);
    }
    const std::span<const NodeId> given = tree_.children(inner);
    return method != nullptr && method->builtIn == BuiltIn::Select && given.size() == 3 &&
           (needsEnumContext(given[1]) || needsEnumContext(given[2]));
}

/// The expression of a `Field` node with those of its fields that stand before the token `end`.
ExprId BodyChecker::fields(NodeId node, TokenId end, Type expected) {
    const std::size_t from = pending_.size();
    TokenId token = tree_.node(node).token;
    if (const auto constant = token < end ? qualifiedEnumValue(node) : std::nullopt) {
        pending_.push_back(*constant);
        token += 2;
    } else if (const auto cell = token < end ? rowCell(node, expected) : std::nullopt) {
        pending_.push_back(*cell);
        token += 2;
    } else if (carrier_ && token < end && isOwnCarriers(node)) {
        pending_.push_back(readOf(*carrier_, rangeOf(token)));
        token += 2;
    } else {
        pending_.push_back(value(tree_.children(node)[0]));
    }
    for (; token < end; token += 2) {
        pending_.push_back(fieldStep(typeOf(pending_.back()), token));
    }
    const ExprId last = pending_.back();
    if (pending_.size() == from + 1) {
        pending_.pop_back();
        return last;
    }
    return makeFromPending(Op::Chain, typeOf(last), at(last).range, from);
}

std::optional<ExprId> BodyChecker::qualifiedEnumValue(NodeId node) {
    const Node& owner = tree_.node(tree_.children(node)[0]);
    const TypeInfo* info = owner.kind == NodeKind::Name ? catalogue_.findType(tree_.spelling(owner.token)) : nullptr;
    if (info == nullptr || !info->type.is(TypeKind::Enum)) {
        return std::nullopt;
    }
    const TokenId token = tree_.node(node).token;
    const auto found = std::ranges::find(info->values, tree_.spelling(token));
    if (found == info->values.end() && findVariable(info->name)) {
        return std::nullopt;
    }
    note(rangeOf(owner.token), NameRole::Type, info->type);
    if (found == info->values.end()) {
        report(say::unknownEnumValue, rangeOf(token), {tree_.spelling(token), info->name, listNames(info->values)});
        return makeUnknown(rangeOf(token));
    }
    note(rangeOf(token), NameRole::EnumValue, info->type);
    return makeInteger(info->type, found - info->values.begin(), tree_.range(node));
}

ExprId BodyChecker::fieldStep(Type owner, TokenId token) {
    const bool isGames =
        owner.is(TypeKind::Object) && indexOfName(catalogue_.type(owner.id).fields, tree_.spelling(token));
    const std::string_view text =
        isObjectScript() && !isGames ? inEnglish(tree_.spelling(token)) : tree_.spelling(token);
    const Range range = rangeOf(token);
    const ExprId expr = make(Op::NamedField, TypeKind::Unknown, range);
    at(expr).index = static_cast<std::uint32_t>(body_.strings.size());
    if (owner.is(TypeKind::Object)) {
        const std::vector<Field>& declared = catalogue_.type(owner.id).fields;
        if (const auto index = indexOfName(declared, text)) {
            at(expr).op = Op::Field;
            at(expr).index = *index;
            at(expr).type = declared[*index].type;
        } else {
            report(say::unknownField, range, {text, nameOf(owner), listNames(declared)});
        }
    } else if (owner.is(TypeKind::Vector)) {
        at(expr).type = vectorField(text).value_or(TypeKind::Unknown);
        if (!vectorField(text)) {
            report(say::unknownField, range, {text, nameOf(owner), "x, y, z, distance, direction"});
        }
    } else if (owner.is(TypeKind::Any)) {
        at(expr).type = TypeKind::Any;
    } else if (!owner.is(TypeKind::Unknown)) {
        reportTypes(say::noFields, range, text, owner);
    }
    if (at(expr).op == Op::NamedField) {
        body_.strings.emplace_back(text);
    }
    if (!typeOf(expr).is(TypeKind::Unknown)) {
        note(range, NameRole::Field, typeOf(expr));
    }
    return expr;
}

NodeId BodyChecker::withoutParentheses(NodeId node) const {
    while (tree_.node(node).kind == NodeKind::Parentheses) {
        node = tree_.children(node)[0];
    }
    return node;
}

} // namespace cantrip
