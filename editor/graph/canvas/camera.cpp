#include "editor/graph/canvas/camera.h"

namespace cantrip {
namespace {

constexpr double greatestZoom = 3;
constexpr double margin = 28;

} // namespace

void Camera::centreOn(geo::Point point) {
    origin_ = QRectF({}, size_).center() - toQt(point) * zoom_;
}

void Camera::zoomAt(QPointF anchor, double zoom) {
    zoom = std::clamp(zoom, leastZoom_, greatestZoom);
    origin_ = anchor - (anchor - origin_) * (zoom / zoom_);
    zoom_ = zoom;
}

void Camera::fit(const geo::Box& box) {
    const auto room = [](int pixels) { return std::max(pixels - 2 * std::min(margin, pixels / 20.0), 16.0); };
    zoom_ = std::min({room(size_.width()) / box.width(), room(size_.height()) / box.height(), 1.0});
    leastZoom_ = std::min(leastZoom_, zoom_);
    centreOn(box.centre());
}

void Camera::include(const geo::Box& box) {
    const QRectF shown = toView(box);
    if (!shown.intersects(QRectF({}, size_))) {
        centreOn(box.centre());
        return;
    }
    // Of something larger than the view, its top left.
    const auto shift = [](double low, double high, int room) {
        return low >= 0 && high <= room ? 0 : std::max(margin - low, std::min(0.0, room - margin - high));
    };
    panBy({shift(shown.left(), shown.right(), size_.width()), shift(shown.top(), shown.bottom(), size_.height())});
}

} // namespace cantrip
