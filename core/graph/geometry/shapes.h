// Points and boxes on the canvas, in pixels at full zoom. The y axis points down.
#pragma once

#include <algorithm>
#include <cmath>

namespace cantrip::geo {

struct Point {
    double x = 0;
    double y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(double factor) const { return {x * factor, y * factor}; }
    auto operator<=>(const Point&) const = default;
};

inline double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

inline double length(Point vector) {
    return std::sqrt(dot(vector, vector));
}

/// Of length 1. A vector with no direction points right.
inline Point unit(Point vector) {
    const double size = length(vector);
    return size > 1e-9 ? vector * (1 / size) : Point{1, 0};
}

struct Size {
    double width = 0;
    double height = 0;

    auto operator<=>(const Size&) const = default;
};

struct Box {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    static Box at(Point corner, Size size) {
        return {corner.x, corner.y, corner.x + size.width, corner.y + size.height};
    }
    static Box around(Point centre, Size size) { return at(centre - Point{size.width, size.height} * 0.5, size); }
    static Box between(Point a, Point b) {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
    }

    double width() const { return right - left; }
    double height() const { return bottom - top; }
    Size size() const { return {width(), height()}; }
    Point corner() const { return {left, top}; }
    Point centre() const { return {(left + right) / 2, (top + bottom) / 2}; }

    Box moved(Point by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
    Box grown(double by) const { return {left - by, top - by, right + by, bottom + by}; }
    Box joined(const Box& other) const {
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }

    bool contains(Point point) const {
        return point.x >= left && point.x <= right && point.y >= top && point.y <= bottom;
    }
    bool contains(const Box& other) const {
        return contains(other.corner()) && contains(Point{other.right, other.bottom});
    }
    /// Boxes that only touch do not.
    bool overlaps(const Box& other) const {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }
    /// Whether the straight line from `a` to `b` passes through its inside.
    bool isCrossedBy(Point a, Point b) const {
        if (!overlaps(between(a, b))) {
            return false;
        }
        const Point normal{a.y - b.y, b.x - a.x};
        const double reach = (std::abs(normal.x) * width() + std::abs(normal.y) * height()) / 2;
        return a == b || std::abs(dot(normal, centre() - a)) < reach;
    }

    auto operator<=>(const Box&) const = default;
};

} // namespace cantrip::geo
