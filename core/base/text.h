// Text is UTF-8 and places in it are byte offsets. Only what people read counts code points.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace cantrip {

/// The bytes from `begin` up to, but not including, `end`.
struct Range {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    std::uint32_t size() const { return end - begin; }
    bool contains(std::uint32_t offset) const { return begin <= offset && offset < end; }
    bool operator==(const Range&) const = default;
};

enum class Language : std::uint8_t { English, Chinese };

/// The offset of the first byte that is not valid UTF-8, or npos.
std::size_t findInvalidUtf8(std::string_view text);

struct CodePoint {
    char32_t value = 0;
    std::uint32_t size = 0;
    bool valid = false;
};

/// The code point that starts at `offset`. A byte that starts none is invalid, with a size of 1.
CodePoint codePointAt(std::string_view text, std::size_t offset);
void appendCodePoint(std::string& text, char32_t value);
std::size_t countCodePoints(std::string_view text);

/// At most `bytes` of the text, cut between code points and ending in "…" if anything was left out.
std::string shorten(std::string_view text, std::size_t bytes);

/// The shortest decimal that reads back the same, with no exponent, no trailing ".0" and no "-0".
void appendFloat(std::string& text, float value);

} // namespace cantrip
