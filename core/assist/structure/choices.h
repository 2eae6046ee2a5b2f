// What can be put in a slot of a script's structure, or round what is there.
#pragma once

#include "core/assist/candidates.h"
#include "core/assist/structure/rows.h"

namespace cantrip {

struct SlotChoice {
    std::string name;
    /// The finding path, split at `/`.
    std::string folder;
    /// Its type, or what it does.
    std::string detail;
    const Help* help = nullptr;
    Style style = Style::Plain;
    /// Why this script cannot use it; empty if it can.
    std::string obstacle;

    /// Its text: one more piece than it has slots, which go between them.
    std::vector<std::string> pieces;
    std::vector<Type> slotTypes;
    Binding binding = Binding::Whole;
    /// A row of a table, which is what its slot is meant for.
    bool isId = false;
};

enum class Choosing : std::uint8_t { Content, Wrapper };

/// Those that fit and that `typed` finds, best first. With nothing typed they are in the order of their folders.
std::vector<SlotChoice> choicesFor(const Structure& structure, RowId row, Choosing what, std::string_view typed,
                                   const ScriptContext& script, const Vocabulary& vocabulary);

/// Which of a choice's slots would take a row that is wrapped in it.
std::optional<std::size_t> slotForWrapped(const SlotChoice& choice, const StructureRow& row,
                                          const Catalogue& catalogue);

} // namespace cantrip
