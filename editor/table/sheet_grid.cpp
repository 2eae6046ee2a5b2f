#include "editor/table/sheet_grid.h"

#include "editor/common/rich_text.h"
#include "editor/common/strings.h"
#include "editor/table/sheet_painter.h"

#include <QHelpEvent>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>
#include <numeric>

namespace cantrip {

SheetGrid::SheetGrid(const Theme& theme) : theme_(theme) {
    setFrameShape(QFrame::NoFrame);
    setProperty("role", "sheet");
    // A bar that came and went would change what is pinned, and so whether it is needed.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    rows_.sizeOf = [this](std::uint32_t) { return rows_.start; };
    columns_.sizeOf = [this](std::uint32_t column) { return widthOf(column); };
    dragScroll_.setInterval(40);
    connect(&dragScroll_, &QTimer::timeout, this, [this] { dragTo(dragPoint_); });
    connect(&theme, &Theme::changed, viewport(), qOverload<>(&QWidget::update));
}

void SheetGrid::change(const std::function<void(SheetContent&)>& edit) {
    const SheetShape shape = content_.shape;
    edit(content_);
    if (shape != content_.shape) {
        fittedWidths_.clear();
    }
    arrange();
    if (!content_.workbook) {
        return;
    }
    SheetSelection kept{stepped(selection_.current, 0, 0), stepped(selection_.from, 0, 0),
                        stepped(selection_.to, 0, 0)};
    if (!content_.rows.shows(selection_.current.row)) {
        // Not on to the blank row at the end, if any record is left.
        const bool isPastEnd = kept.current.row > lastCell().row;
        kept.from = kept.to = kept.current = stepped(kept.current, isPastEnd ? -1 : 0, 0);
    }
    select(kept);
}

void SheetGrid::startOver() {
    fittedWidths_.clear();
    chosenWidths_.clear();
    arrange();
    verticalScrollBar()->setValue(0);
    horizontalScrollBar()->setValue(0);
    if (content_.workbook) {
        const std::span<const std::uint32_t> key = content_.shape.keyColumns();
        moveTo({content_.shape.firstDataRow(), key.empty() ? 0 : key.front()});
    }
}

void SheetGrid::scrollPastHeaders() {
    awaitsHeaderScroll_ = !isVisible();
    if (isVisible() && !rows_.pinned.empty()) {
        const int loose = static_cast<int>(content_.shape.firstDataRow()) - static_cast<int>(rows_.pinned.size());
        verticalScrollBar()->setValue(std::max(loose, verticalScrollBar()->value()));
        reveal(selection_.current);
    }
}

CellAddress SheetGrid::lastCell() const {
    const Sheet& sheet = content_.sheet();
    std::uint32_t columns = std::max(sheet.columnCount(), 1U);
    for (const TableShape& table : content_.shape.tables) {
        columns = std::max(columns, table.scripts.empty() ? 0 : table.scripts.rbegin()->first + 1);
    }
    const std::uint32_t rows = content_.rows.indexOf(std::max(sheet.rowCount(), content_.shape.firstDataRow()));
    return {content_.rows.rowAt(std::max(rows, 1U) - 1), columns - 1};
}

int SheetGrid::widthOf(std::uint32_t column) {
    constexpr int mostLetters = 28;
    if (const auto chosen = chosenWidths_.find(column); chosen != chosenWidths_.end()) {
        return chosen->second;
    }
    const auto [fitted, isNew] = fittedWidths_.try_emplace(column);
    if (isNew) {
        fitted->second = fittingWidth(content_, column, font(), theme_, mostLetters);
    }
    return fitted->second;
}

void SheetGrid::arrange() {
    const QFontMetrics metrics = fontMetrics();
    rows_.start = metrics.height() + 8;
    rows_.end = viewport()->height();
    columns_.end = viewport()->width();
    rows_.count = columns_.count = 0;
    if (content_.workbook) {
        // One blank row and column lie beyond the last, to type in.
        const CellAddress last = lastCell();
        rows_.count = std::min(content_.rows.indexOf(last.row) + 2, content_.rows.indexOf(mostRows));
        columns_.count = std::min(last.column + 2, mostColumns);
        int notes = 0;
        for (const auto& [row, note] : content_.rowNotes) {
            notes = std::max(notes, metrics.horizontalAdvance(note));
        }
        const qsizetype digits = std::max<qsizetype>(QString::number(content_.sheet().rowCount() + 1).size(), 3);
        columns_.start = metrics.horizontalAdvance(QString(digits, '0')) + notes + (2 * cellPadding) + 4;
    }
    pin();
    for (const auto& [bar, axis] : {std::pair(verticalScrollBar(), &rows_), {horizontalScrollBar(), &columns_}}) {
        bar->setRange(0, axis->mostSkipped());
        bar->setPageStep(
            std::max(static_cast<int>(axis->inView().size()) - static_cast<int>(axis->pinned.size()) - 1, 1));
    }
    viewport()->update();
    emit rearranged();
}

void SheetGrid::pin() {
    rows_.pinned.clear();
    columns_.pinned.clear();
    if (!content_.workbook || content_.shape.tables.empty()) {
        return;
    }
    // What is frozen must leave most of the room to what scrolls.
    const SheetLayout& layout = content_.shape.tables.front().layout;
    const auto fitting = static_cast<std::uint32_t>(rows_.end / rows_.start);
    if (4 * layout.firstDataRow <= fitting) {
        rows_.pinned.resize(layout.firstDataRow);
        std::ranges::iota(rows_.pinned, 0U);
    } else if (fitting > 2) {
        rows_.pinned = {layout.nameRow};
    }
    int room = (columns_.end - columns_.start) / 2;
    for (const std::uint32_t column : content_.shape.keyColumns()) {
        room -= widthOf(column);
        if (room >= 0) {
            columns_.pinned.push_back(column);
        }
    }
    std::ranges::sort(columns_.pinned);
}

void SheetGrid::select(const SheetSelection& selection) {
    const bool moved = selection.current != selection_.current;
    selection_ = selection;
    viewport()->update();
    if (moved) {
        tabbedFrom_.reset();
        emit currentMoved(selection_.current);
    }
}

void SheetGrid::moveTo(CellAddress at) {
    if (content_.workbook) {
        at = stepped(at, 0, 0);
        reveal(at);
        select({at, at, at});
    }
}

void SheetGrid::selectAll() {
    if (content_.workbook) {
        select({selection_.current, {}, lastCell()});
    }
}

void SheetGrid::reveal(CellAddress at) {
    awaited_ = isVisible() ? std::nullopt : std::optional(at);
    if (isVisible()) {
        verticalScrollBar()->setValue(rows_.skippedToShow(content_.rows.indexOf(at.row)));
        horizontalScrollBar()->setValue(columns_.skippedToShow(at.column));
    }
}

QRect SheetGrid::cellRect(CellAddress at) const {
    const std::vector<AxisSlot> rows = rows_.inView();
    const std::vector<AxisSlot> columns = columns_.inView();
    const auto row = std::ranges::find(rows, content_.rows.indexOf(at.row), &AxisSlot::index);
    const auto column = std::ranges::find(columns, at.column, &AxisSlot::index);
    if (row == rows.end() || column == columns.end() || !content_.rows.shows(at.row)) {
        return {};
    }
    return {column->start, row->start, column->size - 1, row->size - 1};
}

void SheetGrid::setComposition(const QString& text) {
    composition_ = text;
    viewport()->update();
}

QString SheetGrid::tipAt(CellAddress at) const {
    constexpr std::size_t mostBytes = 1500;
    const Cell cell = content_.sheet().cell(at);
    QStringList lines;
    if (const auto problem = content_.problems.find(at); problem != content_.problems.end()) {
        lines << problem->second.message;
    }
    if (cell.isFormula) {
        lines << tr("A formula's value. Change the formula in Excel.");
    }
    if (content_.isUnsaved(at)) {
        const QString saved = toQt(shorten(content_.workbook->savedCell({content_.sheetIndex, at}).text, mostBytes));
        lines << (saved.isEmpty() ? tr("Not saved yet. It was empty.") : tr("Not saved yet. It was: %1").arg(saved));
    }
    if (const std::string_view fallback = content_.shape.defaultAt(content_.sheet(), at); !fallback.empty()) {
        lines << tr("Empty, so the column's default runs: %1").arg(toQt(shorten(fallback, mostBytes)));
    }
    const QString text = toQt(shorten(cell.text, mostBytes));
    const QFontMetrics metrics(content_.shape.isScript(content_.sheet(), at) ? theme_.codeFont() : font());
    if (lines.isEmpty() &&
        (text.contains('\n') || metrics.horizontalAdvance(text) > cellRect(at).width() - (2 * cellPadding))) {
        lines << text;
    }
    return lines.join('\n');
}

bool SheetGrid::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Show && content_.workbook) {
        arrange();
        if (awaited_) {
            reveal(stepped(*awaited_, 0, 0));
        }
        if (awaitsHeaderScroll_) {
            scrollPastHeaders();
        }
    }
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<CellAddress> at = cellAt(help->pos());
    const QString tip = at ? tipAt(*at) : QString();
    QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : htmlText(tip), viewport(),
                       at ? cellRect(*at) : QRect());
    return true;
}

void SheetGrid::paintEvent(QPaintEvent* /*event*/) {
    SheetPainter painter(*viewport(), theme_, content_, selection_, rows_, columns_);
    painter.paint(hasFocus());
    if (!composition_.isEmpty()) {
        painter.paintComposition(cellRect(selection_.current), composition_);
    }
}

void SheetGrid::resizeEvent(QResizeEvent* /*event*/) {
    // The editor that opens below the grid must not push its own cell out of view.
    const bool wasInView = !cellRect(selection_.current).isEmpty();
    arrange();
    if (wasInView && isVisible()) {
        verticalScrollBar()->setValue(rows_.skippedToShow(content_.rows.indexOf(selection_.current.row)));
    }
}

void SheetGrid::scrollContentsBy(int /*across*/, int /*down*/) {
    rows_.skipped = verticalScrollBar()->value();
    columns_.skipped = horizontalScrollBar()->value();
    viewport()->update();
    emit rearranged();
}

} // namespace cantrip
