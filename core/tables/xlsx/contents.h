// Which parts a workbook is made of, found through their relationships and never by their usual names.
#pragma once

#include "core/tables/cell_text.h"
#include "core/tables/xlsx/cell_range.h"
#include "core/tables/xlsx/package.h"

namespace cantrip::tables {

/// What Excel makes with Format as Table.
struct ExcelTable {
    std::string part;
    CellRange range;
    bool hasHeader = true;
    bool hasTotals = false;
};

struct SheetEntry {
    std::string name;
    bool hidden = false;
    std::string part;
    std::vector<ExcelTable> tables;
};

/// The defined name that formulas/staleness.h explains.
inline constexpr std::string_view staleMarkName = "Cantrip_StaleValues";

struct Contents {
    std::string workbookPart;
    /// Each is empty if there is none.
    std::string stringsPart;
    std::string stylesPart;
    /// Only those with cells.
    std::vector<SheetEntry> sheets;
    DateSystem dateSystem = DateSystem::From1900;
    bool recalculatesOnLoad = false;
    bool hasStaleMark = false;
    /// Or by WPS, which signs in the same way.
    bool isSavedByExcel = false;
};

Result<Contents> readContents(const Package& package);

} // namespace cantrip::tables
