#include "core/fsm/file_places.h"

#include <charconv>

namespace cantrip {
namespace {

/// How many bytes of JSON the next character of a string takes, and how many it stands for.
std::pair<std::uint32_t, std::uint32_t> nextCharacter(std::string_view json) {
    if (!json.starts_with("\\u")) {
        return {json.starts_with('\\') ? 2 : 1, 1};
    }
    std::uint32_t unit = 0;
    std::from_chars(json.data() + 2, json.data() + 6, unit, 16);
    if (unit >= 0xD800 && unit < 0xDC00) {
        return {12, 4};
    }
    std::string decoded;
    appendCodePoint(decoded, unit);
    return {6, decoded.size()};
}

std::uint32_t offsetInFile(std::string_view file, const std::vector<Range>& lines, std::uint32_t offset) {
    std::uint32_t at = 0;
    for (const Range& line : lines) {
        for (at = line.begin + 1; at < line.end - 1 && offset > 0;) {
            const auto [written, meant] = nextCharacter(file.substr(at));
            at += written;
            offset -= std::min(meant, offset);
        }
        // What is left over includes the line break that joins two lines.
        if (offset-- == 0) {
            break;
        }
    }
    return at;
}

} // namespace

Diagnostic placedInFile(Diagnostic diagnostic, const MachineDefinition& machine) {
    const SourceId& id = diagnostic.source->id();
    const auto lines = machine.scriptLines.find(id.part);
    if (id.document == machine.file->id().document && lines != machine.scriptLines.end()) {
        diagnostic.range = {offsetInFile(machine.file->text(), lines->second, diagnostic.range.begin),
                            offsetInFile(machine.file->text(), lines->second, diagnostic.range.end)};
        diagnostic.source = machine.file;
    }
    return diagnostic;
}

} // namespace cantrip
