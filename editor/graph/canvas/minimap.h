// The whole picture in a corner, with the part in view marked. It is there only while something is out of view.
#pragma once

#include "editor/graph/canvas/board.h"

#include <QPixmap>

namespace cantrip {

class Minimap {
public:
    explicit Minimap(const Board& board) : board_(board) {}

    /// In the widget; null while it is hidden.
    QRect rect();
    geo::Point toScene(QPointF point);
    void paint(QPainter& painter, double pixelRatio);

private:
    void measure();
    QRectF toMap(const geo::Box& box) const;
    void paintBox(QPainter& painter, const BoxItem& item) const;

    const Board& board_;
    std::optional<unsigned> measured_;
    std::optional<geo::Box> bounds_;
    double scale_ = 1;
    /// Of the items that stand still; null when it is out of date.
    QSize size_;
    QPixmap picture_;
};

} // namespace cantrip
