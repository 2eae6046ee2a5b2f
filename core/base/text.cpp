#include "core/base/text.h"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <iterator>

namespace cantrip {
namespace {

bool continuesCodePoint(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

} // namespace

std::size_t findInvalidUtf8(std::string_view text) {
    const auto* found = utf8::find_invalid(text.data(), text.data() + text.size());
    return found == text.data() + text.size() ? std::string_view::npos : static_cast<std::size_t>(found - text.data());
}

CodePoint codePointAt(std::string_view text, std::size_t offset) {
    const char* const start = text.data() + offset;
    const char* next = start;
    std::uint32_t value = 0;
    // The public `next` throws, which is too slow for a file of binary data.
    if (utf8::internal::validate_next(next, text.data() + text.size(), value) != utf8::internal::UTF8_OK) {
        return {U'\uFFFD', 1, false};
    }
    return {value, static_cast<std::uint32_t>(next - start), true};
}

void appendCodePoint(std::string& text, char32_t value) {
    utf8::unchecked::append(value, std::back_inserter(text));
}

std::size_t countCodePoints(std::string_view text) {
    return text.size() - static_cast<std::size_t>(std::count_if(text.begin(), text.end(), continuesCodePoint));
}

std::string shorten(std::string_view text, std::size_t bytes) {
    if (text.size() <= bytes) {
        return std::string(text);
    }
    while (bytes > 0 && continuesCodePoint(text[bytes])) {
        --bytes;
    }
    return std::string(text.substr(0, bytes)) + "…";
}

void appendFloat(std::string& text, float value) {
    // Fixed notation would print 1e20 as its exact 21 digits, so take the shortest digits and place the point here.
    std::array<char, 32> buffer{};
    const char* const end =
        std::to_chars(buffer.data(), buffer.data() + buffer.size(), std::fabs(value), std::chars_format::scientific)
            .ptr;
    const std::string_view scientific(buffer.data(), end);
    const std::size_t mark = scientific.find('e');
    text += value < 0 ? "-" : "";
    if (mark == std::string_view::npos) {
        text += scientific;
        return;
    }
    std::string digits(scientific.substr(0, mark));
    std::erase(digits, '.');
    std::size_t exponent = 0;
    std::from_chars(scientific.data() + mark + 2, end, exponent);
    if (scientific[mark + 1] == '-') {
        text.append("0.").append(exponent - 1, '0').append(digits);
    } else if (digits.size() <= exponent + 1) {
        text.append(digits).append(exponent + 1 - digits.size(), '0');
    } else {
        text.append(digits, 0, exponent + 1).append(".").append(digits, exponent + 1);
    }
}

} // namespace cantrip
