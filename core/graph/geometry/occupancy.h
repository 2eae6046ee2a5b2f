// What already takes up room in a picture: its cards, and the arrows and labels that have been laid so far.
#pragma once

#include "core/graph/geometry/grid.h"
#include "core/graph/geometry/route.h"

namespace cantrip::geo {

/// A longer arrow goes straight to its target: nobody sees all of it at once, and steering it would cost the most.
inline constexpr double longestSteered = 4000;

class Occupancy {
public:
    void reset(std::vector<Box> cards);
    const std::vector<Box>& cards() const { return cards_; }
    const Box& card(int index) const { return cards_[static_cast<std::size_t>(index)]; }
    void moveCard(int index, const Box& to);

    void addLine(int id, const Link& link, const Route& route);
    void removeLine(int id, const Link& link, const Route& route);
    void addLabel(int id, const Box& label) { labels_.add(label, id); }
    void removeLabel(int id, const Box& label) { labels_.remove(label, id); }

    Port freePort(int index, const Port& wanted) const;
    /// Whether it would keep its distance from every card and label.
    bool hasRoomFor(const Box& label) const;
    /// How many arrows pass through the box, other than this one. It stops counting at three.
    int linesThrough(const Box& box, int id) const;
    bool hitsCard(const Path& path, const Link& link) const;
    bool hitsLabel(const Path& path, int id) const;
    /// Adds the cards and others' labels that a line comes too close to, grown by the room that they need.
    void obstaclesOn(Point a, Point b, int id, double clearance, std::vector<Box>& found) const;
    /// Whether another arrow passes within a few pixels.
    bool isOnLine(Point point, int id) const { return linesThrough(Box::around(point, {7, 7}), id) > 0; }

private:
    std::vector<Box> cards_;
    std::vector<PortsInUse> ports_;
    Grid cardGrid_;
    Grid labels_;
    Grid lines_;
};

} // namespace cantrip::geo
