// A place in a text, described by what stands around it, so that it can be found again after unknown edits.
#pragma once

#include "core/base/source.h"

#include <optional>

namespace cantrip {

struct TextAnchor {
    /// From 1.
    std::uint32_t line = 1;
    /// In bytes from the start of `text`.
    std::uint32_t column = 0;
    /// The line, and the nearest lines above and below that are not blank, all without the spaces around them.
    std::string text;
    std::string above;
    std::string below;
};

TextAnchor anchorAt(const Source& source, std::uint32_t offset);

struct AnchorPlace {
    /// On the likeliest line; if none is likely, on the line of the same number, or else the last.
    std::uint32_t offset = 0;
    bool lineFound = false;
    /// The word at the anchor is at `offset`.
    bool wordFound = false;
};

AnchorPlace findAnchor(const Source& source, const TextAnchor& anchor);

} // namespace cantrip
