// The shapes that an arrow can take between two boxes, whatever else is in the picture.
#pragma once

#include "core/graph/geometry/route.h"

namespace cantrip::geo {

struct Ends {
    Port tail;
    Port head;
    /// How far its middle is pushed aside, when its lane is wider than the cards.
    Point bow;
};

/// Likeliest first; never empty. Arrows between the same two cards run side by side: `lane` is this one's distance from
/// their middle, in x if they run up and down and in y if they run across.
std::vector<Ends> endsBetween(const Box& from, const Box& to, Point lane);

/// One smooth sweep.
Route sweep(const Ends& ends);
/// Two sweeps that meet at a point.
Route sweepThrough(const Port& tail, Point through, const Port& head);
/// Out of a side and back into it.
Route loopThrough(const Port& tail, Point apex, const Port& head);
/// The plainest arrow, for one that is still being drawn.
Route sweepBetween(const Box& from, const Box& to);

} // namespace cantrip::geo
