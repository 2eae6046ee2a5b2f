#include "core/graph/geometry/label_places.h"

#include <limits>
#include <numbers>

namespace cantrip::geo {
namespace {

/// A long arrow keeps its label within sight of the state that it belongs to.
constexpr double farthestFromTail = 300;
// Costs, in pixels of distance from the best place.
constexpr double coveringAnArrow = 260;
constexpr double leavingTheLine = 330;

class Cheapest {
public:
    Cheapest(const Occupancy& room, int id, Size size) : room_(room), id_(id), size_(size) {}

    template <class Extra>
    void consider(Point centre, double cost, Extra extra) {
        // Whole pixels keep its edges sharp.
        const Box box =
            Box::at({std::round(centre.x - size_.width / 2), std::round(centre.y - size_.height / 2)}, size_);
        if (cost >= cost_ || !room_.hasRoomFor(box)) {
            return;
        }
        cost += coveringAnArrow * room_.linesThrough(box.grown(4), id_);
        cost += cost < cost_ ? extra(box) : 0;
        if (cost < cost_) {
            cost_ = cost;
            box_ = box;
        }
    }
    void consider(Point centre, double cost) {
        consider(centre, cost, [](const Box&) { return 0.0; });
    }

    /// In ever wider rings, which always come to free room.
    void considerAround(Point centre, double cost) {
        for (double radius = 16; cost + radius * 3 < cost_; radius += std::max(16.0, radius / 8)) {
            const int count = std::min(4 * static_cast<int>(radius / 40 + 2), 96);
            for (int i = 0; i < count; ++i) {
                const double angle = 2 * std::numbers::pi * i / count;
                consider(centre + Point{std::sin(angle), -std::cos(angle)} * radius, cost + radius * 3);
            }
        }
    }

    double cost() const { return cost_; }
    const Box& box() const { return box_; }

private:
    const Occupancy& room_;
    int id_;
    Size size_;
    double cost_ = std::numeric_limits<double>::infinity();
    Box box_;
};

} // namespace

Box placeLabelOn(const Route& route, Size size, const Occupancy& room, int id) {
    const Path& path = route.path;
    const Point lean{std::clamp(route.lean.x, -size.width / 3, size.width / 3), route.lean.y};
    Cheapest cheapest(room, id, size);
    const double best = std::min((path.length() + headLength) / 2, farthestFromTail);
    for (double away = 0; away < path.length() - best + headLength && away * 0.5 < cheapest.cost();
         away += 6 + away / 10) {
        for (const double distance : {best - away, best + away}) {
            if (distance < headLength || distance > path.length() - headLength) {
                continue;
            }
            const Point point = path.pointAt(distance);
            cheapest.consider(point + lean, away * 0.5);
            if (cheapest.cost() <= away * 0.5) {
                break;
            }
            // The line need not pass through the label's middle.
            const Point course = path.pointAt(distance + 4) - point;
            const bool upright = std::abs(course.y) * 2 > std::abs(course.x);
            const Point aside = upright ? Point{size.width / 2 - 12, 0} : Point{0, size.height / 2 - 5};
            for (const double share : {0.5, -0.5, 1.0, -1.0}) {
                cheapest.consider(point + aside * share, away * 0.5 + 70 * std::abs(share));
            }
        }
    }
    cheapest.considerAround(path.pointAt(best), leavingTheLine);
    return cheapest.box();
}

Box placeLabelBeside(const Link& link, const Steering& steering, const Occupancy& room, int id) {
    const Box& card = room.card(link.from);
    Cheapest cheapest(room, id, link.label);
    const auto blocked = [&](const Box& label) {
        const Route route = steering.outTo(label);
        const int crossed = room.linesThrough(Box::between(route.tail.out(3), route.head.out(12)).grown(2), id);
        const bool shares = route.tail.isShared || route.head.isShared;
        return (!shares && steering.isClear(route.path) ? 0 : coveringAnArrow) + 40.0 * crossed;
    };
    double sideCost = 0;
    for (const Side side : {Side::Right, Side::Top, Side::Left, Side::Bottom}) {
        const Point normal = normalOf(side);
        const Point reach{(card.width() + link.label.width) / 2, (card.height() + link.label.height) / 2};
        const double slide = dot(reach, tangentOf(side)) * 0.45;
        for (const double gap : {34.0, 70.0}) {
            const Point centre = card.centre() + normal * (std::abs(dot(reach, normal)) + gap);
            for (const double share : {0.0, 0.6, -0.6, 1.0, -1.0, 1.6, -1.6}) {
                cheapest.consider(centre + tangentOf(side) * (slide * share), sideCost + gap * 2 + 40 * std::abs(share),
                                  blocked);
            }
        }
        sideCost += 8;
    }
    cheapest.considerAround(card.centre(), leavingTheLine);
    return cheapest.box();
}

} // namespace cantrip::geo
