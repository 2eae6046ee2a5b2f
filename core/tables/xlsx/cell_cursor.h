// Follows the place in a sheet's XML, where a row or cell with no `r` comes just after the last. Reading and patching
// share it, so that they cannot disagree about where a cell is.
#pragma once

#include "core/tables/cell_address.h"
#include "core/tables/xlsx/xml_reader.h"

namespace cantrip::tables {

class CellCursor {
public:
    /// Each takes the `r` attribute, and is false if that is out of order or out of bounds.
    bool enterRow(std::string_view number) {
        const std::uint32_t earliest = nextRow_;
        nextRow_ = number.empty() ? nextRow_ + 1 : parseIndex(number).value_or(0);
        nextColumn_ = 0;
        rowIsStated_ = !number.empty();
        return nextRow_ > earliest && nextRow_ <= mostRows;
    }

    bool enterCell(std::string_view name) {
        const std::optional<CellAddress> at = name.empty() ? CellAddress{row(), nextColumn_} : parseCellAddress(name);
        const bool mayMoveRow = !rowIsStated_ && nextColumn_ == 0;
        if (!at || at->column < nextColumn_ || at->column >= mostColumns || at->row < row() ||
            (at->row > row() && !mayMoveRow)) {
            return false;
        }
        nextRow_ = at->row + 1;
        nextColumn_ = at->column + 1;
        return true;
    }

    std::uint32_t row() const { return nextRow_ - 1; }
    CellAddress cell() const { return {row(), nextColumn_ - 1}; }

private:
    std::uint32_t nextRow_ = 0;
    std::uint32_t nextColumn_ = 0;
    bool rowIsStated_ = false;
};

} // namespace cantrip::tables
