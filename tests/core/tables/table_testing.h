// Short ways to read, edit and look at tables in tests.
#pragma once

#include "core/tables/workbook.h"
#include "tests/support/workbook_maker.h"

#include <gmock/gmock.h>

namespace cantrip {

using ::testing::HasSubstr;

inline const std::string firstSheetPart = "xl/worksheets/sheet1.xml";

template <class T>
T valueOf(Result<T> result) {
    if (!result) {
        throw std::runtime_error(result.refusal().text(Language::English));
    }
    return std::move(*result);
}

inline std::string describe(const Refusal& refusal) {
    return refusal.text(Language::English) + " [" + std::string(refusal.message->code) + "]";
}

template <class T>
std::string refusalOf(const Result<T>& result) {
    return result ? "accepted" : describe(result.refusal());
}

inline WorkbookPtr opened(std::string bytes, const std::string& name = "a.xlsx", const TableOptions& options = {}) {
    return valueOf(Workbook::read(std::move(bytes), name, options));
}

inline CellRef at(std::string_view name, std::uint32_t sheet = 0) {
    return {sheet, parseCellAddress(name).value()};
}

/// A workbook whose one sheet has that inside `<sheetData>`.
inline ZipEntries partsWithRows(const std::string& rows) {
    return workbookParts({{.name = "S", .xml = "<sheetData>" + rows + "</sheetData>"}});
}

inline std::string partOf(std::string_view bytes, const std::string& name = firstSheetPart) {
    ZipEntries entries = unzipped(bytes);
    return zipEntry(entries, name);
}

/// As in "A1=Id A2#7": the sign is = for text, # for a number, ? for a bool, @ for a date and ! for an error. A formula
/// has an f before it.
inline std::string listed(const Sheet& sheet) {
    std::string list;
    std::vector<CellInRow> cells;
    for (std::uint32_t row = 0; row < sheet.rowCount(); ++row) {
        sheet.cellsOfRow(row, cells);
        for (const auto& [column, cell] : cells) {
            list += (list.empty() ? "" : " ") + CellAddress{row, column}.name() + (cell.isFormula ? "f" : "");
            list.append(1, "_=#?@!"[static_cast<int>(cell.kind)]).append(cell.text);
        }
    }
    return list;
}

/// The patched file, having checked that it reads as the edited workbook showed.
inline std::string saved(const WorkbookPtr& book, CellEdits edits, const std::string& name = "a.xlsx") {
    const WorkbookPtr edited = book->withEdits(std::move(edits));
    std::string bytes = valueOf(edited->patched());
    const WorkbookPtr again = opened(bytes, name, book->options());
    for (std::uint32_t index = 0; index < book->sheets().size(); ++index) {
        EXPECT_EQ(listed(again->sheet(index)), listed(edited->sheet(index)));
        EXPECT_EQ(again->sheet(index).rowCount(), edited->sheet(index).rowCount());
        EXPECT_EQ(again->sheet(index).columnCount(), edited->sheet(index).columnCount());
    }
    return bytes;
}

} // namespace cantrip
