// What a workbook needs from each format of file.
#pragma once

#include "core/tables/workbook.h"

namespace cantrip {
namespace tables {

/// An edit as the file will hold it.
struct WrittenCell {
    /// What reading it again will give.
    Sheet::EditedCell shown;
    /// For a workbook: the cell's `t` and `s` attributes and, unless it is text, its `v`.
    std::string_view type;
    std::uint16_t style = 0;
    std::string value;
    /// The cell's `s` is to change, since its old one would show this kind of value as another.
    bool restyles = false;
    /// Only the cached value goes.
    bool keepsFormula = false;
};

using SheetInputs = std::map<CellAddress, CellInput>;
using WrittenCells = std::map<CellAddress, WrittenCell>;

} // namespace tables

struct Workbook::File {
    virtual ~File() = default;

    /// How each of a sheet's edits will be written.
    virtual tables::WrittenCells plan(std::uint32_t sheet, const tables::SheetInputs& inputs) const = 0;
    /// Besides those that hold for every format.
    virtual std::optional<Refusal> objectionTo(CellRef ref, const CellInput& input) const = 0;
    /// The cells are by sheet, and there is at least one.
    virtual Result<std::string> patched(const Workbook& edited,
                                        const std::map<std::uint32_t, tables::WrittenCells>& cells) const = 0;
    /// These two are as in stale_formulas.h.
    virtual std::vector<CellRef> staleFormulas(const Workbook& /*edited*/) const { return {}; }
    virtual Result<std::string> withoutStaleValues(const Workbook& /*saved*/) const { return bytes; }

    /// "Skill!F12", or "F12" in delimited text.
    std::string placeOf(CellRef ref) const;
    std::optional<Refusal> objectionToLength(CellRef ref, std::string_view text) const;

    std::string name;
    std::string bytes;
    TableOptions options;
    std::vector<SheetPtr> sheets;
    bool isDelimited = false;
    bool awaitsRecalculation = false;
};

namespace tables {

using FilePtr = std::shared_ptr<const Workbook::File>;

Result<FilePtr> readXlsx(std::string bytes, const std::string& name, const TableOptions& options);
Result<FilePtr> readDelimited(std::string bytes, const std::string& name, const TableOptions& options);

} // namespace tables
} // namespace cantrip
