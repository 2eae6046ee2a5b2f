// Text files as people save them: UTF-8, or any Unicode encoding that starts with a byte-order mark. Nothing is
// guessed. Writing back what was read gives the same bytes.
#pragma once

#include "core/project/files.h"

#include <optional>

namespace cantrip {

/// No script, catalogue or project file may be larger.
inline constexpr std::size_t maxTextFileBytes = std::size_t{32} << 20U;

struct TextEncoding {
    /// As ICU names it: "UTF-8", "UTF-16LE" and so on.
    std::string name = "UTF-8";
    bool byteOrderMark = false;

    bool operator==(const TextEncoding&) const = default;
};

struct TextFile {
    /// UTF-8 with no mark. Line ends are as in the file, mixed ones too, so that a save changes only edited lines.
    std::string text;
    TextEncoding encoding;
};

struct DecodedText {
    /// Up to the mistake, if there is one.
    TextFile file;
    std::optional<Refusal> mistake;
};

/// `name` is for the message.
DecodedText decodeText(std::string_view bytes, const std::string& name);

/// Besides `readFile`'s refusals there is "encoding", which says on what line the text stops making sense.
Result<TextFile> readTextFile(const Path& file, std::size_t maxBytes = maxTextFileBytes);
/// What the file would hold. Refuses text that could not be read back.
Result<std::string> encodeTextFile(const Path& file, std::string_view text, const TextEncoding& encoding);
/// As safely as `writeFile`.
Result<> writeTextFile(const Path& file, std::string_view text, const TextEncoding& encoding = {});

/// What an editor should end new lines with: the text's first line end, or "\n".
std::string_view lineEndOf(std::string_view text);

} // namespace cantrip
