// What to do about a value of the wrong type.
#include "core/check/body_checker.h"
#include "core/check/messages.h"
#include "core/syntax/lexer.h"

#include <algorithm>

namespace cantrip {
namespace {

namespace say = check_messages;

constexpr std::size_t longestQuotation = 80;

/// `Invalid` unless the text is exactly one token, or a negative number.
TokenKind soleToken(std::string_view text) {
    const bool negative = text.starts_with('-');
    const Token token = Lexer(text, negative ? 1 : 0).next();
    const bool isNumber = token.kind == TokenKind::Int || token.kind == TokenKind::Float;
    return token.range.end == text.size() && !token.malformed && (isNumber || !negative) ? token.kind
                                                                                         : TokenKind::Invalid;
}

} // namespace

void BodyChecker::reportMisfit(ExprId given, Type wanted, Range range, std::string_view parameter) {
    const Type type = typeOf(given);
    if (reportNeedlessQuotes(given, wanted, range)) {
        return;
    }
    if (type.isNumeric() && wanted.is(TypeKind::Int)) {
        report(say::notWhole, range);
    } else if (wanted.is(TypeKind::Bool) && parameter.empty()) {
        report(say::notCondition, range, {wordsFor(type), exampleCondition(type, range)});
    } else if (wanted.is(TypeKind::Enum)) {
        report(say::notEnumValue, range,
               {wordsFor(type), wordsFor(wanted), listNames(catalogue_.type(wanted.id).values)});
    } else if (wanted.is(TypeKind::String) && (type.isNumeric() || type.is(TypeKind::Enum))) {
        report(say::notText, range, {wordsFor(type), shorten(tree_.source()->text(range), longestQuotation)});
    } else {
        report(parameter.empty() ? say::wrongType : say::wrongArgument, range,
               {wordsFor(type), wordsFor(wanted), parameter});
    }
}

/// For a comparison.
void BodyChecker::reportOperands(Op op, ExprId left, ExprId right, Range range) {
    const auto wantedBeside = [&](ExprId side) { return typeOf(side).isNumeric() ? TypeKind::Number : typeOf(side); };
    if (reportNeedlessQuotes(left, wantedBeside(right), range) ||
        reportNeedlessQuotes(right, wantedBeside(left), range)) {
        return;
    }
    const bool text = typeOf(left).is(TypeKind::String) || typeOf(right).is(TypeKind::String);
    const Message& unordered = text ? say::textOrdered : say::wrongOperands;
    reportTypes(op == Op::Equal || op == Op::NotEqual ? say::neverEqual : unordered, range, tree_.source()->text(range),
                typeOf(left), typeOf(right));
}

/// Reports quoted text that would be right without its quotes, and says whether it was that.
bool BodyChecker::reportNeedlessQuotes(ExprId given, Type wanted, Range range) {
    if (at(given).op != Op::Constant || !typeOf(given).is(TypeKind::String)) {
        return false;
    }
    const std::string& text = body_.strings[at(given).index];
    const TokenKind kind = soleToken(text);
    const bool fits = (wanted.isNumeric() && kind == TokenKind::Int) ||
                      (wanted.isNumeric() && !wanted.is(TypeKind::Int) && kind == TokenKind::Float) ||
                      (wanted.is(TypeKind::Bool) && (kind == TokenKind::True || kind == TokenKind::False)) ||
                      (wanted.is(TypeKind::Enum) && std::ranges::count(catalogue_.type(wanted.id).values, text) > 0);
    if (fits) {
        report(say::needlessQuotes, range, {text, wordsFor(wanted)});
    }
    return fits;
}

std::string BodyChecker::exampleCondition(Type type, Range range) const {
    const std::string text = shorten(tree_.source()->text(range), longestQuotation);
    if (type.isList()) {
        return "Count(" + text + ") > 0";
    }
    switch (type.kind) {
    case TypeKind::Object: return text + " != [NULL]";
    case TypeKind::String: return text + R"( != "")";
    case TypeKind::Vector: return text + ".distance > 0";
    case TypeKind::Func: return "Invoke(" + text + ") == true";
    case TypeKind::Enum: {
        const std::vector<std::string>& values = catalogue_.type(type.id).values;
        return text + " == " + (values.empty() ? "…" : values.front());
    }
    default: return type.isNumeric() ? text + " > 0" : "x > 0";
    }
}

/// As `fit`, except that no `Round` can be put around `/=`, so the whole assignment is spelt out.
ExprId BodyChecker::fitAssigned(ExprId result, Type wanted, NodeId target, TokenId operation, NodeId given) {
    const Range range = tree_.range(given);
    const bool fraction = typeOf(result).isNumeric() && !typeOf(result).is(TypeKind::Int);
    if (tree_.token(operation).kind == TokenKind::Assign || !fraction || !wanted.is(TypeKind::Int)) {
        return fit(result, wanted, range);
    }
    const std::string name(tree_.source()->text(tree_.range(target)));
    const std::string_view sign = tree_.spelling(operation);
    const std::string right = shorten(tree_.source()->text(range), longestQuotation);
    const std::string operand = tree_.node(given).kind == NodeKind::Chain ? '(' + right + ')' : right;
    report(say::changeNotWhole, range, {name, sign, name + ' ' + sign.front() + ' ' + operand});
    return makeUnknown(range);
}

} // namespace cantrip
