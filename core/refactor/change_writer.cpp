// Turns a change to the project into the bytes of its files, and has those written all together.
#include "core/project/journal.h"
#include "core/project/table_files.h"
#include "core/project/text_file.h"
#include "core/refactor/messages.h"
#include "core/refactor/project_change.h"

#include <algorithm>
#include <utility>

namespace cantrip {
namespace {

Result<Replacement> textReplacement(const Project& project, const DocumentChange& change) {
    const Path path = project.pathOf(change.document);
    Result<std::string> before = readFile(path, maxTextFileBytes);
    if (!before) {
        return before.refusal();
    }
    const DecodedText decoded = decodeText(*before, change.document);
    if (decoded.mistake || decoded.file.text != change.before) {
        return Refusal{&refactor_messages::changedSince, {change.document}};
    }
    Result<std::string> after = encodeTextFile(path, change.after, decoded.file.encoding);
    if (!after) {
        return after.refusal();
    }
    return Replacement{change.document, std::move(*before), std::move(*after)};
}

Result<Replacement> tableReplacement(const Project& project, const DocumentChange& change) {
    const Result<WorkbookPtr> edited = workbookAfter(project, change);
    if (!edited) {
        return edited.refusal();
    }
    if (std::optional<Refusal> refusal = openElsewhere(project.pathOf(change.document), change.document)) {
        return *std::move(refusal);
    }
    Result<std::string> after = (*edited)->patched();
    if (!after) {
        return after.refusal();
    }
    // What cannot be read back is never written.
    if (const Result<WorkbookPtr> read = Workbook::read(*after, change.document, (*edited)->options()); !read) {
        return read.refusal();
    }
    return Replacement{change.document, (*edited)->bytes(), std::move(*after)};
}

} // namespace

Result<> writeChanges(const Project& project, std::span<const DocumentChange> changes,
                      const std::function<void(std::size_t)>& progress) {
    const bool hasTables = std::ranges::any_of(changes, [](const auto& each) { return !each.cells.empty(); });
    // Cells are found by key in the files as they are now, which may have been sorted since.
    const ProjectPtr onDisk = hasTables ? project.withUnsaved({}, {})->reloaded() : nullptr;
    std::vector<Replacement> files;
    for (const DocumentChange& change : changes) {
        Result<Replacement> file =
            change.cells.empty() ? textReplacement(project, change) : tableReplacement(*onDisk, change);
        if (!file) {
            return file.refusal();
        }
        files.push_back(std::move(*file));
    }
    return replaceFiles(project.folder(), files, progress);
}

} // namespace cantrip
