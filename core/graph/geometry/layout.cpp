#include "core/graph/geometry/layout.h"

#include "core/graph/geometry/arranging.h"

#include <map>
#include <numeric>
#include <set>
#include <sstream>
#include <utility>

namespace cantrip::geo {
namespace {

/// Beyond either, `dot` is given only the links from one row to the next, rows being steps from the first node. Longer
/// links would stretch the picture, and each costs `dot` a hidden node on every row that it passes.
constexpr std::size_t mostNodesInFull = 16;
constexpr std::size_t mostLinksInFull = 40;
constexpr std::size_t mostNodesRefined = 150;
/// A taller picture is folded into columns, to about the shape of a screen.
constexpr double tallestUnfolded = 1600;
constexpr double screenShape = 1.7;
constexpr double pointsPerInch = 72;
constexpr Point plainGap{200, 112};

std::size_t at(int index) {
    return static_cast<std::size_t>(index);
}

struct Walk {
    std::vector<int> order;
    std::vector<int> depth;
    /// The node that each was first reached from.
    std::vector<int> parent;
};

/// Breadth first: from the first node, then from those that nothing leads to, then from any that are left.
Walk walk(const LayoutGraph& graph) {
    const std::size_t count = graph.nodes.size();
    std::vector<std::vector<int>> targets(count);
    std::vector ranks(count, 1);
    for (const Link& link : graph.links) {
        if (link.to != noCard) {
            targets[at(link.from)].push_back(link.to);
            ranks[at(link.to)] = 2;
        }
    }
    std::vector<int> roots(count);
    std::iota(roots.begin(), roots.end(), 0);
    std::ranges::stable_sort(roots, {}, [&](int node) { return node == graph.first ? 0 : ranks[at(node)]; });

    Walk walked{{}, std::vector(count, -1), std::vector(count, noCard)};
    const auto reach = [&](int node, int from) {
        if (walked.depth[at(node)] < 0) {
            walked.depth[at(node)] = from == noCard ? 0 : walked.depth[at(from)] + 1;
            walked.parent[at(node)] = from;
            walked.order.push_back(node);
        }
    };
    for (std::size_t root = 0, next = 0; walked.order.size() < count; ++root) {
        reach(roots[root], noCard);
        for (; next < walked.order.size(); ++next) {
            for (const int target : targets[at(walked.order[next])]) {
                reach(target, walked.order[next]);
            }
        }
    }
    return walked;
}

/// Nodes that are in no group and joined to no other. `dot` would string them all out in one row.
std::vector<bool> findLoners(const LayoutGraph& graph) {
    std::vector<bool> alone;
    for (const LayoutGraph::Node& node : graph.nodes) {
        alone.push_back(node.group == noGroup);
    }
    for (const Link& link : graph.links) {
        if (link.joinsTwoCards()) {
            alone[at(link.from)] = alone[at(link.to)] = false;
        }
    }
    return alone;
}

/// The room that a node's loops and loose ends take at its side.
std::vector<double> sideRoom(const LayoutGraph& graph) {
    std::vector<double> room(graph.nodes.size());
    for (const Link& link : graph.links) {
        if (!link.joinsTwoCards()) {
            room[at(link.from)] = std::max(room[at(link.from)], link.label.width + 32);
        }
    }
    return room;
}

std::stringstream plainStream(std::string_view text = {}) {
    std::stringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    return stream;
}

void writeAllLinks(const LayoutGraph& graph, const Walk& walked, std::ostream& text) {
    for (const Link& link : graph.links) {
        if (link.joinsTwoCards()) {
            text << 'n' << link.from << " -> n" << link.to
                 << " [weight=" << (walked.parent[at(link.to)] == link.from ? 3 : 1)
                 << R"( label=<<table border="0" fixedsize="true" width=")" << std::lround(link.label.width)
                 << R"(" height=")" << std::lround(link.label.height) << "\"><tr><td></td></tr></table>>]\n";
        }
    }
}

void writeShapingLinks(const LayoutGraph& graph, const Walk& walked, std::ostream& text) {
    std::set<std::pair<int, int>> joined;
    std::vector<bool> tied(graph.nodes.size());
    for (const Link& link : graph.links) {
        if (!link.joinsTwoCards()) {
            continue;
        }
        const int step = walked.depth[at(link.to)] - walked.depth[at(link.from)];
        // Something that only gives arrows, as Any State does, stands above its first target.
        const bool adrift = walked.parent[at(link.from)] == noCard && link.from != graph.first && !tied[at(link.from)];
        const bool needed = adrift || walked.parent[at(link.to)] == link.from;
        const auto [upper, lower] = needed || step > 0 ? std::pair(link.from, link.to) : std::pair(link.to, link.from);
        if ((needed || (std::abs(step) == 1 && joined.size() < graph.nodes.size() * 2)) &&
            joined.emplace(upper, lower).second) {
            text << 'n' << upper << " -> n" << lower << '\n';
            tied[at(link.from)] = true;
        }
    }
}

/// The columns run down and up in turn, so that each starts beside the end of the one before.
void fold(const LayoutGraph& graph, const std::vector<bool>& alone, Size whole, std::vector<Point>& corners) {
    const double columns = std::floor(std::sqrt(screenShape * whole.height / whole.width) + 0.3);
    if (whole.height <= tallestUnfolded || columns < 2 || !graph.groups.empty()) {
        return;
    }
    const double height = whole.height / columns;
    const auto boxOf = [&](std::size_t node) { return Box::at(corners[node], graph.nodes[node].size); };
    std::map<int, std::vector<std::size_t>> nodesByColumn;
    for (std::size_t node = 0; node < corners.size(); ++node) {
        if (!alone[node]) {
            nodesByColumn[static_cast<int>(boxOf(node).centre().y / height)].push_back(node);
        }
    }
    for (double left = 0; const auto& [column, nodes] : nodesByColumn) {
        std::vector<Box> boxes;
        std::ranges::transform(nodes, std::back_inserter(boxes), boxOf);
        const Box bounds = boundsOf(boxes);
        for (const std::size_t node : nodes) {
            const Box box = boxOf(node);
            corners[node] = {box.left - bounds.left + left,
                             column % 2 == 0 ? box.top - bounds.top : bounds.bottom - box.bottom};
        }
        left += bounds.width() + plainGap.x * 1.5;
    }
}

/// Puts them in columns to the left of all the others.
void placeLoners(const LayoutGraph& graph, const std::vector<bool>& alone, std::vector<Point>& corners) {
    const auto perColumn = std::max<std::ptrdiff_t>(6, std::lround(std::sqrt(std::ranges::count(alone, true) * 3)));
    const std::vector<double> room = sideRoom(graph);
    double width = 0;
    for (std::size_t i = 0; i < alone.size(); ++i) {
        width = std::max(width, alone[i] ? graph.nodes[i].size.width + room[i] + 112 : 0);
    }
    Point next{-width, 0};
    for (std::ptrdiff_t placed = 0, i = 0; i < std::ssize(alone); ++i) {
        if (const auto node = static_cast<std::size_t>(i); alone[node]) {
            corners[node] = onGrid(next);
            next = ++placed % perColumn == 0 ? Point{next.x - width, 0}
                                             : next + Point{0, graph.nodes[node].size.height + 32};
        }
    }
}

} // namespace

std::string dotInput(const LayoutGraph& graph) {
    const bool inFull = graph.nodes.size() <= mostNodesInFull && graph.links.size() <= mostLinksInFull;
    const Walk walked = walk(graph);
    const std::vector<bool> alone = findLoners(graph);
    const std::vector<double> room = sideRoom(graph);

    std::stringstream text = plainStream();
    text << "digraph {\nsplines=none\nnode [shape=box fixedsize=true label=\"\"]\n"
         << (inFull ? "nodesep=0.6 ranksep=0.85\n" : "nodesep=2.3 ranksep=1.9\n")
         << (graph.nodes.size() <= mostNodesRefined ? "nslimit=20 nslimit1=20 mclimit=2\n"
                                                    : "nslimit=1 nslimit1=1 mclimit=0.2 searchsize=10\n");
    for (const int node : walked.order) {
        if (const auto& [size, group] = graph.nodes[at(node)]; !alone[at(node)]) {
            std::string closing;
            std::vector<int> within;
            for (int each = group; each != noGroup; each = graph.groups[at(each)]) {
                within.insert(within.begin(), each);
            }
            for (const int each : within) {
                text << "subgraph cluster" << each << " { margin=" << groupPadding + groupTitleHeight / 2 << ' ';
                closing += '}';
            }
            // Room on both sides, so that it stays in line with the nodes above and below.
            text << 'n' << node << " [width=" << (size.width + room[at(node)] * (inFull ? 2 : 1)) / pointsPerInch
                 << " height=" << size.height / pointsPerInch << ']' << closing << '\n';
        }
    }

    if (inFull) {
        writeAllLinks(graph, walked, text);
    } else {
        writeShapingLinks(graph, walked, text);
    }
    text << "}\n";
    return text.str();
}

std::optional<std::vector<Point>> readDotOutput(const LayoutGraph& graph, std::string_view output) {
    const std::vector<bool> alone = findLoners(graph);
    std::vector<bool> placed = alone;
    std::vector<Point> corners(graph.nodes.size());
    std::optional<Box> bounds;
    std::stringstream lines = plainStream(output);
    for (std::string word; lines >> word; std::getline(lines, word)) {
        char prefix = 0;
        std::size_t node = 0;
        Point centre;
        if (word == "node" && lines >> prefix >> node >> centre.x >> centre.y && node < corners.size()) {
            const Box box = Box::around(Point{centre.x, -centre.y} * pointsPerInch, graph.nodes[node].size);
            bounds = bounds.value_or(box).joined(box);
            corners[node] = box.corner();
            placed[node] = true;
        }
    }
    if (std::ranges::find(placed, false) != placed.end()) {
        return {};
    }
    for (Point& corner : corners) {
        corner = corner - bounds.value_or(Box{}).corner();
    }
    if (bounds) {
        fold(graph, alone, bounds->size(), corners);
    }
    std::ranges::transform(corners, corners.begin(), onGrid);
    placeLoners(graph, alone, corners);
    return corners;
}

std::vector<Point> plainLayout(const LayoutGraph& graph) {
    std::vector<int> order = walk(graph).order;
    // A group's nodes, and those of the groups in it, get rows of their own.
    const auto lineage = [&](int node) {
        std::vector<int> groups;
        for (int each = graph.nodes[at(node)].group; each != noGroup; each = graph.groups[at(each)]) {
            groups.insert(groups.begin(), each);
        }
        return groups;
    };
    std::ranges::stable_sort(order, {}, lineage);

    const auto perRow = std::lround(std::ceil(std::sqrt(order.size() * 0.8)));
    std::vector<Point> corners(order.size());
    Point next;
    double rowHeight = 0;
    for (long inRow = 0, group = noGroup; const int node : order) {
        const LayoutGraph::Node& each = graph.nodes[at(node)];
        if (const bool regrouped = std::exchange(group, each.group) != each.group; inRow == perRow || regrouped) {
            next = {0, next.y + std::exchange(rowHeight, 0) + plainGap.y * (regrouped ? 2 : 1)};
            inRow = 0;
        }
        corners[at(node)] = onGrid(next);
        next.x += each.size.width + plainGap.x;
        rowHeight = std::max(rowHeight, each.size.height);
        ++inRow;
    }
    return corners;
}

Box groupAround(const Box& contents) {
    Box box = contents.grown(groupPadding);
    box.top -= groupTitleHeight / 2;
    return box;
}

std::vector<std::optional<Box>> groupBoxes(const LayoutGraph& graph, std::span<const Point> corners) {
    std::vector<std::optional<Box>> boxes(graph.groups.size());
    const auto include = [&](int group, const Box& box) {
        if (group != noGroup) {
            boxes[at(group)] = boxes[at(group)].value_or(box).joined(box);
        }
    };
    for (std::size_t i = 0; i < graph.nodes.size(); ++i) {
        include(graph.nodes[i].group, Box::at(corners[i], graph.nodes[i].size));
    }
    for (std::size_t group = boxes.size(); group-- > 0;) {
        if (boxes[group]) {
            boxes[group] = groupAround(*boxes[group]);
            include(graph.groups[group], *boxes[group]);
        }
    }
    return boxes;
}

} // namespace cantrip::geo
