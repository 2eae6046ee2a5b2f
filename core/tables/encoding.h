// Turns bytes into UTF-8 and back, with ICU. Nothing is guessed, and nothing is replaced by a substitute.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace cantrip {

bool isKnownEncoding(const std::string& name);

struct Decoding {
    /// UTF-8 with no mark, up to the first thing that is not text.
    std::string text;
    std::string encoding;
    /// Zero if there is no byte-order mark.
    std::size_t markSize = 0;
    enum class End : std::uint8_t { Whole, ZeroByte, Invalid } end = End::Whole;
};

/// In the encoding that their byte-order mark names, or else in `unmarked`.
Decoding decodeBytes(std::string_view bytes, const std::string& unmarked = "UTF-8");
/// Nothing if the encoding has no bytes for some of the text.
std::optional<std::string> encodeText(std::string_view text, const std::string& encoding);
/// The first character that would not read back as itself, or nothing.
std::string_view firstUnencodable(std::string_view text, const std::string& encoding);
/// Turns ascending offsets in the decoded text into offsets in the bytes, which have no mark.
void findInBytes(std::string_view bytes, const std::string& encoding, std::span<std::size_t> offsets);

/// The number, from 1, of the line on which the text ends.
std::size_t lastLineOf(std::string_view text);

} // namespace cantrip
