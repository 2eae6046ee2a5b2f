// What becomes of a journal whose process has died.
#include "core/project/journal.h"
#include "core/project/journal_file.h"
#include "core/project/own_files.h"
#include "core/project/project_folder.h"
#include "core/project/project_state.h"
#include "core/project/saving_messages.h"
#include "core/project/script_listing.h"
#include "core/project/staged_file.h"
#include "core/project/table_files.h"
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

/// Empty if there is no such file, and nothing if that cannot be told.
std::optional<std::string> digestOfFile(const Path& file) {
    std::error_code error;
    const fs::file_status status = fs::symlink_status(file, error);
    if (fs::status_known(status) && !fs::is_regular_file(status)) {
        return "";
    }
    const Result<std::string> bytes = readFile(file, maxTableFileBytes);
    return bytes ? std::optional(digestOf(*bytes)) : std::nullopt;
}

/// Without `Project::open`, which would come back here.
ProjectPtr projectIn(const Path& folder) {
    Project::State::Disk disk{.opened = folder, .folder = folder, .hasProjectFile = holdsProject(folder)};
    for (const Path& machine : listFiles(folder, "**/*.fsm.json").files) {
        disk.machineFiles.push_back(disk.documentAt(machine));
    }
    return makeSnapshot(std::move(disk), {}, {}, nullptr);
}

struct Found {
    const Journal::Entry* entry;
    Path target;
    Path staged;
    bool isOld = false;
    bool isNew = false;
    bool isStaged = false;
};

std::optional<Found> lookAt(const Journal& journal, std::size_t index, const Path& folder) {
    const Journal::Entry& entry = journal.files[index];
    std::error_code error;
    const Path target = followLinks((folder / pathFromUtf8(entry.document)).lexically_normal(), error);
    const Path staged = journal.stagedFile(target, index);
    const std::optional<std::string> now = digestOfFile(target);
    const std::optional<std::string> waiting = digestOfFile(staged);
    if (error || !now || !waiting) {
        return std::nullopt;
    }
    return Found{&entry,
                 target,
                 staged,
                 !now->empty() && now == entry.before,
                 !now->empty() && now == entry.after,
                 !waiting->empty() && waiting == entry.after};
}

bool commit(const Found& file) {
    if (!writableTarget(file.target) || openElsewhere(file.target, file.entry->document)) {
        return false;
    }
    std::error_code error;
    fs::rename(file.staged, file.target, error);
    return !error;
}

/// Never over anything.
std::optional<Diagnostic> finishRenaming(const Journal& journal, const Path& folder) {
    const Path from = folder / pathFromUtf8(journal.from);
    const Path to = folder / pathFromUtf8(journal.to);
    std::error_code error;
    const fs::file_status old = fs::symlink_status(from, error);
    const fs::file_status taken = fs::symlink_status(to, error);
    if (old.type() == fs::file_type::not_found) {
        return std::nullopt;
    }
    if (fs::exists(old) && fs::exists(taken)) {
        return note(saving_messages::leftOut, journal.from);
    }
    if (taken.type() == fs::file_type::not_found) {
        fs::rename(from, to, error);
        flushFolder(to.parent_path());
        if (!error) {
            return std::nullopt;
        }
    }
    return note(saving_messages::notFinished, journal.from, Severity::Error);
}

/// Gives errors if the journal must stay.
Diagnostics settle(const Journal& journal, const Path& folder) {
    const bool renames = !journal.from.empty();
    if (renames && (!liesInProject(folder, journal.from) || !liesInProject(folder, journal.to))) {
        return {note(saving_messages::notOwnFile, journal.from + " → " + journal.to, Severity::Error)};
    }
    std::vector<Found> files;
    ProjectPtr project;
    for (const Journal::Entry& entry : journal.files) {
        if (!liesInProject(folder, entry.document)) {
            project = project ? project : projectIn(folder);
            if (!isOwnFile(*project, entry.document)) {
                return {note(saving_messages::notOwnFile, entry.document, Severity::Error)};
            }
        }
        std::optional<Found> found = lookAt(journal, files.size(), folder);
        if (!found) {
            return {note(saving_messages::notFinished, entry.document, Severity::Error)};
        }
        files.push_back(*std::move(found));
    }
    // Asking the files themselves also honours someone who has reverted them all since.
    std::error_code absent;
    const bool hasBegun =
        std::ranges::contains(files, true, &Found::isNew) ||
        (renames && fs::symlink_status(folder / pathFromUtf8(journal.from), absent).type() == fs::file_type::not_found);
    Diagnostics notes{note(hasBegun ? saving_messages::finished : saving_messages::neverMade,
                           std::to_string(files.size() + (renames ? 1 : 0)))};
    for (const Found& file : hasBegun ? std::span(files) : std::span<const Found>()) {
        if (file.isOld && file.isStaged) {
            if (!commit(file)) {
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
    if (std::optional<Diagnostic> problem = hasBegun && renames ? finishRenaming(journal, folder) : std::nullopt) {
        if (problem->severity == Severity::Error) {
            notes.clear();
        }
        notes.push_back(*std::move(problem));
    }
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
    if (journal) {
        notes = settle(*journal, projectFolder);
    }
    if (!hasErrors(notes)) {
        fs::remove(file, error);
    }
    return notes;
}

} // namespace cantrip
