// The shortest way round boxes. It learns only of those that get in its way, so its cost is local.
#pragma once

#include "core/graph/geometry/shapes.h"

#include <functional>
#include <span>
#include <vector>

namespace cantrip::geo {

/// Adds the boxes that the line between two points crosses, each with the room to be left around it.
using ObstacleFinder = std::function<void(Point, Point, std::vector<Box>&)>;

struct Detour {
    /// Which of the starts and goals it joins.
    std::size_t start = 0;
    std::size_t goal = 0;
    /// From that start to that goal. Empty if there is no way, or it takes more than `mostObstacles` to find one.
    std::vector<Point> corners;
};

Detour findDetour(std::span<const Point> starts, std::span<const Point> goals, const ObstacleFinder& find,
                  std::size_t mostObstacles);

} // namespace cantrip::geo
