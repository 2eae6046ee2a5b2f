// Which formulas read cells of another workbook that have changed since the link to it was last updated.
#pragma once

#include "core/tables/workbook.h"

#include <functional>

namespace cantrip {

struct LinkedWorkbook {
    /// Null if it is not known, and then the link is taken to be right.
    WorkbookPtr workbook;
    /// Its own formulas that are out of date, sorted.
    std::vector<CellRef> stale;
};

/// Sorted, with those that read them. `follow` is given each link's path as the workbook spells it. Reads the file
/// again.
std::vector<CellRef> formulasWithStaleLinks(const Workbook& workbook,
                                            const std::function<LinkedWorkbook(const std::string&)>& follow);

} // namespace cantrip
