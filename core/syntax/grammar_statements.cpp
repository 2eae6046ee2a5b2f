#include "core/syntax/counting_loop.h"
#include "core/syntax/grammar.h"
#include "core/syntax/messages.h"

#include <algorithm>
#include <utility>

namespace cantrip {
namespace {

namespace say = syntax_messages;

bool isCloser(TokenKind kind) {
    return kind == TokenKind::CloseParen || kind == TokenKind::CloseBrace;
}

bool isAssignment(TokenKind kind) {
    return kind >= TokenKind::Assign && kind <= TokenKind::SlashAssign;
}

bool startsFunction(TokenKind kind) {
    return kind == TokenKind::Function || kind == TokenKind::Override || kind == TokenKind::StandIn;
}

} // namespace

void Grammar::script() {
    statements(noToken, TokenKind::End);
}

/// Enters one more level of nesting, which the caller leaves with `--nesting_`.
bool Grammar::descend() {
    if (++nesting_ > maxNesting_ && tooDeepAt_ == noToken) {
        tooDeepAt_ = in_.here();
        in_.skipTo(static_cast<TokenId>(in_.tree().tokens().size() - 1));
    }
    return tooDeepAt_ == noToken;
}

bool Grammar::expect(TokenKind kind, Wanted wanted) {
    const bool found = in_.accept(kind);
    if (!found) {
        reportMistake(in_, wanted);
    }
    return found;
}

TokenId Grammar::name() {
    if (isObject_ && isReserved(wordAt(in_.here())) && in_.kindAt(in_.here() - 1) != TokenKind::Dot) {
        in_.report(say::keywordAsName, in_.here(), {in_.textOf(in_.here())});
    }
    return expect(TokenKind::Name, Wanted::Name) ? in_.here() - 1 : noToken;
}

bool Grammar::atPairedCloser() {
    return isCloser(in_.kind()) && in_.partner(in_.here()) != noToken;
}

/// Skips one token or, from an opening bracket, everything up to its partner.
void Grammar::skipBracketed() {
    const bool opens = in_.at(TokenKind::OpenParen) || in_.at(TokenKind::OpenBrace);
    const TokenId token = in_.take();
    if (opens && in_.partner(token) != noToken) {
        in_.skipTo(in_.partner(token) + 1);
    }
}

void Grammar::statements(TokenId opener, TokenKind closer) {
    const bool outerBroken = in_.broken();
    const bool outerEnclosed = std::exchange(enclosed_, false);
    bool lastBroken = false;
    std::optional<TreeBuilder::Mark> unheaded;
    while (true) {
        while (in_.accept(TokenKind::Semicolon)) {
        }
        if (isObject_ && opener == noToken) {
            groupUnheaded(unheaded);
        }
        if (endsStatements(opener, closer)) {
            break;
        }
        // The rest of a statement that was given up on is not a new mistake.
        in_.setBroken(lastBroken && !in_.current().startsLine && !startsValue(in_.kind()));
        statement();
        if (!endsStatements(opener, closer)) {
            endStatement();
        }
        lastBroken = in_.broken();
        in_.lastNode().broken = lastBroken;
    }
    // An unclosed string swallows the closing brackets on its line.
    const bool swallowed = lastBroken && in_.tree().token(in_.here() - 1).malformed;
    in_.setBroken(outerBroken || swallowed);
    enclosed_ = outerEnclosed;
}

bool Grammar::endsStatements(TokenId opener, TokenKind closer) {
    if (in_.at(TokenKind::End) || opener == noToken) {
        return in_.at(TokenKind::End);
    }
    if (isCloser(in_.kind())) {
        return in_.at(closer) || in_.partner(in_.here()) < opener;
    }
    const bool atElse = closer == TokenKind::CloseBrace && (in_.at(TokenKind::Else) || in_.at(TokenKind::ElseIf));
    return (startsFunction(in_.kind()) || (atElse && in_.lacksCloseBrace())) && in_.partner(opener) == noToken;
}

void Grammar::bracketedStatements() {
    const bool braces = in_.at(TokenKind::OpenBrace);
    if (descend()) {
        const TokenId opener = in_.take();
        const TokenKind closer = braces ? TokenKind::CloseBrace : TokenKind::CloseParen;
        statements(opener, closer);
        const bool closesOuter = braces && in_.lacksCloseBrace() && in_.partner(in_.here()) < opener;
        if (closesOuter || !in_.accept(closer)) {
            in_.report(say::unclosedBracket, opener, {braces ? "{" : "(", braces ? "}" : ")"});
        }
    }
    --nesting_;
}

void Grammar::statement() {
    const auto from = in_.mark();
    statementStart_ = from.token;
    const bool reserved = isKeyword(in_.kind()) || (isObject_ && isReserved(wordAt(from.token)));
    if (reserved && isAssignment(in_.kindAt(in_.here() + 1))) {
        in_.report(say::keywordAsName, in_.here(), {in_.textOf(in_.here())});
        in_.take();
        return in_.close(from, NodeKind::Error);
    }
    if (isObject_ && objectStatement()) {
        return;
    }
    switch (in_.kind()) {
    case TokenKind::Directive: return domainLine();
    case TokenKind::Function:
    case TokenKind::Override:
    case TokenKind::StandIn: return function();
    case TokenKind::If: return ifStatement();
    case TokenKind::For: return forStatement();
    case TokenKind::Break:
    case TokenKind::Continue:
    case TokenKind::Return: return jump();
    case TokenKind::While:
        in_.take();
        condition();
        loopBody();
        return in_.close(from, NodeKind::While, from.token);
    case TokenKind::Let: {
        in_.take();
        const TokenId variable = name();
        expect(TokenKind::Assign, Wanted::Assign);
        if (in_.broken()) {
            in_.close(in_.mark(), NodeKind::Error);
        } else {
            expression();
        }
        return in_.close(from, NodeKind::Let, variable);
    }
    default: return expressionOrAssignment();
    }
}

void Grammar::endStatement() {
    if (nesting_ == commasAt_ && in_.at(TokenKind::Comma)) {
        in_.retag(in_.here(), TokenKind::Semicolon);
    }
    const auto atBoundary = [this] {
        return in_.at(TokenKind::Semicolon) || in_.at(TokenKind::End) || in_.current().startsLine;
    };
    const bool afterBrace = in_.kindAt(in_.here() - 1) == TokenKind::CloseBrace;
    if (atBoundary() || isCloser(in_.kind()) || (afterBrace && !in_.broken())) {
        return;
    }
    reportMistake(in_, Wanted::Separator);
    while (!atBoundary() && !atPairedCloser()) {
        skipBracketed();
    }
}

void Grammar::domainLine() {
    const auto from = in_.mark();
    in_.take();
    if (in_.tree().spelling(from.token) != "@domain") {
        in_.report(say::unknownDirective, from.token, {in_.textOf(from.token)});
    } else if (from.token != 0) {
        in_.report(say::lateDomain, from.token);
    } else if (in_.current().startsLine) {
        in_.report(say::expectedName, from.token, {in_.textOf(from.token)});
    }
    in_.close(from, NodeKind::DomainLine, in_.broken() ? noToken : name());
}

void Grammar::function() {
    const auto from = in_.mark();
    if (nesting_ > 0 || inSection_) {
        in_.report(say::nestedFunction, from.token);
    }
    if (in_.kindAt(in_.take()) == TokenKind::Override && !in_.accept(TokenKind::Function)) {
        in_.report(say::expectedMark, from.token, {"function", in_.textOf(from.token)});
    }
    const TokenId called = name();
    if (called == noToken && in_.kindAt(in_.here() + 1) == TokenKind::OpenParen) {
        in_.take();
    }
    const TokenId opener = in_.here();
    if (expect(TokenKind::OpenParen, Wanted::OpenParen)) {
        if (!in_.at(TokenKind::CloseParen)) {
            parameter();
            while (in_.accept(TokenKind::Comma)) {
                parameter();
            }
        }
        closeParentheses(opener, Wanted::Comma);
    }
    if (in_.accept(TokenKind::Colon)) {
        typeName();
    }
    const Reach outer = std::exchange(reach_, {});
    body();
    reach_ = outer;
    in_.close(from, NodeKind::Function, called);
}

void Grammar::parameter() {
    const auto from = in_.mark();
    const TokenId called = name();
    if (in_.accept(TokenKind::Colon)) {
        typeName();
    }
    if (in_.accept(TokenKind::Assign)) {
        enclosedExpression();
    }
    in_.close(from, NodeKind::Parameter, called);
}

void Grammar::typeName() {
    const auto from = in_.mark();
    std::uint32_t open = 0;
    TokenId innermost = name();
    for (; in_.accept(TokenKind::Less); ++open) {
        innermost = name();
    }
    while (open > 0 && expect(TokenKind::Greater, Wanted::CloseAngle)) {
        --open;
    }
    in_.close(from, NodeKind::TypeName, innermost);
}

void Grammar::body() {
    const auto from = in_.mark();
    if (!in_.at(TokenKind::OpenBrace)) {
        reportMistake(in_, Wanted::OpenBrace);
        if (in_.current().startsLine && in_.claimSpareCloseBrace()) {
            if (descend()) {
                statements(in_.here() - 1, TokenKind::CloseBrace);
                in_.accept(TokenKind::CloseBrace);
            }
            --nesting_;
            return in_.close(from, NodeKind::Body);
        }
        // In `if (a) and (b) {` the brace is only late.
        const auto onSameLine = [this] { return !in_.current().startsLine && !in_.at(TokenKind::End); };
        while (onSameLine() && !in_.at(TokenKind::OpenBrace) && !in_.at(TokenKind::Semicolon) &&
               !in_.at(TokenKind::Else) && !atPairedCloser()) {
            skipBracketed();
        }
    }
    if (in_.at(TokenKind::OpenBrace)) {
        bracketedStatements();
    }
    in_.close(from, NodeKind::Body);
}

void Grammar::loopBody() {
    const bool outer = std::exchange(reach_.loop, true);
    body();
    reach_.loop = outer;
}

void Grammar::condition() {
    const TokenId opener = in_.here();
    const bool opened = expect(TokenKind::OpenParen, Wanted::OpenParen);
    enclosedExpression();
    if (opened) {
        closeParentheses(opener, Wanted::CloseParen);
    }
}

void Grammar::ifStatement() {
    const auto from = in_.mark();
    in_.take();
    bool another = true;
    while (another) {
        condition();
        body();
        elseMayFollow_ = in_.broken() && in_.kindAt(in_.here() - 1) != TokenKind::CloseBrace;
        another = in_.accept(TokenKind::ElseIf);
        if (!another && in_.accept(TokenKind::Else)) {
            another = in_.accept(TokenKind::If);
            if (!another) {
                body();
            }
        }
    }
    in_.close(from, NodeKind::If, from.token);
}

void Grammar::forStatement() {
    const auto from = in_.mark();
    in_.take();
    const TokenId opener = in_.here();
    const bool opened = expect(TokenKind::OpenParen, Wanted::OpenParen);
    if (opened) {
        reportCountingLoop(in_, opener);
    }
    const TokenId variable = name();
    if (expect(TokenKind::In, Wanted::In)) {
        enclosedExpression();
    } else {
        in_.close(in_.mark(), NodeKind::Error);
    }
    if (opened) {
        closeParentheses(opener, Wanted::CloseParen);
    }
    loopBody();
    in_.close(from, NodeKind::For, variable);
}

void Grammar::jump() {
    const auto from = in_.mark();
    const TokenKind kind = in_.kindAt(in_.take());
    if (kind != TokenKind::Return) {
        if (!reach_.loop) {
            in_.report(reach_.block ? say::leavesBlock : say::outsideLoop, from.token, {in_.textOf(from.token)});
        }
        return in_.close(from, kind == TokenKind::Break ? NodeKind::Break : NodeKind::Continue, from.token);
    }
    if (reach_.block) {
        in_.report(say::leavesBlock, from.token, {in_.textOf(from.token)});
    }
    if (!in_.current().startsLine && startsValue(in_.kind())) {
        expression();
    }
    in_.close(from, NodeKind::Return, from.token);
}

void Grammar::expressionOrAssignment() {
    const auto from = in_.mark();
    if (!startsValue(in_.kind())) {
        if (elseMayFollow_ && (in_.at(TokenKind::Else) || in_.at(TokenKind::ElseIf))) {
            in_.setBroken(true);
        }
        reportMistake(in_, Wanted::Statement);
        skipBracketed();
        return in_.close(from, NodeKind::Error);
    }
    expression();
    if (isAssignment(in_.kind()) && (!isObject_ || !lineEndsAt(in_.here()))) {
        const NodeKind target = in_.lastNode().kind;
        const TokenId operation = in_.take();
        if (target != NodeKind::Name && target != NodeKind::Field) {
            in_.report(say::notAssignable, operation);
        }
        expression();
        in_.close(from, NodeKind::Assign, operation);
    }
}

} // namespace cantrip
