#include "core/debug/scene_play.h"

#include "core/syntax/object_text.h"
#include "core/vm/runtime.h"

#include <algorithm>
#include <utility>

namespace cantrip {
namespace {

constexpr std::size_t longestLine = 4000;

void add(StageOutput& output, StageOutput::Line line) {
    output.lines.push_back(std::move(line));
    if (output.lines.size() > StageOutput::mostLines) {
        output.lines.pop_front();
        ++output.dropped;
    }
}

/// `stage` gives the stage that gets these options, which runs nothing while it is being built.
StageOptions writingTo(StageOutput& output, const std::function<Stage&()>& stage, const std::atomic<bool>& stop) {
    StageOptions options;
    options.print = [&output, stage](std::string_view line) {
        const Runtime& runtime = stage().runtime();
        add(output, {shorten(line, longestLine), runtime.time(), runtime.machine().locate(runtime.machine().pc), {}});
    };
    options.report = [&output, stage](const Failure& failure, std::string_view object) {
        add(output, {std::string(object), stage().runtime().time(), {}, std::make_shared<const Failure>(failure)});
    };
    options.stop = &stop;
    return options;
}

Diagnostics errorsAmong(Diagnostics problems) {
    std::erase_if(problems, [](const Diagnostic& each) { return each.severity == Severity::Warning; });
    return problems;
}

} // namespace

ScenePlay::ScenePlay(const Scene& scene, const StageFiles& files, const std::atomic<bool>& stop)
    : stage_(scene, files,
             writingTo(
                 output_, [this]() -> Stage& { return stage_; }, stop)),
      recorder_(std::make_shared<SceneRecorder>(stage_, files, scene.objects.size())) {
    recorder_->install();
}

Diagnostics ScenePlay::errors() const {
    return errorsAmong(stage_.problems());
}

void ScenePlay::start() {
    stage_.start();
    recorder_->sortOut(selected_);
}

void ScenePlay::tick() {
    stage_.tick();
    recorder_->sortOut(selected_);
}

Diagnostics ScenePlay::submit(ThingId thing, const SourcePtr& script) {
    Diagnostics errors = errorsAmong(stage_.submit(thing, script));
    recorder_->sortOut(thing);
    return errors;
}

void ScenePlay::point(const Pointer& pointer) {
    stage_.point(pointer);
    recorder_->sortOut(selected_);
}

void ScenePlay::select(ThingId thing) {
    stage_.select(selected_ = thing);
}

StageOutput ScenePlay::takeOutput() {
    return std::exchange(output_, {});
}

SceneTrial tryNow(const Scene& scene, StageFiles files, ThingId thing, const SourcePtr& script,
                  const std::atomic<bool>& stop) {
    using enum SceneTrial::Outcome;
    // What waits in other scripts to be submitted is not part of this.
    for (SourcePtr& each : files.objectScripts) {
        const SourcePtr& today = each->id() == script->id() ? script : each;
        each = submittedParts(today).empty() ? today : makeSource(today->id().document, afterSubmitting(today));
    }
    SceneTrial trial;
    std::unique_ptr<Stage> stage;
    StageOptions options = writingTo(trial.output, [&]() -> Stage& { return *stage; }, stop);
    options.still = true;
    stage = std::make_unique<Stage>(scene, std::move(files), std::move(options));
    trial.errors = errorsAmong(stage->problems());
    if (trial.errors.empty()) {
        stage->select(thing);
        stage->start();
        trial.output = {};
        trial.before = stage->view().things;
        trial.errors = errorsAmong(stage->submit(thing, script));
    }
    const auto hasFailed = [&] {
        return std::ranges::any_of(trial.output.lines, [](const auto& line) { return line.failure != nullptr; });
    };
    if (!trial.errors.empty()) {
        trial.outcome = HasErrors;
    } else {
        // By frames, since a script may stop the clock.
        constexpr int framesASecond = 60;
        for (int frame = 0; frame < SceneTrial::mostSeconds * framesASecond && !stage->isAtRest() && !stop; ++frame) {
            stage->tick();
        }
        const SceneTrial::Outcome ending = stage->isAtRest() ? Done : Unfinished;
        trial.outcome = hasFailed() ? Failed : ending;
        trial.after = stage->view().things;
    }
    stage.reset();
    return trial;
}

} // namespace cantrip
