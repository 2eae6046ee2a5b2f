// A workbook's formulas as it spells them. Reading cells skips these, so they are read only when they matter.
#pragma once

#include "core/tables/sheet.h"
#include "core/tables/xlsx/contents.h"

namespace cantrip::tables {

struct Formula {
    CellRef ref;
    /// The cell for which its text was written, which is another if it was filled from there.
    CellAddress origin;
    /// Among `FormulaList::texts`. The first is empty, and serves any whose text says too little, such as an array's.
    std::uint32_t text = 0;
};

struct FormulaList {
    /// Sorted, with one for every cell that is a formula.
    std::vector<Formula> formulas;
    std::vector<std::string> texts{""};
    /// What each defined name stands for, by the name in lower case. Empty for one that any sheet has of its own.
    std::map<std::string, std::string> names;
    /// By their names in lower case.
    std::map<std::string, std::uint32_t> sheets;
};

/// The formulas of a part that cannot be read are left with no text.
FormulaList readFormulas(const Result<Package>& package, const Contents& contents, const std::vector<SheetPtr>& sheets);

} // namespace cantrip::tables
