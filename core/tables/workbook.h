// A team's table file: an Excel workbook, or delimited text, which has one sheet. It is read from bytes, and edits give
// bytes in which nothing but the edited cells has changed. A workbook never changes, so threads may share it.
#pragma once

#include "core/base/result.h"
#include "core/tables/sheet.h"

namespace cantrip {

/// No table's file may be larger.
inline constexpr std::size_t maxTableFileBytes = std::size_t{256} << 20U;

/// For delimited text only.
struct TableOptions {
    /// As ICU names it. If empty, the text must be UTF-8 or have a byte-order mark; a mark always wins.
    std::string encoding;
    /// Detected if empty.
    std::string delimiter;

    bool operator==(const TableOptions&) const = default;
};

struct CellInput {
    /// Empty clears the cell.
    std::string text;
    /// A script is always text.
    bool isScript = false;
    /// What a workbook is to store it as. If not given, it is a number, a bool or a date if it reads as one, unless its
    /// column keeps those as text.
    std::optional<CellKind> kind;

    /// Whether the cell holds this already.
    bool matches(const Cell& cell) const {
        return text == cell.text && (text.empty() || kind.value_or(cell.kind) == cell.kind);
    }
    bool operator==(const CellInput&) const = default;
};

using CellEdits = std::map<CellRef, CellInput>;

class Workbook;
using WorkbookPtr = std::shared_ptr<const Workbook>;

/// Whether the name ends in .xlsx, .xlsm, .csv, .tsv or .txt, in any letter case, and does not start with `~$`.
bool isTableName(std::string_view name);

class Workbook {
public:
    /// `name` is the file's, with or without folders; it is every refusal's first argument. Text that could be in
    /// several encodings is refused with the code "encoding".
    static Result<WorkbookPtr> read(std::string bytes, const std::string& name, const TableOptions& options = {});

    /// With the edits, in the file's order. Chart sheets are left out.
    const std::vector<SheetPtr>& sheets() const { return sheets_; }
    const Sheet& sheet(std::uint32_t index) const { return *sheets_[index]; }
    /// Ignores the case of letters, as Excel does.
    std::optional<std::uint32_t> findSheet(std::string_view name) const;
    Cell cell(CellRef ref) const { return sheet(ref.sheet).cell(ref.at); }
    /// What would put a cell's value, of the same kind, back there or anywhere else.
    CellInput inputFrom(CellRef ref) const;
    /// Without the edits.
    Cell savedCell(CellRef ref) const;

    /// What it was read from, and how.
    const std::string& bytes() const;
    const TableOptions& options() const;
    bool isDelimited() const;
    /// Whether the file asks Excel to recalculate on opening it, so that its formulas' cached values may be stale.
    bool awaitsRecalculation() const;

    /// Why that cannot be written there: the cell is a formula or hidden by a merge, the text is too long, or the file
    /// cannot hold it.
    std::optional<Refusal> objectionTo(CellRef ref, const CellInput& input) const;
    /// These replace all that were made before, and any that changes nothing is dropped. A sheet whose edits stay the
    /// same stays the very same object. Takes time for the edits only, however large the file.
    WorkbookPtr withEdits(CellEdits edits) const;
    const CellEdits& edits() const { return edits_; }
    /// The file with the edits. Refuses if there is an objection to any.
    Result<std::string> patched() const;

    struct File;
    const File& file() const { return *file_; }
    Workbook(std::shared_ptr<const File> file, std::vector<SheetPtr> sheets, CellEdits edits);

private:
    std::shared_ptr<const File> file_;
    std::vector<SheetPtr> sheets_;
    CellEdits edits_;
};

} // namespace cantrip
