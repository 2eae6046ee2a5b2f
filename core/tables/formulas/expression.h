// A formula as a tree, for the forms whose inputs can be told from their text.
#pragma once

#include "core/tables/formulas/formula_list.h"

namespace cantrip::tables {

struct Area {
    std::uint32_t sheet = 0;
    CellRange range;
};

struct Expression {
    enum class Kind : std::uint8_t { Number, Text, Cells, Call, Chain, Unknown };

    Kind kind = Kind::Unknown;
    /// A literal's, or a function's name in lower case. A sign and a percent are calls of "-" and "%".
    std::string text;
    Area area;
    /// A call's arguments, or a chain's operands, which are of one precedence.
    std::vector<Expression> parts;
    /// The operator before it in a chain.
    std::string_view after;
};

/// Nothing if it may read any cell at all, as with INDIRECT, or is in a form that is not known here.
std::optional<Expression> parseFormula(const FormulaList& list, const Formula& formula);

} // namespace cantrip::tables
