#include "editor/common/strings.h"
#include "editor/graph/canvas/item_painter.h"

namespace cantrip {
namespace {

using Mode = Transition::Mode;

/// The part of a line that is inside a box, which it is known to cross.
QLineF clipped(geo::Point a, geo::Point b, const geo::Box& box) {
    double from = 0;
    double to = 1;
    const geo::Point way = b - a;
    for (const auto& [start, step, low, high] :
         {std::array{a.x, way.x, box.left, box.right}, {a.y, way.y, box.top, box.bottom}}) {
        if (step != 0) {
            from = std::max(from, ((step > 0 ? low : high) - start) / step);
            to = std::min(to, ((step > 0 ? high : low) - start) / step);
        }
    }
    return {toQt(a + way * from), toQt(a + way * to)};
}

} // namespace

QColor colorOf(const ArrowItem& arrow, const CanvasStyle& style) {
    return arrow.dangles ? style.error : style.color(arrow.mode);
}

void ItemPainter::paintArrow(const ArrowItem& arrow, const geo::Route& route, const QColor& emphasis) const {
    if (!shows(route.bounds())) {
        return;
    }
    const QColor color = emphasis.isValid() ? emphasis : colorOf(arrow, style_);
    // Qt draws a line of one pixel many times faster than any other.
    const bool hairline = !emphasis.isValid() && (zoom_ < 0.7 || route.isSketch);
    QPen pen(color, hairline ? 0 : emphasis.isValid() ? std::max(2.25, 2 / zoom_) : 1.5, Qt::SolidLine, Qt::FlatCap);
    const bool faint = route.isSketch || detail_ == Detail::Shapes;
    if (faint && !emphasis.isValid()) {
        pen.setColor(mix(style_.background, color, 0.5));
    } else if (arrow.mode == Mode::Stacked || arrow.dangles) {
        // The same lengths at any thickness, so that a lit arrow covers the plain one.
        const double unit = hairline ? 1 / zoom_ : pen.widthF();
        pen.setDashPattern({7 / unit, 4 / unit});
    }
    painter_.setRenderHint(QPainter::Antialiasing, !route.isSketch);
    paintLine(route.path, pen);
    painter_.setRenderHint(QPainter::Antialiasing);
    if (!faint) {
        paintHead(arrow, route.head, color);
    }
}

void ItemPainter::paintLine(const geo::Path& path, const QPen& pen) const {
    painter_.setPen(pen);
    painter_.setBrush(Qt::NoBrush);
    if (detail_ == Detail::Full && path.length() < geo::longestSteered / 2) {
        painter_.drawPath(toQt(path));
        return;
    }
    // Qt would stroke, and dash, all of a long line before it clipped it.
    const geo::Box near = visible_.grown(8 / zoom_);
    const std::vector<geo::Point>& points = path.points();
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (near.isCrossedBy(points[i - 1], points[i])) {
            painter_.drawLine(clipped(points[i - 1], points[i], near));
        }
    }
}

void ItemPainter::paintHead(const ArrowItem& arrow, const geo::Port& head, const QColor& color) const {
    const double scale = std::max(1.0, 0.55 / zoom_);
    const geo::Point side = geo::tangentOf(head.side) * (4.5 * scale);
    const auto triangle = [&](double back) {
        const geo::Point base = head.out((back + geo::headLength) * scale);
        painter_.drawPolygon(QPolygonF({toQt(head.out(back * scale)), toQt(base + side), toQt(base - side)}));
    };
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(color);
    if (arrow.link.to == geo::noCard && !arrow.dangles) {
        // It leads nowhere, so it ends in a dot.
        painter_.drawEllipse(toQt(head.out(4.5)), 4.5, 4.5);
        return;
    }
    triangle(0);
    if (arrow.mode == Mode::Stacked) {
        triangle(7);
    } else if (arrow.mode == Mode::Clean) {
        const geo::Point bar = head.out((geo::headLength + 3) * scale);
        painter_.setPen(QPen(color, thickness(2), Qt::SolidLine, Qt::RoundCap));
        painter_.drawLine(toQt(bar + side * 1.1), toQt(bar - side * 1.1));
    }
}

void ItemPainter::paintBrief(const ArrowItem& arrow, const QRectF& label) const {
    if (zoom_ < 0.28) {
        return;
    }
    const ItemRow& row = arrow.rows.front();
    const QString words =
        QString::number(arrow.part.priority + 1) + " · " + toQt(row.text) + (arrow.rows.size() > 1 ? " …" : "");
    const Face face = row.kind == ItemRow::Kind::Event ? Face::Event : Face::Caption;
    const double room = label.width() - 12;
    const double scale = std::clamp(room / std::max(style_.widthOf(words, face), 1.0), 1.0, 1.5);
    painter_.save();
    painter_.translate(label.left() + 6, label.center().y());
    painter_.scale(scale, scale);
    style_.drawText(painter_, {0, -8, room / scale, 16}, words, face, mix(style_.dim, style_.text, 0.4),
                    Qt::AlignHCenter);
    painter_.restore();
}

void ItemPainter::paintLabel(const ArrowItem& arrow, const geo::Box& box, const QColor& emphasis) const {
    if (detail_ == Detail::Shapes || box.width() == 0 || !shows(box)) {
        return;
    }
    const bool plain = arrow.mode == Mode::Normal && !arrow.dangles;
    const QColor own = colorOf(arrow, style_);
    const QRectF rect = toQt(box);
    const double edge = thickness(emphasis.isValid() ? 1.5 : 1);
    const double radius = arrow.rows.size() == 1 ? rect.height() / 2 : 9;
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(emphasis.isValid() ? emphasis : plain ? style_.outline : mix(style_.outline, own, 0.6));
    painter_.drawRoundedRect(rect, radius, radius);
    painter_.setBrush(style_.isDark ? mix(style_.background, style_.card, 0.55) : style_.card);
    painter_.drawRoundedRect(rect.adjusted(edge, edge, -edge, -edge), radius - edge, radius - edge);

    QRectF line(rect.left() + metrics::labelIndent, rect.top() + metrics::labelPadding,
                rect.width() - metrics::labelIndent - 8, metrics::labelRowHeight);
    if (detail_ != Detail::Full) {
        paintBrief(arrow, rect);
        return;
    }

    const QRectF number(rect.left() + 3.5, line.top() + 0.5, 15, 15);
    const QColor ink = emphasis.isValid() ? emphasis : plain ? style_.dim : own;
    painter_.setBrush(withAlpha(ink, style_.isDark ? 56 : 36));
    painter_.drawEllipse(number);
    style_.drawText(painter_, number.adjusted(-6, 0, 6, 0), QString::number(arrow.part.priority + 1), Face::Tag,
                    mix(ink, style_.text, 0.45), Qt::AlignHCenter);
    if (arrow.mode != Mode::Normal) {
        style_.drawIcon(painter_, {line.right() - 12, line.center().y() - 6.5, 13, 13},
                        arrow.mode == Mode::Stacked ? "stacked" : "clean", style_.color(arrow.mode));
        line.setRight(line.right() - 17);
    }
    for (const ItemRow& row : arrow.rows) {
        if (row.kind == ItemRow::Kind::Code) {
            style_.drawText(painter_, {rect.left() + 1, line.top(), metrics::labelIndent - 3, line.height()},
                            row.caption, Face::Caption, style_.dim, Qt::AlignHCenter);
            style_.drawCode(painter_, line, row.text);
        } else if (row.kind == ItemRow::Kind::Event) {
            style_.drawIcon(painter_, {line.left() - 1, line.center().y() - 6, 12, 12}, "event",
                            style_.color(Tint::Yellow));
            style_.drawText(painter_, line.adjusted(14, 0, 0, 0), toQt(row.text), row.face(), style_.text);
        } else {
            style_.drawText(painter_, line, toQt(row.text), row.face(),
                            row.kind == ItemRow::Kind::Missing ? style_.error : style_.dim);
        }
        line.translate(0, metrics::labelRowHeight);
    }
}

} // namespace cantrip
