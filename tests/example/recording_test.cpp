// Ember Keep's whole raid, recorded by the game and replayed without it.
#include "resources/examples/ember-keep/game/story.h"

#include "core/debug/rehearsal.h"
#include "core/record/recorder.h"
#include "core/record/recording_file.h"
#include "tests/example/example_folder.h"
#include "tests/support/transcript.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

/// Gives what the game printed.
std::string playRaid(std::string* recording) {
    std::ostringstream log;
    ember::Game game(log);
    std::optional<Recorder> recorder;
    if (recording != nullptr) {
        recorder.emplace(game.scripts.runtime(),
                         RecorderOptions{.write = [=](std::string_view lines) { *recording += lines; }});
    }
    EXPECT_TRUE(openExported(game.scripts));
    playStory(game);
    return log.str();
}

TEST(EmberRecording, TheRaidReplaysCallForCallWithNoGame) {
    std::string file;
    EXPECT_EQ(playRaid(&file), playRaid(nullptr)) << "recording must not change what happens";
    const Recording recording = readRecording(makeSource("raid.run.jsonl", file));
    EXPECT_TRUE(recording.problems.empty());
    std::size_t waits = 0;
    std::size_t draws = 0;
    std::size_t blocks = 0;
    for (const RecordedRunPtr& run : recording.runs) {
        Rehearsal replay = asRecorded(run);
        replay.recordCapacity = 1'000'000;
        const RehearsalResult result = rehearse(replay);
        ASSERT_NE(result.recorded, nullptr) << run->script->source->id().label();
        ASSERT_EQ(transcript(*result.recorded), transcript(*run)) << run->script->source->id().label();
        for (const RecordedEvent& event : run->events) {
            if (event.kind == RecordedEvent::Kind::Command && event.values.at(0) == Value("Stun")) {
                EXPECT_GT(event.values.at(2).asList().at(0).asFloat(), 0) << "a stun that is over is no news";
            }
        }
        waits += static_cast<std::size_t>(std::ranges::count(run->calls, true, &RecordedCall::waited));
        draws += static_cast<std::size_t>(std::ranges::count(run->calls, CrossingKind::BuiltIn, &RecordedCall::kind));
        blocks += static_cast<std::size_t>(
            std::ranges::count(run->events, RecordedEvent::Kind::RunBlock, &RecordedEvent::kind));
    }
    EXPECT_GT(recording.runs.size(), 30U);
    EXPECT_GE(std::ranges::count_if(recording.runs, [](const RecordedRunPtr& run) { return run->script->isMachine; }),
              3);
    EXPECT_GT(std::min({waits, draws, blocks}), 0U);
}

} // namespace
} // namespace cantrip
