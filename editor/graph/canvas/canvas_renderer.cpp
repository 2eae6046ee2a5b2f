#include "editor/graph/canvas/canvas_renderer.h"

#include "editor/graph/canvas/scene_painting.h"

namespace cantrip {

void CanvasRenderer::paint(QPainter& painter, double pixelRatio) {
    const Camera& camera = board_.camera();
    if (board_.isOpening()) {
        painter.fillRect(QRect({}, camera.size()), board_.style().background);
        return;
    }
    updateStill(pixelRatio);
    painter.drawPixmap(0, 0, still_);
    painter.save();
    painter.setTransform(camera.transform(), true);
    paintOverlay(painter, board_, camera.visible());
    painter.restore();
    paintHints(painter);
    minimap_.paint(painter, pixelRatio);
}

void CanvasRenderer::updateStill(double pixelRatio) {
    const Camera& camera = board_.camera();
    const QRect whole({}, camera.size());
    const QPointF shift = camera.origin() - stillCamera_.origin();
    const QPointF deviceShift = shift * pixelRatio;
    const bool sameSize = still_.size() == whole.size() * pixelRatio && still_.devicePixelRatio() == pixelRatio;
    const bool reusable = sameSize && stillRevision_ == board_.revision() && stillCamera_.zoom() == camera.zoom() &&
                          shift.manhattanLength() < whole.height() && QPointF(deviceShift.toPoint()) == deviceShift;
    stillCamera_ = camera;
    stillRevision_ = board_.revision();
    if (!reusable) {
        if (!sameSize) {
            still_ = QPixmap(whole.size() * pixelRatio);
            still_.setDevicePixelRatio(pixelRatio);
        }
        paintStill(whole);
    } else if (!shift.isNull()) {
        still_.scroll(deviceShift.toPoint().x(), deviceShift.toPoint().y(), still_.rect());
        for (const QRect& exposed : QRegion(whole).subtracted(whole.translated(shift.toPoint()))) {
            paintStill(exposed);
        }
    }
}

void CanvasRenderer::paintStill(const QRect& area) {
    const Camera& camera = board_.camera();
    const geo::Box visible = camera.toScene(QRectF(area));
    QPainter painter(&still_);
    painter.setClipRect(area);
    painter.fillRect(area, board_.style().background);
    paintDots(painter, visible);
    painter.setTransform(camera.transform());
    paintStillItems(ItemPainter(painter, board_.style(), camera.zoom(), visible), board_);
}

void CanvasRenderer::paintDots(QPainter& painter, const geo::Box& visible) const {
    const Camera& camera = board_.camera();
    double step = geo::gridStep * 3;
    while (step * camera.zoom() < 18) {
        step *= 2;
    }
    const geo::Box near = visible.grown(step);
    for (double y = std::ceil(near.top / step) * step; y < near.bottom; y += step) {
        for (double x = std::ceil(near.left / step) * step; x < near.right; x += step) {
            const QPointF at = camera.toView(geo::Point{x, y});
            painter.fillRect(qFloor(at.x()), qFloor(at.y()), 1, 1, board_.style().dots);
        }
    }
}

void CanvasRenderer::paintHints(QPainter& painter) const {
    const CanvasScene& scene = board_.scene();
    const CanvasStyle& style = board_.style();
    if (!board_.isEditable() || !scene.arrows().empty()) {
        return;
    }
    const QRectF view({}, board_.camera().size());
    const auto line = [&](double y, const QString& text, Face face, const QColor& color) {
        style.drawText(painter, {12, y, view.width() - 24, 22}, text, face, color, Qt::AlignHCenter);
    };
    if (scene.boxes().empty()) {
        const QPointF middle = view.center();
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        style.drawIcon(painter, {middle.x() - 24, middle.y() - 76, 48, 48}, "machine", style.line);
        line(middle.y() - 14, Board::tr("This machine has no states yet"), Face::Title, style.text);
        line(middle.y() + 10, Board::tr("Double-click anywhere, or press N, to add the first."), Face::Text, style.dim);
    } else {
        line(view.bottom() - 38,
             Board::tr("Drag from a state's edge to make a transition. Double-click to add a state."), Face::Text,
             style.dim);
    }
}

} // namespace cantrip
