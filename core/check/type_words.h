// Names a type in a message as a designer would: text, a whole number, a Unit.
#pragma once

#include <string>
#include <string_view>

namespace cantrip {

/// A message's argument, in both languages, for the type that scripts spell this way.
std::string typeInWords(std::string_view typeName);

} // namespace cantrip
