// What a grid's commands do to a sheet. Each gives edits to which there is no objection, or refuses as a whole.
#pragma once

#include "core/assist/table_clipboard.h"
#include "core/assist/table_shape.h"
#include "core/tables/workbook.h"

namespace cantrip {

inline constexpr std::size_t mostCellsEdited = 100'000;

class SheetEditor {
public:
    /// Both outlive it.
    SheetEditor(const Workbook& workbook, std::uint32_t sheet, const SheetShape& shape);

    Result<CellEdits> type(CellAddress at, std::string text) const;
    Result<CellEdits> clear(const CellRange& range) const;
    /// Repeats the block until it fills the range. `kinds` are from `copiedKinds`, if it was copied from a workbook.
    Result<CellEdits> fill(const CellRange& range, const TextBlock& block, std::string_view kinds = {}) const;

    /// Where the next two put their rows.
    std::uint32_t endRow() const;
    /// A row with only a key: the next that is free after the last record's. No edits if the sheet has no key.
    Result<CellEdits> addRow() const;
    /// Those of the rows that are records, with values for formulas. Each gets the next key that is free after its own.
    Result<CellEdits> duplicate(std::span<const std::uint32_t> rows) const;

private:
    CellInput inputFor(CellAddress at, std::string text) const;
    CellInput copyOf(CellAddress from, std::string text) const;
    Result<CellEdits> unlessRefused(CellEdits edits) const;

    const Workbook& workbook_;
    std::uint32_t index_;
    const Sheet& sheet_;
    const SheetShape& shape_;
};

/// Where a row of `before` is in `after`, going by its key. With no key, it must be unchanged and in the same place.
std::optional<std::uint32_t> followRow(const Sheet& before, std::uint32_t row, const Sheet& after,
                                       const SheetShape& shape);

} // namespace cantrip
