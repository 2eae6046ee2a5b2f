// Second thoughts about a picture's arrows. They were laid one at a time, so an early one may have taken the port or
// the label's place that a later one needed.
#pragma once

#include "core/graph/geometry/occupancy.h"

namespace cantrip::geo {

/// Lays again, singly and in pairs, those of the `movable` arrows that cross another or stray far, and keeps whatever
/// is plainer. All routes must be in `room`. It stops after `attempts` tries.
void untangle(Occupancy& room, std::span<const Link> links, std::span<Route> routes, std::span<const int> movable,
              int attempts);

/// How many times two lines cross.
int crossingsOf(const Path& one, const Path& other);

} // namespace cantrip::geo
