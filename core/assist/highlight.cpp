#include "core/assist/highlight.h"

#include "core/assist/brackets.h"
#include "core/assist/text_edit.h"
#include "core/syntax/lexer.h"
#include "core/syntax/object_words.h"

#include <algorithm>

namespace cantrip {
namespace {

Style styleOf(const Token& token, std::span<const NameUse> names) {
    switch (token.kind) {
    case TokenKind::Invalid: return Style::Invalid;
    case TokenKind::Comment: return Style::Comment;
    case TokenKind::DocComment: return Style::DocComment;
    case TokenKind::Int:
    case TokenKind::Float: return Style::Number;
    case TokenKind::String: return Style::String;
    case TokenKind::True:
    case TokenKind::False:
    case TokenKind::Null: return Style::Constant;
    case TokenKind::Directive: return Style::Keyword;
    case TokenKind::Name: {
        const NameUse* use = nameAt(names, token.range.begin);
        return use != nullptr ? cantrip::styleOf(use->role) : Style::Plain;
    }
    default: return isKeyword(token.kind) ? Style::Keyword : Style::Operator;
    }
}

/// For a name that the checker did not take for anything else. The `x` of `x+` is one.
bool isShorthand(std::string_view text, const Token& token) {
    const std::string name = normalised(text.substr(token.range.begin, token.range.size()));
    const TokenKind next =
        name == "x" || name == "y" || name == "z" ? Lexer(text, token.range.end).next().kind : TokenKind::End;
    return objectWordOf(name) != ObjectWord::None || next == TokenKind::Plus || next == TokenKind::Minus;
}

} // namespace

Style styleOf(NameRole role) {
    static_assert(static_cast<int>(Style::GameMethod) + static_cast<int>(NameRole::Type) ==
                  static_cast<int>(Style::Type));
    return static_cast<Style>(static_cast<int>(Style::GameMethod) + static_cast<int>(role));
}

Style styleOf(Origin origin) {
    if (origin == Origin::Game) {
        return Style::GameMethod;
    }
    return origin == Origin::BuiltIn ? Style::BuiltIn : Style::Function;
}

Highlighting highlight(std::string_view text, Range lines, std::uint32_t depth, std::span<const NameUse> names,
                       Dialect dialect) {
    Highlighting result;
    Lexer lexer(text, lines.begin, dialect);
    Token token = lexer.next();
    bool inComment = false;
    for (std::uint32_t begin = lines.begin; begin <= std::min<std::size_t>(lines.end, text.size());) {
        const std::uint32_t next = nextLineBegin(text, begin);
        LineOutline line{.depth = depth, .inComment = inComment};
        std::uint32_t lowest = depth;
        for (; token.kind != TokenKind::End && token.range.begin < next; token = lexer.next()) {
            Span& span = result.spans.emplace_back(token.range, styleOf(token, names));
            if (dialect == Dialect::Object && span.style == Style::Plain && isShorthand(text, token)) {
                span.style = Style::Keyword;
            }
            if (opensBracket(token.kind)) {
                ++depth;
            } else if (closesBracket(token.kind) && depth > 0) {
                lowest = std::min(lowest, --depth);
            }
        }
        inComment = !result.spans.empty() && result.spans.back().range.end >= next;
        // `} else {` ends one fold and opens the next, while a lone `}` is the last line of its fold.
        line.opensFold = depth > lowest || (inComment && !line.inComment);
        line.foldLevel = line.opensFold ? lowest : line.depth + (line.inComment ? 1 : 0);
        result.lines.push_back(line);
        begin = next;
    }
    return result;
}

const NameUse* nameAt(std::span<const NameUse> names, std::uint32_t offset) {
    const auto found =
        std::partition_point(names.begin(), names.end(), [&](const NameUse& use) { return use.range.end <= offset; });
    return found != names.end() && found->range.contains(offset) ? &*found : nullptr;
}

} // namespace cantrip
