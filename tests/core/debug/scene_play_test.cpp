#include "core/debug/scene_play.h"

#include <gmock/gmock.h>

#include <format>

namespace cantrip {
namespace {

using Outcome = SceneTrial::Outcome;

const std::atomic<bool> never = false;

/// `count` objects with a.object, then one with b.object.
Scene sceneOf(std::size_t count) {
    std::string objects;
    for (std::size_t index = 0; index < count; ++index) {
        objects += std::format(R"({{"name": "a{0}", "position": [{0}, 0, 9], "script": "a.object"}},)", index * 2);
    }
    return readScene(makeSource("s.scene.json", R"({"format": 1, "objects": [)" + objects +
                                                    R"({"name": "b", "mass": 1, "script": "b.object"}]})"));
}

StageFiles filesWith(std::string a, std::string b) {
    return {.objectScripts = {makeSource("a.object", std::move(a)), makeSource("b.object", std::move(b))}};
}

SceneTrial tried(std::string a, const std::string& b) {
    return tryNow(sceneOf(1), filesWith(std::move(a), b), 2, makeSource("b.object", b), never);
}

TEST(SceneTrial, RunsNowToItsEndAndNothingElse) {
    const SceneTrial trial = tried("up 7\nOnce: { Print(1)\n Move{east 5} }\nLoop: x += 1",
                                   "Once: height = 2\nLoop: z += 1\nNow: { Move{up height}\n Print(\"done\") }");
    ASSERT_EQ(trial.outcome, Outcome::Done);
    EXPECT_EQ(trial.after[0].object, trial.before[0].object);
    EXPECT_EQ(trial.after[0].object.position, (Vector{0, 0, 9}));
    EXPECT_EQ(trial.after[1].object.position, (Vector{0, 2, 0}));
    ASSERT_EQ(trial.output.lines.size(), 1);
    EXPECT_EQ(trial.output.lines[0].text, "done");
}

TEST(SceneTrial, RespectsOverrides) {
    const SceneTrial trial = tried("OverrideFunction:{Move, {}, {}}", "Find A.Name = \"a0\"\nA.y += 1");
    ASSERT_EQ(trial.outcome, Outcome::Done);
    EXPECT_EQ(trial.after[0].object, trial.before[0].object);
}

TEST(SceneTrial, TellsWhatWentWrong) {
    EXPECT_EQ(tried("", "Nonsense(1)").outcome, Outcome::HasErrors);
    EXPECT_EQ(tried("Once: Nonsense(1)", "up 1").outcome, Outcome::HasErrors);
    EXPECT_EQ(tried("", "up 1\nn = 0\nPrint(1 / n)").outcome, Outcome::Failed);
    EXPECT_EQ(tried("", "wait 100").outcome, Outcome::Unfinished);
}

TEST(ScenePlay, PrintsKnowTheirLine) {
    ScenePlay play(sceneOf(0), filesWith("", "\n\nOnce: Print(Name)"), never);
    play.start();
    const StageOutput output = play.takeOutput();
    ASSERT_EQ(output.lines.size(), 1);
    EXPECT_EQ(output.lines[0].text, "b");
    EXPECT_EQ(output.lines[0].place.source->position(output.lines[0].place.range.begin).line, 3);
}

TEST(ScenePlay, EachObjectHasItsOwnRunUpToALimitThatSparesTheSelected) {
    constexpr auto last = static_cast<ThingId>(SceneRecorder::mostPlaced + 20);
    ScenePlay play(sceneOf(last), filesWith("Loop: Print(Name)", ""), never);
    play.select(last);
    play.start();
    play.tick();
    const auto printedBy = [&](ThingId thing) {
        const RecordedRunPtr run = play.runOf(thing, "a.object");
        return run ? std::ranges::find(run->events, RecordedEvent::Kind::Print, &RecordedEvent::kind)->text : "none";
    };
    EXPECT_EQ(printedBy(1), "a0");
    EXPECT_EQ(printedBy(2), "a2");
    EXPECT_EQ(printedBy(last - 1), "none");
    EXPECT_EQ(printedBy(last), std::format("a{}", (last - 1) * 2));
}

TEST(ScenePlay, GeneratedObjectsPushOutOnlyEachOther) {
    ScenePlay play(sceneOf(1), filesWith("Loop: x += 1", "Loop: { Find A.Name = \"a0\"\n generate A at (0, 9, 0) }"),
                   never);
    ASSERT_THAT(play.errors(), testing::IsEmpty());
    play.start();
    for (int tick = 0; tick < 100; ++tick) {
        play.tick();
    }
    EXPECT_TRUE(play.runOf(1, "a.object"));
    EXPECT_FALSE(play.runOf(3, "a.object"));
    EXPECT_TRUE(play.runOf(100, "a.object"));
}

} // namespace
} // namespace cantrip
