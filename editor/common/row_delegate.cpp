#include "editor/common/row_delegate.h"

#include "editor/common/panel_view.h"
#include "editor/common/rich_text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace cantrip {
namespace {

constexpr int padding = 6;
constexpr int iconSize = 16;
/// No cell is wider, and measuring a longer text would slow scrolling down.
constexpr qsizetype longestText = 500;

/// Draws as much as fits, and takes that off the left of `room`.
void drawText(QPainter& painter, QRect& room, const QString& text, const QColor& color) {
    const QFontMetrics metrics = painter.fontMetrics();
    const QString shown = metrics.elidedText(text.left(longestText).replace('\n', ' '), Qt::ElideRight, room.width());
    // On a baseline of our own, since a fallback font for Chinese would move the line's.
    painter.setPen(color);
    painter.drawText(room.left(), room.top() + ((room.height() - metrics.height() + 1) / 2) + metrics.ascent(), shown);
    room.setLeft(room.left() + metrics.horizontalAdvance(shown));
}

/// Takes the badge's width off the right of `room`.
void drawBadge(QPainter& painter, QRect& room, const QString& text, const QColor& color, bool alone) {
    QFont font = painter.font();
    font.setPointSizeF(font.pointSizeF() * 0.86);
    font.setWeight(QFont::Medium);
    painter.save();
    painter.setFont(font);
    const int width = painter.fontMetrics().horizontalAdvance(text) + (2 * padding);
    QRect pill(alone ? room.left() : room.right() - width, room.top() + 4, width, room.height() - 8);
    QColor wash = color;
    wash.setAlpha(40);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(wash);
    painter.drawRoundedRect(pill, pill.height() / 2.0, pill.height() / 2.0);
    room.setRight(pill.left() - padding);
    pill.adjust(padding, 0, padding, 0);
    drawText(painter, pill, text, color);
    painter.restore();
}

} // namespace

void RowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyleOptionViewItem cell = option;
    initStyleOption(&cell, index);
    painter->fillRect(cell.rect, std::exchange(cell.backgroundBrush, {}));
    cell.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &cell, painter, cell.widget);

    painter->save();
    painter->setClipRect(cell.rect);
    QRect room = cell.rect.adjusted(padding, 0, -padding, 0);
    if (!cell.icon.isNull()) {
        cell.icon.paint(painter, room.left(), room.top() + ((room.height() - iconSize) / 2), iconSize, iconSize);
        room.setLeft(room.left() + iconSize + padding);
    }
    painter->setFont(option.font);
    const QString badge = index.data(RowRole::badge).toString();
    if (!badge.isEmpty()) {
        drawBadge(*painter, room, badge, index.data(RowRole::badgeColor).value<QColor>(), badge == cell.text);
    }
    if (badge != cell.text) {
        painter->setFont(cell.font);
        const QVariant color = index.data(Qt::ForegroundRole);
        drawText(*painter, room, cell.text, color.isValid() ? color.value<QColor>() : theme_.color(Tone::Text));
    }
    room.setLeft(room.left() + padding + 2);
    if (room.width() > 4 * padding) {
        painter->setFont(option.font);
        drawText(*painter, room, index.data(RowRole::detail).toString(), theme_.color(Tone::Dim));
    }
    painter->restore();
}

QSize RowDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    return {QStyledItemDelegate::sizeHint(option, index).width() + (2 * padding), option.fontMetrics.height() + 9};
}

bool RowDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& /*option*/,
                            const QModelIndex& index) {
    const QString tip = index.data(Qt::ToolTipRole).toString();
    if (event->type() != QEvent::ToolTip || tip.isEmpty()) {
        QToolTip::hideText();
        return false;
    }
    QToolTip::showText(event->globalPos(), htmlText(tip), view);
    return true;
}

} // namespace cantrip
