// Placing boxes among others: aligning, snapping, finding free room, and stepping from one to the next.
#pragma once

#include "core/graph/geometry/shapes.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace cantrip::geo {

inline constexpr double gridStep = 8;

enum class Alignment : std::uint8_t { Left, Centre, Right, Top, Middle, Bottom, SpreadAcross, SpreadDown };

/// Of at least one box.
Box boundsOf(std::span<const Box> boxes);
Point onGrid(Point point);

/// How far each must move. Spreading keeps the outermost two and evens out the gaps.
std::vector<Point> offsetsToAlign(std::span<const Box> boxes, Alignment alignment);

/// A line that shows what a box has been lined up with.
struct Guide {
    Point from;
    Point to;
};

struct Snapped {
    Point offset;
    std::vector<Guide> guides;
};

/// On each axis: to an edge or the middle of another box within `reach`, or else to the grid.
Snapped snap(const Box& moving, std::span<const Box> others, double reach);

/// The corner nearest to `wanted`'s at which it has `gap` to spare on every side.
Point freeCorner(const Box& wanted, std::span<const Box> others, double gap);

/// The box that an arrow key leads to, given as a vector of length 1.
std::optional<std::size_t> nextTowards(const Box& from, Point direction, std::span<const Box> boxes);

} // namespace cantrip::geo
