// What the commands that run scripts share.
#pragma once

#include "app/cli/console.h"
#include "core/debug/rehearsal.h"
#include "core/project/project.h"

namespace cantrip {

Result<ProjectPtr> openProject(const std::string& path, const std::vector<std::string>& catalogues,
                               OpenOptions::Scripts scripts);
/// Refuses a module, and a file that is no script.
Result<ProjectScript> scriptAt(const std::string& file, const Project& project);
/// Shows the project's problems. Gives a status if they keep the script from running.
std::optional<ExitStatus> reportProject(const Project& project, const ProjectScript& script, Console& console);
void reportGap(const RecordedRun& run, Console& console);

/// Writes the output and the result to stdout; then any trace, the diagnostics and the failures to stderr.
RehearsalResult rehearseOnConsole(Rehearsal rehearsal, bool withTrace, Console& console);

} // namespace cantrip
