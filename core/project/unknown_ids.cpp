#include "core/project/unknown_ids.h"

#include "core/project/project_table.h"
#include "core/project/table_messages.h"

namespace cantrip {

void reportUnknownIds(const Project& project, const CheckedSource& checked, Diagnostics& problems) {
    std::size_t reported = 0;
    for (const IdUse& use : checked.ids) {
        const ProjectTable* table = project.findTable(use.table);
        const bool hasKeys = table != nullptr && table->rows && !table->rows->keyColumns().empty();
        if (hasKeys && !table->rows->findId(use.key) && reported++ < maxDiagnosticsPerSource) {
            problems.push_back({&project_messages::unknownId, checked.source, use.range, {use.key, table->name()}});
        }
    }
}

} // namespace cantrip
