#include "core/refactor/format_cells.h"

#include "core/assist/format.h"
#include "core/project/project_table.h"

namespace cantrip {
namespace {

/// Not if the cell cannot take it, nor if it would be stored as it is now, with its leading space.
bool wouldChange(const Project& project, const SourceId& id, const std::string& text) {
    const std::optional<TableCell> cell = locateCell(project, id);
    if (!cell) {
        return true;
    }
    const Workbook& workbook = *cell->table->workbook;
    const CellInput input{text, true};
    return !workbook.objectionTo(cell->ref(), input) &&
           workbook.withEdits({{cell->ref(), input}})->cell(cell->ref()).text != workbook.cell(cell->ref()).text;
}

} // namespace

ProjectChange planFormat(const Project& project, const std::string& document, Diagnostics& mistakes) {
    std::vector<ScriptEdits> edits;
    for (const SourcePtr& script : scriptsIn(project, document)) {
        const Formatted formatted = formatScript(script);
        mistakes.append_range(formatted.mistakes);
        if (formatted.text != script->text() && wouldChange(project, script->id(), formatted.text)) {
            edits.push_back({script, {difference(script->text(), formatted.text)}});
        }
    }
    return changeOf(project, std::move(edits));
}

} // namespace cantrip
