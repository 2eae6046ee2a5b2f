// Parses any bytes. Broken code is the normal case: one mistake gives one diagnostic, and parsing goes on after it.
#pragma once

#include "core/base/limits.h"
#include "core/syntax/tree.h"

namespace cantrip {

/// A text that is past a limit or is not UTF-8 gets one diagnostic, and a tree with no statements.
SyntaxTree parse(SourcePtr source, const Limits& limits = {});

} // namespace cantrip
