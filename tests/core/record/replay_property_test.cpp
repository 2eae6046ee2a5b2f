// Generated scripts in a game that does all it can behind their backs must replay call for call.
#include "tests/core/record/meddling_game.h"

namespace cantrip {
namespace {

class GeneratedScripts : public MeddlingGame {
protected:
    void fight(std::uint64_t seed, std::string_view pattern = "$S\n$S\n$S\n$S;\n$N", int frames = 30) {
        dice = Random(seed);
        instance = runtime().makeInstance();
        for (int frame = 0; frame < frames; ++frame) {
            if (frame % 3 == 0 && frame < 12) {
                const Script script = runtime().load("generated", ScriptMaker(dice.next()).script(pattern), {"Skill"});
                ASSERT_TRUE(script) << render(script.diagnostics().front(), Language::English);
                cantrip::Run started =
                    roll(3) == 0 ? script.runWith(instance, units[0], units[1], 2) : script.run(units[0], units[3], 3);
                runs.push_back(std::move(started));
            }
            meddle();
            runtime().tick(0.01 * (1 + roll(12)));
            meddle();
        }
        endFight();
    }
};

TEST_P(GeneratedScripts, ReplaysCallForCall) {
    const bool inMemory = GetParam() % 2 == 1;
    std::size_t calls = 0;
    for (std::uint64_t round = 0; round < 40; ++round) {
        const std::uint64_t seed = (static_cast<std::uint64_t>(GetParam()) * 1000) + round;
        file.clear();
        inMemory ? void(recorder = std::make_unique<Recorder>(runtime(), RecorderOptions{.bytesPerRun = 1U << 26U}))
                 : record();
        fight(seed);
        const std::vector<RecordedRunPtr> recorded =
            inMemory ? read(writeRecording(recorder->recentRuns())).runs : closeAndRead();
        ASSERT_EQ(recorded.size(), 4U);
        for (const RecordedRunPtr& each : recorded) {
            ASSERT_NO_FATAL_FAILURE(expectReplays(each, seed));
            calls += each->calls.size();
        }
    }
    EXPECT_GT(calls, 500U);
}

TEST_P(GeneratedScripts, ThatNeverEndReplayFromEachCheckpoint) {
    constexpr auto endless = std::to_array<std::string_view>(
        {"while (true) { n += Ask() * 2 + Slow(n % 5); Hit(held, Ask()); if (n > Ask()) { Print(\"a\" + n + Ask(), 7, "
         "$N) } }",
         "b = NewFunc(Slow(1)); while (true) { for (i in Range(n, Ask() + n)) { Loop(2, 0, 1 + Ask(), { n = Invoke(b, "
         "1, Ask()) }) }; Wait(0) }",
         "$S; while (true) { let k = $N; $S; Wait(0.05); $S; Print(k, n) }",
         "Loop(-1, 0.1, 0.15, { $S; Print(pass, n) }, \"pass\")",
         "Parallel({ while (true) { $S; Wait(0.1) } }, { Finally({ while (true) { Wait(0.07); $S } }, Print(n)) })",
         "for (i in Range(3, 900)) { for (u in Units()) { x = Ask(); Print(i, u, x); $S; Wait(0) } }",
         "OnHit({ n += amount; $S; Print(n, held) }); b = NewAction(Wait(0.1); $S); For(500, { Invoke(b); Slow(n) })",
         "Spin(0)\nfunction Spin(from: int) { m = from; while (true) { m += 1; let d = Slow(m); OnHit({ Print(d, m) }) "
         "} }"});
    const bool inMemory = GetParam() % 2 == 1;
    std::size_t fromCheckpoints = 0;
    for (std::uint64_t round = 0; round < 24; ++round) {
        const std::uint64_t seed = (static_cast<std::uint64_t>(GetParam()) * 1000) + round;
        file.clear();
        inMemory ? void(recorder = std::make_unique<Recorder>(runtime(), RecorderOptions{.bytesPerRun = 8000}))
                 : record({.bytesPerWrittenRun = 1024});
        fight(seed, endless[round % endless.size()], 120);
        for (const RecordedRunPtr& each :
             inMemory ? read(writeRecording(recorder->recentRuns())).runs : closeAndRead()) {
            if (each->gap() == nullptr || each->gap()->text == gap_reasons::continued) {
                ASSERT_NO_FATAL_FAILURE(expectReplays(each, seed));
                fromCheckpoints += each->checkpoint ? 1 : 0;
            }
        }
    }
    EXPECT_GT(fromCheckpoints, 10U);
}

INSTANTIATE_TEST_SUITE_P(Seeds, GeneratedScripts, testing::Range(0, 6));

} // namespace
} // namespace cantrip
