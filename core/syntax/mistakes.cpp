#include "core/syntax/mistakes.h"

#include "core/syntax/glued_keyword.h"
#include "core/syntax/lexer.h"
#include "core/syntax/messages.h"
#include "core/syntax/wrong_quote.h"

#include <algorithm>
#include <array>
#include <cstdio>

namespace cantrip {
namespace {

namespace say = syntax_messages;
using Respelling = std::pair<std::string_view, std::string_view>;

constexpr auto foreignMarks = std::to_array<Respelling>(
    {{"'", "\"…\""}, {"‘", "\"…\""}, {"’", "\"…\""},      {"`", "\"…\""},     {"「", "\"…\""},
     {"、", ","},    {"&", "and"},   {"|", "or"},         {"#", "//"},        {"^", "Pow(a, b)"},
     {"×", "*"},     {"÷", "/"},     {"≥", ">="},         {"≤", "<="},        {"≠", "!="},
     {"—", "-"},     {"–", "-"},     {"−", "-"},          {"~", "!="},        {"?", "Select(condition, a, b)"},
     {"++", "+= 1"}, {"--", "-= 1"}, {"<>", "!="},        {"===", "=="},      {"!==", "!="},
     {"=>", ">="},   {"=<", "<="},   {"**", "Pow(a, b)"}, {"%=", "a = a % b"}});

constexpr auto foreignWords = std::to_array<Respelling>({{"elif", "else if"},
                                                         {"elseif", "else if"},
                                                         {"var", "let"},
                                                         {"local", "let"},
                                                         {"const", "let"},
                                                         {"int", "let"},
                                                         {"float", "let"},
                                                         {"def", "function"},
                                                         {"func", "function"},
                                                         {"foreach", "for"},
                                                         {"或者", "或"},
                                                         {"并且", "且"},
                                                         {"而且", "且"},
                                                         {"then", "{ }"},
                                                         {"do", "{ }"}});

std::string_view respelling(std::span<const Respelling> table, std::string_view text) {
    const auto found = std::ranges::find(table, text, &Respelling::first);
    return found == table.end() ? std::string_view() : found->second;
}

bool reportForeign(TreeBuilder& builder, std::span<const Respelling> table, TokenId first, TokenId last) {
    const Range range{builder.tree().token(first).range.begin, builder.tree().token(last).range.end};
    const std::string text = range.size() > 32 ? "" : normalised(builder.tree().source()->text(range));
    const std::string_view better = respelling(table, text);
    if (!better.empty()) {
        builder.report(say::foreignSpelling, range, {text, std::string(better)});
    }
    return !better.empty();
}

/// With no names to go by, anything may follow a keyword that seldom starts a name; after the others, only a literal.
bool reportGluedKeyword(TreeBuilder& builder, TokenId token) {
    const std::string_view word = builder.tree().spelling(token);
    const bool likelyName =
        static_cast<unsigned char>(word.front()) < 0x80 || word.starts_with("返回") || word.starts_with("非");
    const bool isNumber = builder.kindAt(token) != TokenKind::Name;
    const std::string spaced = spacedOut(word, [&](std::string_view /*name*/) { return isNumber || !likelyName; });
    if (!spaced.empty()) {
        builder.report(say::gluedKeyword, token, {std::string(word), spaced});
    }
    return !spaced.empty();
}

/// `Else`, `AND` or `var`, which parse as names.
bool reportMistakenWord(TreeBuilder& builder, TokenId token) {
    if (builder.kindAt(token) != TokenKind::Name) {
        return false;
    }
    std::string lower(builder.tree().spelling(token));
    std::ranges::transform(lower, lower.begin(), [](char each) {
        return each >= 'A' && each <= 'Z' ? static_cast<char>(each - 'A' + 'a') : each;
    });
    if (isKeyword(Lexer(lower).next().kind)) {
        builder.report(say::keywordCase, token, {lower});
        return true;
    }
    return reportForeign(builder, foreignWords, token, token) || reportGluedKeyword(builder, token);
}

std::string describeCharacter(std::string_view text) {
    std::array<char, 16> code{};
    const int size = std::snprintf(code.data(), code.size(), " (U+%04X)", codePointAt(text, 0).value);
    return std::string(text).append(code.data(), static_cast<std::size_t>(size));
}

/// Mistakes that the current token shows by itself, whatever was wanted.
bool reportOddToken(TreeBuilder& builder, Wanted wanted) {
    const TokenId here = builder.here();
    if ((here > 0 && reportForeign(builder, foreignMarks, here - 1, here)) ||
        (here > 1 && reportForeign(builder, foreignMarks, here - 2, here - 1)) ||
        reportForeign(builder, foreignMarks, here, here)) {
        return true;
    }
    if (builder.at(TokenKind::Invalid)) {
        builder.report(say::strayCharacter, here, {describeCharacter(builder.tree().spelling(here))});
    } else if (builder.at(TokenKind::OpenBracket)) {
        const bool opensList = wanted == Wanted::Value || wanted == Wanted::Statement;
        builder.report(say::foreignSpelling, here, {"[ ]", opensList ? "List(a, b)" : "At(list, i)"});
    } else if (builder.current().malformed) {
        reportMalformed(builder, here);
    }
    return builder.broken();
}

void reportUnexpected(TreeBuilder& builder) {
    const TokenId here = builder.here();
    const Message* message = &say::unexpected;
    switch (builder.kind()) {
    case TokenKind::CloseParen:
    case TokenKind::CloseBrace:
    case TokenKind::CloseBracket: message = &say::strayCloser; break;
    case TokenKind::OpenBrace: message = &say::strayBraces; break;
    case TokenKind::Else:
    case TokenKind::ElseIf: message = &say::strayElse; break;
    case TokenKind::Assign: message = here == 0 ? message : &say::assignmentAsValue; break;
    case TokenKind::PlusAssign:
    case TokenKind::MinusAssign:
    case TokenKind::StarAssign:
    case TokenKind::SlashAssign: message = &say::changeAsValue; break;
    default: break;
    }
    builder.report(*message, here, {builder.textOf(here)});
}

void reportMissingSeparator(TreeBuilder& builder) {
    const TokenId here = builder.here();
    TokenId before = here - 1;
    if (builder.at(TokenKind::OpenBrace) && builder.kindAt(before) == TokenKind::CloseParen) {
        before = builder.partner(before) - 1;
    }
    if (reportMistakenWord(builder, before) ||
        (builder.kindAt(here + 1) != TokenKind::OpenParen && reportMistakenWord(builder, here))) {
        return;
    }
    if (builder.at(TokenKind::OpenParen) && builder.kindAt(here - 1) == TokenKind::Name) {
        builder.report(say::callOnValue, here - 1);
    } else if (builder.at(TokenKind::Comma)) {
        builder.report(say::commaBetweenStatements, here);
    } else if (startsValue(builder.kind()) || (isKeyword(builder.kind()) && !builder.at(TokenKind::Else))) {
        builder.report(say::expectedSeparator, here);
    } else {
        reportUnexpected(builder);
    }
}

void reportInsideParentheses(TreeBuilder& builder, Wanted wanted) {
    const TokenId here = builder.here();
    if (reportMistakenWord(builder, here) || reportMistakenWord(builder, here - 1)) {
        return;
    }
    if (builder.at(TokenKind::OpenParen) && builder.kindAt(here - 1) == TokenKind::Name) {
        builder.report(say::callOnValue, here - 1);
    } else if (wanted == Wanted::Comma && builder.at(TokenKind::Colon) && builder.kindAt(here - 1) == TokenKind::Name) {
        builder.report(say::namedArgument, here, {builder.textOf(here - 1)});
    } else if (wanted == Wanted::Comma && builder.at(TokenKind::Semicolon)) {
        builder.report(say::statementsAsArgument, here);
    } else if (wanted == Wanted::Comma && builder.at(TokenKind::Assign)) {
        builder.report(say::assignmentAsArgument, here);
    } else if (wanted == Wanted::Comma && (startsValue(builder.kind()) || builder.at(TokenKind::OpenBrace))) {
        builder.report(say::expectedComma, here);
    } else {
        reportUnexpected(builder);
    }
}

void reportMissingValue(TreeBuilder& builder) {
    const TokenId here = builder.here();
    if (builder.at(TokenKind::OpenBrace)) {
        builder.report(say::strayBraces, here);
    } else if (builder.at(TokenKind::Not)) {
        builder.report(say::notNeedsParentheses, here, {builder.textOf(here)});
    } else if (builder.at(TokenKind::Comma) && builder.kindAt(here - 1) == TokenKind::OpenParen) {
        builder.report(say::emptyArgument, here);
    } else if (builder.kindAt(here - 1) == TokenKind::Comma &&
               (builder.at(TokenKind::Comma) || builder.at(TokenKind::CloseParen))) {
        builder.report(say::emptyArgument, here - 1);
    } else {
        builder.report(say::expectedValue, here - 1, {builder.textOf(here - 1)});
    }
}

void reportMissingName(TreeBuilder& builder) {
    const TokenId before = builder.here() - 1;
    if (builder.kindAt(before) != TokenKind::Dot) {
        builder.report(say::expectedName, before, {builder.textOf(before)});
    } else if (builder.kindAt(before - 1) == TokenKind::Int) {
        builder.report(say::unfinishedNumber, before, {builder.textOf(before - 1)});
    } else {
        builder.report(say::expectedField, before);
    }
}

} // namespace

bool startsValue(TokenKind kind) {
    return (kind >= TokenKind::Name && kind <= TokenKind::Null) || kind == TokenKind::OpenParen ||
           kind == TokenKind::Minus || kind == TokenKind::Not || kind == TokenKind::Question;
}

bool reportRunOnString(TreeBuilder& builder) {
    const TokenId here = builder.here();
    if (here == 0 || builder.kindAt(here - 1) != TokenKind::String ||
        builder.tree().token(here - 1).range.end != builder.current().range.begin) {
        return false;
    }
    const auto mistake = wrongClosingQuote(builder.tree().source(), builder.tree().token(here - 1).range);
    if (mistake) {
        builder.report(*mistake->message, mistake->range, mistake->arguments);
    }
    return mistake.has_value();
}

void reportMistake(TreeBuilder& builder, Wanted wanted) {
    if (builder.broken() || reportRunOnString(builder) || reportOddToken(builder, wanted)) {
        return;
    }
    const TokenId here = builder.here();
    const auto missing = [&](const char* mark) {
        builder.report(say::expectedMark, here - 1, {mark, builder.textOf(here - 1)});
    };
    const bool isWord =
        isKeyword(builder.kind()) || (builder.kind() >= TokenKind::True && builder.kind() <= TokenKind::Null);
    switch (wanted) {
    case Wanted::Statement: return reportUnexpected(builder);
    case Wanted::Separator: return reportMissingSeparator(builder);
    case Wanted::Value: return reportMissingValue(builder);
    case Wanted::Comma:
    case Wanted::CloseParen: return reportInsideParentheses(builder, wanted);
    case Wanted::OpenParen: return missing("(");
    case Wanted::OpenBrace: return builder.at(TokenKind::CloseParen) ? reportUnexpected(builder) : missing("{");
    case Wanted::In: return missing("in");
    case Wanted::Assign: return missing("=");
    case Wanted::CloseAngle: return missing(">");
    case Wanted::Name:
        // In `for (in list)` the keyword is in its place, and the name is missing.
        if (isWord && !builder.current().startsLine &&
            !(builder.at(TokenKind::In) && startsValue(builder.kindAt(here + 1)))) {
            return builder.report(say::keywordAsName, here, {builder.textOf(here)});
        }
        return reportMissingName(builder);
    }
}

void reportMalformed(TreeBuilder& builder, TokenId token) {
    if (builder.kindAt(token) != TokenKind::String) {
        if (!reportGluedKeyword(builder, token)) {
            builder.report(say::badNumber, token, {builder.textOf(token)});
        }
        return;
    }
    const Range range = builder.tree().token(token).range;
    const std::string_view text = builder.tree().source()->text(range);
    const StringContent content = readString(text);
    if (normalised(text.substr(0, 9)).starts_with(R"(""")") && builder.tree().dialect() == Dialect::Object) {
        return builder.report(say::unclosedLongString,
                              Range{range.begin, builder.tree().source()->lineAt(range.begin).end});
    }
    if (!content.badEscape) {
        return builder.report(say::unclosedString, token, {text.front() == '"' ? "\"" : "”"});
    }
    const Range escape{range.begin + content.badEscape->begin, range.begin + content.badEscape->end};
    builder.report(say::badEscape, escape, {std::string(builder.tree().source()->text(escape))});
}

std::size_t findConflictMark(std::string_view text) {
    if (text.starts_with("<<<<<<< ")) {
        return 0;
    }
    const std::size_t found = text.find("\n<<<<<<< ");
    return found == std::string_view::npos ? found : found + 1;
}

} // namespace cantrip
