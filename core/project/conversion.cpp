#include "core/project/conversion.h"

#include "core/project/staged_file.h"
#include "core/project/text_file.h"
#include "core/tables/encoding.h"

#include <algorithm>
#include <utility>

namespace cantrip {

Conversion conversionOf(const Path& file) {
    Result<std::string> bytes = readFile(file, maxTextFileBytes);
    if (!bytes || decodeBytes(*bytes).end == Decoding::End::Whole) {
        return {file};
    }
    Conversion conversion{file, std::move(*bytes)};
    // Almost any bytes are some UTF-16, but a script in it always has zeros.
    std::vector<std::string> encodings{"GB18030", "Big5", "Shift_JIS", "windows-949", "windows-1252"};
    if (conversion.bytes.contains('\0')) {
        encodings = {"UTF-16LE", "UTF-16BE"};
    }
    for (std::string& encoding : encodings) {
        if (Decoding decoding = decodeBytes(conversion.bytes, encoding); decoding.end == Decoding::End::Whole) {
            conversion.readings.push_back({std::move(encoding), std::move(decoding.text)});
        }
    }
    return conversion;
}

Result<> Conversion::write(const Reading& reading) const {
    return writeFileIf(file, reading.text, [this] {
        const Result<std::string> now = readFile(file, bytes.size());
        return now && *now == bytes;
    });
}

std::string telltaleLines(std::string_view text) {
    constexpr std::size_t bytesBefore = 200;
    constexpr std::size_t bytesShown = 20'000;
    const auto first = std::ranges::find_if(text, [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; });
    const auto at = static_cast<std::size_t>(first - text.begin());
    std::size_t from = first == text.end() ? 0 : at - std::min(at, bytesBefore);
    if (const std::size_t lineEnd = text.find('\n', from); from > 0 && lineEnd < at) {
        from = lineEnd + 1;
    }
    return (from > 0 ? "…\n" : "") + shorten(text.substr(from), bytesShown);
}

} // namespace cantrip
