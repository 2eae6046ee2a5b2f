// `replay` and `test`.
#include "app/cli/commands.h"
#include "app/cli/messages.h"
#include "app/cli/running.h"
#include "core/debug/catalogue_changes.h"
#include "core/debug/recorded_tests.h"
#include "core/debug/scene_replay.h"

#include <algorithm>
#include <set>

namespace cantrip {
namespace {

using Scripts = OpenOptions::Scripts;

/// The text that `--script` names, in its project.
struct Replacement {
    ProjectPtr project;
    ProjectScript script;
    bool isMachine = false;
};

Result<Replacement> openReplacement(const ReplayRequest& request) {
    const Result<ProjectPtr> project =
        openProject(splitScriptName(*request.script).first, request.catalogues, Scripts::UnderPath);
    if (const ProjectMachine* machine =
            project ? (*project)->findMachine((*project)->documentAt(pathFromUtf8(*request.script))) : nullptr) {
        return Replacement{*project, {.source = machine->source, .unreadable = machine->unreadable}, true};
    }
    const Result<ProjectScript> script = project ? scriptAt(*request.script, **project) : project.refusal();
    return script ? Result(Replacement{*project, *script}) : script.refusal();
}

/// Where a recording has runs of several scripts, the replacement stands only for the one of its name.
Result<SourceId> replacedScript(const Recording& recording, const Replacement& given) {
    const SourceId& replacement = given.script.id();
    std::set<SourceId> recorded;
    for (const RecordedRunPtr& run : recording.runs) {
        if (run->script->isMachine == given.isMachine) {
            recorded.insert(run->script->source->id());
        }
    }
    if (recorded.empty()) {
        return Refusal{given.isMachine ? &cli_messages::recordsNoMachine : &cli_messages::recordsNoScript,
                       {replacement.label()}};
    }
    if (recorded.size() == 1 || recorded.contains(replacement)) {
        return recorded.size() == 1 ? *recorded.begin() : replacement;
    }
    std::string names;
    for (const SourceId& id : recorded) {
        names += (names.empty() ? "" : ", ") + id.label();
    }
    return Refusal{&cli_messages::whichScript, {replacement.label(), shorten(names, 400)}};
}

Rehearsal rehearsalFor(const RecordedRunPtr& run, const Replacement* replacement, const ReplayRequest& request,
                       Console& console) {
    Rehearsal rehearsal = asRecorded(run);
    rehearsal.recordCapacity = replayCapacity(*run);
    if (replacement == nullptr) {
        return rehearsal;
    }
    const Project& project = *replacement->project;
    if (!project.hasProjectFile() && request.catalogues.empty()) {
        // A script on its own has no catalogue, so it takes the recording's, and its modules too.
        rehearsal.script = replacement->script.source;
        if (run->script->isMachine) {
            rehearsal.machine = checkMachine(rehearsal.script, *rehearsal.library, [&](const std::string& document) {
                const ProjectMachine* found = project.findMachine(document);
                return found != nullptr ? found->source : nullptr;
            });
        }
        return rehearsal;
    }
    console.report(catalogueChanges(*run, project.library()->catalogue()));
    return replayWith(project, replacement->script, run);
}

ExitStatus replay(const RecordedRunPtr& run, const Rehearsal& rehearsal, const std::string& name, bool withTrace,
                  Console& console) {
    reportGap(*run, console);
    const RehearsalResult result = rehearseOnConsole(rehearsal, withTrace, console);
    if (result.recorded == nullptr) {
        return ExitStatus::BadContent;
    }
    const RunComparison comparison = compareRuns(run, result.recorded);
    if (!comparison.differences.empty()) {
        console.writeError(name + ": " + comparison.firstDifference(console.language()) + '\n');
    }
    return comparison.differences.empty() && result.failures.empty() ? ExitStatus::Fine : ExitStatus::BadContent;
}

} // namespace

ExitStatus execute(const ReplayRequest& request, Console& console) {
    const Result<SourcePtr> file = readRecordingText(pathFromUtf8(request.recording), request.recording);
    const Result<Recording> recording = file ? Result(readRuns(*file)) : file.refusal();
    if (!recording) {
        const ExitStatus refused = console.refuse(recording.refusal());
        return isAccessProblem(*recording.refusal().message) ? refused : ExitStatus::BadContent;
    }
    console.report(recording->problems);
    ExitStatus status = exitStatusFor(recording->problems);

    std::optional<Replacement> replacement;
    SourceId replaced;
    if (request.script && !recording->runs.empty()) {
        const Result<Replacement> opened = openReplacement(request);
        const Result<SourceId> id = opened ? replacedScript(*recording, *opened) : opened.refusal();
        if (!id) {
            return console.refuse(id.refusal());
        }
        if (const std::optional<ExitStatus> stopped = reportProject(*opened->project, opened->script, console)) {
            return *stopped;
        }
        status = std::max(status, exitStatusFor(opened->project->problems()));
        replacement = *opened;
        replaced = *id;
    }
    std::vector<std::vector<std::string>> sceneOutput(isOfScene(*recording) ? recording->runs.size() : 0);
    for (std::size_t index = 0; index < recording->runs.size(); ++index) {
        const RecordedRunPtr& run = recording->runs[index];
        const bool isReplaced = replacement && run->script->source->id() == replaced;
        Rehearsal rehearsal = rehearsalFor(run, isReplaced ? &*replacement : nullptr, request, console);
        if (!sceneOutput.empty()) {
            rehearsal.print = [&lines = sceneOutput[index]](std::string_view line, double /*time*/) {
                lines.emplace_back(line);
            };
        }
        const std::string name = runName(request.recording, index, recording->runs.size());
        status = std::max(status, replay(run, rehearsal, name, request.trace, console));
    }
    if (!sceneOutput.empty()) {
        console.write(interleaveOutput(**file, sceneOutput));
    }
    return status;
}

ExitStatus execute(const TestRequest& request, Console& console) {
    const Result<ProjectPtr> opened =
        openProject(request.path.empty() ? "." : request.path, request.catalogues, Scripts::All);
    if (!opened) {
        return console.refuse(opened.refusal());
    }
    const Project& project = **opened;
    if (!project.hasProjectFile()) {
        return console.refuse({&cli_messages::needsProject, {pathToUtf8(project.folder())}});
    }
    console.report(project.problems());
    ExitStatus status = exitStatusFor(project.problems());

    TestOptions options{.progress = [&](std::size_t done, std::size_t total) {
        console.showProgress(cli_messages::testing, done, total);
    }};
    const Path path = absolutePath(pathFromUtf8(request.path));
    const std::string document = request.path.empty() ? "." : project.documentAt(path);
    if (document != "." && document != project.settingsDocuments().front()) {
        options.under = path;
    }
    const std::vector<TestResult> results = runTests(project, options).value().results;
    std::size_t failed = 0;
    // One mistake in a module is a problem of every run.
    std::set<std::tuple<SourceId, std::uint32_t, std::string>> reported;
    for (const TestResult& result : results) {
        Diagnostics problems = result.problems;
        std::erase_if(problems, [&](const Diagnostic& each) {
            return !reported.emplace(each.source->id(), each.range.begin, each.text(console.language())).second;
        });
        console.report(problems);
        if (result.outcome != TestResult::Outcome::Passed) {
            console.writeError(result.name() + ": " + result.summary(console.language()) + '\n');
            status = std::max({status, ExitStatus::BadContent, exitStatusFor(result.problems)});
            ++failed;
        }
    }
    if (results.empty()) {
        console.writeError(cli_messages::noTests.format(console.language(),
                                                        {{options.under ? document : std::string(testsFolderName)}}) +
                           '\n');
    }
    console.showSummary(cli_messages::tested, {std::to_string(results.size()), std::to_string(failed)});
    return status;
}

} // namespace cantrip
