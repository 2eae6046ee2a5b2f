#include "core/assist/table_encodings.h"

#include "core/base/text.h"

#include <unicode/unistr.h>

#include <algorithm>

namespace cantrip {

std::vector<EncodingSample> encodingSamples(std::string_view bytes) {
    constexpr std::size_t sampledBytes = 400;
    constexpr std::size_t shownBytes = 120;
    const auto isHigh = [](char each) { return static_cast<unsigned char>(each) >= 0x80; };
    const auto first = static_cast<std::size_t>(std::ranges::find_if(bytes, isHigh) - bytes.begin());
    const std::size_t field = first == bytes.size() ? 0 : bytes.find_last_of("\n\t,;", first) + 1;

    std::vector<EncodingSample> samples{{"GBK", "简体中文"},           {"GB18030", "简体中文, 生僻字"},
                                        {"Big5", "繁體中文"},          {"Shift_JIS", "日本語"},
                                        {"windows-949", "한국어"},     {"windows-1252", "Western"},
                                        {"windows-1251", "Кириллица"}, {"UTF-16LE", "Unicode"}};
    for (EncodingSample& sample : samples) {
        // Starting at an odd byte would garble UTF-16.
        const std::string_view part = bytes.substr(sample.encoding == "UTF-16LE" ? 0 : field, sampledBytes);
        icu::UnicodeString(part.data(), static_cast<std::int32_t>(part.size()), sample.encoding.c_str())
            .toUTF8String(sample.text);
        std::ranges::replace_if(sample.text, [](char each) { return static_cast<unsigned char>(each) < ' '; }, ' ');
        sample.text = shorten(sample.text, shownBytes);
    }
    return samples;
}

} // namespace cantrip
