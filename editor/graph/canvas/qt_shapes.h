// Crossing between the core's geometry and Qt's.
#pragma once

#include "core/graph/geometry/path.h"
#include "core/graph/picture.h"

#include <QPainterPath>

namespace cantrip {

inline QPointF toQt(geo::Point point) {
    return {point.x, point.y};
}

inline QRectF toQt(const geo::Box& box) {
    return {box.left, box.top, box.width(), box.height()};
}

inline QPainterPath toQt(const geo::Path& path) {
    QPainterPath drawn(toQt(path.start()));
    for (const geo::Path::Curve& curve : path.curves()) {
        if (curve.arriving == curve.end) {
            drawn.lineTo(toQt(curve.end));
        } else {
            drawn.cubicTo(toQt(curve.leaving), toQt(curve.arriving), toQt(curve.end));
        }
    }
    return drawn;
}

inline geo::Point pointOf(Spot spot) {
    return {static_cast<double>(spot.x), static_cast<double>(spot.y)};
}

inline Spot spotOf(geo::Point point) {
    const auto whole = [](double value) {
        return static_cast<int>(std::lround(std::clamp<double>(value, -farthestSpot, farthestSpot)));
    };
    return {whole(point.x), whole(point.y)};
}

inline Extent extentOf(const geo::Box& box) {
    const Spot size = spotOf({box.width(), box.height()});
    return {size.x, size.y};
}

} // namespace cantrip
