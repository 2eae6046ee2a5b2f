#include "core/refactor/project_change.h"

#include "core/project/text_file.h"
#include "core/refactor/messages.h"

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
        change.documents.push_back(
            {document, std::string(documentText(project, document)->text()), withScripts(project, document, parts)});
    }
    return change;
}

ProjectPtr projectAfter(const Project& project, const ProjectChange& change) {
    UnsavedTexts texts = project.unsaved();
    for (const DocumentChange& each : change.documents) {
        texts[each.document] = each.after;
    }
    return project.withUnsaved(texts);
}

std::vector<DocumentChange> reversed(std::vector<DocumentChange> changes) {
    for (DocumentChange& change : changes) {
        std::swap(change.before, change.after);
    }
    return changes;
}

Result<> writeChanges(const Project& project, std::span<const DocumentChange> changes) {
    std::vector<TextEncoding> encodings;
    for (const DocumentChange& change : changes) {
        const Result<TextFile> file = readTextFile(project.pathOf(change.document));
        if (!file) {
            return file.refusal();
        }
        if (file->text != change.before) {
            return Refusal{&refactor_messages::changedSince, {change.document}};
        }
        encodings.push_back(file->encoding);
    }
    const auto write = [&](std::size_t index, const std::string& text) {
        return writeTextFile(project.pathOf(changes[index].document), text, encodings[index]);
    };
    for (std::size_t next = 0; next < changes.size(); ++next) {
        if (Result<> written = write(next, changes[next].after); !written) {
            std::string stuck;
            for (std::size_t index = 0; index < next; ++index) {
                if (!write(index, changes[index].before)) {
                    stuck += (stuck.empty() ? "" : ", ") + changes[index].document;
                }
            }
            return stuck.empty() ? written : Refusal{&refactor_messages::notPutBack, {changes[next].document, stuck}};
        }
    }
    return {};
}

} // namespace cantrip
