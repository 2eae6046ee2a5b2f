// Finds in a workbook what a table's settings name: its sheet, its layout, its key and its script columns.
#pragma once

#include "core/project/table_settings.h"
#include "core/tables/layout.h"

namespace cantrip {

struct FoundTable {
    std::uint32_t sheet = 0;
    SheetLayout layout;
    /// Empty unless all were found.
    std::vector<std::uint32_t> keyColumns;
    /// For each of the settings' columns.
    std::vector<std::optional<std::uint32_t>> columns;
};

/// For a message.
std::string sheetNames(const Workbook& workbook);

/// Nothing if there is no such sheet. Whatever is missing is among the problems, which have a range but no source.
std::optional<FoundTable> findTableIn(const Workbook& workbook, const TableSettings& settings, Diagnostics& problems);

} // namespace cantrip
