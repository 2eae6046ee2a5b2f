// The top of a sheet, with what each of its rows looks like.
#pragma once

#include "core/tables/layout/words.h"
#include "core/tables/sheet.h"

#include <span>

namespace cantrip::tables {

struct SampleCell {
    std::uint32_t column = 0;
    /// Trimmed, and not empty.
    std::string_view text;
    /// A number, even one kept as text, a bool or a date.
    bool isValue = false;
};

struct SampleRow {
    std::uint32_t number = 0;
    /// At least one.
    std::vector<SampleCell> cells;
    bool hasValues = false;
    /// Surely no record, by the # or // that it starts with.
    bool isMarked = false;

    const SampleCell* find(std::uint32_t column) const;
    /// Without a first cell that only marks the row, such as "#" or "##type".
    std::span<const SampleCell> content() const;
    /// Marked as Luban marks its header rows.
    bool isDoublyMarked() const { return cells.front().text.starts_with("##") && content().size() < cells.size(); }
    bool isTypeRow() const;
    bool isFlagRow() const;
    bool isMostly(bool (*test)(std::string_view)) const;
};

using Rows = std::span<const SampleRow>;

/// The first rows at or below `from` that are not blank.
std::vector<SampleRow> sampleRows(const Sheet& sheet, std::uint32_t from);

} // namespace cantrip::tables
