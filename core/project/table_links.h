// Follows the links between a project's workbooks, to find the formulas that an edit of another has outdated.
#pragma once

#include "core/project/project_table.h"

namespace cantrip {

class TableLinks {
public:
    /// The project must outlive it.
    explicit TableLinks(const Project& project) : project_(project) {}

    /// Sorted, and of the table's whole workbook, which must be readable.
    const std::vector<CellRef>& staleIn(const ProjectTable& table);

private:
    const ProjectTable* tableAt(const std::string& path, const ProjectTable& from) const;

    const Project& project_;
    /// By document.
    std::map<std::string, std::vector<CellRef>> known_;
};

} // namespace cantrip
