// Hands a tree's tokens to a layout one after another, in their ASCII spelling. Each comment goes along with them: one
// that had a line of its own keeps it, and any other stays behind the token that it followed.
#pragma once

#include "core/assist/line_layout.h"
#include "core/syntax/tree.h"

namespace cantrip {

class TokenWriter {
public:
    TokenWriter(const SyntaxTree& tree, LineLayout& layout) : tree_(tree), layout_(layout) {}

    TokenId next() const { return next_; }
    bool at(TokenKind kind) const { return tree_.token(next_).kind == kind; }

    void token();
    /// A token with a space on either side.
    void spacedToken();
    /// All the comments before the next token. Call it before opening a group, which they would otherwise break.
    void comments();
    /// `keepsBlankLine` is for a gap between statements.
    void gap(bool spaced, std::uint32_t levels, bool keepsBlankLine = false);
    /// The gap before a closing bracket. Comments before that stay `levels` deep.
    void lastGap(bool spaced, std::uint32_t levels);

private:
    const Token* pendingComment() const;
    /// Between the last thing written and the next.
    std::size_t lineEndsAhead() const;
    bool afterOpener() const;
    /// Whether the pending comment is on the next token's line.
    bool leadsNextToken() const;
    void comment(std::uint32_t levels);

    const SyntaxTree& tree_;
    LineLayout& layout_;
    TokenId next_ = 0;
    std::size_t nextComment_ = 0;
    std::uint32_t writtenTo_ = 0;
    bool afterGap_ = true;
};

} // namespace cantrip
