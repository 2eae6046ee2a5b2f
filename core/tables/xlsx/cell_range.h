// A rectangle of cells, such as A1:F20.
#pragma once

#include "core/tables/cell_address.h"

#include <algorithm>

namespace cantrip::tables {

/// Both corners belong to it.
struct CellRange {
    CellAddress first;
    CellAddress last;

    /// A single cell is a range too.
    static std::optional<CellRange> parse(std::string_view text) {
        const std::optional<CellAddress> one = parseCellAddress(text.substr(0, text.find(':')));
        const std::optional<CellAddress> other = parseCellAddress(text.substr(text.find(':') + 1));
        return one && other ? std::optional(CellRange{*one, *one}.including(*other)) : std::nullopt;
    }

    std::string name() const { return first == last ? first.name() : first.name() + ":" + last.name(); }
    std::uint64_t size() const { return std::uint64_t{last.row - first.row + 1} * (last.column - first.column + 1); }
    bool overlaps(const CellRange& other) const {
        return first.row <= other.last.row && other.first.row <= last.row && first.column <= other.last.column &&
               other.first.column <= last.column;
    }
    bool contains(CellAddress at) const { return overlaps({at, at}); }
    CellRange including(CellAddress at) const {
        return {{std::min(first.row, at.row), std::min(first.column, at.column)},
                {std::max(last.row, at.row), std::max(last.column, at.column)}};
    }
    bool operator==(const CellRange&) const = default;
};

} // namespace cantrip::tables
