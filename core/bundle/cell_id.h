// How a cell's script is named wherever it goes: by table, key and column, as in "Skill/101/OnCast".
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace cantrip {

/// The cells of a key as one text, as in "101,2". A `\` goes before any `\`, `,`, `/` or `@` in them.
std::string joinKey(std::span<const std::string_view> cells);

/// The `part` of the script's id. `key` is from `joinKey`.
std::string cellPart(std::string_view table, std::string_view key, std::string_view column);
/// The same for a column's default, which is a script of the project file.
std::string defaultPart(std::string_view table, std::string_view column);

struct CellPart {
    std::string table;
    /// As `joinKey` spells it.
    std::string key;
    std::string column;
};

/// Nothing if `cellPart` could not have given it.
std::optional<CellPart> splitCellPart(std::string_view part);

} // namespace cantrip
