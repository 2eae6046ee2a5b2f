#include "core/assist/text_edit.h"

#include <algorithm>

namespace cantrip {
namespace {

bool continuesCodePoint(std::string_view text, std::size_t offset) {
    return offset < text.size() && (static_cast<unsigned char>(text[offset]) & 0xC0U) == 0x80U;
}

std::uint32_t foundOrEnd(std::string_view text, std::size_t found) {
    return static_cast<std::uint32_t>(std::min(found, text.size()));
}

} // namespace

TextEdit combined(std::string_view text, std::span<const TextEdit> edits) {
    TextEdit all{{edits.front().range.begin, edits.front().range.begin}, {}};
    for (const TextEdit& edit : edits) {
        all.text += text.substr(all.range.end, edit.range.begin - all.range.end);
        all.text += edit.text;
        all.range.end = edit.range.end;
    }
    return all;
}

TextEdit difference(std::string_view before, std::string_view after) {
    auto head = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    while (head > 0 && (continuesCodePoint(before, head) || continuesCodePoint(after, head))) {
        --head;
    }
    before.remove_prefix(head);
    after.remove_prefix(head);
    auto tail = static_cast<std::size_t>(
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin());
    while (tail > 0 && continuesCodePoint(before, before.size() - tail)) {
        --tail;
    }
    return {{static_cast<std::uint32_t>(head), static_cast<std::uint32_t>(head + before.size() - tail)},
            std::string(after.substr(0, after.size() - tail))};
}

Range follow(Range range, Range replaced, std::uint32_t inserted) {
    const auto moved = [&](std::uint32_t offset) { return offset - replaced.size() + inserted; };
    if (range.begin >= replaced.end) {
        return {moved(range.begin), moved(range.end)};
    }
    if (range.end <= replaced.begin) {
        return range;
    }
    const std::uint32_t begin = range.begin <= replaced.begin ? range.begin : replaced.begin + inserted;
    return {begin, range.end > replaced.end ? moved(range.end) : std::max(begin, replaced.begin)};
}

std::uint32_t lineBegin(std::string_view text, std::uint32_t offset) {
    const std::size_t lineBreak = text.substr(0, offset).find_last_of("\r\n");
    return lineBreak == std::string_view::npos ? 0 : static_cast<std::uint32_t>(lineBreak + 1);
}

std::uint32_t lineEnd(std::string_view text, std::uint32_t offset) {
    return foundOrEnd(text, text.find_first_of("\r\n", offset));
}

std::uint32_t nextLineBegin(std::string_view text, std::uint32_t offset) {
    const std::uint32_t end = lineEnd(text, offset);
    return end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
}

Range indentationAt(std::string_view text, std::uint32_t offset) {
    const std::uint32_t begin = lineBegin(text, offset);
    return {begin, foundOrEnd(text, text.find_first_not_of(" \t", begin))};
}

} // namespace cantrip
