// How keys and the mouse move a grid's selection.
#include "editor/table/sheet_grid.h"
#include "editor/table/sheet_painter.h"

#include <QKeyEvent>
#include <QScrollBar>

#include <algorithm>

namespace cantrip {

CellAddress SheetGrid::stepped(CellAddress from, int down, int across) const {
    const auto step = [](std::uint32_t index, int by, const SheetAxis& axis) {
        return static_cast<std::uint32_t>(
            std::clamp(static_cast<int>(index) + by, 0, static_cast<int>(axis.count) - 1));
    };
    return {content_.rows.rowAt(step(content_.rows.indexOf(from.row), down, rows_)),
            step(from.column, across, columns_)};
}

CellAddress SheetGrid::edgeOfData(CellAddress from, int down, int across) const {
    const CellAddress last = lastCell();
    const auto isFilled = [&](CellAddress at) { return !content_.sheet().cell(at).text.empty(); };
    const bool inRun = isFilled(from) && isFilled(stepped(from, down, across));
    for (CellAddress at = from;;) {
        const CellAddress next = stepped(at, down, across);
        const bool isPastEnd = (down > 0 && next.row > last.row) || (across > 0 && next.column > last.column);
        if (next == at || isPastEnd || (inRun && !isFilled(next))) {
            return at;
        }
        if (!inRun && isFilled(next)) {
            return next;
        }
        at = next;
    }
}

bool SheetGrid::isNavigation(const QKeyEvent& key) {
    const Qt::KeyboardModifiers held = key.modifiers() & ~(Qt::KeypadModifier | Qt::ShiftModifier);
    switch (key.key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_Home:
    case Qt::Key_End: return held == Qt::NoModifier || held == Qt::ControlModifier;
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
    case Qt::Key_Tab:
    case Qt::Key_Backtab:
    case Qt::Key_Return:
    case Qt::Key_Enter: return held == Qt::NoModifier;
    case Qt::Key_Space: return key.modifiers() == Qt::ShiftModifier;
    default: return key.matches(QKeySequence::SelectAll);
    }
}

bool SheetGrid::navigate(const QKeyEvent& key) {
    if (!content_.workbook || !isNavigation(key)) {
        return false;
    }
    const bool shift = key.modifiers().testFlag(Qt::ShiftModifier);
    const bool control = key.modifiers().testFlag(Qt::ControlModifier);
    const CellAddress current = selection_.current;
    const CellAddress from = shift ? selection_.to : current;
    const auto go = [&](CellAddress to) {
        reveal(to);
        select(shift ? SheetSelection{current, selection_.from, to} : SheetSelection{to, to, to});
    };
    const auto arrow = [&](int down, int across) {
        go(control ? edgeOfData(from, down, across) : stepped(from, down, across));
    };
    switch (key.key()) {
    case Qt::Key_Left: arrow(0, -1); break;
    case Qt::Key_Right: arrow(0, 1); break;
    case Qt::Key_Up: arrow(-1, 0); break;
    case Qt::Key_Down: arrow(1, 0); break;
    case Qt::Key_Home:
        if (control) {
            verticalScrollBar()->setValue(0);
        }
        horizontalScrollBar()->setValue(0);
        go(stepped({control ? content_.shape.firstDataRow() : from.row, 0}, 0, 0));
        break;
    case Qt::Key_End: go({control ? lastCell().row : from.row, lastCell().column}); break;
    case Qt::Key_PageUp:
    case Qt::Key_PageDown: {
        const int rows = verticalScrollBar()->pageStep() * (key.key() == Qt::Key_PageUp ? -1 : 1);
        verticalScrollBar()->setValue(verticalScrollBar()->value() + rows);
        go(stepped(from, rows, 0));
        break;
    }
    case Qt::Key_Tab:
    case Qt::Key_Backtab: {
        const std::uint32_t start = tabbedFrom_.value_or(current.column);
        moveTo(stepped(current, 0, shift || key.key() == Qt::Key_Backtab ? -1 : 1));
        tabbedFrom_ = start;
        break;
    }
    case Qt::Key_Return:
    case Qt::Key_Enter: moveTo(stepped({current.row, tabbedFrom_.value_or(current.column)}, shift ? -1 : 1, 0)); break;
    case Qt::Key_Space: select({current, {selection_.from.row, 0}, {selection_.to.row, lastCell().column}}); break;
    default: selectAll();
    }
    return true;
}

void SheetGrid::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(navigate(*event));
}

CellAddress SheetGrid::nearestCell(QPoint point) const {
    return {content_.rows.rowAt(rows_.itemAt(point.y())), columns_.itemAt(point.x())};
}

std::optional<CellAddress> SheetGrid::cellAt(QPoint point) const {
    const CellAddress at = nearestCell(point);
    return cellRect(at).adjusted(0, 0, 1, 1).contains(point) ? std::optional(at) : std::nullopt;
}

std::optional<AxisSlot> SheetGrid::columnEndingAt(QPoint point) const {
    constexpr int reach = 4;
    for (const AxisSlot& column : columns_.inView()) {
        if (point.y() < rows_.start && std::abs(column.end() - point.x()) <= reach) {
            return column;
        }
    }
    return std::nullopt;
}

void SheetGrid::mousePressEvent(QMouseEvent* event) {
    if (!content_.workbook) {
        return;
    }
    const QPoint point = event->position().toPoint();
    const bool onLetters = point.y() < rows_.start;
    const bool onNumbers = point.x() < columns_.start;
    CellAddress at = nearestCell(point);
    if (const std::optional<AxisSlot> column = columnEndingAt(point); column && event->button() == Qt::LeftButton) {
        drag_ = Drag::Width;
        resized_ = *column;
        return;
    }
    if (onLetters && onNumbers) {
        selectAll();
        return;
    }
    const bool isInside = (onLetters || selection_.hasRow(at.row)) && (onNumbers || selection_.hasColumn(at.column));
    if (event->button() != Qt::LeftButton && isInside) {
        return;
    }
    at = {onLetters ? selection_.current.row : at.row, onNumbers ? selection_.current.column : at.column};
    if (!event->modifiers().testFlag(Qt::ShiftModifier)) {
        select({at, at, at});
    }
    drag_ = onLetters ? Drag::Columns : onNumbers ? Drag::Rows : Drag::Cells;
    dragTo(point);
    if (event->button() != Qt::LeftButton) {
        drag_ = Drag::None;
    }
}

void SheetGrid::dragTo(QPoint point) {
    if (!content_.workbook) {
        return;
    }
    const CellAddress at = nearestCell(point);
    SheetSelection dragged{selection_.current, selection_.from, at};
    if (drag_ == Drag::Rows) {
        dragged.from.column = 0;
        dragged.to.column = lastCell().column;
    } else if (drag_ == Drag::Columns) {
        dragged.from.row = 0;
        dragged.to.row = lastCell().row;
    }
    if (dragScroll_.isActive() && drag_ != Drag::Columns) {
        verticalScrollBar()->setValue(rows_.skippedToShow(content_.rows.indexOf(at.row)));
    }
    if (dragScroll_.isActive() && drag_ != Drag::Rows) {
        horizontalScrollBar()->setValue(columns_.skippedToShow(at.column));
    }
    select(dragged);
}

void SheetGrid::mouseMoveEvent(QMouseEvent* event) {
    constexpr int narrowest = 24;
    dragPoint_ = event->position().toPoint();
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        mouseReleaseEvent(event);
        viewport()->setCursor(columnEndingAt(dragPoint_) ? Qt::SplitHCursor : Qt::ArrowCursor);
    } else if (drag_ == Drag::Width) {
        chosenWidths_[resized_.index] = std::max(dragPoint_.x() - resized_.start, narrowest);
        arrange();
    } else if (drag_ != Drag::None) {
        const QPoint corner(drag_ == Drag::Rows ? 0 : columns_.start, drag_ == Drag::Columns ? 0 : rows_.start);
        if (QRect(corner, viewport()->rect().bottomRight()).contains(dragPoint_)) {
            dragScroll_.stop();
            dragTo(dragPoint_);
        } else if (!dragScroll_.isActive()) {
            dragScroll_.start();
        }
    }
}

void SheetGrid::mouseReleaseEvent(QMouseEvent* /*event*/) {
    drag_ = Drag::None;
    dragScroll_.stop();
}

void SheetGrid::mouseDoubleClickEvent(QMouseEvent* event) {
    constexpr int mostLetters = 80;
    if (const std::optional<AxisSlot> column = columnEndingAt(event->position().toPoint())) {
        chosenWidths_[column->index] = fittingWidth(content_, column->index, font(), theme_, mostLetters);
        arrange();
    } else {
        SheetGrid::mousePressEvent(event);
    }
}

} // namespace cantrip
