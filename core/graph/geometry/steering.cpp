#include "core/graph/geometry/steering.h"

#include "core/graph/geometry/arrow_shapes.h"
#include "core/graph/geometry/detour.h"

#include <limits>

namespace cantrip::geo {
namespace {

/// The room that a detour leaves round a card: plenty if there is plenty.
constexpr std::array clearances{18.0, 8.0};
/// How far beyond that an arrow runs straight out of a card before a detour may turn it.
constexpr double stub = 8;
constexpr double laneGap = 8;
// Costs, in pixels of length.
constexpr double squeezing = 80;
constexpr double grazing = 600;

struct Exits {
    std::vector<Port> ports;
    std::vector<Point> stubs;
};

bool sharesPort(const Route& route) {
    return route.tail.isShared || route.head.isShared;
}

} // namespace

Port Steering::portOn(int card, Point towards) const {
    const Box& box = room_.card(card);
    return room_.freePort(card, portTowards(box, sideFacing(box, towards), towards));
}

Route Steering::direct(Point lane) const {
    std::optional<Route> likeliest;
    for (Ends ends : endsBetween(room_.card(link_.from), room_.card(link_.to), lane)) {
        const Point tangent = tangentOf(ends.tail.side);
        const bool straight =
            ends.head.side == opposite(ends.tail.side) && dot(ends.head.point - ends.tail.point, tangent) == 0;
        ends.tail = room_.freePort(link_.from, ends.tail);
        // A straight arrow that has to step aside at one end tries to stay straight.
        const auto inLine = [&](int card, const Port& port, const Port& with) {
            return straight ? portAt(room_.card(card), port.side, dot(with.point, tangent), with.point) : port;
        };
        ends.head = room_.freePort(link_.to, inLine(link_.to, ends.head, ends.tail));
        ends.tail = room_.freePort(link_.from, inLine(link_.from, ends.tail, ends.head));

        Route route = sweep(ends);
        if (!sharesPort(route) && !room_.hitsCard(route.path, link_)) {
            return route;
        }
        if (!likeliest) {
            likeliest = std::move(route);
        }
    }
    return bestDetour({}).value_or(std::move(*likeliest));
}

Route Steering::through(const Box& label) const {
    Route route = sweepThrough(portOn(link_.from, label.centre()), label.centre(), portOn(link_.to, label.centre()));
    route.label = label;
    return route;
}

std::optional<Route> Steering::clearThrough(const Box& label) const {
    if (Route route = through(label); !sharesPort(route) && isClear(route.path)) {
        return route;
    }
    return bestDetour(label);
}

std::optional<Route> Steering::bestDetour(const std::optional<Box>& label) const {
    const Point from = room_.card(link_.from).centre();
    const Point to = room_.card(link_.to).centre();
    const Point through = label ? label->centre() : from;
    const double shortest = length(through - from) + length(to - through);

    std::optional<Route> best;
    double least = std::numeric_limits<double>::infinity();
    for (const double clearance : clearances) {
        std::optional<Route> route = least > shortest * 1.2 + squeezing ? detour(label, clearance) : std::nullopt;
        if (!route) {
            continue;
        }
        const double cost = route->path.length() + (clearance == clearances.front() ? 0 : squeezing) +
                            (isClear(route->path) ? 0 : grazing);
        if (cost < least) {
            least = cost;
            best = std::move(route);
        }
    }
    return best;
}

Route Steering::outTo(const Box& label) const {
    const Box& card = room_.card(link_.from);
    const Point centre = label.centre();
    Route route;
    if (link_.to == noCard) {
        const Point nearest{std::clamp(card.centre().x, label.left, label.right),
                            std::clamp(card.centre().y, label.top, label.bottom)};
        const Port tail = room_.freePort(link_.from, portTowards(card, sideFacing(card, nearest), centre));
        route = sweep({tail, portTowards(label, opposite(tail.side), tail.point)});
    } else {
        const Side side = sideFacing(card, centre);
        const auto [first, last] = spanOf(card, side);
        const double half = std::min(11.0, (last - first) / 2);
        const double middle =
            std::clamp(dot(centre, tangentOf(side)), first + half, std::max(first + half, last - half));
        // It only just reaches the label, so that all of it can be seen.
        const Box inner = label.grown(-3);
        const Point apex = portAt(inner, opposite(side), middle, centre).point;
        route = loopThrough(room_.freePort(link_.from, portAt(card, side, middle - half, centre)), apex,
                            room_.freePort(link_.from, portAt(card, side, middle + half, centre)));
    }
    route.label = label;
    return route;
}

std::optional<Route> Steering::detour(const std::optional<Box>& label, double clearance) const {
    const auto exitsOf = [&](int card, int other) {
        const Point towards = label ? label->centre() : room_.card(other).centre();
        Exits exits;
        for (const Side side : allSides) {
            exits.ports.push_back(room_.freePort(card, portTowards(room_.card(card), side, towards)));
        }
        if (!std::ranges::all_of(exits.ports, &Port::isShared)) {
            std::erase_if(exits.ports, std::mem_fn(&Port::isShared));
        }
        for (const Port& port : exits.ports) {
            exits.stubs.push_back(port.out(clearance + stub + (card == link_.to ? headLength / 2 : 0)));
        }
        return exits;
    };
    const Exits from = exitsOf(link_.from, link_.to);
    const Exits to = exitsOf(link_.to, link_.from);
    if (length(from.stubs.front() - to.stubs.front()) > longestSteered) {
        return {};
    }
    const ObstacleFinder find = [&](Point a, Point b, std::vector<Box>& found) {
        room_.obstaclesOn(a, b, id_, clearance, found);
        // Its own label may stand closer to something than a line would go.
        std::erase_if(found, [&](const Box& box) { return label && box.contains(label->centre()); });
    };

    const std::array middle{label ? label->centre() : Point{}};
    Detour way = findDetour(from.stubs, label ? std::span<const Point>(middle) : to.stubs, find, effort_);
    if (way.corners.empty()) {
        return {};
    }
    if (label) {
        const Detour rest = findDetour(middle, to.stubs, find, effort_);
        if (rest.corners.empty()) {
            return {};
        }
        way.corners.insert(way.corners.end(), rest.corners.begin() + 1, rest.corners.end());
        way.goal = rest.goal;
    }

    // Arrows that round the same corner would run as one, so each later one swings wider.
    std::vector<Point>& corners = way.corners;
    for (std::size_t i = 1; i + 1 < corners.size() && clearance == clearances.front(); ++i) {
        const Point outwards = unit(unit(corners[i] - corners[i - 1]) + unit(corners[i] - corners[i + 1]));
        const bool pinned = label && corners[i] == label->centre();
        for (int step = 0; step < 3 && !pinned && room_.isOnLine(corners[i] - outwards * (clearance * 0.4), id_);
             ++step) {
            corners[i] = corners[i] + outwards * laneGap;
        }
    }
    Route route{from.ports[way.start], to.ports[way.goal], Path(), label.value_or(Box{})};
    corners.insert(corners.begin(), route.tail.point);
    corners.push_back(route.head.out(headLength));
    route.path = Path::rounded(corners, clearance * 0.55);

    return route;
}

} // namespace cantrip::geo
