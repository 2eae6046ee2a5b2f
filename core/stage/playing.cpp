#include "core/stage/playing.h"

#include "core/stage/messages.h"
#include "core/syntax/object_text.h"
#include "core/vm/runtime.h"

#include <algorithm>

namespace cantrip {
namespace {

constexpr double longestPlay = 600;

/// At a script that is still waiting, if there is one.
Failure neverRests(const Runtime& runtime, const Scene& scene) {
    const std::vector<WaitingRun> waiting = runtime.waiting();
    const StackEntry place = waiting.empty() ? StackEntry{.source = scene.file} : waiting.front().place;
    return {{&stage_messages::neverRests, place.source, place.range, {}, Severity::Failure}, {place}};
}

} // namespace

Scene sceneAround(const SourcePtr& objectScript) {
    const std::string& document = objectScript->id().document;
    return {
        .file = objectScript,
        .objects = {{.name = std::string(scriptNameOf(document)), .script = document.substr(document.rfind('/') + 1)}},
        .places = {Range{}},
        .readable = true};
}

std::optional<Failure> playThrough(Stage& stage, const Scene& scene, double dt, std::optional<std::uint64_t> ticks) {
    std::optional<Failure> failure;
    stage.start();
    for (std::uint64_t frames = 0; frames != ticks && !stage.isAtRest(); ++frames) {
        // With a small TimeSpeed, the stage's own clock would take for ever to get there.
        const double played = std::max(stage.runtime().time(), static_cast<double>(frames) * dt);
        if (!ticks && vm::Clock::hasCome(longestPlay, played)) {
            failure = neverRests(stage.runtime(), scene);
            break;
        }
        stage.tick();
    }
    stage.finish();
    return failure;
}

} // namespace cantrip
