// The expressions that object scripts add: directions, phrases and calls in braces.
#include "core/syntax/grammar.h"
#include "core/syntax/messages.h"

namespace cantrip {

namespace say = syntax_messages;

bool Grammar::lineEndsAt(TokenId token) const {
    return in_.kindAt(token) == TokenKind::End || (!enclosed_ && in_.tree().token(token).startsLine);
}

/// Whether what a word such as `up` or `delete` works on starts there.
bool Grammar::operandAt(TokenId token) const {
    const TokenKind kind = in_.kindAt(token);
    if (lineEndsAt(token) || wordAt(token) == ObjectWord::To || wordAt(token) == ObjectWord::At) {
        return false;
    }
    if (kind != TokenKind::Minus) {
        return (kind >= TokenKind::Name && kind <= TokenKind::String) || kind == TokenKind::OpenParen;
    }
    // `up -2` and `up -height` go down, while `up - north` is a difference.
    const Token& next = in_.tree().token(token + 1);
    const bool touches = next.range.begin == in_.tree().token(token).range.end;
    return next.kind == TokenKind::Int || next.kind == TokenKind::Float || (touches && !isDirection(wordAt(token + 1)));
}

/// `x+` is a direction only where no sum can be meant.
bool Grammar::atAxis() const {
    using enum TokenKind;
    const TokenId here = in_.here();
    const std::string_view text = in_.tree().spelling(here);
    const TokenKind sign = in_.kindAt(here + 1);
    if ((text != "x" && text != "y" && text != "z") || (sign != Plus && sign != Minus) ||
        in_.current().range.end != in_.tree().token(here + 1).range.begin) {
        return false;
    }
    const TokenKind after = in_.kindAt(here + 2);
    return here == statementStart_ || after == Comma || after == CloseBrace || after == CloseParen ||
           after == Semicolon || lineEndsAt(here + 2);
}

bool Grammar::objectPrimary() {
    const auto from = in_.mark();
    const TokenId next = from.token + 1;
    if (in_.accept(TokenKind::Question)) {
        if (in_.at(TokenKind::Name) && opensBraces(next + 1)) {
            bracedCall(from);
        } else if (in_.at(TokenKind::Name) && in_.kindAt(next + 1) == TokenKind::OpenParen) {
            call(from);
        } else {
            in_.report(say::unexpected, from.token, {in_.textOf(from.token)});
            in_.close(from, NodeKind::Error);
        }
        return true;
    }
    if (!in_.at(TokenKind::Name)) {
        return false;
    }
    const ObjectWord word = wordAt(from.token);
    const bool writes = word == ObjectWord::Write && in_.kindAt(next) != TokenKind::OpenParen;
    if (isDirection(word) || atAxis()) {
        direction();
    } else if (isReserved(word) || ((word == ObjectWord::From || writes) && operandAt(next))) {
        phrase(word);
    } else if (opensBraces(next) && (in_.kindAt(next) == TokenKind::Colon || !lineEndsAt(next) ||
                                     isPointerEvent(in_.tree().spelling(from.token)))) {
        bracedCall(from);
    } else {
        return false;
    }
    return true;
}

void Grammar::direction() {
    const auto from = in_.mark();
    const bool hasSign = !isDirection(wordAt(from.token));
    takeWord();
    if (hasSign) {
        in_.take();
    }
    if (operandAt(in_.here())) {
        descend();
        expression(Precedence::Unary);
        --nesting_;
    }
    in_.close(from, NodeKind::Direction, from.token);
}

void Grammar::phrase(ObjectWord word) {
    const auto from = in_.mark();
    takeWord();
    descend();
    switch (word) {
    case ObjectWord::From:
    case ObjectWord::Write:
        expression(Precedence::Sum);
        expectWord(ObjectWord::To, from.token);
        if (!in_.broken()) {
            expression(Precedence::Sum);
        }
        break;
    case ObjectWord::Generate:
        expression(Precedence::Unary);
        expectWord(ObjectWord::At, from.token);
        if (!in_.broken()) {
            expression(Precedence::Sum);
        }
        break;
    case ObjectWord::Wait: awaited(); break;
    default:
        if (operandAt(in_.here())) {
            expression(Precedence::Unary);
        }
    }
    --nesting_;
    in_.close(from, in_.broken() ? NodeKind::Error : NodeKind::Phrase, from.token);
}

/// What follows `wait`.
void Grammar::awaited() {
    if (wordAt(in_.here()) == ObjectWord::Until) {
        takeWord();
    }
    if (!opensBraces(in_.here())) {
        return expression();
    }
    in_.accept(TokenKind::Colon);
    const TokenId opener = in_.take();
    enclosedExpression();
    closeBraces(opener, Wanted::Separator);
}

void Grammar::bracedCall(TreeBuilder::Mark from) {
    const TokenId method = in_.take();
    in_.accept(TokenKind::Colon);
    if (isPointerEvent(in_.tree().spelling(method))) {
        block(NodeKind::Braces);
        return in_.close(from, NodeKind::Call, method);
    }
    descend();
    const TokenId opener = in_.take();
    for (bool more = true; more; more = in_.accept(TokenKind::Comma)) {
        if (in_.at(TokenKind::OpenBrace)) {
            block(NodeKind::Braces);
        } else if (!in_.at(TokenKind::Comma) && !in_.at(TokenKind::CloseBrace) && !in_.at(TokenKind::End)) {
            enclosedExpression();
        }
    }
    closeBraces(opener, Wanted::Comma);
    --nesting_;
    in_.close(from, NodeKind::Call, method);
}

void Grammar::closeBraces(TokenId opener, Wanted wanted) {
    if (in_.accept(TokenKind::CloseBrace) || tooDeepAt_ != noToken) {
        return;
    }
    const TokenId closer = in_.partner(opener);
    if (closer == noToken || closer < in_.here()) {
        return in_.report(say::unclosedBracket, opener, {"{", "}"});
    }
    reportMistake(in_, wanted);
    in_.skipTo(closer + 1);
}

} // namespace cantrip
