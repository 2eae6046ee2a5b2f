// Text and tags as a workbook's XML spells them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cantrip::tables {

/// Turns each `_xHHHH_` at or after `from` into the character that it stands for.
void unescapeCellText(std::string& text, std::size_t from = 0);
/// As the content of an element.
std::string escapedCellText(std::string_view text);

/// The rest take a well-formed start tag, and leave what they do not change as it is spelt.
std::string withAttribute(std::string_view tag, std::string_view name, std::string_view value);
std::string withoutAttribute(std::string_view tag, std::string_view name);
/// "x:", or empty.
std::string_view prefixOf(std::string_view tag);
/// `<a>` for `<a/>`, and the other way.
std::string asOpeningTag(std::string_view tag);
std::string asEmptyTag(std::string_view tag);

} // namespace cantrip::tables
