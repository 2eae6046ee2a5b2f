// A document's unsaved edits as they are kept against a crash. With them goes the version of the file that they were
// made to, so that whatever has changed there since can be told from them.
#pragma once

#include "core/project/cell_mover.h"
#include "core/project/text_file.h"

namespace cantrip {

struct UnsavedCell {
    /// In the base.
    CellRef ref;
    CellInput input;
    /// Its row and column as the designer knows them. May be empty.
    std::string label;
    /// If it was in conflict already: what the file held when it was made.
    std::optional<std::string> original;
    /// If so, `ref` means nothing.
    bool isLost = false;

    bool operator==(const UnsavedCell&) const = default;
};

struct UnsavedCopy {
    std::string document;
    /// For a script, a machine or any other text.
    TextFile base;
    std::string text;
    /// For a table, in place of those. The workbook has no edits.
    WorkbookPtr baseTable;
    std::vector<UnsavedCell> cells;

    bool operator==(const UnsavedCopy& other) const;
};

/// JSON lines, with all but the bytes of `baseTable`, which are kept in a file of that name beside it.
std::string writeUnsavedCopy(const UnsavedCopy& copy, std::string_view baseTableFile);
/// Nothing if it is damaged or of a newer format.
std::optional<UnsavedCopy> readUnsavedCopy(const Path& file);

struct RestoredCells {
    /// With those in conflict, if their cells are there.
    CellEdits edits;
    /// And their labels.
    std::vector<std::pair<CellConflict, std::string>> conflicts;
};

/// Carries a table's edits over to the file as it is now. Those that it has already are dropped.
RestoredCells restoreCells(const UnsavedCopy& copy, const WorkbookPtr& now, std::span<const TableSettings> tables);

/// Its label, or else its sheet and address.
std::string labelOf(const UnsavedCopy& copy, const UnsavedCell& cell);

} // namespace cantrip
