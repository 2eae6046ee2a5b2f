// Patterns for documents, as in "skills/**/*.pseudo". They ignore the case of ASCII letters, as Windows and macOS do,
// so that a project means the same everywhere.
#pragma once

#include <string_view>

namespace cantrip {

/// `*` is any part of one name, `?` one character, and `**` any number of folders.
bool matchesGlob(std::string_view pattern, std::string_view document);

} // namespace cantrip
