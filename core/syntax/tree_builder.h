// The parser's bookkeeping: its place among the tokens, the nodes made so far, and which mistakes are worth reporting.
#pragma once

#include "core/syntax/tree.h"

namespace cantrip {

class TreeBuilder {
public:
    /// Where a node starts.
    struct Mark {
        TokenId token = 0;
        std::uint32_t pending = 0;
    };

    explicit TreeBuilder(SourcePtr source);

    void lex();
    /// Drops all that was made and reported, for a text that is refused as a whole.
    void refuse(const Message& message, std::uint32_t offset, std::string argument = {});
    SyntaxTree finish();

    const SyntaxTree& tree() const { return tree_; }
    TokenId here() const { return next_; }
    const Token& current() const { return tree_.tokens_[next_]; }
    TokenKind kind() const { return current().kind; }
    /// `End` beyond the last token.
    TokenKind kindAt(TokenId token) const;
    bool at(TokenKind wanted) const { return kind() == wanted; }
    /// As it was typed.
    std::string textOf(TokenId token) const;
    TokenId take();
    bool accept(TokenKind wanted);
    /// For a token that means something else where it stands.
    void retag(TokenId token, TokenKind kind) { tree_.tokens_[token].kind = kind; }
    void skipTo(TokenId token) { next_ = token; }
    /// The bracket that pairs with this one, or `noToken`.
    TokenId partner(TokenId bracket);
    /// Whether the text has a `}` too many, which a missing `{` may then have for its own.
    bool claimSpareCloseBrace();
    bool lacksCloseBrace() const { return unclosedBraces_ > 0; }

    Mark mark() const { return {next_, static_cast<std::uint32_t>(pending_.size())}; }
    /// Makes a node of the tokens and nodes since the mark.
    void close(Mark from, NodeKind kind, TokenId token = noToken);
    Node& lastNode() { return tree_.nodes_.back(); }

    /// Only a statement's first mistake is reported: the others are likely to follow from it.
    void report(const Message& message, Range range, std::vector<std::string> arguments = {});
    void report(const Message& message, TokenId token, std::vector<std::string> arguments = {});
    /// Whether the current statement has a mistake.
    bool broken() const { return broken_; }
    void setBroken(bool broken) { broken_ = broken; }

private:
    void pairBrackets();
    std::ptrdiff_t giveUpOnBraces(TokenId token, std::ptrdiff_t most, std::vector<std::uint32_t>& indents,
                                  std::vector<TokenId>& braces) const;
    void dropEchoesOfUnclosedStrings();
    void pointAtWrongClosingQuotes();

    SyntaxTree tree_;
    TokenId next_ = 0;
    std::vector<NodeId> pending_;
    std::vector<TokenId> partners_;
    std::ptrdiff_t unclosedBraces_ = 0;
    std::ptrdiff_t spareCloseBraces_ = 0;
    bool broken_ = false;
};

} // namespace cantrip
