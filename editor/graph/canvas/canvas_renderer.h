// Paints the widget. It keeps a picture of all that stands still, so a frame of a drag, a hover or a running machine
// costs the same however large the machine is, and a pan paints only what comes into view.
#pragma once

#include "editor/graph/canvas/minimap.h"

namespace cantrip {

class CanvasRenderer {
public:
    explicit CanvasRenderer(const Board& board) : board_(board), minimap_(board) {}

    void paint(QPainter& painter, double pixelRatio);
    Minimap& minimap() { return minimap_; }

private:
    void updateStill(double pixelRatio);
    void paintStill(const QRect& area);
    void paintDots(QPainter& painter, const geo::Box& visible) const;
    void paintHints(QPainter& painter) const;

    const Board& board_;
    Minimap minimap_;
    QPixmap still_;
    Camera stillCamera_;
    unsigned stillRevision_ = 0;
};

} // namespace cantrip
