// What can be written at the caret, and the edit that writes it.
#pragma once

#include "core/assist/call_slots.h"
#include "core/assist/candidates.h"

namespace cantrip {

struct Completion {
    /// What a candidate replaces.
    Range range;
    std::string typed;
    /// Best first.
    std::vector<Candidate> candidates;
};

/// Completes the word before the caret. A selection, such as a slot, is replaced whole and narrows nothing. There are
/// no candidates in a comment, most numbers and strings, or where a new name is being given.
Completion complete(const ScriptContext& script, const Vocabulary& vocabulary, Range selection);

/// A method comes with its argument slots, unless a bracket follows already.
SlottedInsertion accept(std::string_view text, Range range, const Candidate& candidate);

/// Whether typing this should open the list unasked.
bool invitesCompletion(std::string_view typed);

Style styleOf(const Candidate& candidate);

} // namespace cantrip
