// What the link needs of the operating system, beyond Asio.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace cantrip::link {

/// Nothing unless it is a regular file of this user's, to which nobody else has access. Never waits on a pipe. On
/// Windows the access rights are left to the folder's.
std::optional<std::string> readPrivateFile(const std::filesystem::path& file, std::size_t maxBytes);
/// The file must not exist yet. It is private before it holds anything.
std::error_code writePrivateFile(const std::filesystem::path& file, std::string_view bytes);
/// A child process that inherited the socket would keep it open after a crash.
void keepFromChildren(std::uintptr_t socket);

} // namespace cantrip::link
