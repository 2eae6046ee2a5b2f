#include "core/project/files.h"

#include "core/project/messages.h"
#include "core/project/platform.h"

#include <array>
#include <cerrno>
#include <fstream>
#include <random>

namespace cantrip {
namespace {

namespace fs = std::filesystem;

constexpr int mostLinksFollowed = 40;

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

/// Unlike `canonical`, it also follows a link to a file that is not there yet.
Path followLinks(Path path, std::error_code& error) {
    for (int links = 0; links < mostLinksFollowed; ++links) {
        std::error_code notALink;
        const Path target = fs::read_symlink(path, notALink);
        if (notALink) {
            return path;
        }
        path = path.parent_path() / target;
    }
    error = std::make_error_code(std::errc::too_many_symbolic_link_levels);
    return path;
}

/// The mode counts even for an administrator: version control marks files that are not checked out this way.
bool isReadOnly(const Path& file, fs::perms permissions) {
    constexpr fs::perms anyWrite = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    return (permissions & anyWrite) == fs::perms::none || !userMayWrite(file);
}

std::error_code replaceFile(const Path& file, std::string_view bytes) {
    const Path folder = file.has_parent_path() ? file.parent_path() : ".";
    std::random_device random;
    const Path temporary = folder / (".cantrip-" + std::to_string(random()) + std::to_string(random()) + ".tmp");
    std::error_code error = writeNewFile(temporary, bytes, file);
    if (!error) {
        fs::rename(temporary, file, error);
    }
    if (error) {
        std::error_code ignored;
        fs::remove(temporary, ignored);
    } else {
        flushFolder(folder);
    }
    return error;
}

} // namespace

Path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string pathToUtf8(const Path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

Path absolutePath(const Path& path) {
    std::error_code error;
    const Path absolute = fs::absolute(path.empty() ? "." : path, error);
    const Path normal = (error ? path : absolute).lexically_normal();
    return normal.has_filename() ? normal : normal.parent_path();
}

Refusal readRefusal(const Path& path, std::error_code error) {
    const Message* message = &project_messages::readFailed;
    if (error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory) {
        message = &project_messages::notFound;
    } else if (error == std::errc::permission_denied) {
        message = &project_messages::readForbidden;
    }
    return {message, {pathToUtf8(path), error.message()}};
}

bool isAccessProblem(const Message& message) {
    return message.code == project_messages::cannotRead || message.code == project_messages::cannotWrite;
}

Result<std::string> readFile(const Path& file, std::size_t maxBytes) {
    std::error_code error;
    const fs::file_status status = fs::status(file, error);
    if (error) {
        return readRefusal(file, error);
    }
    if (!fs::is_regular_file(status)) {
        return Refusal{fs::is_directory(status) ? &project_messages::readFolder : &project_messages::readSpecial,
                       {pathToUtf8(file)}};
    }
    const auto tooLarge = [&] {
        return Refusal{&project_messages::tooLarge, {pathToUtf8(file), std::to_string(maxBytes >> 20U)}};
    };
    if (fs::file_size(file, error) > maxBytes) {
        return error ? readRefusal(file, error) : tooLarge();
    }
    // The file may grow meanwhile, so its size is not trusted.
    std::ifstream stream(file, std::ios::binary);
    std::string bytes;
    std::array<char, 16384> chunk;
    while (stream && bytes.size() <= maxBytes) {
        stream.read(chunk.data(), chunk.size());
        bytes.append(chunk.data(), static_cast<std::size_t>(stream.gcount()));
    }
    if (bytes.size() > maxBytes) {
        return tooLarge();
    }
    if (stream.bad() || !stream.eof()) {
        return readRefusal(file, {errno, std::generic_category()});
    }
    return bytes;
}

Result<> writeFile(const Path& file, std::string_view bytes) {
    std::error_code error;
    const Path target = followLinks(file, error);
    if (error) {
        return writeRefusal(file, error);
    }
    if (const fs::file_status status = fs::status(target, error); fs::exists(status)) {
        if (!fs::is_regular_file(status)) {
            return Refusal{&project_messages::writeSpecial, {pathToUtf8(file)}};
        }
        if (const Result<std::string> old = readFile(target, bytes.size()); old && *old == bytes) {
            return {};
        }
        if (isReadOnly(target, status.permissions())) {
            return Refusal{&project_messages::readOnly, {pathToUtf8(file)}};
        }
    }
    error = replaceFile(target, bytes);
    return error ? writeRefusal(file, error) : Result<>();
}

Result<> makeFolder(const Path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error == std::errc::not_a_directory || error == std::errc::file_exists) {
        return Refusal{&project_messages::notAFolder, {pathToUtf8(folder)}};
    }
    return error ? writeRefusal(folder, error) : Result<>();
}

} // namespace cantrip
