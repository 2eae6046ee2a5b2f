#include "core/project/text_file.h"

#include "core/project/messages.h"
#include "core/tables/encoding.h"

#include <algorithm>

namespace cantrip {
namespace {

constexpr std::string_view byteOrderMark = "\uFEFF";

std::string lastLineNumber(std::string_view text) {
    return std::to_string(lastLineOf(text));
}

} // namespace

DecodedText decodeText(std::string_view bytes, const std::string& name) {
    Decoding decoding = decodeBytes(bytes);
    DecodedText decoded{{std::move(decoding.text), {decoding.encoding, decoding.markSize > 0}}};
    if (decoding.end == Decoding::End::ZeroByte) {
        decoded.mistake = {&project_messages::zeroByte, {name, lastLineNumber(decoded.file.text)}};
    } else if (decoding.end == Decoding::End::Invalid) {
        decoded.mistake = {&project_messages::notUnicode, {name, lastLineNumber(decoded.file.text), decoding.encoding}};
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

Result<std::string> encodeTextFile(const Path& file, std::string_view text, const TextEncoding& encoding) {
    const std::size_t notText = std::min(findInvalidUtf8(text), text.find('\0'));
    const std::string marked = std::string(encoding.byteOrderMark ? byteOrderMark : "").append(text);
    std::optional<std::string> bytes = encodeText(marked, encoding.name);
    if (notText != std::string_view::npos || !bytes) {
        return Refusal{&project_messages::cannotEncode,
                       {pathToUtf8(file), lastLineNumber(text.substr(0, notText)), encoding.name}};
    }
    return *std::move(bytes);
}

Result<> writeTextFile(const Path& file, std::string_view text, const TextEncoding& encoding) {
    const Result<std::string> bytes = encodeTextFile(file, text, encoding);
    return bytes ? writeFile(file, *bytes) : bytes.refusal();
}

std::string_view lineEndOf(std::string_view text) {
    const std::size_t first = text.find_first_of("\r\n");
    if (first == std::string_view::npos || text[first] == '\n') {
        return "\n";
    }
    return text.substr(first).starts_with("\r\n") ? "\r\n" : "\r";
}

} // namespace cantrip
