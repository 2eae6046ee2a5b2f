#include "editor/graph/canvas/scene.h"

#include <ranges>

namespace cantrip {
namespace {

/// On the screen.
constexpr double pointerReach = 6;

template <class Item>
const Item* findIn(const std::vector<Item>& items, MachinePart part) {
    const auto found = std::ranges::lower_bound(items, part, {}, &Item::part);
    return found != items.end() && found->part == part ? &*found : nullptr;
}

Hit edgeOf(const BoxItem& item, geo::Point point, double reach) {
    const geo::Box& box = item.box;
    if (!box.grown(reach).contains(point) || box.grown(-reach).contains(point)) {
        return {};
    }
    const auto sign = [&](double at, double low, double high) {
        return at < low + reach * 2 ? -1.0 : at > high - reach * 2 ? 1.0 : 0.0;
    };
    return {Hit::Zone::Edge, item.part, {}, {sign(point.x, box.left, box.right), sign(point.y, box.top, box.bottom)}};
}

} // namespace

void CanvasScene::reset(Items items) {
    items_ = std::move(items);
    std::vector<geo::Box> obstacles;
    for (const BoxItem& item : boxes()) {
        // Arrows cross a group freely, all but its title.
        const double title = item.isGroup() ? std::min(style_.widthOf(item.title, Face::Title), item.box.width()) : 0;
        obstacles.push_back(item.isGroup() ? geo::Box::at(item.box.corner() + geo::Point{14, 12}, {title, 10})
                                           : item.outline());
    }
    std::vector<geo::Link> links;
    for (const ArrowItem& arrow : arrows()) {
        links.push_back(arrow.link);
    }
    router_.arrange(std::move(obstacles), std::move(links));
}

void CanvasScene::move(std::span<const int> boxes, geo::Point offset) {
    for (const int index : boxes) {
        reshape(index, box(index).box.moved(offset));
    }
    router_.moveCards(boxes, offset);
}

const BoxItem* CanvasScene::findBox(MachinePart part) const {
    return findIn(boxes(), part);
}

const ArrowItem* CanvasScene::findArrow(MachinePart part) const {
    return findIn(arrows(), part);
}

std::optional<geo::Box> CanvasScene::boxOf(MachinePart part) const {
    if (const ArrowItem* arrow = findArrow(part)) {
        return routeOf(*arrow).label;
    }
    const BoxItem* item = findBox(part);
    return item != nullptr ? std::optional(item->box) : std::nullopt;
}

std::optional<geo::Box> CanvasScene::bounds() const {
    if (boxes().empty()) {
        return {};
    }
    geo::Box all = boxes().front().box;
    for (const BoxItem& item : boxes()) {
        all = all.joined(item.box);
    }
    for (const geo::Route& route : router_.routes()) {
        all = all.joined(route.bounds());
    }
    return all;
}

std::optional<geo::Box> CanvasScene::boundsOf(const MachineParts& parts) const {
    std::optional<geo::Box> all;
    for (const MachinePart& part : parts) {
        if (const std::optional<geo::Box> each = boxOf(part)) {
            all = all.value_or(*each).joined(*each);
        }
    }
    return all;
}

std::vector<int> CanvasScene::withContents(const MachineParts& parts) const {
    std::vector<int> found;
    for (const MachinePart& part : parts) {
        const BoxItem* item = findBox(part);
        if (item == nullptr) {
            continue;
        }
        found.push_back(indexOf(*item));
        for (const BoxItem& other : item->isGroup() ? std::span(boxes()) : std::span<const BoxItem>()) {
            // By its middle, so that a card does not fall out when it grows a line.
            if (other.isGroup() ? item->box.contains(other.box) : item->box.contains(other.box.centre())) {
                found.push_back(indexOf(other));
            }
        }
    }
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

std::vector<geo::Box> CanvasScene::solidBoxes() const {
    std::vector<geo::Box> solid;
    for (const BoxItem& item : boxes()) {
        if (!item.isGroup()) {
            solid.push_back(item.box);
        }
    }
    return solid;
}

const BoxItem* CanvasScene::cardAt(geo::Point point, double reach) const {
    for (const double within : {0.0, reach}) {
        for (const BoxItem& item : std::views::reverse(boxes())) {
            if (item.part.isCard() && item.box.grown(within).contains(point)) {
                return &item;
            }
        }
    }
    return nullptr;
}

Hit CanvasScene::hitAt(geo::Point point, double zoom, const MachineParts& selected) const {
    const double reach = pointerReach / zoom;
    const bool detailed = detailAt(zoom) != Detail::Shapes;
    if (const ArrowItem* arrow = selected.size() == 1 ? findArrow(selected.front()) : nullptr) {
        if (const Hit end = arrowEndAt(point, reach * 1.4, *arrow); end != Hit{}) {
            return end;
        }
    }
    const ArrowItem* nearest = nullptr;
    double least = reach;
    for (const ArrowItem& arrow : arrows()) {
        const geo::Route& route = routeOf(arrow);
        if (!route.bounds().grown(reach).contains(point)) {
            continue;
        }
        const geo::Point head = route.head.out(geo::headLength * 0.7);
        if (detailAt(zoom) == Detail::Full && geo::length(point - head) <= geo::headLength * 0.6) {
            return {Hit::Zone::Head, arrow.part};
        }
        if (detailed && route.label.contains(point)) {
            const auto row = static_cast<std::size_t>(std::max(0.0, point.y - route.label.top - metrics::labelPadding) /
                                                      metrics::labelRowHeight);
            return {Hit::Zone::Label, arrow.part, arrow.rows[std::min(row, arrow.rows.size() - 1)].role};
        }
        if (const double distance = route.path.distanceTo(point); distance <= least) {
            least = distance;
            nearest = &arrow;
        }
    }
    const Hit solid = boxAt(point, detailed ? reach : 0);
    if (solid != Hit{} && (solid.part.isCard() || nearest == nullptr)) {
        return solid;
    }
    return nearest != nullptr ? Hit{Hit::Zone::Line, nearest->part} : groupAt(point, reach);
}

Hit CanvasScene::arrowEndAt(geo::Point point, double reach, const ArrowItem& arrow) const {
    const double toHead = geo::length(point - routeOf(arrow).head.point);
    const double toTail = geo::length(point - routeOf(arrow).tail.point);
    return std::min(toHead, toTail) > reach ? Hit{}
                                            : Hit{toHead <= toTail ? Hit::Zone::Head : Hit::Zone::Tail, arrow.part};
}

Hit CanvasScene::boxAt(geo::Point point, double reach) const {
    if (const BoxItem* card = cardAt(point, reach * 1.5)) {
        if (card->givesArrows() && reach > 0 && !card->box.grown(-std::min(reach * 0.8, 6.0)).contains(point)) {
            return {Hit::Zone::Rim, card->part};
        }
        for (std::size_t row = 0; row < card->rows.size(); ++row) {
            if (card->rowBox(row).contains(point)) {
                return {Hit::Zone::Body, card->part, card->rows[row].role};
            }
        }
        if (card->box.contains(point)) {
            return {card->rows.empty() || card->header().contains(point) ? Hit::Zone::Title : Hit::Zone::Body,
                    card->part};
        }
    }
    for (const BoxItem& item : std::views::reverse(boxes())) {
        if (item.part.kind != MachinePart::Kind::Note) {
            break;
        }
        if (const Hit edge = edgeOf(item, point, std::min(reach, 12.0)); edge != Hit{}) {
            return edge;
        }
        if (item.box.contains(point)) {
            return {Hit::Zone::Title, item.part};
        }
    }
    return {};
}

Hit CanvasScene::groupAt(geo::Point point, double reach) const {
    // Its inside stays empty canvas, for a rubber band or a new state.
    for (const BoxItem& item : std::views::reverse(boxes())) {
        if (!item.isGroup()) {
            continue;
        }
        if (const Hit edge = edgeOf(item, point, std::min(reach, 12.0)); edge != Hit{}) {
            return edge;
        }
        if (item.header().contains(point)) {
            return {Hit::Zone::Title, item.part};
        }
    }
    return {};
}

} // namespace cantrip
