// What a project has to do with the stage: its methods in the catalogue, the files that scenes name, and export.
#pragma once

#include "core/bundle/bundle.h"
#include "core/catalogue/draft.h"
#include "core/project/project.h"
#include "core/stage/stage.h"

#include <set>

namespace cantrip {

StageFiles stageFilesOf(const Project& project);

/// Adds the studio's stage to a game's catalogue, unless that has a stage of its own. Says whether it did. Where both
/// use a name, the game keeps it.
bool addStudioStage(CatalogueDraft& draft);

/// The scripts and machines of its objects.
std::set<std::string> documentsNamedBy(const Scene& scene);
Diagnostics sceneProblems(std::span<const ProjectScene> scenes, const std::function<bool(const std::string&)>& isThere);

/// Takes out what only the studio's stage can run. Whatever the game would then miss is an error.
void leaveOutStage(const Project& project, Bundle& bundle, Diagnostics& problems);

} // namespace cantrip
