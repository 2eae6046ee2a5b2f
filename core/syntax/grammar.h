// The recursive-descent parser. Each rule leaves exactly one node, even where there is nothing to parse.
#pragma once

#include "core/syntax/mistakes.h"
#include "core/syntax/object_words.h"

#include <optional>

namespace cantrip {

class Grammar {
public:
    Grammar(TreeBuilder& builder, std::uint32_t maxNesting)
        : in_(builder), maxNesting_(maxNesting), isObject_(builder.tree().dialect() == Dialect::Object) {}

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
    void enclosedExpression();
    void unary(Precedence operand);
    void primary();
    void parentheses();
    void call(TreeBuilder::Mark from);
    void block(NodeKind kind);
    void arguments();
    void closeParentheses(TokenId opener, Wanted wanted);

    // grammar_object_statements.cpp
    ObjectWord wordAt(TokenId token) const;
    TokenId takeWord();
    void expectWord(ObjectWord word, TokenId phrase);
    bool opensBraces(TokenId token) const;
    bool atHeading() const;
    bool atFunctionForm() const;
    bool atImport() const;
    bool atDeclaration() const;
    void reportNearMiss();
    void groupUnheaded(std::optional<TreeBuilder::Mark>& group);
    bool objectStatement();
    void section();
    void importLine();
    void find();
    void functionForm();
    void formParameters();

    // grammar_object_expressions.cpp
    bool lineEndsAt(TokenId token) const;
    bool operandAt(TokenId token) const;
    bool atAxis() const;
    bool objectPrimary();
    void direction();
    void phrase(ObjectWord word);
    void awaited();
    void bracedCall(TreeBuilder::Mark from);
    void closeBraces(TokenId opener, Wanted wanted);

    TreeBuilder& in_;
    std::uint32_t maxNesting_;
    bool isObject_;
    /// A line break cannot end the statement here.
    bool enclosed_ = false;
    bool inSection_ = false;
    TokenId statementStart_ = 0;
    /// The nesting of a `Function:{…}`'s body, whose statements may have commas between them.
    std::uint32_t commasAt_ = UINT32_MAX;
    std::uint32_t nesting_ = 0;
    TokenId tooDeepAt_ = noToken;
    Reach reach_;
    /// An `if` was reported for having no braces, so an `else` that seems stray is its own.
    bool elseMayFollow_ = false;
};

} // namespace cantrip
