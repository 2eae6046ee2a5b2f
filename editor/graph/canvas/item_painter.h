// Paints single items in the scene's coordinates, with as much detail as can be read at the zoom.
#pragma once

#include "editor/graph/canvas/board.h"

namespace cantrip {

class ItemPainter {
public:
    /// `visible` is the part of the scene that is being painted.
    ItemPainter(QPainter& painter, const CanvasStyle& style, double zoom, const geo::Box& visible);

    bool shows(const geo::Box& box) const { return box.grown(metrics::halo + 4 / zoom_).overlaps(visible_); }

    void paintBox(const BoxItem& item) const;
    /// Its line and head. `emphasis` takes the place of its own colour, and thickens it.
    void paintArrow(const ArrowItem& arrow, const geo::Route& route, const QColor& emphasis = {}) const;
    void paintLabel(const ArrowItem& arrow, const geo::Box& box, const QColor& emphasis = {}) const;
    /// On the top right corner, clear of the text.
    void paintBadge(const geo::Box& owner, const Badge& badge) const;
    /// Round a card, group or note.
    void paintRing(const BoxItem& item, const QColor& color, bool glows) const;

    /// At least a pixel on the screen.
    double thickness(double width) const { return std::max(width, 1 / zoom_); }

private:
    void paintCard(const BoxItem& item) const;
    void paintCardBody(const BoxItem& item, const QColor& hue) const;
    void paintHeading(const BoxItem& item, const QColor& hue) const;
    void paintRows(const BoxItem& item) const;
    void paintLargeName(const QRectF& box, const QString& name, const QColor& color, Qt::Alignment alignment) const;
    /// What stands for a card or note among shapes: large enough for a card's name, while names can be told apart.
    geo::Box plateOf(const BoxItem& item) const;
    void paintPlate(const BoxItem& item) const;
    /// For a card that is too small to have a heading.
    void paintStartMark(const geo::Box& card) const;
    void paintGroup(const BoxItem& item) const;
    void paintNote(const BoxItem& item) const;
    /// A label's priority and first line alone, enlarged.
    void paintBrief(const ArrowItem& arrow, const QRectF& label) const;
    void paintLine(const geo::Path& path, const QPen& pen) const;
    void paintHead(const ArrowItem& arrow, const geo::Port& head, const QColor& color) const;

    QPainter& painter_;
    const CanvasStyle& style_;
    double zoom_;
    Detail detail_;
    geo::Box visible_;
};

/// The colour that stands for a card, group or note.
QColor hueOf(const BoxItem& item, const CanvasStyle& style);
QColor colorOf(const ArrowItem& arrow, const CanvasStyle& style);

} // namespace cantrip
