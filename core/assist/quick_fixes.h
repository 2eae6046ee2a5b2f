// Edits that mend the mistake at the caret.
#pragma once

#include "core/assist/call_slots.h"

namespace cantrip {

struct ScriptContext;
class Vocabulary;

struct QuickFix {
    /// In the reader's language.
    std::string title;
    SlottedInsertion edit;
    /// The module that it edits; null for the script itself.
    SourcePtr module;
};

/// The fixes for the problems at the caret, or else on its line, likeliest first; then a stand-in for the game's method
/// there, if it has none. The script must have been checked as it is now.
std::vector<QuickFix> quickFixesAt(const ScriptContext& script, const Vocabulary& vocabulary, std::uint32_t caret);

} // namespace cantrip
