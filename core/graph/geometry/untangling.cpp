#include "core/graph/geometry/untangling.h"

#include "core/graph/geometry/arrow_shapes.h"
#include "core/graph/geometry/label_places.h"

#include <limits>

namespace cantrip::geo {
namespace {

// Costs, in pixels of length.
constexpr double crossing = 240;
/// Passing through a card or a label is worse than any tangle.
constexpr double blocked = 5000;
constexpr double crowding = 90;
/// For each pixel of an arrow's sideways drift, so that straight ones win.
constexpr double drifting = 0.15;
constexpr double leastGain = 30;
/// Finding a label its place costs the most, so only the likeliest lines get one.
constexpr std::size_t mostLabelled = 8;

/// The sides of a card from which another can be seen.
std::vector<Side> sidesTowards(const Box& card, const Box& other) {
    const std::array beyond{card.top - other.top, other.right - card.right, other.bottom - card.bottom,
                            card.left - other.left};
    std::vector<Side> sides;
    std::ranges::copy_if(allSides, std::back_inserter(sides),
                         [&](Side side) { return beyond[static_cast<std::size_t>(side)] > 4 * headLength; });
    return sides;
}

/// Out of one card, and back the way it came into another.
Route arch(const Port& tail, const Port& head, double height) {
    const double rise = dot(head.point - tail.point, normalOf(tail.side));
    Route route{tail, head, Path(tail.point)};
    route.path.curveTo(tail.out(height + std::max(rise, 0.0)), head.out(height + std::max(-rise, 0.0)),
                       head.out(headLength));
    return route;
}

class Untangler {
public:
    Untangler(Occupancy& room, std::span<const Link> links, std::span<Route> routes)
        : room_(room), links_(links), routes_(routes), lifted_(links.size()) {}

    bool cross(int one, int other) const { return crossingsOf(routeOf(one).path, routeOf(other).path) > 0; }

    bool shareCard(int one, int other) const {
        const auto touches = [&](int card) { return linkOf(other).from == card || linkOf(other).to == card; };
        return one != other && (touches(linkOf(one).from) || touches(linkOf(one).to));
    }

    /// Whether it costs much more than a straight line would.
    bool isTangled(int id) const {
        const Box& from = room_.card(linkOf(id).from);
        const Box& to = room_.card(linkOf(id).to);
        const Point gap{std::max({to.left - from.right, from.left - to.right, 0.0}),
                        std::max({to.top - from.bottom, from.top - to.bottom, 0.0})};
        return costOf(id, routeOf(id)) > length(gap) * 1.3 + crossing * 0.8;
    }

    /// Lifts them all and lays them in this order. If that is no better, they stay as they were.
    bool improve(std::initializer_list<int> ids) {
        std::vector<Route> before;
        double gain = 0;
        for (const int id : ids) {
            before.push_back(routeOf(id));
            gain += costOf(id, routeOf(id));
            lift(id);
        }
        for (const int id : ids) {
            gain -= layCheapest(id, gain - leastGain);
            if (gain < leastGain) {
                break;
            }
        }
        if (gain >= leastGain) {
            return true;
        }
        for (auto old = before.begin(); const int id : ids) {
            lift(id);
            take(id, std::move(*old++));
        }
        return false;
    }

private:
    const Link& linkOf(int id) const { return links_[static_cast<std::size_t>(id)]; }
    Route& routeOf(int id) const { return routes_[static_cast<std::size_t>(id)]; }

    void lift(int id) {
        if (!lifted_[static_cast<std::size_t>(id)]) {
            lifted_[static_cast<std::size_t>(id)] = true;
            room_.removeLine(id, linkOf(id), routeOf(id));
            room_.removeLabel(id, routeOf(id).label);
        }
    }

    void take(int id, Route route) {
        lifted_[static_cast<std::size_t>(id)] = false;
        routeOf(id) = std::move(route);
        room_.addLine(id, linkOf(id), routeOf(id));
        room_.addLabel(id, routeOf(id).label);
    }

    /// Of its line alone. It may stop counting at `limit`.
    double lineCost(int id, const Route& route, double limit = std::numeric_limits<double>::infinity()) const {
        const Point way = route.head.point - route.tail.point;
        double cost = route.path.length() + drifting * std::abs(dot(way, tangentOf(route.tail.side)));
        cost += route.tail.isShared || route.head.isShared ? crossing : 0;
        const Box near = route.path.bounds().grown(8);
        const Point middle = route.path.pointAt(route.path.length() / 2);
        for (std::size_t i = 0; i < routes_.size() && cost < limit; ++i) {
            if (const Route& other = routes_[i];
                !lifted_[i] && &other != &routeOf(id) && near.overlaps(other.bounds())) {
                cost += crossing * crossingsOf(route.path, other.path);
                cost += route.path.crosses(other.label.grown(1)) ? blocked : 0;
                cost += other.path.distanceTo(middle) < 8 ? crowding : 0;
            }
        }
        return cost + (cost < limit && room_.hitsCard(route.path, linkOf(id)) ? blocked : 0);
    }

    double labelCost(int id, const Route& route) const {
        return blocked * room_.linesThrough(route.label.grown(1), id);
    }
    double costOf(int id, const Route& route) const { return lineCost(id, route) + labelCost(id, route); }

    std::vector<Port> freePorts(int card, int other) const {
        const Box& box = room_.card(card);
        std::vector<Port> ports;
        for (const Side side : sidesTowards(box, room_.card(other))) {
            const auto [first, last] = spanOf(box, side);
            const int gaps = std::clamp(static_cast<int>((last - first) / 16), 1, 4);
            for (int i = 0; i <= gaps; ++i) {
                const Port port = room_.freePort(
                    card, portAt(box, side, first + (last - first) * i / gaps, room_.card(other).centre()));
                if (!port.isShared) {
                    ports.push_back(port);
                }
            }
        }
        return ports;
    }

    /// Over or under two cards that stand side by side, for when the sides that face each other are full.
    std::vector<Route> arches(const Link& link) const {
        const Box& from = room_.card(link.from);
        const Box& to = room_.card(link.to);
        if (from.top > to.bottom || to.top > from.bottom) {
            return {};
        }
        std::vector<Route> all;
        for (const Side side : {Side::Top, Side::Bottom}) {
            const Port tail = room_.freePort(link.from, portTowards(from, side, to.centre()));
            const Port head = room_.freePort(link.to, portTowards(to, side, from.centre()));
            for (const double height : {48.0, 88.0, 128.0}) {
                all.push_back(arch(tail, head, height));
            }
        }
        return all;
    }

    /// Smooth lines between free ports, cheapest first.
    std::vector<std::pair<double, Route>> sweepsUnder(int id, double limit) const {
        const Link& link = linkOf(id);
        std::vector<Route> all = arches(link);
        const std::vector<Port> heads = freePorts(link.to, link.from);
        for (const Port& tail : freePorts(link.from, link.to)) {
            for (const Port& head : heads) {
                // Otherwise it would have to double back.
                if (const Point way = head.point - tail.point; dot(way, normalOf(tail.side)) >= 2 * headLength &&
                                                               dot(way, normalOf(head.side)) <= -3 * headLength) {
                    all.push_back(sweep({tail, head}));
                }
            }
        }
        std::vector<std::pair<double, Route>> sweeps;
        for (Route& route : all) {
            if (const double cost = lineCost(id, route, limit); cost < limit) {
                sweeps.emplace_back(cost, std::move(route));
            }
        }
        std::ranges::stable_sort(sweeps, {}, [](const auto& each) { return each.first; });
        sweeps.resize(std::min(sweeps.size(), mostLabelled));
        return sweeps;
    }

    /// Gives its cost. If that would reach the limit, it stays lifted and gives infinity.
    double layCheapest(int id, double limit) {
        std::optional<Route> best;
        for (auto& [cost, route] : sweepsUnder(id, limit)) {
            if (cost >= limit) {
                break;
            }
            route.label = placeLabelOn(route, linkOf(id).label, room_, id);
            if (const double whole = cost + labelCost(id, route);
                whole < limit && route.path.crosses(route.label.grown(-3))) {
                limit = whole;
                best = std::move(route);
            }
        }
        if (!best) {
            return std::numeric_limits<double>::infinity();
        }
        take(id, std::move(*best));
        return limit;
    }

    Occupancy& room_;
    std::span<const Link> links_;
    std::span<Route> routes_;
    std::vector<bool> lifted_;
};

} // namespace

int crossingsOf(const Path& one, const Path& other) {
    const auto isLeft = [](Point a, Point b, Point point) { return dot({a.y - b.y, b.x - a.x}, point - a) > 0; };
    const Box near = other.bounds().grown(1);
    int count = 0;
    for (std::size_t i = 1; i < one.points().size(); ++i) {
        const Point a = one.points()[i - 1];
        const Point b = one.points()[i];
        const std::size_t points = near.overlaps(Box::between(a, b)) ? other.points().size() : 0;
        for (std::size_t j = 1; j < points; ++j) {
            const Point c = other.points()[j - 1];
            const Point d = other.points()[j];
            count += isLeft(a, b, c) != isLeft(a, b, d) && isLeft(c, d, a) != isLeft(c, d, b) ? 1 : 0;
        }
    }
    return count;
}

void untangle(Occupancy& room, std::span<const Link> links, std::span<Route> routes, std::span<const int> movable,
              int attempts) {
    Untangler untangler(room, links, routes);
    const auto improve = [&](std::initializer_list<int> ids) { return attempts-- > 0 && untangler.improve(ids); };
    for (bool improved = true; improved && attempts > 0;) {
        improved = false;
        for (const int id : movable) {
            improved = (untangler.isTangled(id) && improve({id})) || improved;
        }
        // Those that it crosses are the likeliest to be in its way, then those at the same card.
        for (const bool crossed : {true, false}) {
            for (const int id : movable) {
                const auto makesWay = [&](int other) {
                    return untangler.shareCard(id, other) && untangler.cross(id, other) == crossed &&
                           improve({id, other});
                };
                improved = (untangler.isTangled(id) && std::ranges::any_of(movable, makesWay)) || improved;
            }
        }
    }
}

} // namespace cantrip::geo
