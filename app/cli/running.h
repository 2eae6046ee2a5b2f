// What the commands that run scripts and machines share.
#pragma once

#include "app/cli/commands.h"
#include "core/debug/rehearsal.h"
#include "core/project/project.h"

namespace cantrip {

inline constexpr std::size_t tracedRows = 2'000'000;

Result<ProjectPtr> openProject(const std::string& path, const std::vector<std::string>& catalogues,
                               OpenOptions::Scripts scripts);
/// "tables/Skill.xlsx[Skill!F12]" as the file and what is in the brackets.
std::pair<std::string, std::string> splitScriptName(const std::string& name);
/// Refuses a module, and a file or cell that holds no script.
Result<ProjectScript> scriptAt(const std::string& name, const Project& project);
/// Shows the project's problems. Gives a status if they keep the script from running.
std::optional<ExitStatus> reportProject(const Project& project, const ProjectScript& script, Console& console);
void reportGap(const RecordedRun& run, Console& console);

/// With all that the request says but what to run. Nothing if a common parameter was refused, which is then reported.
std::optional<Rehearsal> rehearsalFor(const RunRequest& request, const Project& project, DomainId domain,
                                      Console& console);

Result<> saveRecording(const std::string& name, const std::string& text);
void showTrace(const RehearsalResult& result, Console& console);

/// Writes the output, unless the rehearsal takes that itself, and the result to stdout; then any trace, the diagnostics
/// and the failures to stderr.
RehearsalResult rehearseOnConsole(Rehearsal rehearsal, bool withTrace, Console& console);
/// That, for `run`, which may also save a recording.
ExitStatus runOnConsole(const RunRequest& request, const Project& project, Rehearsal rehearsal, Console& console);

} // namespace cantrip
