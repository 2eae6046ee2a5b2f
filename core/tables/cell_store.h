// A sheet's saved cells, at 12 bytes each besides their text. Rows and columns that hold nothing cost nothing.
#pragma once

#include "core/base/text.h"
#include "core/tables/sheet.h"

#include <span>

namespace cantrip {

/// The texts that a workbook's sheets refer to by number.
struct SharedStrings {
    std::string text;
    std::vector<Range> ranges;
};

class CellStore {
public:
    struct Entry {
        std::uint32_t offset = 0;
        std::uint32_t size : 27 = 0;
        std::uint32_t kind : 3 = 0;
        std::uint32_t isFormula : 1 = 0;
        std::uint32_t isShared : 1 = 0;
        std::uint16_t column = 0;
        std::uint16_t style = 0;

        bool isFilled() const { return size != 0 || isFormula != 0; }
    };

    /// Cells are added in reading order, each with at most `maxCellBytes`. An empty one keeps its style.
    void add(CellAddress at, Cell cell, std::uint16_t style = 0);
    void addShared(CellAddress at, std::uint32_t index, bool isFormula, std::uint16_t style);
    /// Adds those that are missing.
    void markAsFormulas(std::vector<CellAddress> addresses);
    /// Must follow the last change. Gives the first cell, if any, whose shared string does not exist.
    std::optional<CellAddress> finish(std::shared_ptr<const SharedStrings> shared = {});

    std::span<const Entry> row(std::uint32_t number) const;
    const Entry* find(CellAddress at) const;
    Cell cellOf(const Entry& entry) const {
        const char* const text = entry.isShared != 0 ? shared_->text.data() : text_.data();
        return {{text + entry.offset, entry.size}, static_cast<CellKind>(entry.kind), entry.isFormula != 0};
    }
    /// The nearest row above that cell, but not above `top`, whose cell in that column is filled.
    std::optional<std::uint32_t> filledRowAbove(CellAddress at, std::uint32_t top) const;

    std::uint32_t rowCount() const { return rowCount_; }
    /// How many cells are filled, for each column up to the last that has any.
    const std::vector<std::uint32_t>& filledByColumn() const { return filledByColumn_; }
    bool hasFormulas() const { return hasFormulas_; }

private:
    struct Row {
        std::uint32_t number = 0;
        std::uint32_t firstEntry = 0;
    };

    void append(CellAddress at, Entry entry);
    /// The index of the first row that is not above that one.
    std::size_t rowIndex(std::uint32_t number) const;
    std::size_t endOfRow(std::size_t index) const;

    std::vector<Row> rows_;
    std::vector<Entry> entries_;
    std::string text_;
    std::shared_ptr<const SharedStrings> shared_;
    std::vector<std::uint32_t> filledByColumn_;
    std::uint32_t rowCount_ = 0;
    bool hasFormulas_ = false;
};

} // namespace cantrip
