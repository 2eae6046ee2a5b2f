#include "core/project/files.h"

#include "core/project/messages.h"
#include "core/project/staged_file.h"

#include <array>
#include <cerrno>
#include <fstream>

namespace cantrip {

namespace fs = std::filesystem;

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
    return writeFileIf(file, bytes, [] { return true; });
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
