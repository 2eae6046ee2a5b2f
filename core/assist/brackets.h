// Brackets as the lexer sees them: a full-width one pairs with an ASCII one, and none in a string or comment counts.
#pragma once

#include "core/syntax/token.h"

#include <optional>
#include <vector>

namespace cantrip {

constexpr bool opensBracket(TokenKind kind) {
    return kind == TokenKind::OpenParen || kind == TokenKind::OpenBrace || kind == TokenKind::OpenBracket;
}

constexpr bool closesBracket(TokenKind kind) {
    return kind == TokenKind::CloseParen || kind == TokenKind::CloseBrace || kind == TokenKind::CloseBracket;
}

/// The brackets that are open at some point of a walk through the tokens.
class OpenBrackets {
public:
    /// Takes the next token, and gives the bracket that it closes, if any.
    std::optional<Range> take(const Token& token);
    std::optional<Range> innermost() const;

private:
    std::vector<Token> open_;
};

struct BracketPair {
    Range atCaret;
    /// Absent if nothing closes or opens it.
    std::optional<Range> partner;
};

/// The bracket just before the caret, or else just after it.
std::optional<BracketPair> bracketPairAt(std::string_view text, std::uint32_t caret, Dialect dialect = Dialect::Plain);

} // namespace cantrip
