// The words and marks of the language. A full-width form and its ASCII form are the same kind of token.
#pragma once

#include "core/base/text.h"

namespace cantrip {

/// Object scripts are the same language with more shorthand.
enum class Dialect : std::uint8_t { Plain, Object };

enum class TokenKind : std::uint8_t {
    End,
    /// Characters that mean nothing here.
    Invalid,
    Comment,
    /// A comment that starts with `///`.
    DocComment,
    Name,
    Int,
    Float,
    String,
    True,
    False,
    Null,
    /// `@` and the name after it.
    Directive,

    If,
    Else,
    /// 否则如果, which is one word.
    ElseIf,
    While,
    For,
    In,
    Let,
    Break,
    Continue,
    Return,
    Function,
    Override,
    StandIn,
    /// A word of object shorthand. The lexer gives a `Name`, and the parser tells by where it stands.
    Word,
    And,
    Or,
    Not,

    OpenParen,
    CloseParen,
    OpenBrace,
    CloseBrace,
    OpenBracket,
    CloseBracket,
    Comma,
    Semicolon,
    Colon,
    /// Only in object scripts.
    Question,
    Dot,
    Plus,
    Minus,
    Star,
    Slash,
    Percent,
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    Assign,
    PlusAssign,
    MinusAssign,
    StarAssign,
    SlashAssign,
};

/// Includes `and`, `or` and `not`, however they are spelt.
constexpr bool isKeyword(TokenKind kind) {
    return kind >= TokenKind::If && kind <= TokenKind::Not;
}

constexpr bool isComment(TokenKind kind) {
    return kind == TokenKind::Comment || kind == TokenKind::DocComment;
}

struct Token {
    Range range;
    TokenKind kind = TokenKind::End;
    /// A line break stands between this token and the last one that is not a comment.
    bool startsLine = false;
    /// A string or comment with no end, a bad escape, or a number that runs into a name.
    bool malformed = false;
    /// Holds full-width or invisible characters, so its text must go through `normalised`.
    bool respelt = false;
};

} // namespace cantrip
