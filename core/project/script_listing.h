// Finds the scripts and machines below a folder. It ends whatever links there are, and leaves out what is not the
// project's: names that start with a dot, and folders that hold a project of their own.
#pragma once

#include "core/project/files.h"

namespace cantrip {

struct ScriptListing {
    std::vector<Path> files;
    std::vector<Path> innerProjects;
    std::vector<std::pair<Path, Refusal>> unreadableFolders;
};

/// Whether the name ends in ".pseudo" or ".object", in any letter case.
bool isScriptName(std::string_view name);
/// The same for ".fsm.json".
bool isMachineName(std::string_view name);
/// The same for ".scene.json".
bool isSceneName(std::string_view name);

/// Scenes too.
ScriptListing listScriptsAndMachines(const Path& folder);
/// Scenes and object scripts alone.
ScriptListing listStageFiles(const Path& folder, bool withFoldersBelow);
/// The same for other files of the project, whose names match a glob.
ScriptListing listFiles(const Path& folder, std::string_view names);

} // namespace cantrip
