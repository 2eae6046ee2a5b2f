#include "app/cli/run_scene.h"

#include "app/cli/messages.h"
#include "app/cli/running.h"
#include "core/debug/messages.h"
#include "core/project/project_checker.h"
#include "core/project/project_stage.h"
#include "core/record/recorder.h"
#include "core/record/recording_file.h"
#include "core/stage/playing.h"
#include "core/syntax/lexer.h"

#include <algorithm>
#include <optional>
#include <set>

namespace cantrip {
namespace {

/// Those that are not the stage's to find.
Diagnostics problemsBeyond(const Project& project) {
    Diagnostics problems = project.problems();
    std::erase_if(problems,
                  [&](const Diagnostic& each) { return project.findScene(each.source->id().document) != nullptr; });
    return problems;
}

/// A trace comes from running each recorded run again.
void trace(const std::string& recording, Console& console) {
    for (const RecordedRunPtr& run : readRecording(makeSource({}, recording)).runs) {
        Rehearsal rehearsal = asRecorded(run);
        rehearsal.print = [](std::string_view /*line*/, double /*time*/) {};
        rehearsal.traceCapacity = tracedRows;
        console.writeError(run->script->source->id().label() + '\n');
        showTrace(rehearse(rehearsal), console);
    }
}

ExitStatus play(const RunRequest& request, const Project& project, const Scene& scene, Console& console) {
    ExitStatus status = ExitStatus::Fine;
    StageOptions options;
    options.dt = request.dt.value_or(options.dt);
    options.seed = request.seed.value_or(options.seed);
    options.print = [&](std::string_view line) { console.write(std::string(line) + '\n'); };
    options.report = [&](const Failure& failure, std::string_view object) {
        console.report(failure);
        if (!object.empty()) {
            console.tell(cli_messages::inObject, {std::string(object)});
        }
        status = failure.diagnostic.severity == Severity::Warning ? status : ExitStatus::BadContent;
    };
    Stage stage(scene, stageFilesOf(project), options);
    console.report(stage.problems());
    if (hasErrors(stage.problems())) {
        return ExitStatus::BadContent;
    }

    std::string recording;
    std::optional<Recorder> recorder;
    if (request.record || request.trace) {
        const auto append = [&](std::string_view lines) {
            recording += recording.size() <= largestRecordingBytes ? lines : "";
        };
        recorder.emplace(stage.runtime(), RecorderOptions{.write = append});
    }
    if (const std::optional<Failure> endless = playThrough(stage, scene, options.dt, request.ticks)) {
        options.report(*endless, {});
    }
    recorder.reset();
    if (recording.size() > largestRecordingBytes) {
        return console.refuse({&debug_messages::runTooLong, {std::to_string(largestRecordingBytes >> 20U)}});
    }
    if (request.trace) {
        trace(recording, console);
    }
    const Result<> saved = request.record ? saveRecording(*request.record, recording) : Result<>();
    return saved ? status : console.refuse(saved.refusal());
}

} // namespace

std::optional<ExitStatus> runOnStage(const RunRequest& request, const Project& project, const std::string& document,
                                     Console& console) {
    const ProjectScene* const scene = project.findScene(document);
    const ProjectScript* const script = dialectOf(document) == Dialect::Object ? project.find({document}) : nullptr;
    if (scene == nullptr && script == nullptr) {
        return std::nullopt;
    }
    if (!request.commonParameters.empty()) {
        return console.refuse({&cli_messages::notForScenes, {"--common"}});
    }
    const std::set<std::string> needed = scene != nullptr ? documentsNamedBy(*scene->scene) : std::set{document};
    const auto isUnreadable = [&](const std::string& each) {
        const ProjectScript* const carried = project.find({each});
        const ProjectMachine* const machine = project.findMachine(each);
        return (carried != nullptr && carried->unreadable) || (machine != nullptr && machine->unreadable);
    };
    if (!project.libraryIsComplete() || (scene != nullptr && scene->unreadable) ||
        std::ranges::any_of(needed, isUnreadable)) {
        const Diagnostics problems = ProjectChecker().check(project).value();
        console.report(problems);
        return exitStatusFor(problems);
    }
    const Diagnostics others = problemsBeyond(project);
    console.report(others);
    const ExitStatus played =
        play(request, project, scene != nullptr ? *scene->scene : sceneAround(script->source), console);
    return std::max(played, exitStatusFor(others));
}

} // namespace cantrip
