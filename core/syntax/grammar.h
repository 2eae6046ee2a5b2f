// The recursive-descent parser. Each rule leaves exactly one node, even where there is nothing to parse.
#pragma once

#include "core/syntax/mistakes.h"

namespace cantrip {

class Grammar {
public:
    Grammar(TreeBuilder& builder, std::uint32_t maxNesting) : in_(builder), maxNesting_(maxNesting) {}

    void script();
    /// Where the nesting went past the limit, after which nothing was parsed.
    TokenId tooDeepAt() const { return tooDeepAt_; }

private:
    /// What `break`, `continue` and `return` can reach from here.
    struct Reach {
        bool loop = false;
        bool block = false;
    };

    enum class Precedence : std::uint8_t { Or, And, Not, Comparison, Sum, Product, Unary, None };
    static Precedence precedenceOf(TokenKind kind);

    bool descend();
    bool expect(TokenKind kind, Wanted wanted);
    TokenId name();
    bool atPairedCloser();
    void skipBracketed();

    // grammar_statements.cpp
    void statements(TokenId opener, TokenKind closer);
    bool endsStatements(TokenId opener, TokenKind closer);
    void bracketedStatements();
    void statement();
    void endStatement();
    void domainLine();
    void function();
    void parameter();
    void typeName();
    void body();
    void loopBody();
    void condition();
    void ifStatement();
    void forStatement();
    void jump();
    void expressionOrAssignment();

    // grammar_expressions.cpp
    void expression(Precedence loosest = Precedence::Or);
    void unary(Precedence operand);
    void primary();
    void call();
    void block(NodeKind kind);
    void arguments();
    void closeParentheses(TokenId opener, Wanted wanted);

    TreeBuilder& in_;
    std::uint32_t maxNesting_;
    std::uint32_t nesting_ = 0;
    TokenId tooDeepAt_ = noToken;
    Reach reach_;
    /// An `if` was reported for having no braces, so an `else` that seems stray is its own.
    bool elseMayFollow_ = false;
};

} // namespace cantrip
