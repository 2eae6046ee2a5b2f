#include "core/graph/geometry/path.h"

namespace cantrip::geo {
namespace {

constexpr double widestRounding = 110;

double distanceToSegment(Point point, Point a, Point b) {
    const Point along = b - a;
    const double share = a == b ? 0 : std::clamp(dot(point - a, along) / dot(along, along), 0.0, 1.0);
    return length(point - (a + along * share));
}

} // namespace

Path Path::rounded(std::span<const Point> corners, double cut) {
    Path path(corners.front());
    for (std::size_t i = 1; i + 1 < corners.size(); ++i) {
        const Point back = corners[i - 1] - corners[i];
        const Point ahead = corners[i + 1] - corners[i];
        // A parabola with legs of r passes r * sharpness / 4 inside its corner.
        const double sharpness = geo::length(unit(back) + unit(ahead));
        const double reach = std::min(widestRounding, 4 * cut / std::max(sharpness, 0.01));
        // A straight piece between two corners gives half to each.
        const double before = std::min(reach, geo::length(back) * (i == 1 ? 1 : 0.5));
        const double after = std::min(reach, geo::length(ahead) * (i + 2 == corners.size() ? 1 : 0.5));
        path.lineTo(corners[i] + unit(back) * before);
        path.curveTo(corners[i] + unit(back) * (before / 3), corners[i] + unit(ahead) * (after / 3),
                     corners[i] + unit(ahead) * after);
    }
    path.lineTo(corners.back());
    return path;
}

void Path::lineTo(Point end) {
    if (geo::length(end - this->end()) > 0.01) {
        curves_.push_back({this->end(), end, end});
        addPoint(end);
    }
}

void Path::curveTo(Point leaving, Point arriving, Point end) {
    const Point from = this->end();
    const double bend = std::max(distanceToSegment(leaving, from, end), distanceToSegment(arriving, from, end));
    const int pieces = std::clamp(static_cast<int>(std::sqrt(bend) * 1.2) + 1, 1, 32);
    curves_.push_back({leaving, arriving, end});
    for (int i = 1; i < pieces; ++i) {
        const double t = static_cast<double>(i) / pieces;
        const double s = 1 - t;
        addPoint(from * (s * s * s) + leaving * (3 * s * s * t) + arriving * (3 * s * t * t) + end * (t * t * t));
    }
    addPoint(end);
}

void Path::moveBy(Point offset) {
    for (Curve& curve : curves_) {
        curve = {curve.leaving + offset, curve.arriving + offset, curve.end + offset};
    }
    for (Point& point : points_) {
        point = point + offset;
    }
    bounds_ = bounds_.moved(offset);
}

void Path::addPoint(Point point) {
    length_ += geo::length(point - end());
    bounds_ = bounds_.joined(Box::between(point, point));
    points_.push_back(point);
}

Point Path::pointAt(double distance) const {
    for (std::size_t i = 1; i < points_.size(); ++i) {
        const Point piece = points_[i] - points_[i - 1];
        const double size = geo::length(piece);
        if (distance <= size) {
            return points_[i - 1] + unit(piece) * std::max(distance, 0.0);
        }
        distance -= size;
    }
    return end();
}

double Path::distanceTo(Point point) const {
    double nearest = geo::length(point - start());
    for (std::size_t i = 1; i < points_.size(); ++i) {
        nearest = std::min(nearest, distanceToSegment(point, points_[i - 1], points_[i]));
    }
    return nearest;
}

bool Path::crosses(const Box& box) const {
    const auto crossing = [&](Point a, Point b) { return box.isCrossedBy(a, b); };
    return box.overlaps(bounds_) && std::ranges::adjacent_find(points_, crossing) != points_.end();
}

} // namespace cantrip::geo
