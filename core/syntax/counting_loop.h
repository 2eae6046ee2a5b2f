// Recognises `for (i = 0; i < 3; i++)`, a habit from other languages, and shows the same loop with `Range`.
#pragma once

#include "core/syntax/tree_builder.h"

namespace cantrip {

/// Reports nothing unless the parentheses that open here hold such a loop's header.
void reportCountingLoop(TreeBuilder& builder, TokenId opener);

} // namespace cantrip
