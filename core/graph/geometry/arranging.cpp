#include "core/graph/geometry/arranging.h"

#include "core/graph/geometry/grid.h"

#include <array>
#include <limits>
#include <numeric>

namespace cantrip::geo {
namespace {

/// A box's near edge, middle and far edge along one axis.
std::array<double, 3> linesOf(const Box& box, bool across) {
    return across ? std::array{box.left, box.centre().x, box.right} : std::array{box.top, box.centre().y, box.bottom};
}

Point along(bool across, double distance) {
    return across ? Point{distance, 0} : Point{0, distance};
}

std::vector<Point> offsetsToSpread(std::span<const Box> boxes, bool across) {
    std::vector<std::size_t> order(boxes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return linesOf(boxes[i], across)[1]; });
    const auto breadth = [&](const Box& box) { return across ? box.width() : box.height(); };

    double next = linesOf(boxes[order.front()], across)[0];
    double spare = linesOf(boxes[order.back()], across)[2] - next;
    for (const Box& box : boxes) {
        spare -= breadth(box);
    }
    std::vector<Point> offsets(boxes.size());
    for (const std::size_t i : order) {
        offsets[i] = along(across, std::round(next - linesOf(boxes[i], across)[0]));
        next += breadth(boxes[i]) + spare / static_cast<double>(boxes.size() - 1);
    }
    return offsets;
}

struct Match {
    double offset = 0;
    double line = 0;
    const Box* with = nullptr;
};

Match nearestLine(const Box& moving, std::span<const Box> others, double reach, bool across) {
    Match match;
    double least = std::numeric_limits<double>::infinity();
    const std::array own = linesOf(moving, across);
    for (const Box& other : others) {
        const std::array theirs = linesOf(other, across);
        // Middles first: between cards of one size they tie with the edges, and make the clearer guide.
        for (const std::size_t line : {1U, 0U, 2U}) {
            const double offset = theirs[line] - own[line];
            if (std::abs(offset) > reach) {
                continue;
            }
            const double cost = std::abs(offset) + length(other.centre() - moving.centre()) / 1000;
            if (cost < least) {
                least = cost;
                match = {std::round(offset), theirs[line], &other};
            }
        }
    }
    return match;
}

} // namespace

Box boundsOf(std::span<const Box> boxes) {
    return std::accumulate(boxes.begin(), boxes.end(), boxes.front(),
                           [](const Box& a, const Box& b) { return a.joined(b); });
}

Point onGrid(Point point) {
    return {std::round(point.x / gridStep) * gridStep, std::round(point.y / gridStep) * gridStep};
}

std::vector<Point> offsetsToAlign(std::span<const Box> boxes, Alignment alignment) {
    if (boxes.size() < 2) {
        return std::vector<Point>(boxes.size());
    }
    if (alignment == Alignment::SpreadAcross || alignment == Alignment::SpreadDown) {
        return offsetsToSpread(boxes, alignment == Alignment::SpreadAcross);
    }
    const bool across = alignment <= Alignment::Right;
    const std::size_t line = static_cast<std::size_t>(alignment) % 3;
    const double target = linesOf(boundsOf(boxes), across)[line];
    std::vector<Point> offsets;
    for (const Box& box : boxes) {
        offsets.push_back(along(across, std::floor(target) - std::floor(linesOf(box, across)[line])));
    }
    return offsets;
}

Snapped snap(const Box& moving, std::span<const Box> others, double reach) {
    const Match x = nearestLine(moving, others, reach, true);
    const Match y = nearestLine(moving, others, reach, false);
    const Point toGrid = onGrid(moving.corner()) - moving.corner();
    Snapped snapped{{x.with != nullptr ? x.offset : toGrid.x, y.with != nullptr ? y.offset : toGrid.y}};
    if (x.with != nullptr) {
        const Box both = x.with->joined(moving.moved(snapped.offset));
        snapped.guides.push_back({{x.line, both.top}, {x.line, both.bottom}});
    }
    if (y.with != nullptr) {
        const Box both = y.with->joined(moving.moved(snapped.offset));
        snapped.guides.push_back({{both.left, y.line}, {both.right, y.line}});
    }
    return snapped;
}

Point freeCorner(const Box& wanted, std::span<const Box> others, double gap) {
    Grid taken;
    for (const Box& other : others) {
        taken.add(other, 0);
    }
    const Point origin = onGrid(wanted.corner());
    // Cards are wide, so a step sideways counts for less than one up or down.
    const Point step{gridStep * 6, gridStep * 3};
    for (int ring = 0;; ring += 1 + ring / 16) {
        std::optional<Point> nearest;
        for (int i = -ring; i <= ring; i += 1 + ring / 16) {
            for (const auto& [x, y] : {std::pair{i, ring}, {ring, i}, {-ring, i}, {i, -ring}}) {
                const Point corner = origin + Point{step.x * x, step.y * y};
                const Box spaced = Box::at(corner, wanted.size()).grown(gap);
                if ((!nearest || length(corner - origin) < length(*nearest - origin)) &&
                    !taken.any(spaced, [&](const Grid::Item& item) { return item.box().overlaps(spaced); })) {
                    nearest = corner;
                }
            }
        }
        if (nearest) {
            return *nearest;
        }
    }
}

std::optional<std::size_t> nextTowards(const Box& from, Point direction, std::span<const Box> boxes) {
    std::optional<std::size_t> next;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        const Point way = boxes[i].centre() - from.centre();
        const double ahead = dot(way, direction);
        const double aside = length(way - direction * ahead);
        // One that is mostly off to the side is taken only if nothing lies ahead.
        const double cost = ahead + aside * (aside > ahead * 3 ? 40 : 2);
        if (ahead > 1 && cost < least) {
            least = cost;
            next = i;
        }
    }
    return next;
}

} // namespace cantrip::geo
