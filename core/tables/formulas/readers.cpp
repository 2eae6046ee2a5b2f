#include "core/tables/formulas/readers.h"

#include <algorithm>
#include <ranges>

namespace cantrip::tables {
namespace {

constexpr std::uint64_t smallRange = 32;
constexpr std::size_t mostRangesTried = 200'000'000;
constexpr std::uint32_t everySheet = UINT32_MAX;

void gatherAreas(const Expression& expression, std::vector<Area>& areas) {
    if (expression.kind == Expression::Kind::Cells) {
        areas.push_back(expression.area);
    }
    for (const Expression& part : expression.parts) {
        gatherAreas(part, areas);
    }
}

} // namespace

Readers::Readers(const FormulaList& list) : list_(list) {
    std::map<std::pair<CellRef, CellAddress>, std::size_t> known;
    std::vector<Area> areas;
    for (std::uint32_t index = 0; index < list.formulas.size(); ++index) {
        areas.clear();
        if (const std::optional<Expression> formula = parseFormula(list, list.formulas[index])) {
            gatherAreas(*formula, areas);
        } else {
            areas.push_back({everySheet, {{}, {mostRows, mostColumns}}});
        }
        for (const auto& [sheet, range] : areas) {
            if (range.size() > smallRange) {
                const auto [entry, isNew] = known.try_emplace({{sheet, range.first}, range.last}, wide_.size());
                (isNew ? wide_.emplace_back(Area{sheet, range}) : wide_[entry->second]).formulas.push_back(index);
                continue;
            }
            for (std::uint32_t row = range.first.row; row <= range.last.row; ++row) {
                for (std::uint32_t column = range.first.column; column <= range.last.column; ++column) {
                    byCell_.emplace_back(CellRef{sheet, {row, column}}, index);
                }
            }
        }
    }
    std::ranges::sort(byCell_);
}

std::vector<bool> Readers::of(std::vector<CellRef> cells, Reach reach) const {
    std::vector<bool> reached(list_.formulas.size());
    const auto add = [&](std::uint32_t formula) {
        if (!reached[formula] && reach == Reach::ThroughOthers) {
            cells.push_back(list_.formulas[formula].ref);
        }
        reached[formula] = true;
    };
    std::vector<const WideReader*> waiting;
    for (const WideReader& each : wide_) {
        waiting.push_back(&each);
    }
    for (std::size_t tried = 0; !cells.empty(); tried += waiting.size()) {
        const CellRef cell = cells.back();
        cells.pop_back();
        for (const auto& [read, formula] :
             std::ranges::equal_range(byCell_, cell, {}, &std::pair<CellRef, std::uint32_t>::first)) {
            add(formula);
        }
        std::erase_if(waiting, [&](const WideReader* each) {
            const auto& [sheet, range] = each->area;
            const bool reads =
                tried > mostRangesTried || sheet == everySheet || (sheet == cell.sheet && range.contains(cell.at));
            if (reads) {
                std::ranges::for_each(each->formulas, add);
            }
            return reads;
        });
    }
    return reached;
}

} // namespace cantrip::tables
