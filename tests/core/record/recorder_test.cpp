#include "tests/core/record/replay_fixture.h"

namespace cantrip {
namespace {

using testing::HasSubstr;
using testing::Not;

class Recordings : public RecordingTest {
protected:
    Recordings() {
        game.method("Hit", [](Unit& unit, int amount) { unit.hp -= amount; }).alias("打击");
        game.method("Unused", [] {});
        game.method("Echo", [](const Value& value) { return value; });
    }

    static std::string problemIn(std::string text) {
        const Recording recording = read(std::move(text));
        return recording.problems.size() == 1 ? recording.problems[0].text(Language::English) : "not one problem";
    }
};

TEST_F(Recordings, LastCommonParametersAreKeptWeakly) {
    auto doomed = std::make_unique<Unit>();
    const Script script = load("Print(self.name, level)");
    EXPECT_THAT(script.lastCommons(), testing::Each(std::nullopt));
    script.run(hero, *doomed, 7);
    script.runValues(script.lastCommons());
    EXPECT_EQ(takeLog(), "hero7|hero7");
    doomed.reset();
    runtime().collectGarbage();
    EXPECT_EQ(script.lastCommons().at(1), std::nullopt);
    EXPECT_EQ(script.lastCommons().at(2), Value(7));
}

TEST_F(Recordings, HoldJustWhatTheScriptUsed) {
    runtime().setModules({makeSource("used.pseudo", "function Jab(u: Unit) { 打击(u, Base()) }"),
                          makeSource("idle.pseudo", "function Idle() { Unused() }"),
                          makeSource("base.pseudo", "function Base(): int { return 3 }")});
    record();
    run("Jab(target)");
    const RecordedRunPtr recorded = closeAndRead().at(0);
    EXPECT_EQ(recorded->script->modules.size(), 2U);
    EXPECT_THAT(file, Not(HasSubstr("Unused")));
    EXPECT_EQ(describe(recorded->commons.at(1).value()), R"(Unit#2 {name: "slime", hp: 100})");
    EXPECT_EQ(transcript(*replay(recorded).recorded), "Hit[#2,3] => null @0\nend 1[] @0\n");
}

TEST_F(Recordings, EveryKindOfValueReadsBackExactly) {
    record();
    run(R"(Print(Echo(List(2, 2.0, 0.1, 1e30, -9223372036854775807, "火\"\n", Vector(1, 2, 3), List(1, 2, 3), Element.Ice, "Ice", [NULL], self))))");
    const std::string printed = takeLog();
    const RecordedRunPtr recorded = closeAndRead().at(0);
    EXPECT_EQ(recorded->calls.at(0).result.value().asList().at(1), Value(2.0F));
    replay(recorded);
    EXPECT_EQ(takeLog(), printed);
}

TEST_F(Recordings, OnlyChosenScriptsAreRecorded) {
    const Script early = runtime().load("chosen", "1");
    record({.choose = [](const SourceId& id) { return id.document == "chosen"; }});
    early.run();
    run("2");
    const std::vector<RecordedRunPtr> runs = closeAndRead();
    early.run();
    ASSERT_EQ(runs.size(), 1U);
    EXPECT_EQ(*runs[0]->result(), Value(1));
    EXPECT_EQ(read(file).runs.size(), 1U);
}

TEST_F(Recordings, TheRingIsSavedOnAFailureEvenOfARunThatHasLeftIt) {
    const Recorder ring(runtime(), {.recentRuns = 3, .onFailure = [this](const std::string& saved) { file = saved; }});
    run("Wait(1); Hit([NULL], 1)");
    for (int index = 0; index < 10; ++index) {
        run(std::to_string(index));
    }
    EXPECT_EQ(file, "");
    runtime().tick(1);
    const std::vector<RecordedRunPtr> runs = read(file).runs;
    ASSERT_EQ(runs.size(), 4U);
    EXPECT_EQ(*runs[1]->result(), Value(7));
    const RehearsalResult result = replay(runs[0]);
    EXPECT_EQ(result.failures.at(0).diagnostic.text(Language::Chinese),
              reports.at(0).diagnostic.text(Language::Chinese));
    EXPECT_EQ(result.trace.siteOf(result.trace.step(result.trace.failureStep().value()).row).name, "Hit");
}

TEST_F(Recordings, AnEndlessRunKeepsItsStartAndItsEnd) {
    const Recorder ring(runtime(), {.bytesPerRun = 4096});
    run(R"(Loop(-1, 0, 1, Hit(target, k), "k"))");
    for (int tick = 0; tick < 500; ++tick) {
        runtime().tick(1);
    }
    const RecordedRunPtr recorded = ring.recentRuns().at(0);
    EXPECT_LE(recorded->events.size(), 256U);
    ASSERT_NE(recorded->gap(), nullptr);
    const RehearsalResult result = replay(recorded);
    EXPECT_EQ(result.outcome, RehearsalResult::Outcome::Unfinished);
    EXPECT_TRUE(result.failures.empty());
    EXPECT_LE(result.duration, recorded->gap()->time);

    const RecordedRunPtr tail = ring.recentRuns().at(1);
    EXPECT_GT(tail->startTime, 480);
    EXPECT_EQ(tail->beganAt, 0);
    EXPECT_EQ(tail->gap(), nullptr);
    EXPECT_EQ(replay(tail).recorded->calls.back().arguments.at(1), Value(500));
}

TEST_F(Recordings, AReplayStopsWhereABlockWasShared) {
    record();
    run(R"(SetGlobal("b", NewFunc(5)))");
    run(R"(Print("before"); Print(Invoke(GetGlobal("b"))))");
    const RecordedRunPtr recorded = closeAndRead().at(1);
    EXPECT_THAT(explainGap(*recorded->gap()).english, HasSubstr("another script"));
    EXPECT_EQ(replay(recorded).outcome, RehearsalResult::Outcome::Unfinished);
    EXPECT_EQ(takeLog(), "before");
    EXPECT_NE(replay(recorded).recorded->gap(), nullptr);
}

TEST_F(Recordings, AFileCutAnywhereOpensUpToTheCut) {
    record();
    run(R"(Finally({ Hit(target, 1); Wait(1); Print(target.hp) }, Hit(self, 2)))");
    runtime().tick(1);
    closeAndRead();
    std::size_t opened = 0;
    for (std::size_t size = file.find('\n'); size < file.size() - 1; size += 3) {
        const Recording recording = read(file.substr(0, size));
        ASSERT_EQ(recording.problems.size(), 1U) << size;
        ASSERT_EQ(recording.problems[0].code(), "recording-cut") << size;
        for (const RecordedRunPtr& cut : recording.runs) {
            const RehearsalResult result = replay(cut);
            EXPECT_TRUE(result.failures.empty()) << size;
            EXPECT_THAT(takeLog(), testing::AnyOf("", "99"));
            ++opened;
        }
    }
    EXPECT_GT(opened, 50U);
}

TEST_F(Recordings, BadFilesSayWhatIsWrong) {
    record();
    run("Hit(target, 1)");
    run("Hit(target, 2)");
    closeAndRead();
    EXPECT_THAT(problemIn(" \n"), HasSubstr("empty"));
    EXPECT_THAT(problemIn(R"({"format": 1, "methods": []})"), HasSubstr("not a Cantrip recording"));
    EXPECT_THAT(problemIn("\x89PNG\r\n"), HasSubstr("not a Cantrip recording"));
    EXPECT_THAT(problemIn("{\"is\":\"cantrip-recording\",\"format\":2}\n{\"is\":\"new\"}"), HasSubstr("format 2"));
    EXPECT_THAT(problemIn(file.substr(0, file.find('\n') + 1) + R"({"is":"source","document":"a"})"),
                HasSubstr("damaged"));
    std::string damaged = file;
    damaged.insert(file.rfind(R"({"is":"source")"), "<<<<<<< HEAD\n");
    EXPECT_THAT(problemIn(damaged), HasSubstr("damaged"));
    EXPECT_EQ(read(damaged).runs.size(), 1U);
    EXPECT_EQ(read(file.substr(0, file.size() - 5) + file).runs.size(), 4U) << "appended to after a crash";
}

TEST_F(Recordings, DamageNeverCrashesAReplay) {
    game.method("Now", [](const Action<int>& block) { block(1); }).parameter("then").passes({"x"});
    record();
    run("Now({ Hit(target, x); Wait(1); target.hp += RandomRange(0, 5) }); Race(WaitUntil(target.hp > 0), Wait(2)); "
        "SetGlobal(\"g\", self)");
    runtime().tick(1);
    closeAndRead();
    Random random(7);
    std::size_t replayed = 0;
    for (int pass = 0; pass < 1500; ++pass) {
        std::string text = file;
        for (int change = 0; change < 2; ++change) {
            const std::size_t digit = text.find_first_of("0123456789", random.below(text.size()));
            const std::size_t line = text.rfind('\n', random.below(text.size() - 1));
            if (pass % 2 == 0 && digit != std::string::npos) {
                text[digit] = static_cast<char>('0' + random.below(10));
            } else if (line != std::string::npos) {
                text.erase(line, text.find('\n', line + 1) - line);
            }
        }
        for (const RecordedRunPtr& each : read(text).runs) {
            replayed += rehearse(asRecorded(each)).outcome == RehearsalResult::Outcome::Finished ? 1 : 0;
        }
    }
    EXPECT_GT(replayed, 300U);
}

TEST_F(Recordings, ARecorderMayOutliveItsRuntimeOrDieInAMethod) {
    game.method("StopRecording", [this] { recorder.reset(); });
    record();
    EXPECT_EQ(outputOf("Hit(target, 1); StopRecording(); Hit(target, 1); Print(target.hp)"), "98");
    EXPECT_EQ(read(file).runs.at(0)->calls.size(), 2U);
    const Recorder ring(runtime(), {});
    run("7");
    owned.reset();
    EXPECT_EQ(*ring.recentRuns().at(0)->result(), Value(7));
}

} // namespace
} // namespace cantrip
