// Copies of unsaved edits in `.cantrip/recovery/`. Each studio writes to a folder of its own there and keeps it locked,
// so a folder that nobody has locked is what a crash left behind. Everything here is a worker thread's job.
#pragma once

#include "core/project/platform.h"
#include "core/project/project.h"
#include "core/project/unsaved_copy.h"

namespace cantrip {

class RecoveryStore {
public:
    /// Makes nothing until there is something to keep.
    explicit RecoveryStore(Path projectFolder) : projectFolder_(std::move(projectFolder)) {}
    RecoveryStore(const RecoveryStore&) = delete;
    RecoveryStore& operator=(const RecoveryStore&) = delete;
    /// An orderly end leaves no copy.
    ~RecoveryStore();

    /// These replace all that were kept before. Only what has changed is written.
    Result<> keep(std::span<const UnsavedCopy> copies);

private:
    struct Kept {
        std::string file;
        std::string baseTableFile;
        std::optional<UnsavedCopy> written;
    };

    Result<> makeOwnFolder();
    Result<> write(const UnsavedCopy& copy, Kept& kept);
    void clear();

    Path projectFolder_;
    Path folder_;
    std::optional<FileLock> lock_;
    std::map<std::string, Kept> kept_;
    std::size_t filesNamed_ = 0;
};

/// What studios that died have left. No other studio is offered it while this lives.
class AbandonedCopies {
public:
    /// Removes the copies that hold nothing but what their files do. One that cannot be read, or is of a file that is
    /// not the project's, is left alone.
    explicit AbandonedCopies(const Project& project);

    /// Sorted by document. If several are of one document, the older ones wait for another time.
    const std::vector<UnsavedCopy>& copies() const { return copies_; }
    /// For good.
    void remove(std::span<const std::string> documents);

private:
    void removeCopy(const Path& file);

    std::map<Path, FileLock> locks_;
    std::vector<UnsavedCopy> copies_;
    std::map<std::string, Path> files_;
};

/// The settings of the project's tables that are in that file.
std::vector<TableSettings> tableSettingsOf(const Project& project, std::string_view document);

} // namespace cantrip
