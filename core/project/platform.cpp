#include "core/project/platform.h"

#include <algorithm>
#include <cerrno>
#include <utility>

#include <fcntl.h>
#include <sys/stat.h>
#ifdef _WIN32
#include <io.h>
#include <share.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace cantrip {
namespace {

std::error_code lastError() {
    return {errno, std::generic_category()};
}

#ifdef _WIN32

/// A new file inherits its folder's access list, as the old one most likely did.
int createLike(const Path& file, const Path& /*model*/, std::error_code& error) {
    const int descriptor = _wopen(file.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT, _S_IWRITE);
    error = descriptor < 0 ? lastError() : std::error_code();
    return descriptor;
}

bool flushToDisk(int descriptor) {
    return _commit(descriptor) == 0;
}

int openLocked(const Path& file, std::error_code& error) {
    const int descriptor = _wsopen(file.c_str(), _O_RDWR | _O_CREAT | _O_NOINHERIT, _SH_DENYRW, _S_IWRITE);
    if (descriptor < 0) {
        error = _doserrno == 32 /* ERROR_SHARING_VIOLATION */
                    ? std::make_error_code(std::errc::resource_unavailable_try_again)
                    : lastError();
    }
    return descriptor;
}

#else

/// How a file system without modes or locks, such as FAT or some network shares, says so.
bool isUnsupported(int error) {
    return error == ENOTSUP || error == ENOSYS || error == EPERM || error == ENOLCK;
}

int createLike(const Path& file, const Path& model, std::error_code& error) {
    struct stat old{};
    const bool replaces = stat(model.c_str(), &old) == 0;
    if (!replaces && errno != ENOENT) {
        error = lastError();
        return -1;
    }
    const int descriptor = open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, replaces ? 0600 : 0666);
    if (descriptor < 0) {
        error = lastError();
    } else if (replaces) {
        // Only root may give a file away, and that should not stop a save.
        [[maybe_unused]] const bool kept = fchown(descriptor, old.st_uid, old.st_gid) == 0 ||
                                           fchown(descriptor, static_cast<uid_t>(-1), old.st_gid) == 0;
        if (fchmod(descriptor, old.st_mode & 0777U) != 0 && !isUnsupported(errno)) {
            error = lastError();
        }
    }
    return descriptor;
}

bool flushToDisk(int descriptor) {
    return fsync(descriptor) == 0;
}

int openLocked(const Path& file, std::error_code& error) {
    const int descriptor = open(file.c_str(), O_RDWR | O_CREAT | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0666);
    if (descriptor < 0 || (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && !isUnsupported(errno))) {
        error = lastError();
    }
    return descriptor;
}

#endif

std::error_code writeAll(int descriptor, std::string_view bytes) {
    constexpr std::size_t mostAtOnce = std::size_t{1} << 30U;
    while (!bytes.empty()) {
        const auto written = write(descriptor, bytes.data(), static_cast<unsigned>(std::min(bytes.size(), mostAtOnce)));
        if (written >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno != EINTR) {
            return lastError();
        }
    }
    return flushToDisk(descriptor) ? std::error_code() : lastError();
}

} // namespace

bool userMayWrite(const Path& file) {
#ifdef _WIN32
    return _waccess(file.c_str(), 2) == 0;
#else
    return access(file.c_str(), W_OK) == 0;
#endif
}

std::error_code writeNewFile(const Path& file, std::string_view bytes, const Path& model) {
    std::error_code error;
    const int descriptor = createLike(file, model, error);
    if (!error) {
        error = writeAll(descriptor, bytes);
    }
    return descriptor >= 0 && close(descriptor) != 0 && !error ? lastError() : error;
}

void flushFolder([[maybe_unused]] const Path& folder) {
#ifndef _WIN32
    if (const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
#endif
}

std::optional<FileLock> FileLock::take(const Path& file, std::error_code& error) {
    error.clear();
    FileLock lock(openLocked(file, error));
    return error ? std::nullopt : std::optional(std::move(lock));
}

FileLock::FileLock(FileLock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}

FileLock& FileLock::operator=(FileLock&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
}

FileLock::~FileLock() {
    if (descriptor_ >= 0) {
        close(descriptor_);
    }
}

} // namespace cantrip
