// Which characters may stand in a name. The runtime carries its own table so that a game needs no Unicode library
// and a script means the same on every platform; a test compares the table with ICU.
#pragma once

namespace cantrip {

/// General categories L and Nl of Unicode 15.0.
bool isLetter(char32_t value);
/// General categories Mn, Mc and Nd, which may follow a name's first letter.
bool isMarkOrDigit(char32_t value);

} // namespace cantrip
