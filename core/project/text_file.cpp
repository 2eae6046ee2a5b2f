#include "core/project/text_file.h"

#include "core/project/messages.h"

#include <unicode/ucnv.h>

#include <algorithm>
#include <array>

namespace cantrip {
namespace {

constexpr std::string_view byteOrderMark = "\uFEFF";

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

std::string lastLineNumber(std::string_view text) {
    return std::to_string(std::ranges::count(text, lineEndOf(text).back()) + 1);
}

} // namespace

DecodedText decodeText(std::string_view bytes, const std::string& name) {
    DecodedText decoded;
    auto& [text, encoding] = decoded.file;
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t markSize = 0;
    const auto start = static_cast<std::int32_t>(std::min<std::size_t>(bytes.size(), 4));
    // ICU knows UTF-7's mark too, which is plain ASCII.
    if (const char* marked = ucnv_detectUnicodeSignature(bytes.data(), start, &markSize, &status);
        marked != nullptr && bytes.front() != '+') {
        encoding = {marked, true};
        bytes.remove_prefix(static_cast<std::size_t>(markSize));
    }
    const bool whole = convert(bytes, encoding.name, "UTF-8", text);
    if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
        text.resize(zero);
        decoded.mistake = {&project_messages::zeroByte, {name, lastLineNumber(text)}};
    } else if (!whole) {
        decoded.mistake = {&project_messages::notUnicode, {name, lastLineNumber(text), encoding.name}};
    }
    return decoded;
}

Result<TextFile> readTextFile(const Path& file, std::size_t maxBytes) {
    const Result<std::string> bytes = readFile(file, maxBytes);
    if (!bytes) {
        return bytes.refusal();
    }
    DecodedText decoded = decodeText(*bytes, pathToUtf8(file));
    if (decoded.mistake) {
        return *decoded.mistake;
    }
    return std::move(decoded.file);
}

Result<> writeTextFile(const Path& file, std::string_view text, const TextEncoding& encoding) {
    // What could not be read back is not written.
    const std::size_t notText = std::min(findInvalidUtf8(text), text.find('\0'));
    std::string bytes;
    const std::string marked = std::string(encoding.byteOrderMark ? byteOrderMark : "").append(text);
    if (notText != std::string_view::npos || !convert(marked, "UTF-8", encoding.name, bytes)) {
        return Refusal{&project_messages::cannotEncode,
                       {pathToUtf8(file), lastLineNumber(text.substr(0, notText)), encoding.name}};
    }
    return writeFile(file, bytes);
}

std::string_view lineEndOf(std::string_view text) {
    const std::size_t first = text.find_first_of("\r\n");
    if (first == std::string_view::npos || text[first] == '\n') {
        return "\n";
    }
    return text.substr(first).starts_with("\r\n") ? "\r\n" : "\r";
}

} // namespace cantrip
