// Writes the outline of a stand-in for a game's method.
#pragma once

#include "core/assist/candidates.h"
#include "core/assist/quick_fixes.h"

namespace cantrip {

/// For the game's method whose name the caret touches, unless it has a stand-in. It goes at the end of the enabled
/// module with the most stand-ins or, if no module is enabled, of the script.
std::optional<QuickFix> standInFixAt(const ScriptContext& script, std::uint32_t caret);

} // namespace cantrip
