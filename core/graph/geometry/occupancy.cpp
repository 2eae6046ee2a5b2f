#include "core/graph/geometry/occupancy.h"

namespace cantrip::geo {
namespace {

/// Enough for an arrowhead between a label and a card.
constexpr double labelToCard = 14;
constexpr double labelToLabel = 8;
constexpr double lineToCard = 6;
/// Cards are filed under a box this much larger, so that a line finds those that it only comes close to.
constexpr double widestClearance = 20;

template <class Visit>
bool anyPiece(const Path& path, Visit visit) {
    return path.length() <= longestSteered && std::ranges::adjacent_find(path.points(), visit) != path.points().end();
}

} // namespace

void Occupancy::reset(std::vector<Box> cards) {
    cards_ = std::move(cards);
    ports_.assign(cards_.size(), {});
    for (Grid* grid : {&cardGrid_, &labels_, &lines_}) {
        grid->clear();
    }
    for (int index = 0; const Box& box : cards_) {
        cardGrid_.add(box.grown(widestClearance), index++);
    }
}

void Occupancy::moveCard(int index, const Box& to) {
    cardGrid_.remove(card(index).grown(widestClearance), index);
    cards_[static_cast<std::size_t>(index)] = to;
    cardGrid_.add(to.grown(widestClearance), index);
}

void Occupancy::addLine(int id, const Link& link, const Route& route) {
    ports_[static_cast<std::size_t>(link.from)].add(route.tail, id);
    if (link.to != noCard) {
        ports_[static_cast<std::size_t>(link.to)].add(route.head, id);
    }
    anyPiece(route.path, [&](Point a, Point b) {
        lines_.addLine(a, b, id);
        return false;
    });
}

void Occupancy::removeLine(int id, const Link& link, const Route& route) {
    ports_[static_cast<std::size_t>(link.from)].remove(id);
    if (link.to != noCard) {
        ports_[static_cast<std::size_t>(link.to)].remove(id);
    }
    anyPiece(route.path, [&](Point a, Point b) {
        lines_.removeLine(a, b, id);
        return false;
    });
}

Port Occupancy::freePort(int index, const Port& wanted) const {
    return ports_[static_cast<std::size_t>(index)].freeNear(card(index), wanted);
}

bool Occupancy::hasRoomFor(const Box& label) const {
    const Box spaced = label.grown(labelToLabel);
    return !cardGrid_.any(label, [&](const Grid::Item& item) {
        return card(item.id).grown(labelToCard).overlaps(label);
    }) && !labels_.any(spaced, [&](const Grid::Item& item) { return item.box().overlaps(spaced); });
}

int Occupancy::linesThrough(const Box& box, int id) const {
    std::array<int, 3> seen{id, id, id};
    std::size_t count = 0;
    lines_.any(box, [&](const Grid::Item& item) {
        if (std::ranges::find(seen, item.id) == seen.end() && box.isCrossedBy(item.a, item.b)) {
            seen[count++] = item.id;
        }
        return count == seen.size();
    });
    return static_cast<int>(count);
}

bool Occupancy::hitsCard(const Path& path, const Link& link) const {
    return anyPiece(path, [&](Point a, Point b) {
        return cardGrid_.anyAlong(a, b, [&](const Grid::Item& item) {
            const bool own = item.id == link.from || item.id == link.to;
            return card(item.id).grown(own ? -1 : lineToCard).isCrossedBy(a, b);
        });
    });
}

bool Occupancy::hitsLabel(const Path& path, int id) const {
    return anyPiece(path, [&](Point a, Point b) {
        return labels_.anyAlong(
            a, b, [&](const Grid::Item& item) { return item.id != id && item.box().grown(1).isCrossedBy(a, b); });
    });
}

void Occupancy::obstaclesOn(Point a, Point b, int id, double clearance, std::vector<Box>& found) const {
    const auto note = [&](const Box& box) {
        if (box.isCrossedBy(a, b)) {
            found.push_back(box);
        }
        return false;
    };
    cardGrid_.anyAlong(a, b, [&](const Grid::Item& item) { return note(card(item.id).grown(clearance)); });
    labels_.anyAlong(a, b,
                     [&](const Grid::Item& item) { return item.id != id && note(item.box().grown(clearance * 0.7)); });
}

} // namespace cantrip::geo
