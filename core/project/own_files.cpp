#include "core/project/own_files.h"

#include "core/project/project_table.h"
#include "core/project/script_listing.h"

#include <algorithm>

namespace cantrip {
namespace {

/// `..` counts as hidden.
bool leadsOnlyDown(const Path& relative) {
    return !relative.empty() && !relative.has_root_path() &&
           std::ranges::none_of(relative, [](const Path& part) { return pathToUtf8(part).starts_with('.'); });
}

} // namespace

bool liesInProject(const Path& projectFolder, std::string_view document) {
    if (document.contains('\0') || !leadsOnlyDown(pathFromUtf8(document))) {
        return false;
    }
    std::error_code error;
    const Path real = std::filesystem::weakly_canonical(projectFolder / pathFromUtf8(document), error);
    return isScriptName(document) || isMachineName(document) || isSceneName(document) ||
           (!std::filesystem::is_symlink(real, error) &&
            leadsOnlyDown(real.lexically_relative(std::filesystem::canonical(projectFolder, error))));
}

bool isOwnFile(const Project& project, std::string_view document) {
    return liesInProject(project.folder(), document) || !project.scriptsOf(document).empty() ||
           project.findMachine(document) != nullptr || std::ranges::contains(project.settingsDocuments(), document) ||
           std::ranges::contains(project.tables(), document, &ProjectTable::document);
}

} // namespace cantrip
