#include "editor/graph/canvas/minimap.h"

#include "editor/graph/canvas/item_painter.h"

namespace cantrip {
namespace {

constexpr QSize fullSize(176, 116);
/// For a canvas that the full size would hide too much of.
constexpr QSize smallSize(104, 64);
constexpr int margin = 12;
constexpr int padding = 9;

} // namespace

void Minimap::measure() {
    const QSize view = board_.camera().size();
    const bool roomy = view.width() >= fullSize.width() * 4 && view.height() >= fullSize.height() * 4;
    const QSize size = roomy ? fullSize : smallSize;
    if (measured_ == board_.revision() && size_ == size) {
        return;
    }
    measured_ = board_.revision();
    size_ = size;
    picture_ = {};
    bounds_ = board_.scene().bounds();
    if (bounds_) {
        scale_ = std::min((size_.width() - 2 * padding) / bounds_->width(),
                          (size_.height() - 2 * padding) / bounds_->height());
    }
}

QRect Minimap::rect() {
    measure();
    const QSize view = board_.camera().size();
    const bool roomy = view.width() >= size_.width() * 3 && view.height() >= size_.height() * 3;
    if (!board_.showsMinimap || !roomy || !bounds_ || board_.isOpening() ||
        board_.camera().visible().contains(*bounds_)) {
        return {};
    }
    return {QPoint(view.width() - size_.width() - margin, view.height() - size_.height() - margin), size_};
}

geo::Point Minimap::toScene(QPointF point) {
    measure();
    const QSize view = board_.camera().size() - size_ / 2;
    const geo::Point fromCentre{point.x() - view.width() + margin, point.y() - view.height() + margin};
    return bounds_.value_or(geo::Box{}).centre() + fromCentre * (1 / scale_);
}

QRectF Minimap::toMap(const geo::Box& box) const {
    const QPointF corner = toQt((box.corner() - bounds_->centre()) * scale_) + QRectF({}, size_).center();
    return {corner, (toQt(box).size() * scale_).expandedTo({1.5, 1.5})};
}

void Minimap::paintBox(QPainter& painter, const BoxItem& item) const {
    painter.fillRect(toMap(item.box), withAlpha(hueOf(item, board_.style()), item.isGroup()       ? 36
                                                                             : item.part.isCard() ? 200
                                                                                                  : 90));
}

void Minimap::paint(QPainter& painter, double pixelRatio) {
    const QRect where = rect();
    if (where.isNull()) {
        return;
    }
    const CanvasStyle& style = board_.style();
    const QRectF frame = QRectF({}, size_).adjusted(0.5, 0.5, -0.5, -0.5);
    if (picture_.isNull() || picture_.devicePixelRatio() != pixelRatio) {
        picture_ = QPixmap(size_ * pixelRatio);
        picture_.setDevicePixelRatio(pixelRatio);
        picture_.fill(Qt::transparent);
        QPainter into(&picture_);
        into.setRenderHint(QPainter::Antialiasing);
        into.setPen(style.outline);
        into.setBrush(withAlpha(mix(style.background, style.card, 0.6), 240));
        into.drawRoundedRect(frame, 8, 8);
        for (const BoxItem& item : board_.scene().boxes()) {
            if (!std::ranges::binary_search(board_.gesture.liftedBoxes, board_.scene().indexOf(item))) {
                paintBox(into, item);
            }
        }
    }

    painter.save();
    painter.translate(where.topLeft());
    painter.drawPixmap(0, 0, picture_);
    painter.setClipRect(frame.adjusted(2, 2, -2, -2));
    painter.setRenderHint(QPainter::Antialiasing);
    for (const int index : board_.gesture.liftedBoxes) {
        paintBox(painter, board_.scene().box(index));
    }
    if (const std::optional<geo::Box> current = board_.scene().boxOf(board_.marks.current.value_or(MachinePart()))) {
        painter.fillRect(toMap(*current).adjusted(-1, -1, 1, 1), style.color(Tint::Yellow));
    }
    painter.setPen(style.accent);
    painter.setBrush(withAlpha(style.accent, 24));
    painter.drawRoundedRect(toMap(board_.camera().visible()).intersected(frame.adjusted(3, 3, -3, -3)), 3, 3);
    painter.restore();
}

} // namespace cantrip
