// How a script is coloured and folded. It asks the real lexer, and can start in the middle of a text, so a key press
// costs only the lines in view.
#pragma once

#include "core/check/check.h"
#include "core/syntax/token.h"

namespace cantrip {

enum class Style : std::uint8_t {
    Plain,
    Comment,
    DocComment,
    Keyword,
    Number,
    String,
    Constant,
    Operator,
    Invalid,
    // The rest are in the order of `NameRole`.
    GameMethod,
    BuiltIn,
    Function,
    Variable,
    CommonParameter,
    Field,
    EnumValue,
    Type,
};

inline constexpr std::size_t styleCount = static_cast<std::size_t>(Style::Type) + 1;

Style styleOf(NameRole role);
Style styleOf(Origin origin);

struct Span {
    Range range;
    Style style = Style::Plain;
};

struct LineOutline {
    /// The brackets that are open where the line starts.
    std::uint32_t depth = 0;
    /// It starts inside a comment or a `"""` string, so highlighting cannot start here.
    bool inComment = false;
    /// It leaves a bracket or comment open, so the lines after it can be folded away.
    bool opensFold = false;
    /// Lines of a higher level than a line that opens a fold belong to that fold.
    std::uint32_t foldLevel = 0;
};

struct Highlighting {
    /// In order; what lies between two is plain. The last may run past the lines asked for.
    std::vector<Span> spans;
    /// One for each line, from the first asked for.
    std::vector<LineOutline> lines;
};

/// Covers the lines from the one that starts at `lines.begin`, which is not in a comment and has `depth` brackets open,
/// to the one that holds `lines.end`. `names` are the checker's; a name that is not among them is plain.
Highlighting highlight(std::string_view text, Range lines, std::uint32_t depth, std::span<const NameUse> names,
                       Dialect dialect = Dialect::Plain);

/// The name that covers the offset, or null.
const NameUse* nameAt(std::span<const NameUse> names, std::uint32_t offset);

} // namespace cantrip
