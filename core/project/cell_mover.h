// Follows cells from one version of a workbook to another, through sorting and through rows and columns that were added
// or removed. In a table a cell goes by its key and its header; elsewhere by what its row holds.
#pragma once

#include "core/project/table_settings.h"

namespace cantrip {

class CellMover {
public:
    /// `tables` are the project's settings for that file. `before` may have edits, and `after` has none.
    CellMover(WorkbookPtr before, WorkbookPtr after, std::span<const TableSettings> tables);
    CellMover(CellMover&&) noexcept;
    CellMover& operator=(CellMover&&) noexcept;
    ~CellMover();

    const Workbook& before() const { return *before_; }
    const Workbook& after() const { return *after_; }
    /// Nothing if its sheet, row or column is gone. A row past the saved end stays as far past the new end.
    std::optional<CellRef> follow(CellRef ref) const;

private:
    struct SheetMoves;

    WorkbookPtr before_;
    WorkbookPtr after_;
    std::vector<SheetMoves> sheets_;
};

/// An edit that only the designer can settle.
struct CellConflict {
    CellRef was;
    /// Nothing if the cell is gone.
    std::optional<CellRef> now;
    CellInput mine;
    /// What the file held when the edit was made, and what it holds now.
    std::string original;
    std::string theirs;
};

struct CarriedEdits {
    /// Of `after`, without those in conflict.
    CellEdits edits;
    std::vector<CellConflict> conflicts;
};

/// An edit that the other side made too is dropped.
CarriedEdits carryEdits(const CellMover& mover);

} // namespace cantrip
