// Chooses the line of one arrow, given what already takes up room: a smooth sweep if one is clear, or else a detour.
#pragma once

#include "core/graph/geometry/occupancy.h"

#include <optional>

namespace cantrip::geo {

class Steering {
public:
    /// `id` is the link's number. `effort` is how many obstacles a detour may consider.
    Steering(const Occupancy& room, int id, const Link& link, std::size_t effort)
        : room_(room), id_(id), link_(link), effort_(effort) {}

    /// Between two different cards, before it has a label.
    Route direct(Point lane) const;
    /// Between two different cards, through a label that has its place. Nothing if it finds no way round.
    std::optional<Route> clearThrough(const Box& label) const;
    /// The same, whatever is in the way.
    Route through(const Box& label) const;
    /// A loop, or an arrow with no target, given its label's place.
    Route outTo(const Box& label) const;

    bool isClear(const Path& path) const { return !room_.hitsCard(path, link_) && !room_.hitsLabel(path, id_); }

private:
    /// A roomy one, unless squeezing through is much shorter.
    std::optional<Route> bestDetour(const std::optional<Box>& label) const;
    std::optional<Route> detour(const std::optional<Box>& label, double clearance) const;
    Port portOn(int card, Point towards) const;

    const Occupancy& room_;
    int id_;
    const Link& link_;
    std::size_t effort_;
};

} // namespace cantrip::geo
