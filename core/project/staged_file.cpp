#include "core/project/staged_file.h"

#include "core/project/glob.h"
#include "core/project/messages.h"
#include "core/project/platform.h"
#include "core/project/saving_messages.h"

#include <chrono>
#include <random>

namespace cantrip {
namespace {

namespace fs = std::filesystem;

constexpr int mostLinksFollowed = 40;
constexpr auto longestSave = std::chrono::minutes(10);

/// The mode counts even for an administrator: version control marks files that are not checked out this way.
bool isReadOnly(const Path& file, fs::perms permissions) {
    constexpr fs::perms anyWrite = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    return (permissions & anyWrite) == fs::perms::none || !userMayWrite(file);
}

/// What saves that were killed have left, which version control would offer to add.
void removeLeftovers(const Path& folder) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        const std::string name = pathToUtf8(entry->path().filename());
        if (std::error_code gone; name.starts_with('.') && matchesGlob(".cantrip-*.tmp", name) &&
                                  entry->last_write_time(gone) < fs::file_time_type::clock::now() - longestSave) {
            fs::remove(entry->path(), gone);
        }
    }
}

} // namespace

Refusal writeRefusal(const Path& path, std::error_code error) {
    const Message* message = &project_messages::writeFailed;
    if (error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory) {
        message = &project_messages::folderMissing;
    } else if (error == std::errc::permission_denied || error == std::errc::read_only_file_system) {
        message = &project_messages::writeForbidden;
    } else if (error == std::errc::no_space_on_device) {
        message = &project_messages::diskFull;
    }
    return {message, {pathToUtf8(path), error.message()}};
}

Path followLinks(Path path, std::error_code& error) {
    for (int links = 0; links < mostLinksFollowed; ++links) {
        const fs::file_status status = fs::symlink_status(path, error);
        if (fs::is_symlink(status)) {
            path = path.parent_path() / fs::read_symlink(path, error);
        } else if (fs::status_known(status)) {
            error.clear();
            return path;
        }
        if (error) {
            return path;
        }
    }
    error = std::make_error_code(std::errc::too_many_symbolic_link_levels);
    return path;
}

Result<Path> writableTarget(const Path& file) {
    std::error_code error;
    Path target = followLinks(file, error);
    if (error) {
        return writeRefusal(file, error);
    }
    const fs::file_status status = fs::status(target, error);
    if (!fs::status_known(status)) {
        return writeRefusal(file, error);
    }
    if (fs::exists(status)) {
        if (!fs::is_regular_file(status)) {
            return Refusal{&project_messages::writeSpecial, {pathToUtf8(file)}};
        }
        if (isReadOnly(target, status.permissions())) {
            return Refusal{&project_messages::readOnly, {pathToUtf8(file)}};
        }
    }
    return target;
}

std::string uniqueNumber() {
    std::random_device random;
    return std::to_string(std::uint64_t{random()} << 32U | random());
}

Result<> writeFileIf(const Path& file, std::string_view bytes, const std::function<bool()>& isUnchanged) {
    if (const Result<std::string> old = readFile(file, bytes.size()); old && *old == bytes) {
        return {};
    }
    const Result<Path> target = writableTarget(file);
    if (!target) {
        return target.refusal();
    }
    const Path folder = target->has_parent_path() ? target->parent_path() : ".";
    const Path staged = folder / (".cantrip-" + uniqueNumber() + ".tmp");
    std::error_code error = writeNewFile(staged, bytes, *target);
    const bool commits = !error && isUnchanged();
    if (commits) {
        fs::rename(staged, *target, error);
    }
    if (commits && !error) {
        flushFolder(folder);
        removeLeftovers(folder);
        return {};
    }
    std::error_code ignored;
    fs::remove(staged, ignored);
    return error ? writeRefusal(file, error) : Refusal{&saving_messages::changedMeanwhile, {pathToUtf8(file)}};
}

} // namespace cantrip
