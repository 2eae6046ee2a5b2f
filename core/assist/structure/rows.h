// A script as a tree of steps and calls with named, typed slots. Any text has one: what is missing is an empty slot,
// and what makes no sense is shown as it was written. It never changes, so it can be built on another thread.
#pragma once

#include "core/assist/candidates.h"
#include "core/assist/highlight.h"
#include "core/syntax/tree.h"

namespace cantrip {

/// What stands in the text for a slot that is still to be filled. Nothing has this name, so the script cannot run.
inline constexpr std::string_view emptySlot = "_";

/// How tightly an expression holds together, or must if it is to stand somewhere without parentheses.
enum class Binding : std::uint8_t { None, Or, And, Not, Comparison, Sum, Product, Minus, Whole };

/// Of an operator between two operands.
Binding bindingOf(TokenKind operation);
Binding bindingOf(const SyntaxTree& tree, NodeId expression);
/// What the first operand of an operator needs, or any other.
Binding operandBinding(Binding operation, bool first);

using RowId = std::uint32_t;
inline constexpr RowId noRow = std::numeric_limits<RowId>::max();

struct StructureRow {
    enum class Kind : std::uint8_t {
        Call,
        Keyword,
        Operator,
        Literal,
        Name,
        Block,
        Empty,
        /// Where another step, another argument, an `else if` or an `else` can be added.
        More,
        Broken,
        Comment,
    };
    enum class Place : std::uint8_t { Step, Argument, Operand, Else, Fixed };

    Kind kind = Kind::Empty;
    Place place = Place::Fixed;
    /// The slot's name, and its type as scripts spell it.
    std::string label;
    std::string typeName;
    /// What is in it. For an empty slot, its default value if it has one.
    std::string text;
    /// The name of an id's row, or what a column holds in the script's row.
    std::string note;
    Style style = Style::Plain;
    const Help* help = nullptr;
    /// The first one that is in this row and in none below it.
    const Diagnostic* problem = nullptr;

    /// With any parentheses round it. If nothing is written, it is empty, at the place where something would be.
    Range range;
    /// What must be written before that, such as ", ".
    std::string lead;
    /// The variable that a step names.
    std::optional<Range> variable;
    /// Without the parentheses.
    std::optional<NodeId> node;
    /// The block, call or operator that holds it.
    NodeId owner = 0;
    /// For an argument, if its method is known.
    const Parameter* parameter = nullptr;
    /// `Nothing` for a step.
    Type expected = TypeKind::Any;
    Type type = TypeKind::Unknown;
    Binding binding = Binding::None;
    bool optional = false;

    RowId parent = noRow;
    /// The first row that is not below it.
    RowId end = 0;
    std::uint32_t depth = 0;
    /// The columns of the longest label among its siblings.
    std::uint32_t labelColumns = 0;

    bool isFilled() const { return kind != Kind::Empty && kind != Kind::More; }
};

struct Structure {
    std::shared_ptr<const SyntaxTree> tree;
    /// Each is followed by those below it.
    std::vector<StructureRow> rows;

    std::string_view text() const { return tree->source()->text(); }
    std::vector<RowId> childrenOf(RowId row) const;
    /// The innermost row that holds a selection or a caret, or the one step that the selection holds; else `noRow`.
    RowId rowAt(Range selection) const;
};

/// Of the text as it was checked. The rows point into the checked source and its library, which must outlive them.
Structure structureOf(const ScriptContext& script);

} // namespace cantrip
