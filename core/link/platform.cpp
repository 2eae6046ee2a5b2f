#include "core/link/platform.h"

#ifdef _WIN32
#include <fstream>
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace cantrip::link {

#ifdef _WIN32

std::optional<std::string> readPrivateFile(const std::filesystem::path& file, std::size_t maxBytes) {
    std::error_code absent;
    if (!std::filesystem::is_regular_file(file, absent)) {
        return std::nullopt;
    }
    std::string bytes(maxBytes, '\0');
    std::ifstream in(file, std::ios::binary);
    bytes.resize(static_cast<std::size_t>(in.read(bytes.data(), std::ssize(bytes)).gcount()));
    return bytes;
}

std::error_code writePrivateFile(const std::filesystem::path& file, std::string_view bytes) {
    return std::ofstream(file, std::ios::binary | std::ios::noreplace) << bytes << std::flush
               ? std::error_code()
               : std::make_error_code(std::errc::io_error);
}

void keepFromChildren(std::uintptr_t socket) {
    SetHandleInformation(reinterpret_cast<HANDLE>(socket), HANDLE_FLAG_INHERIT, 0);
}

#else

std::optional<std::string> readPrivateFile(const std::filesystem::path& file, std::size_t maxBytes) {
    const int descriptor = open(file.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
    if (descriptor < 0) {
        return std::nullopt;
    }
    struct stat status{};
    const bool isPrivate = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) && status.st_uid == geteuid() &&
                           (status.st_mode & (S_IRWXG | S_IRWXO)) == 0;
    std::string bytes(maxBytes, '\0');
    const ssize_t count = isPrivate ? read(descriptor, bytes.data(), bytes.size()) : -1;
    close(descriptor);
    return count < 0 ? std::nullopt : std::optional(bytes.substr(0, static_cast<std::size_t>(count)));
}

std::error_code writePrivateFile(const std::filesystem::path& file, std::string_view bytes) {
    const int descriptor = open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0) {
        return {errno, std::generic_category()};
    }
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    const int reason = count < 0 ? errno : ENOSPC;
    close(descriptor);
    return count == std::ssize(bytes) ? std::error_code() : std::error_code(reason, std::generic_category());
}

void keepFromChildren(std::uintptr_t socket) {
    fcntl(static_cast<int>(socket), F_SETFD, FD_CLOEXEC);
}

#endif

} // namespace cantrip::link
