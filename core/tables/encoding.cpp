#include "core/tables/encoding.h"

#include "core/base/text.h"

#include <unicode/ucnv.h>
#include <unicode/utf8.h>

#include <algorithm>

namespace cantrip {
namespace {

/// Stops at the first thing that either encoding cannot hold, and says whether it got to the end.
bool convert(std::string_view input, const std::string& from, const std::string& to, std::string& output) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer decoder(ucnv_open(from.c_str(), &status));
    const icu::LocalUConverterPointer encoder(ucnv_open(to.c_str(), &status));
    ucnv_setToUCallBack(decoder.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    ucnv_setFromUCallBack(encoder.getAlias(), UCNV_FROM_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    if (U_FAILURE(status) != 0 || input.empty()) {
        return U_SUCCESS(status) != 0;
    }
    output.reserve(input.size());
    std::array<char, 8192> chunk;
    std::array<UChar, 1024> pivot;
    UChar* pivotRead = pivot.data();
    UChar* pivotWritten = pivot.data();
    const char* next = input.data();
    do {
        status = U_ZERO_ERROR;
        char* end = chunk.data();
        ucnv_convertEx(encoder.getAlias(), decoder.getAlias(), &end, chunk.data() + chunk.size(), &next,
                       input.data() + input.size(), pivot.data(), &pivotRead, &pivotWritten,
                       pivot.data() + pivot.size(), /*reset=*/0, /*flush=*/1, &status);
        output.append(chunk.data(), end);
    } while (status == U_BUFFER_OVERFLOW_ERROR);
    return U_SUCCESS(status) != 0;
}

} // namespace

bool isKnownEncoding(const std::string& name) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(name.c_str(), &status));
    return !name.empty() && U_SUCCESS(status) != 0;
}

Decoding decodeBytes(std::string_view bytes, const std::string& unmarked) {
    Decoding decoding{.encoding = unmarked};
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t markSize = 0;
    const auto start = static_cast<std::int32_t>(std::min<std::size_t>(bytes.size(), 4));
    // ICU knows UTF-7's mark too, which is plain ASCII.
    if (const char* marked = ucnv_detectUnicodeSignature(bytes.data(), start, &markSize, &status);
        marked != nullptr && bytes.front() != '+') {
        decoding.encoding = marked;
        decoding.markSize = static_cast<std::size_t>(markSize);
    }
    const bool whole = convert(bytes.substr(decoding.markSize), decoding.encoding, "UTF-8", decoding.text);
    if (const std::size_t zero = decoding.text.find('\0'); zero != std::string::npos) {
        decoding.text.resize(zero);
        decoding.end = Decoding::End::ZeroByte;
    } else if (!whole) {
        decoding.end = Decoding::End::Invalid;
    }
    return decoding;
}

std::optional<std::string> encodeText(std::string_view text, const std::string& encoding) {
    std::string bytes;
    return convert(text, "UTF-8", encoding, bytes) ? std::optional(std::move(bytes)) : std::nullopt;
}

std::string_view firstUnencodable(std::string_view text, const std::string& encoding) {
    // Only reading back shows the characters that ICU drops, or maps to a look-alike.
    std::string bytes;
    std::string readBack;
    convert(text, "UTF-8", encoding, bytes);
    convert(bytes, encoding, "UTF-8", readBack);
    auto at = static_cast<std::size_t>(std::ranges::mismatch(text, readBack).in1 - text.begin());
    if (at == text.size()) {
        return {};
    }
    while (at > 0 && U8_IS_TRAIL(text[at])) {
        --at;
    }
    return text.substr(at, codePointAt(text, at).size);
}

void findInBytes(std::string_view bytes, const std::string& encoding, std::span<std::size_t> offsets) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer decoder(ucnv_open(encoding.c_str(), &status));
    const char* next = bytes.data();
    std::size_t decoded = 0;
    for (std::size_t& offset : offsets) {
        while (decoded < offset && U_SUCCESS(status) != 0) {
            const UChar32 character =
                ucnv_getNextUChar(decoder.getAlias(), &next, bytes.data() + bytes.size(), &status);
            decoded += U8_LENGTH(character);
        }
        offset = static_cast<std::size_t>(next - bytes.data());
    }
}

std::size_t lastLineOf(std::string_view text) {
    std::size_t line = 1;
    for (std::size_t at = 0; at < text.size(); ++at) {
        line += text[at] == '\n' || (text[at] == '\r' && !text.substr(at).starts_with("\r\n")) ? 1 : 0;
    }
    return line;
}

} // namespace cantrip
