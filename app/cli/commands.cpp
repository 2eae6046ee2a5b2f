#include "app/cli/commands.h"

#include "app/cli/messages.h"
#include "core/debug/rehearsal.h"
#include "core/project/common_parameters.h"
#include "core/project/problem_report.h"
#include "core/project/project_checker.h"
#include "core/project/project_folder.h"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace cantrip {
namespace {

using Scripts = OpenOptions::Scripts;

Result<ProjectPtr> openProject(const std::string& path, const std::vector<std::string>& catalogues, Scripts scripts) {
    OpenOptions options{.scripts = scripts};
    for (const std::string& catalogue : catalogues) {
        options.catalogues.push_back(pathFromUtf8(catalogue));
    }
    spdlog::debug("Opening {}", path);
    Result<ProjectPtr> project = Project::open(pathFromUtf8(path), options);
    if (project) {
        spdlog::debug("Read {} scripts and {} methods in {}", (*project)->scripts().size(),
                      (*project)->library()->catalogue().methods().size(), pathToUtf8((*project)->folder()));
    }
    return project;
}

Result<ProjectScript> scriptToRun(const RunRequest& request, const Project& project) {
    if (request.text) {
        return ProjectScript{makeSource("-e", *request.text)};
    }
    const ProjectScript* script = project.find({project.documentAt(pathFromUtf8(*request.file)), {}});
    if (script == nullptr || script->isModule()) {
        return Refusal{script == nullptr ? &cli_messages::notAScript : &cli_messages::isAModule, {*request.file}};
    }
    return *script;
}

ExitStatus rehearseOnConsole(Rehearsal& rehearsal, Console& console) {
    rehearsal.print = [&](std::string_view line, double /*time*/) {
        console.write(line);
        console.write("\n");
    };
    const RehearsalResult result = rehearse(rehearsal);
    spdlog::debug("Ran for {} virtual seconds", result.duration);
    if (result.result) {
        console.write("=> " + *result.result + '\n');
    }
    console.report(result.diagnostics);
    for (const Failure& failure : result.failures) {
        console.report(failure);
    }
    return result.failures.empty() ? exitStatusFor(result.diagnostics) : ExitStatus::BadContent;
}

} // namespace

ExitStatus execute(const NewRequest& request, Console& console) {
    const Path folder = pathFromUtf8(request.folder);
    if (const Result<> made = createProject(folder, console.language()); !made) {
        return console.refuse(made.refusal());
    }
    console.showSummary(cli_messages::made, {request.folder, pathToUtf8(folder / firstScriptDocument)});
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
    } else {
        console.report(problems);
    }
    const auto warnings = std::ranges::count(problems, Severity::Warning, &Diagnostic::severity);
    console.showSummary(cli_messages::checked,
                        {std::to_string((*project)->scripts().size()), std::to_string(std::ssize(problems) - warnings),
                         std::to_string(warnings)});
    return exitStatusFor(problems);
}

ExitStatus execute(const RunRequest& request, Console& console) {
    const Result<ProjectPtr> opened =
        openProject(request.file.value_or("."), request.catalogues, request.file ? Scripts::UnderPath : Scripts::None);
    if (!opened) {
        return console.refuse(opened.refusal());
    }
    const Project& project = **opened;
    const Result<ProjectScript> script = scriptToRun(request, project);
    if (!script) {
        return console.refuse(script.refusal());
    }
    if (!project.libraryIsComplete() || script->unreadable) {
        const Diagnostics problems = ProjectChecker().check(project).value();
        console.report(problems);
        return exitStatusFor(problems);
    }
    console.report(project.problems());

    Rehearsal rehearsal{.library = project.library(), .script = script->source, .options = script->options};
    rehearsal.dt = request.dt.value_or(rehearsal.dt);
    rehearsal.seed = request.seed.value_or(rehearsal.seed);
    rehearsal.ticks = request.ticks;
    const DomainId domain = request.commonParameters.empty() ? noDomain : project.check(*script).domain;
    for (const std::string& assignment : request.commonParameters) {
        const Result<> assigned =
            assignCommonParameter(assignment, domain, project.library()->catalogue(), rehearsal.commonParameters);
        if (!assigned) {
            return console.refuse(assigned.refusal(), "--common " + assignment.substr(0, assignment.find('=')));
        }
    }
    return std::max(rehearseOnConsole(rehearsal, console), exitStatusFor(project.problems()));
}

} // namespace cantrip
