// Which formulas read which cells. Where that cannot be told, or not soon enough, a formula counts as reading them all.
#pragma once

#include "core/tables/formulas/expression.h"

#include <utility>

namespace cantrip::tables {

class Readers {
public:
    /// The list must outlive it.
    explicit Readers(const FormulaList& list);

    enum class Reach : std::uint8_t { Directly, ThroughOthers };
    /// For each of the list's formulas, whether it reads any of these.
    std::vector<bool> of(std::vector<CellRef> cells, Reach reach) const;

private:
    struct WideReader {
        Area area;
        std::vector<std::uint32_t> formulas;
    };

    const FormulaList& list_;
    /// Sorted. A small range is listed cell by cell.
    std::vector<std::pair<CellRef, std::uint32_t>> byCell_;
    std::vector<WideReader> wide_;
};

} // namespace cantrip::tables
