// Where arrows meet a card. Each meets its side squarely, and keeps clear of the others on that side.
#pragma once

#include "core/graph/geometry/shapes.h"

#include <array>
#include <cstdint>
#include <vector>

namespace cantrip::geo {

enum class Side : std::uint8_t { Top, Right, Bottom, Left };
inline constexpr std::array allSides{Side::Top, Side::Right, Side::Bottom, Side::Left};

/// Away from the card.
Point normalOf(Side side);
/// Rightwards or downwards.
Point tangentOf(Side side);
Side opposite(Side side);
/// The side that the point is farthest beyond.
Side sideFacing(const Box& card, Point point);

struct Port {
    Point point;
    Side side = Side::Top;
    /// How steeply its arrow heads off along the side. Ports in this order do not cross.
    double aim = 0;
    /// Its side is full, so another arrow has the same place.
    bool isShared = false;

    Point out(double distance) const { return point + normalOf(side) * distance; }
};

/// The part of a side that ports may use, as coordinates along its tangent.
std::pair<double, double> spanOf(const Box& card, Side side);
/// As near to the coordinate `along` as the side allows, for an arrow that heads for `towards`.
Port portAt(const Box& card, Side side, double along, Point towards);
/// Straight across from the point if it can be, and otherwise the nearer the corner the steeper the way there.
Port portTowards(const Box& card, Side side, Point towards);

class PortsInUse {
public:
    /// The nearest port to `wanted` with room around it, or on a full side `wanted`, shared.
    Port freeNear(const Box& card, const Port& wanted) const;
    void add(const Port& port, int link) { taken_.emplace_back(port, link); }
    void remove(int link);

private:
    std::vector<std::pair<Port, int>> taken_;
};

} // namespace cantrip::geo
