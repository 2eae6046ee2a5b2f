// `.cantrip/journal.json`, and the lock that whoever writes or acts on it holds.
#pragma once

#include "core/project/platform.h"

namespace cantrip {

inline constexpr std::string_view journalDocument = ".cantrip/journal.json";

struct Journal {
    struct Entry {
        std::string document;
        /// Digests of the file's bytes.
        std::string before;
        std::string after;
    };

    /// Digits.
    std::string id;
    std::vector<Entry> files;
    /// A file or folder that is renamed after them. Empty for none.
    std::string from;
    std::string to;

    /// Where the new bytes of that entry wait.
    Path stagedFile(const Path& target, std::size_t index) const;
};

/// Tells versions of a file apart. It is no defence against forgery.
std::string digestOf(std::string_view bytes);

std::string writeJournal(const Journal& journal);
/// Nothing if it is damaged, or of a newer format, which `isNewer` then says.
std::optional<Journal> readJournal(std::string text, bool& isNewer);

/// Waits some seconds if it is held.
Result<FileLock> lockJournal(const Path& projectFolder);

} // namespace cantrip
