// What a debugger asks an editor to show on its text, as plain data.
#pragma once

#include "editor/common/theme.h"

namespace cantrip {

/// A few words under a stretch of code, such as a call's value.
struct CodeNote {
    Range range;
    QString text;
    Tone tone = Tone::Accent;
    /// It is left from earlier, such as the last pass of a loop.
    bool faded = false;
    /// A sentence says itself what it is about, and may take the whole width. A bare value does neither.
    bool isSentence = false;
};

struct RunMarks {
    /// The call or statement that the run is at.
    std::optional<Range> current;
    std::vector<CodeNote> notes;
    /// The parts of conditions that made them false.
    std::vector<Range> deciding;
};

struct BreakMark {
    std::uint32_t offset = 0;
    /// On the call that starts there, and not on its line.
    bool onCall = false;
    /// One of resources/icons.
    QString icon;
    Tone tone = Tone::Error;
};

} // namespace cantrip
