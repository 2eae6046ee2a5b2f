// Finds what lies near a place in a time that does not grow with the picture.
#pragma once

#include "core/graph/geometry/shapes.h"

#include <cstdint>
#include <unordered_map>
#include <vector>

namespace cantrip::geo {

/// Holds boxes or straight lines, each under a number. Costs grow with an item's size, so callers bound that.
class Grid {
public:
    /// A line from `a` to `b`, or the box that has them as corners.
    struct Item {
        Point a;
        Point b;
        int id = 0;

        Box box() const { return Box::between(a, b); }
    };

    void add(const Box& box, int id) {
        cellsOf(box, [&](Cell cell) { cells_[cell].push_back({box.corner(), {box.right, box.bottom}, id}); });
    }
    void remove(const Box& box, int id) {
        cellsOf(box, [&](Cell cell) { drop(cell, id); });
    }
    void addLine(Point a, Point b, int id) {
        cellsAlong(a, b, [&](Cell cell) { cells_[cell].push_back({a, b, id}); });
    }
    /// Also removes other lines of that number nearby.
    void removeLine(Point a, Point b, int id) {
        cellsAlong(a, b, [&](Cell cell) { drop(cell, id); });
    }
    void clear() { cells_.clear(); }

    /// Whether `test` holds for something near the box. It may see an item twice, or one that is merely close.
    template <class Test>
    bool any(const Box& near, Test test) const {
        bool found = false;
        cellsOf(near, [&](Cell cell) { found = found || anyIn(cell, test); });
        return found;
    }
    template <class Test>
    bool anyAlong(Point a, Point b, Test test) const {
        bool found = false;
        cellsAlong(a, b, [&](Cell cell) { found = found || anyIn(cell, test); });
        return found;
    }

private:
    using Cell = std::int64_t;
    static constexpr double cellSize = 256;

    static Cell line(double coordinate) { return static_cast<Cell>(std::floor(coordinate / cellSize)); }

    template <class Visit>
    static void cellsOf(const Box& box, Visit visit) {
        for (Cell row = line(box.top), lastRow = line(box.bottom); row <= lastRow; ++row) {
            for (Cell column = line(box.left), last = line(box.right); column <= last; ++column) {
                visit(row * 0x1000'0001 + column);
            }
        }
    }

    template <class Visit>
    static void cellsAlong(Point a, Point b, Visit visit) {
        const int pieces = static_cast<int>(length(b - a) / cellSize) + 1;
        const Point step = (b - a) * (1.0 / pieces);
        for (int i = 0; i < pieces; ++i) {
            cellsOf(Box::between(a + step * i, a + step * (i + 1)), visit);
        }
    }

    template <class Test>
    bool anyIn(Cell cell, Test& test) const {
        const auto found = cells_.find(cell);
        return found != cells_.end() && std::ranges::any_of(found->second, test);
    }

    void drop(Cell cell, int id) {
        std::erase_if(cells_[cell], [&](const Item& item) { return item.id == id; });
    }

    std::unordered_map<Cell, std::vector<Item>> cells_;
};

} // namespace cantrip::geo
