// Which part of the picture the widget shows, and how large.
#pragma once

#include "editor/graph/canvas/qt_shapes.h"

#include <QTransform>

namespace cantrip {

class Camera {
public:
    double zoom() const { return zoom_; }
    QSize size() const { return size_; }
    /// Where the picture's origin is in the widget. Whole pixels keep lines sharp, and let a pan reuse what is drawn.
    QPointF origin() const { return {std::round(origin_.x()), std::round(origin_.y())}; }
    QTransform transform() const { return {zoom_, 0, 0, zoom_, origin().x(), origin().y()}; }

    geo::Point toScene(QPointF point) const {
        return {(point.x() - origin().x()) / zoom_, (point.y() - origin().y()) / zoom_};
    }
    geo::Box toScene(const QRectF& rect) const {
        return geo::Box::between(toScene(rect.topLeft()), toScene(rect.bottomRight()));
    }
    QPointF toView(geo::Point point) const { return toQt(point) * zoom_ + origin(); }
    QRectF toView(const geo::Box& box) const { return {toView(box.corner()), toQt(box).size() * zoom_}; }
    geo::Box visible() const { return toScene(QRectF({}, size_)); }

    void resize(QSize size) { size_ = size; }
    void panBy(QPointF pixels) { origin_ += pixels; }
    void centreOn(geo::Point point);
    /// What is under `anchor` stays there.
    void zoomAt(QPointF anchor, double zoom);
    /// Shows all of it, at no more than full size.
    void fit(const geo::Box& box);
    /// Pans as little as will show it.
    void include(const geo::Box& box);

    bool operator==(const Camera&) const = default;

private:
    double zoom_ = 1;
    double leastZoom_ = 0.05;
    QPointF origin_;
    QSize size_;
};

} // namespace cantrip
