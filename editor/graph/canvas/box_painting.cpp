#include "editor/common/strings.h"
#include "editor/graph/canvas/item_painter.h"

#include <QTextLayout>

namespace cantrip {
namespace {

using Kind = MachinePart::Kind;

constexpr double captionWidth = 46;
/// On the screen, a name is never smaller than this share of its full size.
constexpr double leastNameSize = 0.66;
/// Further out, a card has room for no more than a letter or two.
constexpr double leastNamedZoom = 0.065;

double radiusOf(const BoxItem& item) {
    return item.part.kind == Kind::AnyState ? item.box.height() / 2
           : item.isGroup()                 ? 14
           : item.takesArrows()             ? metrics::cardRadius
                                            : 4;
}

const char* iconOf(const BoxItem& item) {
    switch (item.part.kind) {
    case Kind::AnyState: return "any-state";
    case Kind::Concurrent: return "concurrent";
    case Kind::OnStart: return "on-start";
    case Kind::OnStop: return "on-stop";
    default: return item.isStart ? "run" : item.isFinal ? "final" : item.hasSubMachine ? "machine" : "state";
    }
}

bool isColoured(const BoxItem& item) {
    return item.tint != Tint::None || item.isStart || !item.takesArrows();
}

QRectF inset(const QRectF& rect, double by) {
    return rect.adjusted(by, by, -by, -by);
}

} // namespace

QColor hueOf(const BoxItem& item, const CanvasStyle& style) {
    if (item.tint != Tint::None) {
        return style.color(item.tint);
    }
    switch (item.part.kind) {
    case Kind::AnyState: return style.color(Tint::Purple);
    case Kind::Concurrent: return style.color(Tint::Teal);
    case Kind::Note: return style.color(Tint::Yellow);
    default: return style.color(item.isStart ? Tint::Green : Tint::None);
    }
}

ItemPainter::ItemPainter(QPainter& painter, const CanvasStyle& style, double zoom, const geo::Box& visible)
    : painter_(painter), style_(style), zoom_(zoom), detail_(detailAt(zoom)), visible_(visible) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
}

void ItemPainter::paintBox(const BoxItem& item) const {
    // A plate and the start mark reach beyond the card.
    if (!shows(detail_ == Detail::Full ? item.box : item.box.grown(24 / zoom_))) {
        return;
    }
    if (item.isGroup()) {
        paintGroup(item);
    } else if (detail_ == Detail::Shapes) {
        paintPlate(item);
    } else if (item.part.kind == Kind::Note) {
        paintNote(item);
    } else {
        paintCard(item);
    }
}

void ItemPainter::paintCard(const BoxItem& item) const {
    const QColor hue = hueOf(item, style_);
    paintCardBody(item, hue);
    if (detail_ == Detail::Full) {
        paintHeading(item, hue);
        paintRows(item);
    } else {
        paintLargeName(toQt(item.box).adjusted(8, 0, -8, 0), item.title, style_.text, Qt::AlignHCenter);
        if (item.isStart) {
            paintStartMark(item.box);
        }
    }
}

geo::Box ItemPainter::plateOf(const BoxItem& item) const {
    geo::Size least{2 / zoom_, 2 / zoom_};
    if (item.part.isCard() && zoom_ >= leastNamedZoom) {
        // It may take most of the gap that a layout leaves beside a card.
        const double name = (style_.widthOf(item.title, Face::Title) * leastNameSize + 4) / zoom_;
        least = {std::min(name, item.box.width() + 140), 12 / zoom_};
    }
    return geo::Box::around(item.box.centre(),
                            {std::max(item.box.width(), least.width), std::max(item.box.height(), least.height)});
}

void ItemPainter::paintPlate(const BoxItem& item) const {
    const geo::Box plate = plateOf(item);
    const bool named = item.part.isCard() && zoom_ >= leastNamedZoom;
    painter_.fillRect(toQt(plate), mix(style_.card, hueOf(item, style_), named ? 0.28 : 0.75));
    if (named) {
        paintLargeName(inset(toQt(plate), 1 / zoom_), item.title, style_.text, Qt::AlignHCenter);
    }
    if (item.isStart) {
        paintStartMark(plate);
    }
}

void ItemPainter::paintStartMark(const geo::Box& card) const {
    painter_.save();
    painter_.translate(card.left, card.centre().y);
    painter_.scale(1 / zoom_, 1 / zoom_);
    painter_.setPen(QPen(style_.background, 1));
    painter_.setBrush(style_.color(Tint::Green));
    painter_.drawPolygon(QPolygonF({{-11, -7}, {2, 0}, {-11, 7}}));
    painter_.restore();
}

void ItemPainter::paintCardBody(const BoxItem& item, const QColor& hue) const {
    const QRectF rect = toQt(item.box);
    const double radius = radiusOf(item);
    const QColor edge = isColoured(item) ? mix(style_.outline, hue, 0.5) : style_.outline;
    const QColor heading = mix(style_.card, hue, (isColoured(item) ? 0.2 : 0.1) * (style_.isDark ? 1 : 0.75));
    const bool hasBody = !item.rows.empty() && detail_ == Detail::Full;
    const bool runsAside = !item.takesArrows() && item.part.kind != Kind::AnyState;
    // Fills, one inside another, cost far less than a stroke.
    const auto fill = [&](const QRectF& shape, double rounding, const QColor& color) {
        painter_.setBrush(color);
        painter_.drawRoundedRect(shape, rounding, rounding);
    };
    const auto outlined = [&](const QRectF& shape, const QColor& inside) {
        fill(shape, radius, edge);
        fill(inset(shape, thickness(1)), radius - 1, inside);
    };

    painter_.setPen(Qt::NoPen);
    if (item.hasSubMachine) {
        outlined(rect.translated(metrics::deckDepth, metrics::deckDepth), mix(style_.background, heading, 0.5));
        outlined(rect.translated(metrics::deckDepth / 2, metrics::deckDepth / 2), heading);
    } else if (detail_ == Detail::Full && !runsAside) {
        fill(rect.adjusted(-1, 1, 1, 3), radius + 2, style_.shadow);
    }
    if (item.isFinal) {
        const QRectF ring = inset(rect, -metrics::finalRing);
        fill(ring, radius + metrics::finalRing, mix(edge, style_.dim, 0.45));
        fill(inset(ring, thickness(1.25)), radius + metrics::finalRing - 1, style_.background);
    }
    if (runsAside) {
        QPen dashed(mix(edge, hue, 0.4), thickness(1));
        dashed.setDashPattern({4, 3});
        painter_.setPen(dashed);
        fill(inset(rect, 0.5), radius, mix(style_.background, hue, 0.08));
        return;
    }
    // A grey heading alone would be lost on a light canvas.
    outlined(rect, hasBody || (!isColoured(item) && !style_.isDark) ? style_.card : heading);
    if (hasBody) {
        const QRectF top = inset(QRectF(rect.topLeft(), QSizeF(rect.width(), metrics::headerHeight + 1)), thickness(1));
        fill(top, radius - 1, heading);
        painter_.fillRect(top.adjusted(0, radius, 0, 0), heading);
    }
}

void ItemPainter::paintHeading(const BoxItem& item, const QColor& hue) const {
    QRectF row = toQt(item.rows.empty() ? item.box : item.header());
    const double shift = item.part.kind == Kind::AnyState ? 8 : 0;
    const QColor ink = item.isStart ? style_.color(Tint::Green) : isColoured(item) ? hue : style_.dim;
    style_.drawIcon(painter_, {row.left() + 11 + shift, row.center().y() - 8, 16, 16}, iconOf(item), ink);
    row.adjust(metrics::titleIndent + shift, 0, -9, 0);
    if (!item.tag.isEmpty()) {
        const double width = std::ceil(style_.widthOf(item.tag, Face::Tag)) + 14;
        const QRectF tag(row.right() - width, row.center().y() - 8, width, 16);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(item.isStart ? ink : withAlpha(ink, 44));
        painter_.drawRoundedRect(tag, 8, 8);
        style_.drawText(painter_, tag, item.tag, Face::Tag,
                        item.isStart ? style_.background : mix(ink, style_.text, 0.4), Qt::AlignHCenter);
        row.setRight(tag.left() - 4);
    }
    style_.drawText(painter_, row, item.title, Face::Title, style_.text);
}

void ItemPainter::paintRows(const BoxItem& item) const {
    const bool captioned = item.part.kind != Kind::OnStart && item.part.kind != Kind::OnStop;
    for (std::size_t i = 0; i < item.rows.size(); ++i) {
        const ItemRow& row = item.rows[i];
        const QRectF line = toQt(item.rowBox(i)).adjusted(12, 0, -8, 0);
        if (row.kind == ItemRow::Kind::SubMachine) {
            style_.drawIcon(painter_, {line.left() - 1, line.center().y() - 7, 14, 14}, "machine", style_.accent);
            style_.drawText(painter_, line.adjusted(21, 0, -16, 0), toQt(row.text), Face::Caption, style_.accent);
            style_.drawIcon(painter_, {line.right() - 14, line.center().y() - 7, 14, 14}, "chevron-right",
                            style_.accent);
        } else {
            style_.drawText(painter_, line, row.caption, Face::Caption, style_.dim);
            style_.drawCode(painter_, line.adjusted(captioned ? captionWidth : 0, 0, 0, 0), row.text);
        }
    }
}

void ItemPainter::paintLargeName(const QRectF& box, const QString& name, const QColor& color,
                                 Qt::Alignment alignment) const {
    // As large as fits, but cut short rather than too small to read.
    const double fitting = box.width() / std::max(style_.widthOf(name, Face::Title), 1.0);
    const double scale = std::max({1.0, leastNameSize / zoom_, std::min({0.8 / zoom_, box.height() / 15, fitting})});
    painter_.save();
    painter_.translate(box.left(), box.center().y());
    painter_.scale(scale, scale);
    style_.drawText(painter_, {0, -10, box.width() / scale, 20}, name, Face::Title, color, alignment);
    painter_.restore();
}

void ItemPainter::paintGroup(const BoxItem& item) const {
    const QColor hue = hueOf(item, style_);
    // Only the part in view: a group may be millions of pixels wide.
    const geo::Box near = visible_.grown(64 + 8 / zoom_);
    const QRectF rect = toQt(item.box).intersected(toQt(near));
    painter_.setPen(QPen(withAlpha(hue, 70), thickness(1)));
    painter_.setBrush(withAlpha(hue, style_.isDark ? 15 : 17));
    painter_.drawRoundedRect(inset(rect, 0.5), radiusOf(item), radiusOf(item));
    if (detail_ != Detail::Shapes) {
        paintLargeName(toQt(item.header()).adjusted(14, 0, -14, 0), item.title,
                       mix(hue, style_.text, style_.isDark ? 0.2 : 0.3), Qt::AlignLeft);
    }
}

void ItemPainter::paintNote(const BoxItem& item) const {
    constexpr double fold = 14;
    const QColor hue = hueOf(item, style_);
    const QRectF rect = toQt(item.box);
    const QPointF foldTop = rect.bottomRight() - QPointF(0, fold);
    const QPointF foldLeft = rect.bottomRight() - QPointF(fold, 0);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(mix(style_.isDark ? style_.background : style_.card, hue, style_.isDark ? 0.16 : 0.19));
    painter_.drawPolygon(QPolygonF({rect.topLeft(), rect.topRight(), foldTop, foldLeft, rect.bottomLeft()}));
    painter_.setBrush(mix(style_.background, hue, 0.45));
    painter_.drawPolygon(QPolygonF({foldTop, foldLeft, rect.bottomRight() - QPointF(fold, fold)}));

    // Line by line, since an SVG would not keep to a clip.
    QTextLayout layout(QString(item.title).left(4000).replace('\n', QChar::LineSeparator), style_.font(Face::Text));
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(wrapping);
    layout.beginLayout();
    const QRectF room = rect.adjusted(12, 9, -12, -7);
    for (QRectF row(room.topLeft(), QSizeF(room.width(), 19)); row.bottom() <= room.bottom(); row.translate(0, 19)) {
        QTextLine line = layout.createLine();
        if (!line.isValid()) {
            break;
        }
        line.setLineWidth(row.width());
        const bool isLast = row.bottom() + 19 > room.bottom();
        const QString words = layout.text().mid(line.textStart(), isLast ? 400 : line.textLength()).simplified();
        style_.drawText(painter_, row, words, Face::Text, mix(style_.text, hue, 0.22));
    }
    layout.endLayout();
}

void ItemPainter::paintBadge(const geo::Box& owner, const Badge& badge) const {
    const double scale = std::max(1.0, std::min(0.6 / zoom_, 0.4 / zoom_ + 0.8));
    if (!shows(owner.grown(20 * scale))) {
        return;
    }
    const bool isError = badge.severity == Severity::Error;
    const std::size_t count = badge.diagnostics.size();
    painter_.save();
    // It grows up and to the right.
    painter_.translate(owner.right - 9 + 11 * scale, owner.top + 5 - 7.5 * scale);
    painter_.scale(scale, scale);
    painter_.setPen(QPen(style_.background, 1.5));
    painter_.setBrush(isError ? style_.error : style_.color(Tint::Yellow));
    if (isError) {
        painter_.drawEllipse(QPointF(), 8.5, 8.5);
    } else {
        painter_.drawPolygon(QPolygonF({{0, -11.5}, {11, 7.5}, {-11, 7.5}}));
    }
    if (detail_ != Detail::Shapes) {
        const QString sign = count == 1 ? "!" : count > 9 ? "9+" : QString::number(count);
        style_.drawText(painter_, {-9, -8, 18, isError ? 16.0 : 17.0}, sign, Face::Tag, style_.background,
                        Qt::AlignHCenter);
    }
    painter_.restore();
}

void ItemPainter::paintRing(const BoxItem& item, const QColor& color, bool glows) const {
    if (!shows(item.box)) {
        return;
    }
    const double out = item.isFinal ? metrics::finalRing - 0.5 : 0;
    const QRectF rect = inset(toQt(item.box).intersected(toQt(visible_.grown(64 + 8 / zoom_))), -out);
    painter_.setBrush(Qt::NoBrush);
    if (detail_ == Detail::Shapes) {
        painter_.setPen(QPen(color, 0));
        painter_.drawRect(inset(item.part.isCard() ? toQt(plateOf(item)) : rect, -1.5 / zoom_));
        return;
    }
    const double radius = radiusOf(item) + out;
    if (glows) {
        painter_.setPen(QPen(withAlpha(color, 52), 5 / std::min(zoom_, 1.0)));
        painter_.drawRoundedRect(inset(rect, -3), radius + 3, radius + 3);
    }
    painter_.setPen(QPen(color, std::max(2.0, 1.5 / zoom_)));
    painter_.drawRoundedRect(rect, radius, radius);
}

} // namespace cantrip
