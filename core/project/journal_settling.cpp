// What becomes of a journal whose process has died.
#include "core/project/journal.h"
#include "core/project/journal_file.h"
#include "core/project/own_files.h"
#include "core/project/project_state.h"
#include "core/project/saving_messages.h"
#include "core/project/script_listing.h"
#include "core/project/staged_file.h"
#include "core/project/text_file.h"

#include <algorithm>
#include <set>
#include <utility>

namespace cantrip {
namespace {

namespace fs = std::filesystem;

Diagnostic note(const Message& message, std::string argument, Severity severity = Severity::Warning) {
    return {&message, makeSource(std::string(journalDocument), {}), {}, {std::move(argument)}, severity};
}

std::string digestOfFile(const Path& file) {
    const Result<std::string> bytes = readFile(file, maxTableFileBytes);
    return bytes ? digestOf(*bytes) : "unreadable";
}

bool listsOnlyOwnFiles(const Journal& journal, const Path& folder) {
    ProjectPtr project;
    return std::ranges::all_of(journal.files, [&](const Journal::Entry& entry) {
        if (liesInProject(folder, entry.document)) {
            return true;
        }
        if (!project) {
            Project::State::Disk disk{.opened = folder, .folder = folder, .hasProjectFile = true};
            project = makeSnapshot(std::move(disk), {}, {}, nullptr);
        }
        // A sub-machine may lie outside, and only a listing would find the machine that names it.
        return isOwnFile(*project, entry.document) || isMachineName(entry.document);
    });
}

struct Found {
    const Journal::Entry* entry;
    Path target;
    Path staged;
    bool isStaged = false;
    bool isOld = false;
    bool isNew = false;
};

std::vector<Found> lookAtFiles(const Journal& journal, const Path& folder) {
    std::vector<Found> files;
    for (const Journal::Entry& entry : journal.files) {
        std::error_code error;
        const Path target = followLinks((folder / pathFromUtf8(entry.document)).lexically_normal(), error);
        const Path staged = journal.stagedFile(target, files.size());
        const std::string digest = digestOfFile(target);
        files.push_back({&entry, target, staged, fs::is_regular_file(fs::symlink_status(staged, error)),
                         digest == entry.before, digest == entry.after});
    }
    return files;
}

/// Gives errors if the journal must stay.
Diagnostics settle(const Journal& journal, const Path& folder) {
    const std::vector<Found> files = lookAtFiles(journal, folder);
    // Asking the files themselves also honours someone who has reverted them all since.
    const bool hasBegun = std::ranges::contains(files, true, &Found::isNew);
    Diagnostics notes{
        note(hasBegun ? saving_messages::finished : saving_messages::neverMade, std::to_string(files.size()))};
    for (const Found& file : hasBegun ? std::span(files) : std::span<const Found>()) {
        std::error_code error;
        if (file.isOld && file.isStaged && digestOfFile(file.staged) == file.entry->after) {
            const bool isWritable = static_cast<bool>(writableTarget(file.target));
            if (isWritable) {
                fs::rename(file.staged, file.target, error);
            }
            if (!isWritable || error) {
                return {note(saving_messages::notFinished, file.entry->document, Severity::Error)};
            }
        } else if (!file.isNew && (file.isOld || file.isStaged)) {
            notes.push_back(note(saving_messages::leftOut, file.entry->document));
        }
    }
    std::set<Path> folders;
    for (const Found& file : files) {
        std::error_code ignored;
        fs::remove(file.staged, ignored);
        folders.insert(file.target.parent_path());
    }
    std::ranges::for_each(folders, flushFolder);
    return notes;
}

} // namespace

Diagnostics settleInterruptedChange(const Path& projectFolder) {
    const Path file = projectFolder / journalDocument;
    std::error_code error;
    const auto isThere = [&] { return fs::exists(fs::symlink_status(file, error)); };
    if (!isThere()) {
        return {};
    }
    const Result<FileLock> lock = lockJournal(projectFolder);
    if (!isThere()) {
        return {};
    }
    const Result<std::string> text = lock ? readFile(file, maxTextFileBytes) : lock.refusal();
    if (!text) {
        return {{text.refusal().message, makeSource(std::string(journalDocument), {}), {}, text.refusal().arguments}};
    }
    bool isNewer = false;
    const std::optional<Journal> journal = readJournal(*text, isNewer);
    if (isNewer) {
        return {note(saving_messages::journalStuck, std::string(journalDocument), Severity::Error)};
    }
    Diagnostics notes{note(saving_messages::notAJournal, std::string(journalDocument))};
    if (journal && listsOnlyOwnFiles(*journal, projectFolder)) {
        notes = settle(*journal, projectFolder);
    }
    if (!hasErrors(notes)) {
        fs::remove(file, error);
    }
    return notes;
}

} // namespace cantrip
