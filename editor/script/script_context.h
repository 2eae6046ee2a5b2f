// What the core's typing aids need to know about a buffer's script, wherever it lives.
#pragma once

#include "core/assist/candidates.h"
#include "editor/document/text_buffer.h"

namespace cantrip {

/// The analysis may be of an earlier text. Both must outlive the result.
ScriptContext contextOf(const Analysis& analysis, std::string_view text, Language language);

} // namespace cantrip
