#include "core/refactor/project_change.h"

#include "core/project/project_table.h"
#include "core/refactor/messages.h"

#include <algorithm>

namespace cantrip {

std::size_t ProjectChange::editCount() const {
    std::size_t count = 0;
    for (const ScriptEdits& script : scripts) {
        count += script.edits.size();
    }
    return count;
}

std::string edited(std::string_view text, std::span<const TextEdit> edits) {
    std::string result(text);
    if (!edits.empty()) {
        const TextEdit all = combined(text, edits);
        result.replace(all.range.begin, all.range.size(), all.text);
    }
    return result;
}

ProjectChange changeOf(const Project& project, std::vector<ScriptEdits> scripts) {
    std::map<std::string, std::map<std::string, std::string>> texts;
    for (ScriptEdits& script : scripts) {
        std::erase_if(script.edits, [&](const TextEdit& edit) { return script.source->text(edit.range) == edit.text; });
        if (!script.edits.empty()) {
            texts[script.source->id().document][script.source->id().part] = edited(script.source->text(), script.edits);
        }
    }
    std::erase_if(scripts, [](const ScriptEdits& script) { return script.edits.empty(); });
    ProjectChange change{std::move(scripts)};
    for (const auto& [document, parts] : texts) {
        DocumentChange& each = change.documents.emplace_back(document);
        if (const SourcePtr file = documentText(project, document)) {
            each.before = file->text();
            each.after = withScripts(project, document, parts);
            continue;
        }
        for (const auto& [part, text] : parts) {
            const SourceId id{document, part};
            each.cells.push_back({id, std::string(project.find(id)->source->text()), text});
        }
    }
    return change;
}

Result<WorkbookPtr> workbookAfter(const Project& project, const DocumentChange& change) {
    const WorkbookPtr workbook = project.workbook(change.document);
    const Refusal changedSince{&refactor_messages::changedSince, {change.document}};
    if (!workbook) {
        return changedSince;
    }
    CellEdits edits = workbook->edits();
    for (const CellChange& each : change.cells) {
        const std::optional<TableCell> cell = locateCell(project, each.id);
        const std::string_view now = cell ? workbook->cell(cell->ref()).text : "";
        // Delimited text puts a space before what a spreadsheet would take for a formula.
        if (!cell || (now != each.before && now != ' ' + each.before)) {
            return changedSince;
        }
        const CellInput& input = edits[cell->ref()] = {each.after, true};
        if (std::optional<Refusal> objection = workbook->objectionTo(cell->ref(), input)) {
            return *std::move(objection);
        }
    }
    return workbook->withEdits(std::move(edits));
}

std::optional<Refusal> objectionTo(const Project& project, const ProjectChange& change) {
    for (const DocumentChange& each : change.documents) {
        if (const auto after = each.cells.empty() ? Result<WorkbookPtr>() : workbookAfter(project, each); !after) {
            return after.refusal();
        }
    }
    return std::nullopt;
}

ProjectPtr projectAfter(const Project& project, const ProjectChange& change) {
    UnsavedTexts texts = project.unsaved();
    UnsavedTables tables = project.unsavedTables();
    for (const DocumentChange& each : change.documents) {
        if (each.cells.empty()) {
            texts[each.document] = each.after;
        } else if (const Result<WorkbookPtr> after = workbookAfter(project, each)) {
            tables[each.document] = *after;
        }
    }
    return project.withUnsaved(texts, tables);
}

std::vector<DocumentChange> reversed(std::vector<DocumentChange> changes) {
    for (DocumentChange& change : changes) {
        std::swap(change.before, change.after);
        for (CellChange& cell : change.cells) {
            std::swap(cell.before, cell.after);
        }
    }
    return changes;
}

} // namespace cantrip
