// A workbook's links to others. Each keeps a copy of the cells that formulas read there, as they were when it was last
// updated.
#pragma once

#include "core/tables/xlsx/contents.h"

namespace cantrip::tables {

struct LinkedSheet {
    std::string name;
    /// A date is a number here.
    std::map<CellAddress, Sheet::EditedCell> cells;
};

struct Link {
    /// As the workbook spells it, but with `/`. Empty if it leads to no workbook, or cannot be read.
    std::string path;
    std::vector<LinkedSheet> sheets;
};

/// In the order by which formulas number them, from 1.
std::vector<Link> readLinks(const Package& package, const Contents& contents);

} // namespace cantrip::tables
