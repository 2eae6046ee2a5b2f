// Replaces many files wholly or not at all, even if the process dies. `.cantrip/journal.json` lists them, every new
// file is staged beside its old one, and only then are they renamed. So a change that has reached one file can always
// be finished, and one that has reached none can be dropped. The journal holds no contents: all that it can bring about
// is the renaming of a staged file over the project's own file beside it, and of one thing inside the project.
#pragma once

#include "core/project/files.h"

#include <functional>
#include <span>

namespace cantrip {

struct Replacement {
    std::string document;
    /// The file's bytes.
    std::string before;
    std::string after;
};

/// Refuses if a file no longer holds `before`. `progress` may be empty; it hears how many are staged, on this thread.
Result<> replaceFiles(const Path& projectFolder, std::span<const Replacement> files,
                      const std::function<void(std::size_t)>& progress = {});

/// Replaces the files, which go by their old names, and then renames a file or folder, as one change.
Result<> replaceFilesAndRename(const Path& projectFolder, std::span<const Replacement> files, const std::string& from,
                               const std::string& to);

/// Finishes or drops the change of a process that died, and says which, with the code "interrupted". It waits a while
/// for one that is still being made. A file that has been edited since is never overwritten.
Diagnostics settleInterruptedChange(const Path& projectFolder);

} // namespace cantrip
