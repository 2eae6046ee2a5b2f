#include "core/assist/brackets.h"

#include "core/syntax/lexer.h"

#include <algorithm>

namespace cantrip {
namespace {

/// A closer looks no further out than this for its opener, which keeps a text of stray brackets linear.
constexpr std::size_t mostUnclosedSkipped = 16;
constexpr std::uint32_t widestBracket = 3;

TokenKind openerOf(TokenKind closer) {
    if (closer == TokenKind::CloseParen) {
        return TokenKind::OpenParen;
    }
    return closer == TokenKind::CloseBrace ? TokenKind::OpenBrace : TokenKind::OpenBracket;
}

/// Most caret moves are nowhere near a bracket, and need no walk through the text.
bool mayTouchBracket(std::string_view text, std::uint32_t caret) {
    const std::uint32_t from = caret - std::min(caret, widestBracket);
    return normalised(text.substr(from, caret - from + widestBracket)).find_first_of("(){}[]") != std::string::npos;
}

} // namespace

std::optional<Range> OpenBrackets::take(const Token& token) {
    if (opensBracket(token.kind)) {
        open_.push_back(token);
    } else if (closesBracket(token.kind)) {
        for (std::size_t skipped = 0; skipped < std::min(open_.size(), mostUnclosedSkipped); ++skipped) {
            const std::size_t index = open_.size() - 1 - skipped;
            if (const Token opener = open_[index]; opener.kind == openerOf(token.kind)) {
                open_.resize(index);
                return opener.range;
            }
        }
    }
    return std::nullopt;
}

std::optional<Range> OpenBrackets::innermost() const {
    return open_.empty() ? std::nullopt : std::optional(open_.back().range);
}

std::optional<BracketPair> bracketPairAt(std::string_view text, std::uint32_t caret, Dialect dialect) {
    if (caret > text.size() || !mayTouchBracket(text, caret)) {
        return std::nullopt;
    }
    Lexer lexer(text, 0, dialect);
    OpenBrackets open;
    std::optional<BracketPair> pair;
    for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
        const std::optional<Range> opener = open.take(token);
        if (pair) {
            if (opener == pair->atCaret) {
                return BracketPair{pair->atCaret, token.range};
            }
        } else if (token.range.begin > caret) {
            break;
        } else if (token.range.end >= caret && closesBracket(token.kind)) {
            return BracketPair{token.range, opener};
        } else if (token.range.end >= caret && opensBracket(token.kind)) {
            pair = BracketPair{token.range, std::nullopt};
        }
    }
    return pair;
}

} // namespace cantrip
