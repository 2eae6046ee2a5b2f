#include "tests/saving/faults.h"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdarg>
#include <cstdio>
#include <mutex>
#include <utility>

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

namespace cantrip {
namespace {

std::mutex mutex;
const Faults* armed = nullptr;
std::vector<std::string>* tried = nullptr;
thread_local bool isInside = false;

bool fails(const char* operation) {
    if (armed == nullptr || isInside) {
        return false;
    }
    const std::scoped_lock lock(mutex);
    const std::size_t number = tried->size();
    tried->emplace_back(operation);
    if (armed->before) {
        isInside = true;
        armed->before(operation);
        isInside = false;
    }
    if (number == armed->dieAt) {
        raise(SIGKILL);
    }
    if (number < armed->failFrom && !std::ranges::contains(armed->failAt, number)) {
        return false;
    }
    errno = tried->back() == "write" ? ENOSPC : EIO;
    return true;
}

template <class Return, class... Arguments>
Return real(const char* name, Arguments... arguments) {
    return reinterpret_cast<Return (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

template <class Return = int, class... Arguments>
Return unlessItFails(const char* name, Arguments... arguments) {
    return fails(name) ? -1 : real<Return>(name, arguments...);
}

} // namespace

std::vector<std::string> withFaults(const Faults& faults, const std::function<void()>& work) {
    std::vector<std::string> names;
    tried = &names;
    armed = &faults;
    work();
    armed = nullptr;
    tried = nullptr;
    return names;
}

bool diesOf(const Faults& faults, const std::function<void()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        withFaults(faults, work);
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
}

} // namespace cantrip

using cantrip::fails;
using cantrip::real;
using cantrip::unlessItFails;

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name, cert-dcl50-cpp, modernize-avoid-variadic-functions)
extern "C" {

int open(const char* path, int flags, ...) {
    std::va_list rest;
    va_start(rest, flags);
    const mode_t mode = (flags & O_CREAT) != 0 ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    return fails("open") ? -1 : openat(AT_FDCWD, path, flags, mode);
}

std::FILE* fopen64(const char* path, const char* mode) {
    return fails("fopen") ? nullptr : real<std::FILE*>("fopen64", path, mode);
}

/// Never more than half of it at once, so that a fault can come in the middle of a file.
ssize_t write(int file, const void* bytes, size_t size) {
    return unlessItFails<ssize_t>("write", file, bytes, cantrip::armed != nullptr && size > 40 ? size / 2 : size);
}

/// No test here cuts the power, and waiting for the disk would make them slow.
int fsync(int /*file*/) {
    return fails("fsync") ? -1 : 0;
}

int close(int file) {
    const int result = real<int>("close", file);
    return fails("close") ? -1 : result;
}

ssize_t read(int file, void* bytes, size_t size) {
    return unlessItFails<ssize_t>("read", file, bytes, size);
}

ssize_t readlink(const char* path, char* target, size_t size) noexcept {
    return unlessItFails<ssize_t>("readlink", path, target, size);
}

int stat(const char* path, struct stat* status) noexcept {
    return unlessItFails("stat", path, status);
}

int lstat(const char* path, struct stat* status) noexcept {
    return unlessItFails("lstat", path, status);
}

int access(const char* path, int mode) noexcept {
    return unlessItFails("access", path, mode);
}

int fchmod(int file, mode_t mode) noexcept {
    return unlessItFails("fchmod", file, mode);
}

int flock(int file, int operation) noexcept {
    return unlessItFails("flock", file, operation);
}

int mkdir(const char* path, mode_t mode) noexcept {
    return unlessItFails("mkdir", path, mode);
}

int rename(const char* from, const char* to) noexcept {
    return unlessItFails("rename", from, to);
}

int remove(const char* path) noexcept {
    return unlessItFails("remove", path);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name, cert-dcl50-cpp, modernize-avoid-variadic-functions)
