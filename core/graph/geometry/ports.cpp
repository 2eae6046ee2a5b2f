#include "core/graph/geometry/ports.h"

namespace cantrip::geo {
namespace {

constexpr double cornerRoom = 12;
constexpr double portGap = 13;

} // namespace

Point normalOf(Side side) {
    constexpr std::array<Point, 4> normals{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return normals[static_cast<std::size_t>(side)];
}

Point tangentOf(Side side) {
    return side == Side::Top || side == Side::Bottom ? Point{1, 0} : Point{0, 1};
}

Side opposite(Side side) {
    return allSides[(static_cast<std::size_t>(side) + 2) % allSides.size()];
}

Side sideFacing(const Box& card, Point point) {
    const std::array beyond{card.top - point.y, point.x - card.right, point.y - card.bottom, card.left - point.x};
    return allSides[static_cast<std::size_t>(std::ranges::max_element(beyond) - beyond.begin())];
}

std::pair<double, double> spanOf(const Box& card, Side side) {
    const Point tangent = tangentOf(side);
    const double middle = dot(card.centre(), tangent);
    const double half = std::max(0.0, dot({card.width(), card.height()}, tangent) / 2 - cornerRoom);
    return {middle - half, middle + half};
}

Port portAt(const Box& card, Side side, double along, Point towards) {
    const auto [first, last] = spanOf(card, side);
    along = std::clamp(along, first, last);
    const std::array<Point, 4> points{
        {{along, card.top}, {card.right, along}, {along, card.bottom}, {card.left, along}}};
    const Point point = points[static_cast<std::size_t>(side)];
    return {point, side, dot(unit(towards - card.centre()), tangentOf(side))};
}

Port portTowards(const Box& card, Side side, Point towards) {
    const auto [first, last] = spanOf(card, side);
    const double across = dot(towards, tangentOf(side));
    const double aim = dot(unit(towards - card.centre()), tangentOf(side));
    const bool straight = across >= first && across <= last;
    return portAt(card, side, straight ? across : (first + last) / 2 + aim * (last - first) * 0.4, towards);
}

Port PortsInUse::freeNear(const Box& card, const Port& wanted) const {
    const Point tangent = tangentOf(wanted.side);
    const auto inTheWay = [&](Point point) {
        return std::ranges::find_if(taken_, [&](const auto& each) {
            return each.first.side == wanted.side && std::abs(dot(each.first.point - point, tangent)) < portGap - 0.5;
        });
    };
    const auto neighbour = inTheWay(wanted.point);
    if (neighbour == taken_.end()) {
        return wanted;
    }
    const auto [first, last] = spanOf(card, wanted.side);
    const double preferred = wanted.aim >= neighbour->first.aim ? 1 : -1;
    for (const double direction : {preferred, -preferred}) {
        for (Point point = wanted.point;; point = point + tangent * (direction * portGap / 4)) {
            if (dot(point, tangent) < first - cornerRoom / 3 || dot(point, tangent) > last + cornerRoom / 3) {
                break;
            }
            if (inTheWay(point) == taken_.end()) {
                return {point, wanted.side, wanted.aim};
            }
        }
    }
    return {wanted.point, wanted.side, wanted.aim, true};
}

void PortsInUse::remove(int link) {
    std::erase_if(taken_, [&](const auto& each) { return each.second == link; });
}

} // namespace cantrip::geo
