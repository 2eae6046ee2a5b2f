// What every widget needs in order to show anything: the theme, and the language of messages and help.
#pragma once

#include "editor/common/theme.h"

namespace cantrip {

/// Cheap to copy. The theme outlives every widget.
struct Presentation {
    Theme* theme = nullptr;
    Language language = Language::English;
};

/// Somewhere in a text as it once was. Whoever goes there allows for the edits made since.
struct Place {
    SourcePtr source;
    Range range;
};

} // namespace cantrip
