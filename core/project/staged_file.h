// The two halves of a safe write: new bytes are staged in a file beside the old one, and one rename then commits them.
#pragma once

#include "core/project/files.h"

#include <functional>

namespace cantrip {

/// Words a failure to write something.
Refusal writeRefusal(const Path& path, std::error_code error);

/// What writing to that name would replace, at the end of any links. Refuses a read-only file, and what is no file.
Result<Path> writableTarget(const Path& file);
/// Unlike `canonical`, it also follows a link to a file that is not there yet.
Path followLinks(Path path, std::error_code& error);

/// Digits that no other call gives.
std::string uniqueNumber();

/// Like `writeFile`, but asks at the last moment, since flushing takes long enough for another program to come
/// between. If the answer is no, the refusal's code is "changed".
Result<> writeFileIf(const Path& file, std::string_view bytes, const std::function<bool()>& isUnchanged);

} // namespace cantrip
