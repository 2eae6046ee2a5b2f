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
    if (isObject_ && in_.here() != statementStart_ && lineEndsAt(in_.here())) {
        in_.report(say::expectedValue, in_.here() - 1, {in_.textOf(in_.here() - 1)});
        return in_.close(from, NodeKind::Error);
    }
    const auto nextLevel = [this] {
        return isObject_ && lineEndsAt(in_.here()) ? Precedence::None : precedenceOf(in_.kind());
    };
    if (in_.at(TokenKind::Not) && loosest <= Precedence::Not) {
        unary(Precedence::Not);
    } else if (in_.at(TokenKind::Minus)) {
        unary(Precedence::Unary);
    } else {
        primary();
    }
    for (auto level = nextLevel(); level >= loosest && level != Precedence::None; level = nextLevel()) {
        const TokenId first = in_.here();
        while (nextLevel() == level) {
            if (level == Precedence::Comparison && in_.here() != first) {
                in_.report(say::chainedComparison, in_.here());
            }
            in_.take();
            expression(static_cast<Precedence>(static_cast<int>(level) + 1));
        }
        in_.close(from, NodeKind::Chain, first);
    }
}

void Grammar::enclosedExpression() {
    const bool outer = std::exchange(enclosed_, true);
    expression();
    enclosed_ = outer;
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
    const auto continuesAt = [this](TokenId token, TokenKind kind) {
        return in_.kindAt(token) == kind && (!isObject_ || !lineEndsAt(token));
    };
    if (isObject_ && objectPrimary()) {
        // It has left its node.
    } else if (in_.at(TokenKind::Name) && continuesAt(in_.here() + 1, TokenKind::OpenParen)) {
        call(from);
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
        parentheses();
    } else {
        reportMistake(in_, Wanted::Value);
        return in_.close(from, NodeKind::Error);
    }
    const auto acceptDot = [&] { return continuesAt(in_.here(), TokenKind::Dot) && in_.accept(TokenKind::Dot); };
    if (acceptDot()) {
        const TokenId first = name();
        for (TokenId last = first; last != noToken && acceptDot();) {
            last = name();
        }
        in_.close(from, NodeKind::Field, first);
    }
}

void Grammar::parentheses() {
    const auto from = in_.mark();
    descend();
    in_.take();
    enclosedExpression();
    std::size_t parts = 1;
    for (; isObject_ && in_.accept(TokenKind::Comma); ++parts) {
        enclosedExpression();
    }
    closeParentheses(from.token, Wanted::CloseParen);
    --nesting_;
    if (parts != 1 && parts != 3) {
        in_.report(say::notThreeParts, from.token);
        return in_.close(from, NodeKind::Error);
    }
    in_.close(from, parts == 1 ? NodeKind::Parentheses : NodeKind::Tuple, from.token);
}

void Grammar::call(TreeBuilder::Mark from) {
    const std::string_view called = in_.tree().spelling(in_.here());
    if (called == "NewAction" || called == "NewFunc") {
        return block(called == "NewAction" ? NodeKind::NewAction : NodeKind::NewFunc);
    }
    const TokenId method = in_.take();
    descend();
    const TokenId opener = in_.take();
    if (!in_.at(TokenKind::CloseParen) && !in_.at(TokenKind::End)) {
        arguments();
    }
    closeParentheses(opener, Wanted::Comma);
    --nesting_;
    in_.close(from, NodeKind::Call, method);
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
        enclosedExpression();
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
            enclosedExpression();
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
