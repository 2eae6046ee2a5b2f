// The folder that holds a project: finding one, making one, and the place in it for one person's own files.
#pragma once

#include "core/project/files.h"

#include <optional>

namespace cantrip {

inline constexpr std::string_view projectFileName = "cantrip.json";
inline constexpr std::string_view firstScriptDocument = "scripts/hello.pseudo";

bool holdsProject(const Path& folder);
/// The nearest folder at or above the path that holds a project file, as an absolute path.
std::optional<Path> findProjectFolder(const Path& path);

/// Makes a project with one script to start from, worded in that language. The folder may exist and hold other files,
/// and none is ever overwritten. With no name, the project takes the folder's.
Result<> createProject(const Path& folder, Language language, std::string_view name = {});

/// Gives `.cantrip/`, first making it if need be. It ignores itself in git.
Result<Path> makePrivateFolder(const Path& projectFolder);

} // namespace cantrip
