// Chinese is written without spaces, so a keyword is easily typed as part of the word next to it, as in 返回1.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace cantrip {

/// The word with spaces around its keywords, if its other parts are numbers or known names. Otherwise empty.
std::string spacedOut(std::string_view word, const std::function<bool(std::string_view)>& isKnown);

} // namespace cantrip
