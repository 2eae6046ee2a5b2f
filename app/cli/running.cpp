#include "app/cli/running.h"

#include "app/cli/messages.h"
#include "core/debug/recorded_tests.h"
#include "core/debug/row_label.h"
#include "core/project/project_checker.h"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace cantrip {
namespace {

constexpr std::size_t tracedRows = 2'000'000;

} // namespace

Result<ProjectPtr> openProject(const std::string& path, const std::vector<std::string>& catalogues,
                               OpenOptions::Scripts scripts) {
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

Result<ProjectScript> scriptAt(const std::string& file, const Project& project) {
    const ProjectScript* script = project.find({project.documentAt(pathFromUtf8(file)), {}});
    if (script == nullptr || script->isModule()) {
        return Refusal{script == nullptr ? &cli_messages::notAScript : &cli_messages::isAModule, {file}};
    }
    return *script;
}

std::optional<ExitStatus> reportProject(const Project& project, const ProjectScript& script, Console& console) {
    if (project.libraryIsComplete() && !script.unreadable) {
        console.report(project.problems());
        return std::nullopt;
    }
    const Diagnostics problems = ProjectChecker().check(project).value();
    console.report(problems);
    return exitStatusFor(problems);
}

void reportGap(const RecordedRun& run, Console& console) {
    if (const std::optional<Diagnostic> warning = gapWarning(run)) {
        console.report(Diagnostics{*warning});
    }
}

RehearsalResult rehearseOnConsole(Rehearsal rehearsal, bool withTrace, Console& console) {
    rehearsal.traceCapacity = withTrace ? tracedRows : 0;
    rehearsal.print = [&](std::string_view line, double /*time*/) {
        console.write(line);
        console.write("\n");
    };
    // Warnings belong before the output. A replay's script is checked as it was recorded, so only by the run.
    const bool checkFirst = rehearsal.script != nullptr && !rehearsal.replay;
    const Diagnostics early =
        checkFirst ? checkScript(rehearsal.script, *rehearsal.library, rehearsal.options).diagnostics : Diagnostics();
    console.report(early);
    RehearsalResult result = rehearse(rehearsal);
    spdlog::debug("Ran for {} virtual seconds", result.duration);
    if (result.result) {
        console.write("=> " + *result.result + '\n');
    }
    if (withTrace) {
        writeTrace(TraceIndex(result.trace), console.language(),
                   [&](std::string_view line) { console.writeError(line); });
    }
    Diagnostics late = result.diagnostics;
    std::erase_if(late, [&](const Diagnostic& each) {
        return std::ranges::any_of(
            early, [&](const Diagnostic& shown) { return shown.message == each.message && shown.range == each.range; });
    });
    console.report(late);
    for (const Failure& failure : result.failures) {
        console.report(failure);
    }
    return result;
}

} // namespace cantrip
