#include "core/graph/geometry/router.h"

#include "core/graph/geometry/arrow_shapes.h"
#include "core/graph/geometry/label_places.h"
#include "core/graph/geometry/untangling.h"

#include <iterator>
#include <utility>

namespace cantrip::geo {
namespace {

constexpr double laneGap = 12;
/// How far from a card that came or went an arrow may have been bent by it.
constexpr double influence = 32;
/// A picture with more arrows is not untangled: it is laid again for each key typed in a label.
constexpr std::size_t mostUntangled = 100;
constexpr int untanglingAttempts = 60;

std::vector<Box> differences(std::vector<Box> before, std::vector<Box> after) {
    std::ranges::sort(before);
    std::ranges::sort(after);
    std::vector<Box> changed;
    std::ranges::set_symmetric_difference(before, after, std::back_inserter(changed));
    return changed;
}

} // namespace

void Router::arrange(std::vector<Box> cards, std::vector<Link> links) {
    if (!std::exchange(moved_, false) && cards == settledCards_ && links == links_) {
        return;
    }
    const std::vector<Box> changed = differences(std::exchange(settledCards_, cards), cards);
    linksOf_.assign(cards.size(), {});
    room_.reset(std::move(cards));
    links_ = std::move(links);
    routes_.assign(links_.size(), {});
    findLanes();

    std::vector<int> unlaid;
    for (std::size_t i = 0; i < links_.size(); ++i) {
        const int id = static_cast<int>(i);
        linksOf_[static_cast<std::size_t>(links_[i].from)].push_back(id);
        if (links_[i].joinsTwoCards()) {
            linksOf_[static_cast<std::size_t>(links_[i].to)].push_back(id);
        }
        const auto old = links_.size() > mostLaidAfresh ? settledRoutes_.find(likenessOf(i)) : settledRoutes_.end();
        const auto disturbs = [&](const Box& box) {
            const Route& route = old->second;
            return box.grown(influence).overlaps(route.label) ||
                   (route.path.length() <= longestSteered && route.path.crosses(box.grown(influence)));
        };
        if (old == settledRoutes_.end() || std::ranges::any_of(changed, disturbs)) {
            unlaid.push_back(id);
        } else {
            routes_[i] = std::move(settledRoutes_.extract(old).mapped());
            take(id);
        }
    }
    lay(std::move(unlaid));

    settledRoutes_.clear();
    for (std::size_t i = 0; i < links_.size(); ++i) {
        settledRoutes_.emplace(likenessOf(i), routes_[i]);
    }
}

void Router::moveCards(std::span<const int> cards, Point offset) {
    std::map<int, int> movedEnds;
    for (const int card : cards) {
        room_.moveCard(card, room_.card(card).moved(offset));
        for (const int link : linksOf(card)) {
            ++movedEnds[link];
        }
    }
    std::vector<int> stretched;
    for (const auto& [id, ends] : movedEnds) {
        const auto index = static_cast<std::size_t>(id);
        if (!routes_[index].isSketch) {
            lift(id);
        }
        if (ends == 1 && links_[index].joinsTwoCards()) {
            stretched.push_back(id);
        } else {
            routes_[index].moveBy(offset);
            take(id);
        }
    }
    if (stretched.size() > mostLaidInDrag) {
        sketch(stretched);
    } else {
        lay(std::move(stretched));
    }
    // Even if the cards come back to where they were, the routes must be settled again.
    moved_ = true;
}

void Router::findLanes() {
    std::map<std::pair<int, int>, std::vector<std::size_t>> bundles;
    for (std::size_t i = 0; i < links_.size(); ++i) {
        bundles[std::minmax(links_[i].from, links_[i].to)].push_back(i);
    }
    lanes_.assign(links_.size(), {});
    for (auto& [cards, bundle] : bundles) {
        std::ranges::stable_sort(bundle, {}, [&](std::size_t i) { return links_[i].from; });
        Point breadth;
        for (const std::size_t i : bundle) {
            const Point own{links_[i].label.width + laneGap, links_[i].label.height + laneGap};
            lanes_[i] = breadth + own * 0.5;
            breadth = breadth + own;
        }
        // The outermost lanes lie evenly about the middle, whatever their labels' sizes.
        const Point middle = (lanes_[bundle.front()] + lanes_[bundle.back()]) * 0.5;
        for (const std::size_t i : bundle) {
            lanes_[i] = lanes_[i] - middle;
        }
    }
}

Router::Likeness Router::likenessOf(std::size_t link) const {
    const Link& each = links_[link];
    return {room_.card(each.from), each.to == noCard ? Box{} : room_.card(each.to), each.label, lanes_[link]};
}

void Router::take(int link) {
    const auto index = static_cast<std::size_t>(link);
    room_.addLine(link, links_[index], routes_[index]);
    room_.addLabel(link, routes_[index].label);
}

void Router::lift(int link) {
    const auto index = static_cast<std::size_t>(link);
    room_.removeLine(link, links_[index], routes_[index]);
    room_.removeLabel(link, routes_[index].label);
}

void Router::sketch(std::span<const int> links) {
    for (const int id : links) {
        const Link& link = links_[static_cast<std::size_t>(id)];
        Route& route = routes_[static_cast<std::size_t>(id)];
        route = sweepBetween(room_.card(link.from), room_.card(link.to));
        route.label = Box::between(route.tail.point, route.tail.point);
        route.isSketch = true;
    }
}

void Router::lay(std::vector<int> links) {
    const std::size_t effort = links.size() > mostLaidAfresh ? 8 : 28;
    const auto linkOf = [&](int id) -> const Link& { return links_[static_cast<std::size_t>(id)]; };
    const auto routeOf = [&](int id) -> Route& { return routes_[static_cast<std::size_t>(id)]; };
    const auto steer = [&](int id) { return Steering(room_, id, linkOf(id), effort); };

    // Short arrows have the least choice, so they choose first. Loops fit in last.
    const auto loops = std::ranges::stable_partition(links, [&](int id) { return linkOf(id).joinsTwoCards(); });
    const std::span<int> joining(links.begin(), loops.begin());
    std::ranges::stable_sort(joining, {}, [&](int id) {
        return length(room_.card(linkOf(id).from).centre() - room_.card(linkOf(id).to).centre());
    });

    for (const int id : joining) {
        routeOf(id) = steer(id).direct(lanes_[static_cast<std::size_t>(id)]);
        room_.addLine(id, linkOf(id), routeOf(id));
    }
    for (const int id : joining) {
        routeOf(id).label = placeLabelOn(routeOf(id), linkOf(id).label, room_, id);
        room_.addLabel(id, routeOf(id).label);
    }
    for (const int id : loops) {
        routeOf(id) = steer(id).outTo(placeLabelBeside(linkOf(id), steer(id), room_, id));
        take(id);
    }
    for (const int id : joining) {
        Route& route = routeOf(id);
        const bool labelled = route.path.crosses(route.label.grown(-3));
        if (labelled && !room_.hitsLabel(route.path, id)) {
            continue;
        }
        room_.removeLine(id, linkOf(id), route);
        std::optional<Route> clear = steer(id).clearThrough(route.label);
        if (clear && clear->path.crosses(route.label)) {
            route = std::move(*clear);
        } else if (!labelled) {
            route = steer(id).through(route.label);
        }
        room_.addLine(id, linkOf(id), route);
    }
    if (links_.size() <= mostUntangled && std::ranges::none_of(routes_, &Route::isSketch)) {
        untangle(room_, links_, routes_, joining, untanglingAttempts);
    }
}

} // namespace cantrip::geo
