#include "editor/document/script_names.h"

#include "core/bundle/cell_id.h"
#include "core/json/json.h"
#include "core/project/project_folder.h"
#include "core/project/project_table.h"
#include "editor/common/strings.h"

namespace cantrip {

bool isCell(const SourceId& id) {
    return !id.part.empty() && isTableName(id.document);
}

bool looksLikeTable(std::string_view document) {
    return isTableName(document) || toQt(document).endsWith(".xls", Qt::CaseInsensitive);
}

QString shortLabelOf(const SourceId& id) {
    if (id.part.empty()) {
        return fileNameOf(id.document);
    }
    return isCell(id) ? toQt(id.part) : fileNameOf(id.document) + '[' + toQt(id.part) + ']';
}

Place placedInProjectFile(const Place& place, const Project& project) {
    const SourceId& id = place.source->id();
    const std::optional<CellPart> part = id.document == projectFileName ? splitCellPart(id.part) : std::nullopt;
    if (!part || !project.projectFile()) {
        return place;
    }
    Place placed{project.projectFile(), {}};
    const ProjectTable* table = project.findTable(part->table);
    for (const ColumnSettings& column :
         table != nullptr ? std::span(table->settings.columns) : std::span<const ColumnSettings>()) {
        if (column.name.text != part->column) {
            continue;
        }
        placed.range = column.fallbackRange;
        // One that is spelt in some other way is selected whole.
        if (const std::string_view text = place.source->text(); placed.source->text(placed.range) == quoteJson(text)) {
            const auto inFile = [&](std::uint32_t offset) {
                return column.fallbackRange.begin +
                       static_cast<std::uint32_t>(quoteJson(text.substr(0, offset)).size()) - 1;
            };
            placed.range = {inFile(place.range.begin), inFile(place.range.end)};
        }
    }
    return placed;
}

} // namespace cantrip
