// The runtime uses this word, which Qt makes a macro.
#pragma push_macro("slots")
#undef slots
#include "core/record/recorder.h"
#include "core/vm/runtime.h"
#pragma pop_macro("slots")

#include "editor/debugger/timeline_view.h"
#include "tests/editor/debugger_fixture.h"

#include <QTest>

namespace cantrip {
namespace {

constexpr std::string_view everlasting = "let n = 0\nwhile (true) { n += Roll(); Wait(0.1) }\n";

class Checkpoints : public DebuggerTest {
protected:
    /// Opens the project with a recording of a minute of that script, from a game that keeps it as the options say.
    void openGame(RecorderOptions options, bool toFile) {
        std::string file;
        if (toFile) {
            options.write = [&](std::string_view lines) { file += lines; };
        }
        Registry game;
        game.method("Roll", [] { return 4; });
        Runtime runtime(game);
        {
            const Recorder recorder(runtime, std::move(options));
            const auto running = runtime.load("a.pseudo", std::string(everlasting)).run();
            for (int tick = 0; tick < 600; ++tick) {
                runtime.tick(0.1);
            }
            file = toFile ? file : writeRecording(recorder.recentRuns());
        }
        write("a.pseudo", everlasting);
        write("long.run.jsonl", file);
        openProject("long.run.jsonl");
        rest();
    }
};

TEST_F(Checkpoints, ARunThatStartsFromOneSaysSoEverywhere) {
    openGame({.bytesPerRun = 8000}, false);
    EXPECT_THAT(rows("runList", RowRole::badge), Contains(testing::EndsWith(" checkpoint")));
    EXPECT_THAT(rows("outputList"), Contains(HasSubstr("starts from a checkpoint. It began at 0.00 s")));
    const double start = debugger().session.run()->shown()->startTime;
    ASSERT_GT(start, 10);
    auto* timeline = find<TimelineView>("timeline");
    const QPoint checkpoint = timeline->pointOf(0, start);
    EXPECT_GT(checkpoint.x(), timeline->width() / 8);
    EXPECT_LT(checkpoint.x(), timeline->width() / 3);
    QTest::mouseClick(timeline->viewport(), Qt::LeftButton, {}, checkpoint - QPoint(20, 0));
    EXPECT_GE(debugger().session.view().time, start);
    EXPECT_THAT(rows("valueTree"), Contains(testing::ContainsRegex(" n \\| [1-9][0-9]{2,}")));
}

TEST_F(Checkpoints, ARunThatIsContinuedIsNoLoss) {
    openGame({.bytesPerWrittenRun = 16000}, true);
    const std::vector<std::string> outcomes = rows("runList", Qt::AccessibleDescriptionRole);
    EXPECT_THAT(outcomes, Contains("  Continues"));
    EXPECT_THAT(outcomes, Not(Contains(HasSubstr("Gap"))));
    clickRow("runList", "0.00 s");
    rest();
    EXPECT_THAT(rows("outputList"), Contains(HasSubstr("Nothing is lost")));
    EXPECT_FALSE(shows("dismissCaution"));
    EXPECT_FALSE(debugger().session.run()->gap);
}

} // namespace
} // namespace cantrip
