// A cell's script on one line, for a grid. It asks only the lexer, so painting checks nothing.
#pragma once

#include "core/assist/signature.h"

namespace cantrip {

/// Stands for a line break.
inline constexpr std::string_view lineBreakSign = " ↵ ";

/// About the first `mostBytes` after any opening comments, with each run of spaces as one. The library tells the
/// kinds of call apart; if it is null, all look like the game's.
StyledText scriptLine(std::string_view script, std::size_t mostBytes, const Library* library);

} // namespace cantrip
