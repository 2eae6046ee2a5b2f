#include "core/project/project_folder.h"

#include "core/json/json.h"
#include "core/project/messages.h"
#include "core/project/project_file.h"
#include "core/project/saving_messages.h"

namespace cantrip {
namespace {

/// A broken link counts: it is somebody's, and reading it says what is wrong.
bool isTaken(const Path& path) {
    std::error_code error;
    return std::filesystem::exists(std::filesystem::symlink_status(path, error));
}

Result<> writeIfMissing(const Path& file, std::string_view bytes) {
    const Result<> made = makeFolder(file.parent_path());
    return !made || isTaken(file) ? made : writeFile(file, bytes);
}

} // namespace

bool holdsProject(const Path& folder) {
    return isTaken(folder / projectFileName);
}

std::optional<Path> findProjectFolder(const Path& path) {
    Path folder = absolutePath(path);
    while (!holdsProject(folder)) {
        if (!folder.has_relative_path()) {
            return std::nullopt;
        }
        folder = folder.parent_path();
    }
    return folder;
}

Result<> createProject(const Path& folder, Language language, std::string_view name) {
    if (holdsProject(folder)) {
        return Refusal{&project_messages::alreadyAProject, {pathToUtf8(folder)}};
    }
    // The project file comes last, so that a failure leaves a folder in which one can try again.
    const Result<> script =
        writeIfMissing(folder / firstScriptDocument, project_messages::firstScript.format(language));
    const std::string title = name.empty() ? pathToUtf8(absolutePath(folder).filename()) : std::string(name);
    return !script
               ? script
               : writeFile(folder / projectFileName,
                           "{\n  \"format\": " + std::to_string(projectFormat) + ",\n  \"name\": " + quoteJson(title) +
                               ",\n  \"catalogues\": [],\n  \"modules\": [],\n  \"scripts\": []\n}\n");
}

Result<Path> makePrivateFolder(const Path& projectFolder) {
    Path folder = projectFolder / ".cantrip";
    // A late note must not bring back the folder of a project that has been moved or deleted.
    if (std::error_code absent; !std::filesystem::is_directory(projectFolder, absent)) {
        return Refusal{&project_messages::folderMissing, {pathToUtf8(folder)}};
    }
    // A project from someone else could aim a link at any of this person's folders.
    if (std::error_code absent; std::filesystem::is_symlink(folder, absent)) {
        return Refusal{&saving_messages::privateLink, {pathToUtf8(folder)}};
    }
    if (const Result<> made = writeIfMissing(folder / ".gitignore", "*\n"); !made) {
        return made.refusal();
    }
    return folder;
}

} // namespace cantrip
