// `run` for a scene, or for an object script on an object of its own.
#pragma once

#include "app/cli/commands.h"
#include "core/project/project.h"

namespace cantrip {

/// Nothing if the document is neither.
std::optional<ExitStatus> runOnStage(const RunRequest& request, const Project& project, const std::string& document,
                                     Console& console);

} // namespace cantrip
