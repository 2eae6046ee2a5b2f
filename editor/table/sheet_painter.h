// Draws the part of a sheet that is in view, and says how wide its columns want to be.
#pragma once

#include "editor/table/sheet_axis.h"
#include "editor/table/sheet_content.h"

#include <QPainter>

namespace cantrip {

inline constexpr int cellPadding = 7;

/// Goes by a bounded sample of rows, and gives no more than `mostLetters` would take.
int fittingWidth(const SheetContent& content, std::uint32_t column, const QFont& font, const Theme& theme,
                 int mostLetters);

class SheetPainter {
public:
    SheetPainter(QWidget& viewport, const Theme& theme, const SheetContent& content, const SheetSelection& selection,
                 const SheetAxis& rows, const SheetAxis& columns);

    void paint(bool hasFocus);
    /// What an input method has not yet committed.
    void paintComposition(const QRect& cell, const QString& text);

private:
    void paintBackground(const AxisSlot& row, RowRole role);
    /// Gives where its text ends if that may run on over other cells, and otherwise 0.
    int paintCell(const AxisSlot& row, RowRole role, std::size_t place);
    void paintScript(std::string_view script, QRect rect);
    void paintMarks(CellAddress at, const QRect& rect);
    void paintLetters();
    void paintNumbers();
    void paintFrozenEdges();
    void paintSelectionFrame(bool hasFocus);
    void drawLine(const QRect& rect, const QString& text, Qt::Alignment alignment);

    QPainter painter_;
    QRect area_;
    QFont font_;
    const Theme& theme_;
    const SheetContent& content_;
    const SheetSelection& selection_;
    const SheetAxis& rowAxis_;
    const SheetAxis& columnAxis_;
    std::vector<AxisSlot> rows_;
    std::vector<AxisSlot> columns_;
};

} // namespace cantrip
