// Paints a row of a script's structure: the slot's name, what is in it as a chip, and its type. Under the pointer, the
// type gives way to buttons.
#pragma once

#include "editor/common/theme.h"
#include "editor/script/structure/structure_model.h"

#include <QStyledItemDelegate>

namespace cantrip {

enum class RowAction : std::uint8_t { Choose, Wrap, Unwrap, Remove };

/// Where the parts of a row are.
struct RowShape {
    QRect arrow;
    QRect label;
    QRect chip;
    std::vector<std::pair<RowAction, QRect>> buttons;
};

class RowPainter : public QStyledItemDelegate {
    Q_OBJECT

public:
    RowPainter(const StructureModel& model, const Theme& theme, QWidget& view);

    RowShape shapeOf(RowId row, const QRect& rect) const;
    /// Where a row of that depth starts.
    static int indentOf(std::uint32_t depth);
    static QString nameOf(RowAction action);
    QIcon iconOf(RowAction action, Tone tone = Tone::Dim) const;
    /// Nothing while the pointer is elsewhere, or is dragging.
    void setPointer(std::optional<QPoint> pointer) { pointer_ = pointer; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    QString chipText(RowId row) const;
    QFont chipFont(const StructureRow& row) const;
    void paintChip(QPainter& painter, RowId id, const QRect& chip) const;
    void paintButtons(QPainter& painter, const RowShape& shape) const;

    const StructureModel& model_;
    const Theme& theme_;
    QWidget& view_;
    std::optional<QPoint> pointer_;
};

} // namespace cantrip
