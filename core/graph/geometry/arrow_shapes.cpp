#include "core/graph/geometry/arrow_shapes.h"

namespace cantrip::geo {
namespace {

/// The least gap between two cards that an arrow can cross and still be seen.
constexpr double leastGap = 28;

Ends facing(const Box& from, const Box& to, Side side, Point lanes) {
    const Point tangent = tangentOf(side);
    const double lane = dot(lanes, tangent);
    const auto [fromFirst, fromLast] = spanOf(from, side);
    const auto [toFirst, toLast] = spanOf(to, side);
    const double first = std::max(fromFirst, toFirst);
    const double last = std::min(fromLast, toLast);

    double tail = (first + last) / 2;
    double head = tail;
    if (last - first < 2 * std::abs(lane) || last - first < (fromLast - fromFirst) / 4) {
        const auto leaning = [&](const Box& card, const Box& other) {
            const auto [low, high] = spanOf(card, side);
            const double room = std::max(0.0, (high - low) / 2 - std::abs(lane));
            return (low + high) / 2 + room * 0.8 * dot(unit(other.centre() - card.centre()), tangent);
        };
        const bool nearlyInLine = first <= last && lane == 0 && std::abs(leaning(from, to) - leaning(to, from)) < 16;
        if (!nearlyInLine) {
            tail = leaning(from, to);
            head = leaning(to, from);
        }
    }
    Ends ends{portAt(from, side, tail + lane, to.centre() + tangent * lane),
              portAt(to, opposite(side), head + lane, from.centre() + tangent * lane)};
    ends.bow = tangent * ((tail + head) / 2 + lane - dot(ends.tail.point + ends.head.point, tangent) / 2);
    return ends;
}

Ends roundCorner(const Box& from, const Box& to, Side leaving, Side arriving) {
    return {portTowards(from, leaving, to.centre()), portTowards(to, arriving, from.centre())};
}

/// How far a curve holds its course out of a port, on its way to a point.
double pull(const Port& port, Point towards) {
    const Point way = towards - port.point;
    const double ahead = dot(way, normalOf(port.side));
    return std::min(std::max(ahead * 0.5, std::min(length(way) * 0.3, 36.0)), 220.0);
}

} // namespace

std::vector<Ends> endsBetween(const Box& from, const Box& to, Point lane) {
    const Side across = to.centre().x >= from.centre().x ? Side::Right : Side::Left;
    const Side upright = to.centre().y >= from.centre().y ? Side::Bottom : Side::Top;
    const double gapX = std::max(to.left - from.right, from.left - to.right);
    const double gapY = std::max(to.top - from.bottom, from.top - to.bottom);
    // Cards are wide, so their long sides serve unless the way is much more across than up or down.
    const bool runsAcross = gapY < leastGap * 2 ? gapX > gapY : gapX > gapY * 2.2;

    std::vector<Ends> ends{facing(from, to, runsAcross ? across : upright, lane)};
    if (std::min(gapX, gapY) >= leastGap) {
        ends.push_back(facing(from, to, runsAcross ? upright : across, lane));
    }
    if (gapX + to.width() / 4 >= leastGap && gapY >= 0) {
        ends.push_back(roundCorner(from, to, across, opposite(upright)));
    }
    if (gapX + from.width() / 4 >= leastGap && gapY >= 0) {
        ends.push_back(roundCorner(from, to, upright, opposite(across)));
    }
    return ends;
}

Route sweep(const Ends& ends) {
    const Point end = ends.head.out(headLength);
    // A label is wide enough to sit a little to one side of its line.
    if (std::abs(ends.bow.x) > 32 || std::abs(ends.bow.y) > 4) {
        return sweepThrough(ends.tail, (ends.tail.point + end) * 0.5 + ends.bow, ends.head);
    }
    Route route{ends.tail, ends.head, Path(ends.tail.point), {}, ends.bow};
    const Port back{end, ends.head.side};
    route.path.curveTo(ends.tail.out(pull(ends.tail, end)), back.out(pull(back, ends.tail.point)), end);
    return route;
}

Route sweepThrough(const Port& tail, Point through, const Port& head) {
    const Port back{head.out(headLength), head.side};
    const Point course = unit(unit(through - tail.point) + unit(back.point - through));
    Route route{tail, head, Path(tail.point)};
    route.path.curveTo(tail.out(pull(tail, through) * 0.8), through - course * (length(through - tail.point) * 0.4),
                       through);
    route.path.curveTo(through + course * (length(back.point - through) * 0.4), back.out(pull(back, through) * 0.8),
                       back.point);
    return route;
}

Route loopThrough(const Port& tail, Point apex, const Port& head) {
    const Point course = unit(head.point - tail.point) * std::max(length(head.point - tail.point) * 0.9, 20.0);
    const double reach = std::max(dot(apex - tail.point, normalOf(tail.side)), 2 * headLength);
    Route route{tail, head, Path(tail.point)};
    route.path.curveTo(tail.out(reach * 0.45), apex - course, apex);
    route.path.curveTo(apex + course, head.out(headLength + reach * 0.25), head.out(headLength));
    return route;
}

Route sweepBetween(const Box& from, const Box& to) {
    if (from == to) {
        const Point apex{from.centre().x, from.top - 44};
        return loopThrough(portAt(from, Side::Top, apex.x - 18, apex), apex,
                           portAt(from, Side::Top, apex.x + 18, apex));
    }
    return sweep(endsBetween(from, to, {}).front());
}

} // namespace cantrip::geo
