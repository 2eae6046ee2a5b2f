#include "core/project/platform.h"

#include <cerrno>
#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace cantrip {
namespace {

#ifdef _WIN32

/// A new file inherits its folder's access list, as the old one most likely did.
std::FILE* createLike(const Path& file, const Path& /*model*/) {
    return _wfopen(file.c_str(), L"wbx");
}

bool flushToDisk(std::FILE* stream) {
    return _commit(_fileno(stream)) == 0;
}

#else

std::FILE* createLike(const Path& file, const Path& model) {
    struct stat old{};
    const bool replaces = stat(model.c_str(), &old) == 0;
    const int descriptor = open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, replaces ? 0600 : 0666);
    if (descriptor < 0) {
        return nullptr;
    }
    if (replaces) {
        // Only root may give a file away, and some file systems have no owners or modes: neither should stop a save.
        [[maybe_unused]] const bool kept = fchown(descriptor, old.st_uid, old.st_gid) == 0 ||
                                           fchown(descriptor, static_cast<uid_t>(-1), old.st_gid) == 0;
        fchmod(descriptor, old.st_mode & 0777U);
    }
    return fdopen(descriptor, "wb");
}

bool flushToDisk(std::FILE* stream) {
    return fsync(fileno(stream)) == 0;
}

#endif

std::error_code lastError() {
    return {errno, std::generic_category()};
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
    std::FILE* const stream = createLike(file, model);
    if (stream == nullptr) {
        return lastError();
    }
    const bool written = (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, stream) == 1) &&
                         std::fflush(stream) == 0 && flushToDisk(stream);
    const std::error_code error = written ? std::error_code() : lastError();
    return std::fclose(stream) != 0 && !error ? lastError() : error;
}

void flushFolder([[maybe_unused]] const Path& folder) {
#ifndef _WIN32
    if (const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
#endif
}

} // namespace cantrip
