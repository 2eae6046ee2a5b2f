// Files as bytes. Reading never waits on a pipe or a device, and a write leaves the file wholly old or wholly new.
#pragma once

#include "core/base/result.h"

#include <filesystem>

namespace cantrip {

using Path = std::filesystem::path;

/// Use these two in place of a path's own conversions, which go through the ANSI code page on Windows.
Path pathFromUtf8(std::string_view text);
/// With `/` on every platform.
std::string pathToUtf8(const Path& path);
/// With no `.`, `..` or separator at the end. Links stay as they are spelt.
Path absolutePath(const Path& path);

/// Words a failure to open or list something.
Refusal readRefusal(const Path& path, std::error_code error);
/// Whether the fault lies with the file system, and not with what a file holds.
bool isAccessProblem(const Message& message);

/// A refusal's code is "cannot-read", or "limit" for a file of more than `maxBytes`, which is not read.
Result<std::string> readFile(const Path& file, std::size_t maxBytes);

/// Writes beside the file, flushes, then renames. Keeps permissions, follows links and refuses a read-only file.
/// A file that already holds these bytes is left alone. A refusal's code is "cannot-write".
Result<> writeFile(const Path& file, std::string_view bytes);

/// Makes the folder and any that are missing above it.
Result<> makeFolder(const Path& folder);

} // namespace cantrip
