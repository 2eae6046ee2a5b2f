// Where a bracket that is never closed most likely ends.
#pragma once

#include "core/assist/candidates.h"
#include "core/assist/text_edit.h"

namespace cantrip {

/// Closes the `(` or `{` there. In nested calls the bracket that is really missing may be an inner call's, which shows
/// in its having more arguments than it takes.
TextEdit closeBracket(const ScriptContext& script, Range opener);

} // namespace cantrip
