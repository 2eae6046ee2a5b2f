// What Enter, a closing bracket and "toggle comment" do to a script's lines. Each keeps the text's own line breaks.
#pragma once

#include "core/assist/text_edit.h"
#include "core/syntax/token.h"

#include <optional>

namespace cantrip {

inline constexpr std::uint32_t indentWidth = 4;

/// Replaces the selection with a new line, one level deeper if this line leaves a bracket open. A bracket that closes
/// straight after the selection goes on a line of its own.
Insertion breakLine(std::string_view text, Range selection, Dialect dialect = Dialect::Plain);

/// If all that stands before the caret on its line is a closing bracket, lines it up with its opener's line.
std::optional<TextEdit> alignCloser(std::string_view text, std::uint32_t caret, Dialect dialect = Dialect::Plain);

/// Comments out the selected lines, or brings them back if all are comments. Blank lines are left alone.
std::vector<TextEdit> toggleComment(std::string_view text, Range selection);

} // namespace cantrip
