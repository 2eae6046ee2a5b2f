// What a cell's text looks like, as evidence of a table's layout. Each takes trimmed text.
#pragma once

#include <cstdint>
#include <string_view>

namespace cantrip::tables {

/// Starts with # or //.
bool hasCommentMark(std::string_view text);
/// Does nothing but mark its row: "#", "//", "##", "##type".
bool isTag(std::string_view text);
/// Short, and no sentence.
bool isLabel(std::string_view text);
/// As programmers name things: `maxHp`, `arr[0].name`, `Id@verify`.
bool isIdentifier(std::string_view text);
/// A call, an assignment or a block.
bool isCode(std::string_view text);
/// Stands for a missing value, as "-" and "N/A" do.
bool isPlaceholder(std::string_view text);
/// The name of a column of remarks.
bool isNoteName(std::string_view text);

enum class TypeWord : std::uint8_t {
    None,
    /// Says who gets a column, as "client" and "cs" do.
    Flag,
    /// Could be a column's name as well: "text", "date".
    Doubtful,
    Other,
    Numeric,
};
TypeWord typeWordOf(std::string_view text);

enum class KeyName : std::uint8_t {
    None,
    /// "SkillId", "角色编号", "familyCode".
    Compound,
    /// "Key", "Code".
    Key,
    /// "Id", "编号".
    Id,
};
KeyName keyNameOf(std::string_view text);

} // namespace cantrip::tables
