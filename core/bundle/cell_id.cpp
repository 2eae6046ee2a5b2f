#include "core/bundle/cell_id.h"

#include <array>

namespace cantrip {
namespace {

void appendEscaped(std::string& to, std::string_view text) {
    for (const char each : text) {
        if (each == '\\' || each == ',' || each == '/' || each == '@') {
            to += '\\';
        }
        to += each;
    }
}

} // namespace

std::string joinKey(std::span<const std::string_view> cells) {
    std::string key;
    for (const std::string_view& cell : cells) {
        key += &cell == cells.data() ? "" : ",";
        appendEscaped(key, cell);
    }
    return key;
}

std::string cellPart(std::string_view table, std::string_view key, std::string_view column) {
    std::string part;
    appendEscaped(part, table);
    part.append("/").append(key).append("/");
    appendEscaped(part, column);
    return part;
}

std::string defaultPart(std::string_view table, std::string_view column) {
    return cellPart(table, "@default", column);
}

std::optional<CellPart> splitCellPart(std::string_view part) {
    std::array<std::string, 3> pieces;
    std::size_t piece = 0;
    bool escaped = false;
    for (const char each : part) {
        const bool escapes = each == '\\' && !escaped;
        if (each == '/' && !escaped && ++piece == pieces.size()) {
            return std::nullopt;
        }
        if (escaped || (each != '/' && (!escapes || piece == 1))) {
            pieces[piece] += each;
        }
        escaped = escapes;
    }
    return piece + 1 == pieces.size() ? std::optional(CellPart{pieces[0], pieces[1], pieces[2]}) : std::nullopt;
}

} // namespace cantrip
