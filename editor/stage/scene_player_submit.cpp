// How a script is submitted: to the play, or else tried out and written into the scene.
#include "core/project/project_stage.h"
#include "core/syntax/object_text.h"
#include "editor/document/workspace.h"
#include "editor/stage/scene_player.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace cantrip {
namespace {

/// As one undo step, allowing for what has been typed since.
void takeOutNow(const SourcePtr& submitted, TextDocument* file) {
    if (file == nullptr) {
        return;
    }
    TextBuffer& buffer = file->buffer();
    std::string text = buffer.text();
    const std::vector<Range> parts = submittedParts(submitted);
    for (const Range part : std::views::reverse(parts)) {
        const Range now = buffer.locate(submitted->text(), part);
        if (now.end <= text.size() && text.compare(now.begin, now.size(), submitted->text(part)) == 0) {
            text.erase(now.begin, now.size());
        }
    }
    buffer.replaceAll(text);
}

SceneTrial tryOut(const Project& project, const Scene& scene, ThingId thing, const SourcePtr& script,
                  const StopFlag& stop) {
    SceneTrial trial;
    trial.errors = project.check({.source = script, .options = project.optionsFor(script->id())}).diagnostics;
    std::erase_if(trial.errors, [](const Diagnostic& each) { return each.severity == Severity::Warning; });
    if (!trial.errors.empty() || !project.libraryIsComplete()) {
        trial.outcome = SceneTrial::Outcome::HasErrors;
        return trial;
    }
    return submittedParts(script).empty() ? trial : tryNow(scene, stageFilesOf(project), thing, script, stop);
}

} // namespace

std::string ScenePlayer::playedText(const std::string& document) const {
    if (!playedTexts_.contains(document)) {
        const ProjectScript* script = project_ ? project_->find({document, {}}) : nullptr;
        if (script == nullptr) {
            return {};
        }
        playedTexts_[document] = afterSubmitting(script->source);
    }
    return playedTexts_[document];
}

std::string ScenePlayer::written() const {
    const ThingView* thing = onlySelected();
    if (thing == nullptr || running_.first != thing->id || !running_.second) {
        return {};
    }
    // In whole lines, wherever the two happen to part.
    const std::string_view text = running_.second->text();
    const TextEdit added = difference(playedText(thing->object.script), text);
    const std::size_t first = added.text.find_first_not_of(" \t\r\n");
    if (first == std::string::npos) {
        return {};
    }
    const auto at = [&](std::size_t offset) { return added.range.begin + static_cast<std::uint32_t>(offset); };
    const std::uint32_t begin = lineBegin(text, at(first));
    return std::string(text.substr(begin, lineEnd(text, at(added.text.find_last_not_of(" \t\r\n"))) - begin));
}

void ScenePlayer::submit(ThingId thing, TextDocument& script) {
    if (std::exchange(submitting_, true)) {
        return;
    }
    emit stateChanged();
    const SourcePtr source = makeSource(script.name(), script.buffer().text());
    live_ ? submitToPlay(thing, source, &script) : submitToFile(thing, source, &script);
}

void ScenePlayer::conclude(Submission outcome, const Diagnostics& errors) {
    submitting_ = false;
    emit submitted(outcome, errors);
    emit stateChanged();
}

void ScenePlayer::submitToPlay(ThingId thing, const SourcePtr& script, const QPointer<TextDocument>& file) {
    const ThingView* target = find(thing);
    if (target == nullptr || (!target->suspended && script->text() == playedText(script->id().document))) {
        return conclude(Submission::Unchanged);
    }
    const auto errors = std::make_shared<Diagnostics>();
    post([=](ScenePlay& play) { *errors = play.submit(thing, script); },
         [=, this] {
             if (errors->empty()) {
                 playedTexts_[script->id().document] = afterSubmitting(script);
                 takeOutNow(script, file);
             }
             conclude(errors->empty() ? Submission::Applied : Submission::HasErrors, *errors);
         });
}

void ScenePlayer::submitToFile(ThingId thing, const SourcePtr& script, const QPointer<TextDocument>& file) {
    const ScenePtr scene = document_.scene();
    const auto finish = [=, this](const SceneTrial& trial) {
        using enum SceneTrial::Outcome;
        if (!trial.output.lines.empty()) {
            emit printed(trial.output);
        }
        if (trial.outcome == HasErrors) {
            return conclude(Submission::HasErrors, trial.errors);
        }
        if (trial.outcome != Done) {
            return conclude(trial.outcome == Failed ? Submission::Failed : Submission::Unfinished);
        }
        if (trial.before.empty() || scene != document_.scene()) {
            return conclude(trial.before.empty() ? Submission::NothingNow : Submission::Overtaken);
        }
        if (!document_.edit(tr("Submit"), [&](SceneDraft& draft) { draft.follow(trial.before, trial.after); })) {
            return conclude(Submission::Failed);
        }
        takeOutNow(script, file);
        conclude(scene == document_.scene() ? Submission::NoEffect : Submission::Applied);
    };
    workspace_.whenCurrent(this, [=, this](const ProjectPtr& project) {
        if (submitting_ && !live_) {
            trials_.start([=](const StopFlag& stop) { return tryOut(*project, *scene, thing, script, stop); }, finish);
        }
    });
}

} // namespace cantrip
