// Automatic layout: what to ask Graphviz's `dot`, how to read its answer, and a plain placement for when there is none.
// Only numbers go to `dot`, so nothing that a designer writes can be taken for its syntax.
#pragma once

#include "core/graph/geometry/route.h"

#include <optional>
#include <string>
#include <string_view>

namespace cantrip::geo {

inline constexpr int noGroup = -1;
/// What a group leaves round its contents, and above them for its title.
inline constexpr double groupPadding = 24;
inline constexpr double groupTitleHeight = 32;

struct LayoutGraph {
    struct Node {
        Size size;
        int group = noGroup;
    };

    std::vector<Node> nodes;
    std::vector<Link> links;
    /// For each group, the group that it is in, which comes before it.
    std::vector<int> groups;
    /// The node that the picture flows from.
    int first = 0;
};

/// For `dot -Tplain`. Its iterations are bounded, and a large graph is thinned to the links that shape it.
std::string dotInput(const LayoutGraph& graph);
/// Each node's top left corner, on the grid. Nothing if the answer leaves a node out.
std::optional<std::vector<Point>> readDotOutput(const LayoutGraph& graph, std::string_view output);
/// In rows, in the order that they are reached from the first.
std::vector<Point> plainLayout(const LayoutGraph& graph);

/// The box that each group needs round its nodes and inner groups; nothing for an empty one.
std::vector<std::optional<Box>> groupBoxes(const LayoutGraph& graph, std::span<const Point> corners);
Box groupAround(const Box& contents);

} // namespace cantrip::geo
