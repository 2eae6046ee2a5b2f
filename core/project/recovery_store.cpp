#include "core/project/recovery_store.h"

#include "core/project/own_files.h"
#include "core/project/project_folder.h"
#include "core/project/project_table.h"
#include "core/project/saving_messages.h"
#include "core/project/staged_file.h"

#include <algorithm>
#include <utility>

namespace cantrip {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view recoveryFolder = ".cantrip/recovery";
constexpr std::string_view lockFile = "lock";
constexpr std::string_view copySuffix = ".jsonl";

/// Without links, which a project from someone else could aim anywhere.
std::vector<Path> entriesOf(const Path& folder, fs::file_type type) {
    std::vector<Path> entries;
    std::error_code error;
    if (fs::is_symlink(folder, error)) {
        return entries;
    }
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (std::error_code gone; entry->symlink_status(gone).type() == type) {
            entries.push_back(entry->path());
        }
    }
    return entries;
}

std::vector<Path> copiesIn(const Path& folder) {
    std::vector<Path> files = entriesOf(folder, fs::file_type::regular);
    std::erase_if(files, [](const Path& file) { return file.extension() != copySuffix; });
    return files;
}

bool isSavedAlready(const UnsavedCopy& copy, const Project& project) {
    if (!copy.baseTable) {
        const Result<TextFile> file = readTextFile(project.pathOf(copy.document));
        return file && file->text == copy.text;
    }
    const WorkbookPtr now = project.workbook(copy.document);
    if (!now) {
        return false;
    }
    const RestoredCells left = restoreCells(copy, now->withEdits({}), tableSettingsOf(project, copy.document));
    return left.edits.empty() && left.conflicts.empty();
}

} // namespace

std::vector<TableSettings> tableSettingsOf(const Project& project, std::string_view document) {
    std::vector<TableSettings> settings;
    for (const ProjectTablePtr& table : project.tables()) {
        if (table->document() == document) {
            settings.push_back(table->settings);
        }
    }
    return settings;
}

RecoveryStore::~RecoveryStore() {
    clear();
}

void RecoveryStore::clear() {
    std::error_code ignored;
    // While they are still locked, so that they never pass for abandoned.
    for (const auto& [document, kept] : std::exchange(kept_, {})) {
        fs::remove(folder_ / kept.file, ignored);
    }
    if (std::exchange(lock_, std::nullopt)) {
        fs::remove_all(folder_, ignored);
    }
}

Result<> RecoveryStore::makeOwnFolder() {
    if (const Result<Path> made = makePrivateFolder(projectFolder_); !made) {
        return made.refusal();
    }
    std::error_code error;
    if (fs::is_symlink(projectFolder_ / recoveryFolder, error)) {
        return Refusal{&saving_messages::privateLink, {std::string(recoveryFolder)}};
    }
    folder_ = projectFolder_ / recoveryFolder / uniqueNumber();
    if (Result<> made = makeFolder(folder_); !made) {
        return made;
    }
    lock_ = FileLock::take(folder_ / lockFile, error);
    if (lock_) {
        return {};
    }
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
    return writeRefusal(folder_, error);
}

Result<> RecoveryStore::keep(std::span<const UnsavedCopy> copies) {
    // Cleaning a working copy takes the folder away.
    if (std::error_code absent; copies.empty() || !fs::exists(folder_ / lockFile, absent)) {
        clear();
    }
    if (Result<> made = copies.empty() || lock_ ? Result<>() : makeOwnFolder(); !made) {
        return made;
    }
    Result<> result;
    for (const UnsavedCopy& copy : copies) {
        if (Result<> written = write(copy, kept_[copy.document]); !written) {
            result = std::move(written);
        }
    }
    // Last, and only then, since a document that was renamed has no other copy until the new one is written.
    std::erase_if(kept_, [&](const auto& each) {
        const auto& [document, kept] = each;
        const bool goes = result && !std::ranges::contains(copies, document, &UnsavedCopy::document);
        for (const std::string* file : {&kept.file, &kept.baseTableFile}) {
            if (std::error_code ignored; goes && !file->empty()) {
                fs::remove(folder_ / *file, ignored);
            }
        }
        return goes;
    });
    return result;
}

Result<> RecoveryStore::write(const UnsavedCopy& copy, Kept& kept) {
    if (kept.written == copy) {
        return {};
    }
    if (kept.file.empty()) {
        kept.file = std::to_string(++filesNamed_).append(copySuffix);
    }
    const bool hasNewBase = copy.baseTable && (!kept.written || kept.written->baseTable != copy.baseTable);
    std::string baseTableFile = hasNewBase ? std::to_string(++filesNamed_) + ".table" : kept.baseTableFile;
    Result<> written = hasNewBase ? writeFile(folder_ / baseTableFile, copy.baseTable->bytes()) : Result<>();
    if (written) {
        written = writeFile(folder_ / kept.file, writeUnsavedCopy(copy, baseTableFile));
    }
    if (written) {
        kept.written = copy;
        std::swap(kept.baseTableFile, baseTableFile);
    }
    if (std::error_code ignored; hasNewBase && !baseTableFile.empty()) {
        fs::remove(folder_ / baseTableFile, ignored);
    }
    return written;
}

AbandonedCopies::AbandonedCopies(const Project& project) {
    std::error_code error;
    if (fs::is_symlink(project.folder() / ".cantrip", error)) {
        return;
    }
    std::multimap<fs::file_time_type, Path, std::greater<>> newestFirst;
    for (const Path& folder : entriesOf(project.folder() / recoveryFolder, fs::file_type::directory)) {
        // One with no copy yet may be about to be locked.
        if (auto lock = copiesIn(folder).empty() ? std::nullopt : FileLock::take(folder / lockFile, error)) {
            locks_.emplace(folder, *std::move(lock));
            for (const Path& file : copiesIn(folder)) {
                newestFirst.emplace(fs::last_write_time(file, error), file);
            }
        }
    }
    for (const auto& [time, file] : newestFirst) {
        std::optional<UnsavedCopy> copy = readUnsavedCopy(file);
        if (!copy || !isOwnFile(project, copy->document)) {
            continue;
        }
        if (isSavedAlready(*copy, project)) {
            removeCopy(file);
        } else if (files_.emplace(copy->document, file).second) {
            copies_.push_back(*std::move(copy));
        }
    }
    std::ranges::sort(copies_, {}, &UnsavedCopy::document);
}

void AbandonedCopies::remove(std::span<const std::string> documents) {
    for (const std::string& document : documents) {
        if (const auto file = files_.extract(document)) {
            removeCopy(file.mapped());
        }
    }
}

void AbandonedCopies::removeCopy(const Path& file) {
    std::error_code error;
    if (fs::remove(file, error) && copiesIn(file.parent_path()).empty()) {
        locks_.erase(file.parent_path());
        fs::remove_all(file.parent_path(), error);
    }
}

} // namespace cantrip
