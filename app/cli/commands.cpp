#include "app/cli/commands.h"

#include "app/cli/messages.h"
#include "app/cli/run_machine.h"
#include "app/cli/run_scene.h"
#include "app/cli/running.h"
#include "core/debug/recorded_tests.h"
#include "core/project/glob.h"
#include "core/project/problem_report.h"
#include "core/project/project_checker.h"
#include "core/project/project_folder.h"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace cantrip {
namespace {

using Scripts = OpenOptions::Scripts;

bool holdsNothing(const Project& project, const std::string& path) {
    std::error_code unreadable;
    return project.scripts().empty() && project.machines().empty() &&
           std::filesystem::is_directory(pathFromUtf8(path), unreadable) &&
           !std::filesystem::exists(project.folder() / "cantrip.json", unreadable);
}

} // namespace

ExitStatus execute(const NewRequest& request, Console& console) {
    const Path folder = pathFromUtf8(request.folder);
    if (const Result<> made = createProject(folder, console.language()); !made) {
        return console.refuse(made.refusal());
    }
    console.tell(cli_messages::made, {request.folder, pathToUtf8(folder / firstScriptDocument)});
    return ExitStatus::Fine;
}

ExitStatus execute(const CheckRequest& request, Console& console) {
    const bool whole = request.path.empty();
    const Result<ProjectPtr> project =
        openProject(whole ? "." : request.path, request.catalogues, whole ? Scripts::All : Scripts::UnderPath);
    if (!project) {
        return console.refuse(project.refusal());
    }
    const CheckWatcher watcher{
        [&](std::size_t done, std::size_t total) { console.showProgress(cli_messages::checking, done, total); }};
    const Diagnostics problems = ProjectChecker().check(**project, watcher).value();
    spdlog::debug("Found {} problems", problems.size());
    if (request.format == "json") {
        console.write(problemsAsJson(problems, console.language()));
        console.reportCutLists(problems);
    } else {
        console.report(problems);
    }
    if (problems.empty() && request.catalogues.empty() && holdsNothing(**project, whole ? "." : request.path)) {
        console.tell(cli_messages::nothingToCheck, {pathToUtf8((*project)->folder())});
        return ExitStatus::Fine;
    }
    const auto warnings = std::ranges::count(problems, Severity::Warning, &Diagnostic::severity);
    const std::size_t machines = (*project)->machines().size();
    console.showSummary(machines > 0 ? cli_messages::checkedWithMachines : cli_messages::checked,
                        {std::to_string((*project)->scripts().size()), std::to_string(std::ssize(problems) - warnings),
                         std::to_string(warnings), std::to_string(machines)});
    return exitStatusFor(problems);
}

ExitStatus execute(const RunRequest& request, Console& console) {
    if (request.record && !matchesGlob("*.jsonl", pathToUtf8(pathFromUtf8(*request.record).filename()))) {
        return console.refuse({&cli_messages::notARecordingName, {*request.record}});
    }
    const Result<ProjectPtr> opened = openProject(splitScriptName(request.file.value_or(".")).first, request.catalogues,
                                                  request.file ? Scripts::UnderPath : Scripts::None);
    if (!opened) {
        return console.refuse(opened.refusal());
    }
    const Project& project = **opened;
    if (const ProjectMachine* machine =
            request.file ? project.findMachine(project.documentAt(pathFromUtf8(*request.file))) : nullptr) {
        return runMachine(request, project, *machine, console);
    }
    if (!request.sets.empty() || !request.sends.empty()) {
        return console.refuse({&cli_messages::onlyForMachines, {request.sets.empty() ? "--send" : "--set"}});
    }
    if (const std::optional<ExitStatus> status =
            request.file ? runOnStage(request, project, project.documentAt(pathFromUtf8(*request.file)), console)
                         : std::nullopt) {
        return *status;
    }
    const Result<ProjectScript> script =
        request.text ? ProjectScript{makeSource("-e", *request.text)} : scriptAt(*request.file, project);
    if (!script) {
        console.report(project.problems());
        return console.refuse(script.refusal());
    }
    if (const std::optional<ExitStatus> status = reportProject(project, *script, console)) {
        return *status;
    }

    // The run checks all else again, but knows nothing of tables.
    const CheckedSource checked = project.check(*script);
    if (std::ranges::contains(checked.diagnostics, "unknown-id", &Diagnostic::code)) {
        console.report(checked.diagnostics);
        return ExitStatus::BadContent;
    }
    std::optional<Rehearsal> rehearsal = rehearsalFor(request, project, checked.domain, console);
    if (!rehearsal) {
        return ExitStatus::CannotProceed;
    }
    rehearsal->script = script->source;
    rehearsal->options = script->options;
    return runOnConsole(request, project, *rehearsal, console);
}

} // namespace cantrip
