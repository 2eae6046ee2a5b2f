// Changes to a text as plain data, so that every editing aid is worked out, and tested, with no widget.
#pragma once

#include "core/base/text.h"

#include <span>
#include <vector>

namespace cantrip {

struct TextEdit {
    Range range;
    std::string text;
};

/// An edit, and what is selected once it is made. An empty selection is a caret.
struct Insertion {
    TextEdit edit;
    Range selection;
};

/// Edits that are in order and do not overlap, as one edit with the same effect. There must be at least one.
TextEdit combined(std::string_view text, std::span<const TextEdit> edits);

/// One edit that turns `before` into `after`, leaving out their common start and end. It splits no code point.
TextEdit difference(std::string_view before, std::string_view after);

/// Where a range is after `replaced` became `inserted` bytes. Text put at either end of it stays outside it.
Range follow(Range range, Range replaced, std::uint32_t inserted);

/// The start of the line that holds the offset.
std::uint32_t lineBegin(std::string_view text, std::uint32_t offset);
/// The end of that line, before its line break.
std::uint32_t lineEnd(std::string_view text, std::uint32_t offset);
/// The start of the next line; one past the end of the text if there is none.
std::uint32_t nextLineBegin(std::string_view text, std::uint32_t offset);
/// The spaces and tabs that start the line that holds the offset.
Range indentationAt(std::string_view text, std::uint32_t offset);

} // namespace cantrip
