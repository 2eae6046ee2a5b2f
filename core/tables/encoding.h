// Turns bytes into UTF-8 and back, with ICU. Nothing is guessed, and nothing is replaced by a substitute.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace cantrip {

struct EncodingChoice {
    /// As ICU names it.
    std::string_view name;
    /// Who uses it.
    std::string_view english;
    std::string_view chinese;
};

/// What to offer for text that does not say its encoding. Any other that ICU knows works too.
inline constexpr auto encodingChoices = std::to_array<EncodingChoice>({
    {"GB18030", "Simplified Chinese (GBK)", "简体中文（GBK）"},
    {"Big5", "Traditional Chinese", "繁体中文"},
    {"Shift_JIS", "Japanese", "日文"},
    {"EUC-KR", "Korean", "韩文"},
    {"windows-949", "Korean (Windows)", "韩文（Windows）"},
    {"windows-1252", "Western European", "西欧"},
    {"windows-1250", "Central European", "中欧"},
    {"windows-1251", "Cyrillic", "西里尔文"},
    {"windows-1254", "Turkish", "土耳其文"},
    {"windows-1258", "Vietnamese", "越南文"},
    {"windows-874", "Thai", "泰文"},
    {"macintosh", "Western European (Mac)", "西欧（Mac）"},
    {"UTF-16LE", "Unicode, little-endian", "Unicode（小端）"},
    {"UTF-16BE", "Unicode, big-endian", "Unicode（大端）"},
});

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
