// The line of an arrow: curves to draw, and the same line in straight pieces to measure and to hit.
#pragma once

#include "core/graph/geometry/shapes.h"

#include <span>
#include <vector>

namespace cantrip::geo {

class Path {
public:
    /// A cubic Bézier curve that starts where the one before it ends.
    struct Curve {
        Point leaving;
        Point arriving;
        Point end;
    };

    Path() : Path(Point{}) {}
    explicit Path(Point start) : points_{start}, bounds_(Box::between(start, start)) {}
    /// Through the first and last point, rounding the others off by no more than `cut`.
    static Path rounded(std::span<const Point> corners, double cut);

    void lineTo(Point end);
    void curveTo(Point leaving, Point arriving, Point end);
    void moveBy(Point offset);

    Point start() const { return points_.front(); }
    Point end() const { return points_.back(); }
    const std::vector<Curve>& curves() const { return curves_; }
    const std::vector<Point>& points() const { return points_; }
    const Box& bounds() const { return bounds_; }
    double length() const { return length_; }

    Point pointAt(double distance) const;
    double distanceTo(Point point) const;
    bool crosses(const Box& box) const;

private:
    void addPoint(Point point);

    std::vector<Curve> curves_;
    std::vector<Point> points_;
    Box bounds_;
    double length_ = 0;
};

} // namespace cantrip::geo
