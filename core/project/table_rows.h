// A sheet seen as records: their keys, and their cells as typed values. It never changes, so threads may share it.
#pragma once

#include "core/check/row.h"
#include "core/tables/layout.h"

#include <utility>

namespace cantrip {

class TableRows final : public Rows {
public:
    /// Takes one pass over the sheet. Only in delimited text can a number be spelt as some country spells it.
    TableRows(SheetPtr sheet, SheetLayout layout, std::vector<std::uint32_t> keyColumns, bool isDelimited = false);

    const Sheet& sheet() const { return *sheet_; }
    const SheetPtr& sharedSheet() const { return sheet_; }
    const SheetLayout& layout() const { return layout_; }
    const std::vector<std::uint32_t>& keyColumns() const { return keyColumns_; }
    /// The sheet's rows that are records, keyed or not, in order.
    const std::vector<std::uint32_t>& records() const { return records_; }

    /// As `joinKey` spells it. Empty if all its cells are.
    std::string keyOf(std::uint32_t row) const;
    /// The first record with that key.
    std::optional<std::uint32_t> findKey(const std::string& key) const;
    /// Whether it has a key, and no other record has that.
    bool hasOwnKey(std::uint32_t row) const;
    /// The first record whose first key column holds that, which is what a `ref` names.
    std::optional<std::uint32_t> findId(std::string_view id) const;
    std::string_view idOf(std::uint32_t row) const;
    /// What people call the record: its cell in a column such as Name. May be empty.
    std::string_view titleOf(std::uint32_t row) const;
    bool hasSameIds(const TableRows& other) const;

    /// Those that have a header.
    const RowColumns& columns() const override { return columns_; }
    Value value(std::uint32_t row, std::size_t column) const override;
    /// Where one of `columns` is in the sheet.
    std::uint32_t sheetColumn(std::size_t column) const { return sheetColumns_[column]; }

private:
    /// The hash of each text, with the first record that has it, sorted. A large table's map would miss the cache at
    /// every step.
    using Index = std::vector<std::pair<std::size_t, std::uint32_t>>;

    void typeColumns();
    void chooseTitleColumn();

    SheetPtr sheet_;
    SheetLayout layout_;
    std::vector<std::uint32_t> keyColumns_;
    bool isDelimited_;
    std::vector<std::uint32_t> records_;
    Index keys_;
    Index ids_;
    /// By row.
    std::vector<bool> hasOwnKey_;
    RowColumns columns_;
    std::vector<std::uint32_t> sheetColumns_;
    std::optional<std::uint32_t> titleColumn_;
};

using TableRowsPtr = std::shared_ptr<const TableRows>;

} // namespace cantrip
