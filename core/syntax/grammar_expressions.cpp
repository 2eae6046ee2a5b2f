#include "core/syntax/grammar.h"
#include "core/syntax/messages.h"

#include <utility>

namespace cantrip {

namespace say = syntax_messages;

Grammar::Precedence Grammar::precedenceOf(TokenKind kind) {
    if (kind >= TokenKind::Equal && kind <= TokenKind::GreaterEqual) {
        return Precedence::Comparison;
    }
    switch (kind) {
    case TokenKind::Or: return Precedence::Or;
    case TokenKind::And: return Precedence::And;
    case TokenKind::Plus:
    case TokenKind::Minus: return Precedence::Sum;
    case TokenKind::Star:
    case TokenKind::Slash:
    case TokenKind::Percent: return Precedence::Product;
    default: return Precedence::None;
    }
}

void Grammar::expression(Precedence loosest) {
    const auto from = in_.mark();
    if (in_.at(TokenKind::Not) && loosest <= Precedence::Not) {
        unary(Precedence::Not);
    } else if (in_.at(TokenKind::Minus)) {
        unary(Precedence::Unary);
    } else {
        primary();
    }
    for (auto level = precedenceOf(in_.kind()); level >= loosest && level != Precedence::None;
         level = precedenceOf(in_.kind())) {
        const TokenId first = in_.here();
        while (precedenceOf(in_.kind()) == level) {
            if (level == Precedence::Comparison && in_.here() != first) {
                in_.report(say::chainedComparison, in_.here());
            }
            in_.take();
            expression(static_cast<Precedence>(static_cast<int>(level) + 1));
        }
        in_.close(from, NodeKind::Chain, first);
    }
}

void Grammar::unary(Precedence operand) {
    const auto from = in_.mark();
    descend();
    in_.take();
    expression(operand);
    --nesting_;
    in_.close(from, NodeKind::Unary, from.token);
}

void Grammar::primary() {
    const auto from = in_.mark();
    if (in_.at(TokenKind::Name) && in_.kindAt(in_.here() + 1) == TokenKind::OpenParen) {
        call();
    } else if (in_.accept(TokenKind::Name)) {
        in_.close(from, NodeKind::Name, from.token);
    } else if (in_.kind() >= TokenKind::Int && in_.kind() <= TokenKind::Null) {
        const bool malformed = in_.current().malformed;
        if (malformed) {
            reportMalformed(in_, from.token);
        }
        in_.take();
        in_.close(from, malformed ? NodeKind::Error : NodeKind::Literal, from.token);
    } else if (in_.at(TokenKind::OpenParen)) {
        descend();
        in_.take();
        expression();
        closeParentheses(from.token, Wanted::CloseParen);
        --nesting_;
        in_.close(from, NodeKind::Parentheses, from.token);
    } else {
        reportMistake(in_, Wanted::Value);
        return in_.close(from, NodeKind::Error);
    }
    if (in_.accept(TokenKind::Dot)) {
        const TokenId first = name();
        for (TokenId last = first; last != noToken && in_.accept(TokenKind::Dot);) {
            last = name();
        }
        in_.close(from, NodeKind::Field, first);
    }
}

void Grammar::call() {
    const std::string_view called = in_.tree().spelling(in_.here());
    if (called == "NewAction" || called == "NewFunc") {
        return block(called == "NewAction" ? NodeKind::NewAction : NodeKind::NewFunc);
    }
    const auto from = in_.mark();
    in_.take();
    descend();
    const TokenId opener = in_.take();
    if (!in_.at(TokenKind::CloseParen) && !in_.at(TokenKind::End)) {
        arguments();
    }
    closeParentheses(opener, Wanted::Comma);
    --nesting_;
    in_.close(from, NodeKind::Call, from.token);
}

void Grammar::block(NodeKind kind) {
    const auto from = in_.mark();
    const Reach outer = std::exchange(reach_, {.block = true});
    if (kind != NodeKind::Braces) {
        in_.take();
    }
    if (kind == NodeKind::NewFunc) {
        descend();
        const TokenId opener = in_.take();
        expression();
        while (in_.accept(TokenKind::Semicolon)) {
        }
        closeParentheses(opener, Wanted::CloseParen);
        --nesting_;
    } else {
        bracketedStatements();
    }
    reach_ = outer;
    in_.close(from, kind, from.token);
}

void Grammar::arguments() {
    for (bool more = true; more; more = in_.accept(TokenKind::Comma)) {
        if (in_.at(TokenKind::OpenBrace)) {
            block(NodeKind::Braces);
        } else {
            expression();
        }
    }
}

void Grammar::closeParentheses(TokenId opener, Wanted wanted) {
    if (in_.accept(TokenKind::CloseParen) || tooDeepAt_ != noToken) {
        return;
    }
    const TokenId closer = in_.partner(opener);
    if (closer != noToken && closer >= in_.here()) {
        reportMistake(in_, wanted);
        return in_.skipTo(closer + 1);
    }
    if (!in_.current().startsLine && (in_.current().malformed || in_.at(TokenKind::Invalid))) {
        reportMistake(in_, wanted);
    }
    if (!reportRunOnString(in_)) {
        in_.report(say::unclosedBracket, opener, {"(", ")"});
    }
}

} // namespace cantrip
