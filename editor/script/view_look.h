// How a view looks: fonts, colours, margins and marks, all from the theme, which it follows from then on.
#pragma once

#include "editor/common/theme.h"
#include "editor/script/scintilla.h"

namespace cantrip {

/// Looks like `Style::Operator`. Giving it to every other byte keeps a code font from drawing `!=` as `≠`, which a
/// designer would not know how to type.
inline constexpr long secondOperatorStyle = styleCount;

/// A view whose property of this name is true has a smaller font and narrower margins.
inline constexpr const char* inFormProperty = "inForm";

void followTheme(Scintilla& view, const Theme& theme);

} // namespace cantrip
