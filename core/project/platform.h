// The few file operations that the standard library lacks. No other file of this module calls the operating system.
#pragma once

#include "core/project/files.h"

#include <system_error>

namespace cantrip {

/// Whether the system would let this user write to a file that exists.
bool userMayWrite(const Path& file);

/// Makes a file that must not exist yet, and returns once its bytes are on the disk. It takes the permissions of
/// `model`, if that exists, before it holds anything.
std::error_code writeNewFile(const Path& file, std::string_view bytes, const Path& model);

/// Makes a rename in the folder outlast a power cut, where the system has a way to.
void flushFolder(const Path& folder);

} // namespace cantrip
