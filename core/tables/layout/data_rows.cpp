// Tells records from blank rows, comments and repeated headers. In doubt a row is a record, so that it is checked.
#include "core/tables/cell_text.h"
#include "core/tables/layout.h"
#include "core/tables/layout/words.h"

#include <algorithm>

namespace cantrip {
namespace {

constexpr std::uint32_t comparedHeaderRows = 8;
constexpr std::uint32_t comparedKeys = 8;

bool isBlank(const CellInRow& each) {
    return !each.cell.isFormula && trimmedCell(each.cell.text).empty();
}

bool hasNumberKeys(const Sheet& sheet, const SheetLayout& layout) {
    for (std::uint32_t row = layout.firstDataRow; row < layout.firstDataRow + comparedKeys; ++row) {
        const Cell key = sheet.cell({row, *layout.keyColumn});
        if (!key.text.empty() && !tables::hasCommentMark(trimmedCell(key.text))) {
            return key.kind == CellKind::Number;
        }
    }
    return false;
}

/// Whether the row's first cell, which starts with # or //, makes it a comment.
bool marksComment(const Sheet& sheet, const SheetLayout& layout, const CellInRow& first, bool isAlone) {
    const std::string_view text = trimmedCell(first.cell.text);
    if (first.cell.kind != CellKind::Text || first.column > layout.keyColumn.value_or(0)) {
        return false;
    }
    if (first.column == layout.keyColumn) {
        // "#FF0000" may be a key, but not among numbers.
        const bool mayBeKey = text.size() > 1 && text[0] == '#' && text[1] != '#' && text[1] != ' ';
        return isAlone || !mayBeKey || hasNumberKeys(sheet, layout);
    }
    const std::string_view name = trimmedCell(sheet.cell({layout.nameRow, first.column}).text);
    if (name.empty() || tables::isTag(name)) {
        // A column of tags, though it may number the records as "#1", or hold scripts that open with a comment.
        return isAlone ? text[0] == '#' || !text.contains('\n')
                       : !text.contains('\n') && (text.size() <= 1 || !tables::isDigit(text[1]));
    }
    return isAlone && !text.contains('\n');
}

/// Calls `test` with the row of names and the rows around it, until it says yes.
template <class Test>
bool anyHeaderRow(const SheetLayout& layout, Test test) {
    const std::uint32_t end = std::min(layout.firstDataRow, layout.nameRow + comparedHeaderRows);
    for (std::uint32_t row = layout.nameRow - std::min(layout.nameRow, 2U); row < end; ++row) {
        if (test(row)) {
            return true;
        }
    }
    return false;
}

/// Most records are known by one or two cells.
bool hasPlainKey(const Sheet& sheet, const SheetLayout& layout, std::uint32_t row) {
    const std::uint32_t column = layout.keyColumn.value_or(0);
    for (std::uint32_t left = 0; left < column; ++left) {
        if (tables::hasCommentMark(trimmedCell(sheet.cell({row, left}).text))) {
            return false;
        }
    }
    const Cell key = sheet.cell({row, column});
    const std::string_view text = trimmedCell(key.text);
    const auto repeatsKey = [&](std::uint32_t header) { return sameName(sheet.cell({header, column}).text, text); };
    return key.kind == CellKind::Number ||
           (!text.empty() && !tables::hasCommentMark(text) && !anyHeaderRow(layout, repeatsKey));
}

} // namespace

bool isDataRow(const Sheet& sheet, const SheetLayout& layout, std::uint32_t row) {
    if (hasPlainKey(sheet, layout, row)) {
        return true;
    }
    std::vector<CellInRow> cells;
    sheet.cellsOfRow(row, cells);
    std::erase_if(cells, isBlank);
    if (cells.empty() || (tables::hasCommentMark(trimmedCell(cells.front().cell.text)) &&
                          marksComment(sheet, layout, cells.front(), cells.size() == 1))) {
        return false;
    }
    std::vector<CellInRow> headerCells;
    return !anyHeaderRow(layout, [&](std::uint32_t header) {
        if (!std::ranges::all_of(cells, [&](const CellInRow& each) {
                return sameName(each.cell.text, sheet.cell({header, each.column}).text) && !each.cell.text.empty();
            })) {
            return false;
        }
        sheet.cellsOfRow(header, headerCells);
        return cells.size() * 2 > headerCells.size();
    });
}

} // namespace cantrip
