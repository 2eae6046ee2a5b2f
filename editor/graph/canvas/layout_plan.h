// Which of a machine's items an automatic layout moves, as a graph, and what its answer means for them.
#pragma once

#include "core/graph/geometry/layout.h"
#include "editor/graph/canvas/items.h"

namespace cantrip {

struct LayoutPlan {
    geo::LayoutGraph graph;
    /// For each of the graph's nodes, and each of its groups.
    MachineParts nodes;
    MachineParts groups;

    /// Some cards alone. `boxes` are places among the items.
    static LayoutPlan ofCards(const Items& items, std::span<const int> boxes);
    /// Every card and note. Each stays in its group, and an empty group is placed like a note.
    static LayoutPlan ofAll(const Items& items);
};

} // namespace cantrip
