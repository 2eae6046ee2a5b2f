// What cantrip.json says about tables. Every range is in that file.
#pragma once

#include "core/check/check.h"
#include "core/tables/workbook.h"

namespace cantrip {

/// A header, or letters as in "$F".
struct ColumnName {
    std::string text;
    Range range;

    bool operator==(const ColumnName& other) const { return text == other.text; }
};

/// What scripts are checked against, as the project file names it.
struct ScriptKind {
    ScriptOptions options;
    Range domainRange;
    Range returnsRange;
};

struct ColumnSettings : ScriptKind {
    ColumnName name;
    /// The script of each keyed row whose cell is empty.
    std::string fallback;
    /// Of its JSON string.
    Range fallbackRange;
};

struct TableSettings {
    std::string name;
    /// Relative to the project, with `/`.
    std::string document;
    Range fileRange;
    TableOptions options;
    /// Each of these is detected if it is left out. The rows count from 0.
    std::string sheet;
    Range sheetRange;
    std::optional<std::uint32_t> nameRow;
    std::optional<std::uint32_t> firstDataRow;
    std::vector<ColumnName> key;
    std::vector<ColumnSettings> columns;
};

} // namespace cantrip
