#include "core/graph/geometry/detour.h"

#include <limits>

namespace cantrip::geo {
namespace {

/// A way with fewer bends is worth this much more length.
constexpr double bendCost = 24;
constexpr double unreached = std::numeric_limits<double>::infinity();

struct Stop {
    Point point;
    double cost = unreached;
    double estimate = unreached;
    std::size_t before = 0;
    bool done = false;
};

/// A* over the starts, the goals and the obstacles' corners, in that order.
Detour shortestWay(std::span<const Point> starts, std::span<const Point> goals, const std::vector<Box>& obstacles) {
    std::vector<Stop> stops;
    stops.reserve(starts.size() + goals.size() + obstacles.size() * 4);
    for (const Point start : starts) {
        stops.push_back({start, 0});
    }
    for (const Point goal : goals) {
        stops.push_back({goal});
    }
    for (const Box& obstacle : obstacles) {
        const Box box = obstacle.grown(0.5);
        stops.insert(
            stops.end(),
            {{{box.left, box.top}}, {{box.right, box.top}}, {{box.right, box.bottom}}, {{box.left, box.bottom}}});
    }
    for (Stop& stop : stops) {
        for (const Point goal : goals) {
            stop.estimate = std::min(stop.estimate, length(goal - stop.point));
        }
    }

    const auto promise = [](const Stop& stop) { return stop.done ? unreached : stop.cost + stop.estimate; };
    while (true) {
        const auto best = std::ranges::min_element(stops, {}, promise);
        if (promise(*best) == unreached) {
            return {};
        }
        best->done = true;
        auto index = static_cast<std::size_t>(best - stops.begin());
        if (index >= starts.size() && index < starts.size() + goals.size()) {
            Detour way{0, index - starts.size(), {best->point}};
            while (index >= starts.size()) {
                index = stops[index].before;
                way.corners.insert(way.corners.begin(), stops[index].point);
            }
            way.start = index;
            return way;
        }
        for (Stop& next : stops) {
            const double cost = next.done ? unreached : best->cost + length(next.point - best->point) + bendCost;
            const auto blocks = [&](const Box& box) { return box.isCrossedBy(best->point, next.point); };
            if (cost < next.cost && std::ranges::none_of(obstacles, blocks)) {
                next.cost = cost;
                next.before = index;
            }
        }
    }
}

} // namespace

Detour findDetour(std::span<const Point> starts, std::span<const Point> goals, const ObstacleFinder& find,
                  std::size_t mostObstacles) {
    std::vector<Box> known;
    while (known.size() <= mostObstacles) {
        Detour way = shortestWay(starts, goals, known);
        std::vector<Box> met;
        for (std::size_t i = 1; i < way.corners.size(); ++i) {
            find(way.corners[i - 1], way.corners[i], met);
        }
        const std::size_t before = known.size();
        for (const Box& box : met) {
            if (std::ranges::find(known, box) == known.end()) {
                known.push_back(box);
            }
        }
        if (known.size() == before) {
            return way;
        }
    }
    return {};
}

} // namespace cantrip::geo
