// A scene as the studio plays it: recorded, and with what it prints kept for another thread. It belongs to one thread.
#pragma once

#include "core/debug/scene_recorder.h"

#include <deque>

namespace cantrip {

struct StageOutput {
    static constexpr std::size_t mostLines = 10'000;

    struct Line {
        std::string text;
        double time = 0;
        /// Of the `Print`.
        StackEntry place;
        /// With one, `text` is the name of the object whose script it ended.
        std::shared_ptr<const Failure> failure;
    };

    std::deque<Line> lines;
    /// How many came before these and were not kept.
    std::uint64_t dropped = 0;
};

class ScenePlay {
public:
    /// Runs nothing yet. The flag must outlive it.
    ScenePlay(const Scene& scene, const StageFiles& files, const std::atomic<bool>& stop);

    /// With any, it does not run.
    Diagnostics errors() const;
    void start();
    void tick();
    Diagnostics submit(ThingId thing, const SourcePtr& script);
    void point(const Pointer& pointer);
    void select(ThingId thing);

    const Stage& stage() const { return stage_; }
    StageOutput takeOutput();
    /// Of its script or its machine. Null if it was not recorded.
    RecordedRunPtr runOf(ThingId thing, const std::string& document) { return recorder_->runOf(thing, document); }

private:
    StageOutput output_;
    Stage stage_;
    std::shared_ptr<SceneRecorder> recorder_;
    ThingId selected_ = noThing;
};

/// What a script's `Now` does to a scene that is not playing.
struct SceneTrial {
    /// In the stage's time.
    static constexpr int mostSeconds = 60;
    enum class Outcome : std::uint8_t { Done, HasErrors, Failed, Unfinished };

    Outcome outcome = Outcome::Done;
    Diagnostics errors;
    StageOutput output;
    std::vector<ThingView> before;
    std::vector<ThingView> after;
};

/// Runs it to its end on a stage of its own, where overrides and modules apply but nothing else moves.
SceneTrial tryNow(const Scene& scene, StageFiles files, ThingId thing, const SourcePtr& script,
                  const std::atomic<bool>& stop);

} // namespace cantrip
