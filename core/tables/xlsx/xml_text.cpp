#include "core/tables/xlsx/xml_text.h"

#include "core/base/text.h"
#include "core/tables/splice.h"

#include <array>
#include <charconv>
#include <cstdio>

namespace cantrip::tables {
namespace {

constexpr std::string_view spaces = " \t\r\n";
constexpr std::size_t escapeSize = 7;

/// The number in a leading `_xHHHH`, whatever follows.
std::optional<char32_t> escapeNumber(std::string_view text) {
    std::uint32_t unit = 0;
    if (text.size() < escapeSize || !text.starts_with("_x") ||
        std::from_chars(text.data() + 2, text.data() + 6, unit, 16).ptr != text.data() + 6) {
        return std::nullopt;
    }
    return unit;
}

std::optional<char32_t> escapedUnit(std::string_view text) {
    const std::optional<char32_t> unit = escapeNumber(text);
    return unit && text[escapeSize - 1] == '_' ? unit : std::nullopt;
}

/// XML cannot hold these, or would turn them into a line feed.
bool needsEscape(char32_t character) {
    return (character < 0x20 && character != '\t' && character != '\n') || character == 0xFFFE || character == 0xFFFF;
}

/// Whether an underscore would be read as the start of an escape, perhaps one that the next escape completes.
bool looksLikeEscape(std::string_view text) {
    return escapeNumber(text) && (text[escapeSize - 1] == '_' || needsEscape(codePointAt(text, escapeSize - 1).value));
}

struct AttributePlace {
    /// From the space before its name.
    std::size_t begin = 0;
    Range value;
};

std::optional<AttributePlace> findAttribute(std::string_view tag, std::string_view name) {
    for (std::size_t at = tag.find_first_of(spaces); at != std::string_view::npos;) {
        const std::size_t opening = tag.find_first_of("\"'", at);
        if (opening == std::string_view::npos) {
            break;
        }
        const std::size_t closing = tag.find(tag[opening], opening + 1);
        const std::string_view rest = tag.substr(tag.find_first_not_of(spaces, at));
        if (rest.substr(0, rest.find_first_of("= \t\r\n")) == name) {
            return AttributePlace{at, {static_cast<std::uint32_t>(opening + 1), static_cast<std::uint32_t>(closing)}};
        }
        at = closing + 1;
    }
    return std::nullopt;
}

std::string_view withoutBracket(std::string_view tag) {
    return tag.substr(0, tag.size() - (tag.ends_with("/>") ? 2 : 1));
}

} // namespace

void unescapeCellText(std::string& text, std::size_t from) {
    from = text.find("_x", from);
    if (from == std::string::npos) {
        return;
    }
    const std::string escaped = text.substr(from);
    text.resize(from);
    for (std::string_view rest = escaped; !rest.empty();) {
        std::optional<char32_t> unit = escapedUnit(rest);
        if (!unit) {
            text += rest.front();
            rest.remove_prefix(1);
            continue;
        }
        rest.remove_prefix(escapeSize);
        if (const char32_t low = escapedUnit(rest).value_or(0);
            (*unit & 0xFC00U) == 0xD800 && (low & 0xFC00U) == 0xDC00) {
            unit = 0x10000 + ((*unit & 0x3FFU) << 10U) + (low & 0x3FFU);
            rest.remove_prefix(escapeSize);
        }
        appendCodePoint(text, *unit >= 0xD800 && *unit <= 0xDFFF ? U'\uFFFD' : *unit);
    }
}

std::string escapedCellText(std::string_view text) {
    std::string escaped;
    for (std::size_t at = 0; at < text.size();) {
        const CodePoint character = codePointAt(text, at);
        if (needsEscape(character.value) || looksLikeEscape(text.substr(at))) {
            std::array<char, 16> escape;
            std::snprintf(escape.data(), escape.size(), "_x%04X_", static_cast<unsigned>(character.value));
            escaped += escape.data();
        } else {
            switch (character.value) {
            case '&': escaped += "&amp;"; break;
            case '<': escaped += "&lt;"; break;
            case '>': escaped += "&gt;"; break;
            default: escaped += text.substr(at, character.size); break;
            }
        }
        at += character.size;
    }
    return escaped;
}

std::string withAttribute(std::string_view tag, std::string_view name, std::string_view value) {
    if (const std::optional<AttributePlace> place = findAttribute(tag, name)) {
        return spliced(tag, {{place->value.begin, place->value.end, std::string(value)}});
    }
    const std::size_t end = withoutBracket(tag).find_last_not_of(spaces) + 1;
    return spliced(tag, {{end, end, std::string(" ").append(name).append("=\"").append(value).append("\"")}});
}

std::string withoutAttribute(std::string_view tag, std::string_view name) {
    const std::optional<AttributePlace> place = findAttribute(tag, name);
    return place ? spliced(tag, {{place->begin, place->value.end + 1, ""}}) : std::string(tag);
}

std::string_view prefixOf(std::string_view tag) {
    const std::size_t end = tag.find_first_of(": \t\r\n/>");
    return tag[end] == ':' ? tag.substr(1, end) : "";
}

std::string asOpeningTag(std::string_view tag) {
    return std::string(withoutBracket(tag)) + ">";
}
std::string asEmptyTag(std::string_view tag) {
    return std::string(withoutBracket(tag)) + "/>";
}

} // namespace cantrip::tables
