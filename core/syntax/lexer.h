// Splits any bytes into tokens, and never fails: what lies between two tokens is white space.
#pragma once

#include "core/syntax/token.h"

#include <optional>

namespace cantrip {

class Lexer {
public:
    /// To highlight part of a text, start at a line that is not inside a comment or a `"""` string.
    explicit Lexer(std::string_view text, std::uint32_t offset = 0, Dialect dialect = Dialect::Plain)
        : text_(text), at_(offset), dialect_(dialect) {}

    /// Comments are tokens too. After the last token, gives `End` for ever.
    Token next();

private:
    char32_t peek();
    char32_t peekSecond();
    void advance();
    bool accept(char32_t wanted);
    bool skipSpace();
    TokenKind scan();
    void skipName();
    TokenKind word();
    TokenKind number();
    TokenKind string();
    TokenKind comment();
    TokenKind bracket();
    TokenKind bracketedComment();
    TokenKind mark(char32_t first);

    std::string_view text_;
    std::uint32_t at_;
    Dialect dialect_;
    /// Where the character that `peek` last gave ends.
    std::uint32_t afterPeeked_ = 0;
    bool lineBreakPending_ = false;
    Token token_;
};

/// By its name: `Object` if that ends in ".object", in any letter case.
Dialect dialectOf(std::string_view document);

/// A name or number as the language reads it: full-width forms made ASCII, invisible characters dropped.
std::string normalised(std::string_view text);

/// Whether a script can spell this as the name of a method, parameter or type: one name, and no keyword.
bool isName(std::string_view text);

struct StringContent {
    std::string text;
    bool closed = false;
    /// The first unknown escape, relative to the token.
    std::optional<Range> badEscape;
};

/// Reads the text of a `String` token.
StringContent readString(std::string_view token);
/// The literal that reads back as this text.
std::string stringLiteral(std::string_view text);

} // namespace cantrip
