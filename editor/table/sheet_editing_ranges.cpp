// A grid's commands on the selected range: the clipboard, clearing, and new rows.
#include "core/assist/table_copying.h"
#include "editor/common/strings.h"
#include "editor/table/sheet_editing.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace cantrip {
namespace {

/// The cells as they are, without the spaces that keep a spreadsheet from taking text for formulas.
constexpr auto exactCells = "application/x-cantrip-cells";
constexpr auto cellKinds = "application/x-cantrip-cell-kinds";
constexpr std::size_t mostCellsCopied = 2'000'000;

} // namespace

CellRange EditableGrid::selectedRange() const {
    const CellAddress first = selection().first();
    const CellAddress last = selection().last();
    const ShownRows& shown = content().rows;
    CellRange range{{}, first.column, last.column - first.column + 1};
    for (std::uint32_t index = shown.indexOf(first.row); shown.rowAt(index) <= last.row; ++index) {
        range.rows.push_back(shown.rowAt(index));
    }
    return range;
}

void EditableGrid::clear() {
    if (isReady()) {
        request(editor().clear(selectedRange()), tr("Clear Cells"));
    }
}

bool EditableGrid::copyRange() {
    const CellRange range = selectedRange();
    if (range.rows.size() * range.columnCount > mostCellsCopied) {
        emit refused(tr("That is more than %L1 cells, so nothing was copied.").arg(mostCellsCopied));
        return false;
    }
    if (const std::optional<Refusal> objection = objectionToCopying(*content().workbook, content().sheetIndex, range)) {
        emit refused(tr("Nothing was copied. %1").arg(toQt(objection->text(language_))));
        return false;
    }
    auto* copied = new QMimeData;
    copied->setText(toQt(copiedText(content().sheet(), range, CopyFor::Spreadsheet)));
    // The line break keeps one empty cell from being no data at all.
    std::string exact = copiedText(content().sheet(), range, CopyFor::Cantrip);
    copied->setData(exactCells, QByteArray::fromStdString(exact.empty() ? "\n" : exact));
    if (!content().workbook->isDelimited()) {
        copied->setData(cellKinds, QByteArray::fromStdString(copiedKinds(content().sheet(), range)));
    }
    QApplication::clipboard()->setMimeData(copied);
    return true;
}

void EditableGrid::copy() {
    if (isReady()) {
        copyRange();
    }
}

void EditableGrid::cut() {
    if (isReady()) {
        const Result<CellEdits> edits = editor().clear(selectedRange());
        if (!edits || copyRange()) {
            request(edits, tr("Cut Cells"));
        }
    }
}

void EditableGrid::paste() {
    const QMimeData* copied = isReady() ? QApplication::clipboard()->mimeData() : nullptr;
    if (copied == nullptr || !(copied->hasText() || copied->hasFormat(exactCells))) {
        return;
    }
    const std::optional<TextBlock> block = pastedBlock(
        copied->hasFormat(exactCells) ? copied->data(exactCells).toStdString() : copied->text().toStdString(),
        mostCellsEdited);
    if (!block) {
        emit refused(tr("That is more than %L1 cells, so nothing was pasted.").arg(mostCellsEdited));
        return;
    }
    // As in Excel, a block is repeated only where it fits the selection a whole number of times.
    CellRange range = selectedRange();
    const auto width = static_cast<std::uint32_t>(block->front().size());
    range.columnCount = range.columnCount % width == 0 ? range.columnCount : width;
    if (range.rows.empty() || range.rows.size() % block->size() != 0) {
        range.rows.clear();
        for (std::uint32_t index = content().rows.indexOf(selection().first().row);
             range.rows.size() < block->size();) {
            range.rows.push_back(content().rows.rowAt(index++));
        }
    }
    if (request(editor().fill(range, *block, copied->data(cellKinds).toStdString()), tr("Paste Cells"))) {
        const CellAddress first{range.rows.front(), range.firstColumn};
        select({first, first, {range.rows.back(), range.firstColumn + range.columnCount - 1}});
        // The block may have ended in blank cells past the sheet's edge.
        change([](SheetContent&) {});
    }
}

void EditableGrid::addRow() {
    if (!isReady()) {
        return;
    }
    const std::uint32_t row = editor().endRow();
    if (request(editor().addRow(), tr("Add Row"))) {
        const std::span<const std::uint32_t> key = content().shape.keyColumns();
        moveTo({row, key.empty() ? 0 : key.back()});
        setFocus();
    }
}

void EditableGrid::duplicateRows() {
    if (!isReady()) {
        return;
    }
    const std::uint32_t row = editor().endRow();
    if (!request(editor().duplicate(selectedRange().rows), tr("Duplicate Rows"))) {
        return;
    }
    const std::span<const std::uint32_t> key = content().shape.keyColumns();
    const CellAddress at{row, key.empty() ? 0 : key.back()};
    moveTo({std::max(editor().endRow(), 1U) - 1, at.column});
    select({at, at, selection().to});
    setFocus();
    if (const std::string_view text = content().sheet().cell(at).text; !key.empty() && !text.empty()) {
        const std::uint32_t end = editor().endRow();
        const QString news =
            end > row + 1
                ? tr("The copies in rows %1 to %2 were given the next free keys, from %3.").arg(row + 1).arg(end)
                : tr("The copy in row %1 was given the next free key, %2.").arg(row + 1);
        emit noted(news.arg(toQt(shorten(text, 80))));
    }
}

} // namespace cantrip
