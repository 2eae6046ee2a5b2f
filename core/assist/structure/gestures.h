// What the mouse can do to a script's structure. Each gesture is one small edit of the text, which leaves the rest of
// its layout and its comments alone. It is nothing if it does not apply, or would give a sound script a syntax error.
#pragma once

#include "core/assist/structure/choices.h"
#include "core/assist/text_edit.h"

namespace cantrip {

using Gesture = std::optional<Insertion>;

/// Which gestures to offer on a row.
struct RowGestures {
    bool choose = false;
    bool wrap = false;
    bool unwrap = false;
    bool remove = false;
    bool drag = false;
};

RowGestures gesturesOf(const Structure& structure, RowId row);

/// Fills a slot, adds a step or replaces what is there. A call or operator keeps the arguments that fit the new one.
Gesture choose(const Structure& structure, RowId row, const SlotChoice& choice, const Catalogue& catalogue);
/// Takes what was typed in the row's field.
Gesture enterValue(const Structure& structure, RowId row, std::string_view typed);
/// Adds the `else` or `else if` that the row offers.
Gesture addElse(const Structure& structure, RowId row);
Gesture wrap(const Structure& structure, RowId row, const SlotChoice& choice, const Catalogue& catalogue);
/// Leaves the steps of a row's blocks in its place, or else the first of its values that fits there.
Gesture unwrap(const Structure& structure, RowId row, const Catalogue& catalogue);
/// A slot that must have something is left empty.
Gesture removeRow(const Structure& structure, RowId row);
/// A step goes before the other row, with its comments. A value goes to the other's place: those between them in one
/// call move up, and any other two change places.
Gesture moveRow(const Structure& structure, RowId row, RowId to);

} // namespace cantrip
