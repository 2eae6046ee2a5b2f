// Straight lines on the ground, in metres.
#pragma once

#include "core/base/value.h"

#include <cmath>

namespace ember {

using cantrip::Vector;

inline float distance(Vector a, Vector b) {
    return std::hypot(b.x - a.x, b.y - a.y, b.z - a.z);
}

/// The point that far along the line: exactly `to` if that is nearer, and away from it for a negative step.
inline Vector stepToward(Vector from, Vector to, float step) {
    const float length = distance(from, to);
    if (length <= step || length == 0) {
        return to;
    }
    const float part = step / length;
    return {from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part, from.z + (to.z - from.z) * part};
}

} // namespace ember
