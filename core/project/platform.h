// The few file operations that the standard library lacks. No other file of this module calls the operating system.
#pragma once

#include "core/project/files.h"

#include <optional>
#include <system_error>

namespace cantrip {

/// Whether the system would let this user write to a file that exists.
bool userMayWrite(const Path& file);

/// Makes a file that must not exist yet, and returns once its bytes are on the disk. It takes the permissions of
/// `model`, if that exists, before it holds anything.
std::error_code writeNewFile(const Path& file, std::string_view bytes, const Path& model);

/// Makes a rename in the folder outlast a power cut, where the system has a way to.
void flushFolder(const Path& folder);

/// Held by one owner at a time, in this process or any other. The system lets go of it when its process dies.
class FileLock {
public:
    /// Makes the file if need be, but never through a link. It does not wait: if the lock is held, `error` is
    /// `resource_unavailable_try_again`.
    static std::optional<FileLock> take(const Path& file, std::error_code& error);

    FileLock(FileLock&& other) noexcept;
    FileLock& operator=(FileLock&& other) noexcept;
    ~FileLock();

private:
    explicit FileLock(int descriptor) : descriptor_(descriptor) {}

    int descriptor_;
};

} // namespace cantrip
