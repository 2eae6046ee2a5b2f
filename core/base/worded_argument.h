// An argument that has words of its own, such as a type's name, and so must follow the reader's language.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip {

/// The phrase in both languages, of which `Message::format` takes the reader's.
std::string wordedArgument(const Message& phrase, const std::vector<std::string>& arguments = {});
/// An ordinary argument is the same in each language.
std::string_view argumentIn(Language language, std::string_view argument);

} // namespace cantrip
