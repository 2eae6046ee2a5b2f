#include "core/json/syntax_mistake.h"

#include "core/json/messages.h"

#include <algorithm>

namespace cantrip {
namespace {

constexpr std::string_view space = " \t\r\n";

std::uint32_t skip(std::string_view text, std::uint32_t from, std::string_view characters) {
    return static_cast<std::uint32_t>(std::min(text.find_first_not_of(characters, from), text.size()));
}

std::uint32_t findConflictMark(std::string_view text) {
    constexpr std::string_view mark = "\n<<<<<<<";
    const std::size_t found = text.find(mark);
    return text.starts_with(mark.substr(1)) ? 0 : static_cast<std::uint32_t>(std::min(found, text.size() - 1) + 1);
}

/// The mistake inside a string that the parser stopped in. Its message is null if the string is whole.
Diagnostic explainString(const SourcePtr& source, std::uint32_t begin, std::uint32_t consumed) {
    const std::string_view text = source->text();
    std::uint32_t lastEscape = 0;
    for (std::uint32_t at = begin + 1; at < consumed; ++at) {
        if (text[at] == '\\') {
            lastEscape = at++;
        } else if (text[at] == '"' && (lastEscape == 0 || text[lastEscape + 1] != 'u' || at > lastEscape + 5)) {
            return {};
        } else if (static_cast<unsigned char>(text[at]) < ' ') {
            return {&json_messages::brokenString, source, {begin, at}};
        }
    }
    if (consumed == text.size() || lastEscape == 0) {
        return {&json_messages::cutShort, source, {begin, consumed}};
    }
    return {&json_messages::badEscape, source, {lastEscape, lastEscape + 2}};
}

} // namespace

Diagnostic explainJsonMistake(const SourcePtr& source, std::uint32_t understood, std::uint32_t consumed, bool ranOut) {
    const std::string_view text = source->text();
    if (skip(text, 0, space) == text.size()) {
        return {&json_messages::empty, source, {}};
    }
    if (const std::uint32_t mark = findConflictMark(text); mark < text.size()) {
        return {&json_messages::mergeConflict, source, {mark, mark + 7}};
    }
    const std::uint32_t separator = skip(text, understood, space);
    const bool separated = separator < text.size() && (separator + 1 < consumed || ranOut) &&
                           (text[separator] == ',' || text[separator] == ':');
    const std::uint32_t at = separated ? skip(text, separator + 1, space) : separator;
    if (ranOut && at < text.size() && text[at] == '"') {
        return {&json_messages::cutShort, source, {at, consumed}};
    }
    if (ranOut || at == text.size()) {
        return {&json_messages::cutShort, source, {understood, understood}};
    }
    const Range first{at, at + codePointAt(text, at).size};
    if (separated && text[separator] == ',' && (text[at] == ']' || text[at] == '}')) {
        return {&json_messages::spareComma, source, {separator, separator + 1}};
    }
    if (text[at] == '/') {
        return {&json_messages::comment, source, first};
    }
    if (text[at] == '"') {
        if (Diagnostic inside = explainString(source, at, consumed); inside.message != nullptr) {
            return inside;
        }
    }
    const std::string_view closers = "\"]}0123456789el";
    const bool afterValue = !separated && understood > 0 && closers.contains(text[understood - 1]);
    if (afterValue && (text[at] == '"' || text[at] == '{' || text[at] == '[')) {
        return {&json_messages::missingComma, source, first};
    }
    const auto wordEnd = static_cast<std::uint32_t>(std::min(text.find_first_of(" \t\r\n,:[]{}", at), text.size()));
    const Range word{at, first.size() > 1 ? first.end : std::max(first.end, wordEnd)};
    return {&json_messages::unexpected, source, word, {shorten(source->text(word), 40)}};
}

} // namespace cantrip
