// Finds a label its place. It never covers a card or another label, and covers other arrows only when it must.
#pragma once

#include "core/graph/geometry/steering.h"

namespace cantrip::geo {

/// On the line if there is room anywhere along it, or else as near as there is.
Box placeLabelOn(const Route& route, Size size, const Occupancy& room, int id);
/// Beside its card, for a loop or an arrow with no target.
Box placeLabelBeside(const Link& link, const Steering& steering, const Occupancy& room, int id);

} // namespace cantrip::geo
