#include "core/project/table_links.h"

#include "core/tables/stale_formulas.h"
#include "core/tables/stale_links.h"

#include <algorithm>

namespace cantrip {

const std::vector<CellRef>& TableLinks::staleIn(const ProjectTable& table) {
    // Entered first, since two workbooks may link to each other.
    const auto [entry, isNew] = known_.try_emplace(table.document());
    if (isNew) {
        entry->second = formulasWithStaleLinks(*table.workbook, [&](const std::string& path) {
            LinkedWorkbook linked;
            if (const ProjectTable* other = tableAt(path, table)) {
                linked = {other->workbook, staleFormulas(*other->workbook)};
                linked.stale.append_range(staleIn(*other));
                std::ranges::sort(linked.stale);
            }
            return linked;
        });
    }
    return entry->second;
}

const ProjectTable* TableLinks::tableAt(const std::string& path, const ProjectTable& from) const {
    if (findInvalidUtf8(path) != std::string_view::npos) {
        return nullptr;
    }
    const Path file = (project_.pathOf(from.document()).parent_path() / pathFromUtf8(path)).lexically_normal();
    const ProjectTable* namesake = nullptr;
    for (const ProjectTablePtr& table : project_.tables()) {
        const Path own = project_.pathOf(table->document());
        if (!table->workbook || table->document() == from.document()) {
            continue;
        }
        if (own == file) {
            return table.get();
        }
        if (sameName(pathToUtf8(own.filename()), pathToUtf8(file.filename()))) {
            namesake = table.get();
        }
    }
    // Excel often keeps the whole path, as it was on the machine of whoever made the link.
    return namesake;
}

} // namespace cantrip
