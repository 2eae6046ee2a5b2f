#include "editor/graph/canvas/layout_plan.h"

namespace cantrip {

LayoutPlan LayoutPlan::ofCards(const Items& items, std::span<const int> boxes) {
    LayoutPlan plan;
    std::vector<int> nodeOf(items.boxes.size(), geo::noCard);
    for (const int index : boxes) {
        const BoxItem& item = items.boxes[static_cast<std::size_t>(index)];
        const int node = static_cast<int>(plan.nodes.size());
        nodeOf[static_cast<std::size_t>(index)] = node;
        plan.graph.first = item.isStart ? node : plan.graph.first;
        plan.graph.nodes.push_back({item.box.size()});
        plan.nodes.push_back(item.part);
    }
    for (const ArrowItem& arrow : items.arrows) {
        const int from = nodeOf[static_cast<std::size_t>(arrow.link.from)];
        const int to = arrow.link.to == geo::noCard ? geo::noCard : nodeOf[static_cast<std::size_t>(arrow.link.to)];
        if (from != geo::noCard && (to != geo::noCard || arrow.link.to == geo::noCard)) {
            plan.graph.links.push_back({from, to, arrow.link.label});
        }
    }
    return plan;
}

LayoutPlan LayoutPlan::ofAll(const Items& items) {
    std::vector<const BoxItem*> groups;
    std::vector<int> boxes;
    for (const BoxItem& item : items.boxes) {
        const auto isInside = [&](const BoxItem& other) {
            return !other.isGroup() && item.box.contains(other.box.centre());
        };
        if (item.isGroup() && std::ranges::any_of(items.boxes, isInside)) {
            groups.push_back(&item);
        } else {
            boxes.push_back(static_cast<int>(&item - items.boxes.data()));
        }
    }
    // Largest first, so that the last to hold something is the innermost.
    std::ranges::stable_sort(groups, std::greater{},
                             [](const BoxItem* group) { return group->box.width() * group->box.height(); });
    const auto innermost = [&](std::size_t among, const auto& thing) {
        while (among > 0 && !groups[among - 1]->box.contains(thing)) {
            --among;
        }
        return static_cast<int>(among) + geo::noGroup;
    };

    LayoutPlan plan = ofCards(items, boxes);
    for (std::size_t i = 0; i < groups.size(); ++i) {
        plan.groups.push_back(groups[i]->part);
        plan.graph.groups.push_back(innermost(i, groups[i]->box));
    }
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        plan.graph.nodes[i].group =
            innermost(groups.size(), items.boxes[static_cast<std::size_t>(boxes[i])].box.centre());
    }
    return plan;
}

} // namespace cantrip
