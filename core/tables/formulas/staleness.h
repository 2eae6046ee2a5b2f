// Tells which of one file's formulas may be stale.
//
// Excel answers a request to recalculate on opening, but LibreOffice drops it and keeps the old values. So an edit also
// leaves a mark, which is a defined name that lists hashes of the values that it has put in doubt. The mark outlives
// any save and any sorting, and stops applying to a formula once its value is another, or is shown to be right.
#pragma once

#include "core/tables/formulas/readers.h"
#include "core/tables/workbook.h"

#include <mutex>

namespace cantrip::tables {

class Staleness {
public:
    /// `contents` must outlive it. Threads may share it.
    Staleness(FormulaList list, const Contents& contents);

    /// Sorted. `workbook` is that file, with any edits.
    std::vector<CellRef> formulas(const Workbook& workbook) const;
    /// What the mark is to say once the edits are saved. Empty if none is needed.
    std::string markAfter(const Workbook& edited) const;

private:
    enum class Doubt : std::uint8_t {
        None,
        /// Only if it can be shown to be wrong.
        Slight,
        /// Unless it can be shown to be right.
        Strong,
    };

    std::vector<Doubt> doubtsFromMark(const Workbook& workbook) const;
    /// Those that are stale in themselves, and not only through what they read. The edits add to the doubts.
    std::vector<CellRef> sources(const Workbook& workbook, std::vector<Doubt> doubts) const;

    FormulaList list_;
    const Contents& contents_;
    Readers readers_;
    mutable std::once_flag onceForSaved_;
    /// Of the file with no edits.
    mutable std::vector<CellRef> savedSources_;
};

} // namespace cantrip::tables
