// `cantrip run` for a state machine.
#pragma once

#include "app/cli/commands.h"
#include "core/project/project.h"

namespace cantrip {

/// The project must have been opened at that file.
ExitStatus runMachine(const RunRequest& request, const Project& project, const ProjectMachine& file, Console& console);

} // namespace cantrip
