// Lays every arrow of a picture, given where its cards are. No label covers a card or another label; arrows between the
// same two cards run side by side; and an arrow goes round cards and labels wherever it finds a way.
#pragma once

#include "core/graph/geometry/occupancy.h"

#include <map>

namespace cantrip::geo {

class Router {
public:
    /// A picture with up to this many arrows is laid afresh each time, so it depends only on where its cards are. In a
    /// larger one, arrows that are far from any change stay as they were.
    static constexpr std::size_t mostLaidAfresh = 250;

    /// A drag that stretches more arrows only sketches them.
    static constexpr std::size_t mostLaidInDrag = 24;

    /// Anything that arrows should avoid can be a card. None may be more than a few thousand pixels wide.
    void arrange(std::vector<Box> cards, std::vector<Link> links);
    /// For a drag: lays only these cards' own arrows again. The next `arrange` settles the rest.
    void moveCards(std::span<const int> cards, Point offset);

    const std::vector<Route>& routes() const { return routes_; }
    const std::vector<int>& linksOf(int card) const { return linksOf_[static_cast<std::size_t>(card)]; }

private:
    /// All that a route depends on but its surroundings. It outlasts any renumbering.
    using Likeness = std::tuple<Box, Box, Size, Point>;

    void findLanes();
    Likeness likenessOf(std::size_t link) const;
    void take(int link);
    void lift(int link);
    void sketch(std::span<const int> links);
    void lay(std::vector<int> links);

    Occupancy room_;
    std::vector<Link> links_;
    std::vector<Point> lanes_;
    std::vector<std::vector<int>> linksOf_;
    std::vector<Route> routes_;
    /// As the last `arrange` left them.
    std::vector<Box> settledCards_;
    std::map<Likeness, Route> settledRoutes_;
    bool moved_ = false;
};

} // namespace cantrip::geo
