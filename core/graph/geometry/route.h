// What is asked of the router for each arrow, and what it answers.
#pragma once

#include "core/graph/geometry/path.h"
#include "core/graph/geometry/ports.h"

namespace cantrip::geo {

inline constexpr int noCard = -1;
inline constexpr double headLength = 9;

struct Link {
    int from = 0;
    /// With `noCard`, the arrow ends at its own label.
    int to = noCard;
    Size label;

    bool joinsTwoCards() const { return to != noCard && to != from; }
    bool operator==(const Link&) const = default;
};

struct Route {
    Port tail;
    /// The tip of the arrowhead.
    Port head;
    /// From the tail to the back of the arrowhead. It passes through the label, unless it ends there.
    Path path;
    Box label;
    /// How far to the side of the line its label would rather be, to leave room for those beside it.
    Point lean;

    /// A plain line with no label, which stands in for it during a drag.
    bool isSketch = false;

    Box bounds() const { return path.bounds().joined(label).grown(headLength); }
    void moveBy(Point offset) {
        tail.point = tail.point + offset;
        head.point = head.point + offset;
        path.moveBy(offset);
        label = label.moved(offset);
    }
};

} // namespace cantrip::geo
