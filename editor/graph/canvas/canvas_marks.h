// What a running machine lights on its canvas. Parts that the machine does not have are ignored.
#pragma once

#include "core/graph/part.h"

#include <QString>

namespace cantrip {

/// Why a transition did not fire. Both texts are plain.
struct TransitionRemark {
    MachinePart transition;
    /// A few words, shown under its label.
    QString brief;
    /// For the tooltip.
    QString detail;

    bool operator==(const TransitionRemark&) const = default;
};

struct CanvasMarks {
    std::optional<MachinePart> current;
    /// From the bottom: the last is the next to be popped.
    MachineParts stack;
    std::optional<MachinePart> lastTransition;
    /// Concurrent scripts, and the start script while it waits.
    MachineParts running;
    /// States and transitions.
    MachineParts breakpoints;
    std::vector<TransitionRemark> remarks;

    bool operator==(const CanvasMarks&) const = default;
};

} // namespace cantrip
