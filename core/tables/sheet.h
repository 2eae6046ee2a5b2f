// The cells of one sheet, as a spreadsheet shows them. A sheet never changes, so threads may share it.
#pragma once

#include "core/tables/cell_address.h"

#include <map>
#include <memory>
#include <vector>

namespace cantrip {

/// Delimited text has no kinds of its own: there, a field is what a spreadsheet would take it for.
enum class CellKind : std::uint8_t { Empty, Text, Number, Bool, Date, Error };

struct Cell {
    /// UTF-8, and good for as long as its sheet. A number has at most 15 digits and none of its cell's formatting, a
    /// bool is TRUE or FALSE, a date is as in ISO 8601, and an error is as in #N/A.
    std::string_view text;
    CellKind kind = CellKind::Empty;
    /// Then the text is its cached value, and it is empty if it has none.
    bool isFormula = false;
};

struct CellInRow {
    std::uint32_t column = 0;
    Cell cell;
};

class CellStore;

class Sheet {
public:
    struct EditedCell {
        std::string text;
        CellKind kind = CellKind::Empty;
    };

    /// The edits hide the stored cells.
    Sheet(std::string name, bool hidden, std::shared_ptr<const CellStore> cells,
          std::map<CellAddress, EditedCell> edits = {});

    /// For delimited text, the file's name without its ending.
    const std::string& name() const { return name_; }
    bool isHidden() const { return hidden_; }
    /// Up to the last row, or column, that holds text or a formula.
    std::uint32_t rowCount() const { return rowCount_; }
    std::uint32_t columnCount() const { return columnCount_; }

    /// An empty cell for any address that holds nothing.
    Cell cell(CellAddress at) const;
    /// Those that hold text or a formula, from left to right, in place of what `cells` held.
    void cellsOfRow(std::uint32_t row, std::vector<CellInRow>& cells) const;

    const std::shared_ptr<const CellStore>& store() const { return cells_; }

private:
    std::string name_;
    bool hidden_;
    std::shared_ptr<const CellStore> cells_;
    std::map<CellAddress, EditedCell> edits_;
    std::uint32_t rowCount_ = 0;
    std::uint32_t columnCount_ = 0;
};

using SheetPtr = std::shared_ptr<const Sheet>;

} // namespace cantrip
