#include "editor/script/structure/row_painter.h"

#include "core/assist/structure/gestures.h"
#include "editor/common/strings.h"

#include <QPainter>

namespace cantrip {
namespace {

using Kind = StructureRow::Kind;

constexpr int margin = 6;
constexpr int iconSize = 16;
constexpr int chipPadding = 7;
constexpr int buttonWidth = 22;
constexpr std::uint32_t widestLabelColumns = 14;
constexpr qreal radius = 5;

/// On a baseline of our own, since a fallback font for Chinese would move the line's.
void drawText(QPainter& painter, const QRect& room, const QString& text, const QColor& color) {
    const QFontMetrics metrics = painter.fontMetrics();
    painter.setPen(color);
    painter.drawText(room.left(), room.top() + ((room.height() - metrics.height() + 1) / 2) + metrics.ascent(),
                     metrics.elidedText(text, Qt::ElideRight, room.width() + 2));
}

QColor faded(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

QRect iconIn(const QRect& room) {
    return {room.center() - QPoint((iconSize / 2) - 1, (iconSize / 2) - 1), QSize(iconSize, iconSize)};
}

} // namespace

RowPainter::RowPainter(const StructureModel& model, const Theme& theme, QWidget& view)
    : QStyledItemDelegate(&view), model_(model), theme_(theme), view_(view) {}

int RowPainter::indentOf(std::uint32_t depth) {
    // Past some depth the steps get narrow, so that there is still room for the text.
    constexpr int fullSteps = 8;
    const auto levels = static_cast<int>(depth);
    return margin + (std::min(levels, fullSteps) * iconSize) + (std::clamp(levels - fullSteps, 0, 16) * 5);
}

QString RowPainter::nameOf(RowAction action) {
    return QStringList{tr("Choose…"), tr("Wrap in…"), tr("Unwrap"), tr("Remove")}[static_cast<int>(action)];
}

QIcon RowPainter::iconOf(RowAction action, Tone tone) const {
    return theme_.icon(QStringList{"edit", "wrap", "unwrap", "trash"}[static_cast<int>(action)], tone);
}

QString RowPainter::chipText(RowId id) const {
    const StructureRow& row = model_.structure()->rows[id];
    if (row.kind == Kind::Empty && row.text.empty()) {
        return row.optional ? tr("optional") : nameOf(RowAction::Choose);
    }
    return toQt(row.text) + (model_.isFolded(id) ? " …" : "");
}

QFont RowPainter::chipFont(const StructureRow& row) const {
    return row.isFilled() && row.kind != Kind::Comment ? theme_.codeFont() : view_.font();
}

RowShape RowPainter::shapeOf(RowId id, const QRect& rect) const {
    const StructureRow& row = model_.structure()->rows[id];
    RowShape shape;
    shape.arrow = QRect(indentOf(row.depth), rect.top(), iconSize, rect.height());
    const QFontMetrics metrics = view_.fontMetrics();
    const int column = metrics.horizontalAdvance('0');
    const int labelWidth =
        std::min(std::max(static_cast<int>(row.labelColumns) * column, metrics.horizontalAdvance(toQt(row.label))),
                 static_cast<int>(widestLabelColumns) * column);
    shape.label = QRect(shape.arrow.right() + 3, rect.top(), row.label.empty() ? 0 : labelWidth, rect.height());
    const int left = shape.label.left() + (row.label.empty() ? 0 : labelWidth + margin);
    const int width = QFontMetrics(chipFont(row)).horizontalAdvance(chipText(id)) + (2 * chipPadding) +
                      (row.kind == Kind::More ? iconSize - 2 : 0);
    shape.chip =
        QRect(left, rect.top() + 3, std::max(std::min(width, rect.right() - margin - left), 24), rect.height() - 6);

    const RowGestures offered = gesturesOf(*model_.structure(), id);
    int right = rect.right() - margin;
    for (const auto& [action, applies] : {std::pair{RowAction::Remove, offered.remove},
                                          {RowAction::Unwrap, offered.unwrap},
                                          {RowAction::Wrap, offered.wrap},
                                          {RowAction::Choose, offered.choose && row.isFilled()}}) {
        if (applies) {
            right -= buttonWidth;
            shape.buttons.emplace_back(action, QRect(right, shape.chip.top(), buttonWidth, shape.chip.height()));
        }
    }
    return shape;
}

void RowPainter::paintChip(QPainter& painter, RowId id, const QRect& chip) const {
    const StructureRow& row = model_.structure()->rows[id];
    const bool pointed = pointer_ && chip.contains(*pointer_);
    QColor ink = theme_.color(row.style);
    QColor fill = faded(ink, pointed ? 58 : 32);
    QPen edge(Qt::NoPen);
    QRect room = chip.adjusted(chipPadding, 0, -chipPadding, 0);
    if (row.kind == Kind::Empty) {
        ink = theme_.color(row.optional && !pointed ? Tone::Dim : Tone::Accent);
        fill = faded(ink, pointed ? 50 : row.optional ? 0 : 18);
        edge = QPen(faded(ink, row.optional ? 130 : 220), 1, Qt::DashLine);
    } else if (row.kind == Kind::More) {
        ink = theme_.color(pointed ? Tone::Accent : Tone::Dim);
        fill = faded(ink, pointed ? 36 : 0);
        room.adjust(iconSize - 2, 0, 0, 0);
    } else if (row.kind == Kind::Literal) {
        fill = theme_.color(Tone::Field);
        edge = QPen(theme_.color(pointed ? Tone::Accent : Tone::Border));
    } else if (row.kind == Kind::Comment || row.kind == Kind::Block) {
        fill = Qt::transparent;
    }
    if (row.problem != nullptr) {
        edge = QPen(theme_.color(row.problem->severity == Severity::Warning ? Tone::Warning : Tone::Error));
    }
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(chip).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    if (row.kind == Kind::More) {
        const QRect plus = iconIn(QRect(chip.left() + 3, chip.top(), iconSize, chip.height()));
        theme_.icon("plus", pointed ? Tone::Accent : Tone::Dim).paint(&painter, plus.adjusted(1, 1, -1, -1));
    }
    painter.setFont(chipFont(row));
    drawText(painter, room, chipText(id), ink);
}

void RowPainter::paintButtons(QPainter& painter, const RowShape& shape) const {
    painter.setPen(theme_.color(Tone::Border));
    painter.setBrush(theme_.color(Tone::Field));
    const QRectF tray = shape.buttons.front().second.united(shape.buttons.back().second);
    painter.drawRoundedRect(tray.adjusted(-1.5, -0.5, 1.5, 0.5), radius, radius);
    for (const auto& [action, rect] : shape.buttons) {
        const Tone pointedTone = action == RowAction::Remove ? Tone::Error : Tone::Accent;
        iconOf(action, rect.contains(*pointer_) ? pointedTone : Tone::Dim).paint(&painter, iconIn(rect));
    }
}

void RowPainter::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const RowId id = model_.rowOf(index);
    const StructureRow& row = model_.structure()->rows[id];
    const QRect rect = option.rect;
    const RowShape shape = shapeOf(id, rect);
    const bool pointed = pointer_ && rect.contains(*pointer_);
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(rect, faded(theme_.color(Tone::Selection), 130));
        painter->fillRect(rect.left(), rect.top(), 2, rect.height(), theme_.color(Tone::Accent));
    } else if (pointed) {
        painter->fillRect(rect, theme_.color(Tone::CurrentLine));
    }
    for (std::uint32_t level = 0; level < row.depth; ++level) {
        painter->fillRect(indentOf(level) + (iconSize / 2), rect.top(), 1, rect.height(), theme_.color(Tone::Border));
    }
    painter->setRenderHint(QPainter::Antialiasing);
    if (row.end > id + 1) {
        theme_.icon(model_.isFolded(id) ? "chevron-right" : "chevron-down").paint(painter, iconIn(shape.arrow));
    }
    painter->setFont(view_.font());
    drawText(*painter, shape.label, toQt(row.label), theme_.color(Tone::Dim));

    const QString type = toQt(row.typeName);
    QRect typeRoom = rect.adjusted(0, 0, -margin - 4, 0);
    typeRoom.setLeft(typeRoom.right() - painter->fontMetrics().horizontalAdvance(type));
    QRect noteRoom = rect.adjusted(0, 0, -margin, 0);
    noteRoom.setLeft(shape.chip.right() + margin + 1);
    const QString note = row.kind == Kind::Name && !row.note.empty() ? "= " + toQt(row.note) : toQt(row.note);
    drawText(*painter, noteRoom, note, theme_.color(row.kind == Kind::Name ? Tone::Dim : Tone::Text));
    if (typeRoom.left() >
        noteRoom.left() + painter->fontMetrics().horizontalAdvance(note) + (note.isEmpty() ? 0 : margin)) {
        drawText(*painter, typeRoom, type, faded(theme_.color(Style::Type), 190));
    }
    paintChip(*painter, id, shape.chip);
    if (pointed && !shape.buttons.empty()) {
        paintButtons(*painter, shape);
    }
    painter->restore();
}

QSize RowPainter::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const {
    return {0, std::max(view_.fontMetrics().height(), QFontMetrics(theme_.codeFont()).height()) + 10};
}

} // namespace cantrip
