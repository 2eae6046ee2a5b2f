// Guesses what the designer meant where the parser cannot go on, with hints for the habits of other languages.
#pragma once

#include "core/syntax/tree_builder.h"

namespace cantrip {

/// What the parser wanted at the current token.
enum class Wanted : std::uint8_t {
    Statement,
    Separator,
    Value,
    Name,
    Comma,
    OpenParen,
    CloseParen,
    OpenBrace,
    In,
    Assign,
    CloseAngle
};

void reportMistake(TreeBuilder& builder, Wanted wanted);
/// For a string or number that the lexer marked as malformed.
void reportMalformed(TreeBuilder& builder, TokenId token);
/// In `F("a”, "b")` the first text runs on to the quote that was meant to open the second.
bool reportRunOnString(TreeBuilder& builder);
/// The offset of a line that version control left behind, or npos.
std::size_t findConflictMark(std::string_view text);

bool startsValue(TokenKind kind);

} // namespace cantrip
