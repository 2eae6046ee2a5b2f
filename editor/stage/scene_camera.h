// Which part of a scene the canvas shows, from where, and how large.
#pragma once

#include "core/graph/scene_geometry.h"

#include <QRectF>

namespace cantrip {

struct SceneCamera {
    Viewpoint viewpoint = Viewpoint::Top;
    geo::Point centre;
    /// Pixels to one unit of the scene.
    double zoom = 40;
    QSizeF size;

    QPointF toView(geo::Point point) const {
        return {((point.x - centre.x) * zoom) + (size.width() / 2),
                ((point.y - centre.y) * zoom) + (size.height() / 2)};
    }
    QPointF toView(Vector point) const { return toView(flattened(point, viewpoint)); }
    QRectF toView(const geo::Box& box) const {
        return {toView(box.corner()), toView(geo::Point{box.right, box.bottom})};
    }
    geo::Point toScene(QPointF point) const {
        return centre + geo::Point{point.x() - (size.width() / 2), point.y() - (size.height() / 2)} * (1 / zoom);
    }
    geo::Box visible() const { return geo::Box::around(centre, {size.width() / zoom, size.height() / zoom}); }

    /// What is under `anchor` stays there.
    void zoomAt(QPointF anchor, double wanted) {
        const geo::Point held = toScene(anchor);
        zoom = std::clamp(wanted, 0.01, 2000.0);
        centre = centre + (held - toScene(anchor));
    }

    void fit(const geo::Box& box) {
        constexpr double margin = 60;
        constexpr double closest = 80;
        const auto share = [](double room, double wanted) {
            return std::max(room - margin, 16.0) / std::max(wanted, 0.01);
        };
        zoom =
            std::clamp(std::min(share(size.width(), box.width()), share(size.height(), box.height())), 0.01, closest);
        centre = box.centre();
    }
};

} // namespace cantrip
