// An object's run, recorded on the stage and replayed in the debugger.
#include "core/catalogue/catalogue_file.h"
#include "core/debug/catalogue_changes.h"
#include "core/debug/describe.h"
#include "core/debug/rehearsal.h"
#include "core/debug/watch.h"
#include "core/record/recorder.h"
#include "core/stage/stage.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

using testing::ElementsAre;

class ObjectDebugging : public testing::Test {
protected:
    /// Plays a.object beside an object that cannot be moved, and gives the runs of a.object.
    std::vector<RecordedRunPtr> record(const std::string& script, int ticks, RecorderOptions options = {}) {
        const SourcePtr scene = makeSource("a.scene.json", R"({"format": 1, "objects": [
            {"name": "a", "script": "a.object"}, {"name": "rock", "script": "rock.object", "position": [0, 0, 3]}]})");
        const StageFiles files{
            {makeSource("rules.pseudo", "override function Scale(object, by) { base(object, by * 2) }")},
            {makeSource("a.object", script),
             makeSource("rock.object", "OverrideFunction:{Move, {}, { wait 1 }}\nfunction Hop() { up 1 }")}};
        Stage stage(readScene(scene), files,
                    {.dt = 1, .print = [this](std::string_view line) { played.emplace_back(line); }});
        EXPECT_FALSE(hasErrors(stage.problems()));
        options.choose = [](const SourceId& id) { return id.document == "a.object"; };
        const Recorder recorder(stage.runtime(), options);
        stage.start();
        for (int tick = 0; tick < ticks; ++tick) {
            stage.tick();
        }
        return recorder.recentRuns();
    }

    RehearsalResult replay(const RecordedRunPtr& run) {
        rehearsal = asRecorded(run);
        rehearsal.traceCapacity = 100'000;
        rehearsal.print = [this](std::string_view line, double /*time*/) { replayed.emplace_back(line); };
        return rehearse(rehearsal);
    }

    Rehearsal rehearsal;
    std::vector<std::string> played;
    std::vector<std::string> replayed;
};

TEST_F(ObjectDebugging, AReplayPrintsWhatWasPlayed) {
    const auto runs = record(R"(import rock.Hop
OverrideFunction:{Rotate, {by(Vector3)}, { Print("turn"); Rotate{by * 2} }}
Once: { Find R.Name = "rock"; Find All A.z < 9; R.x += 1; Move{A, up, 2, 平滑}; Hop(); scale.x += 1; Print(y, scale.x) }
Loop: { rotate.y += 5; if (Time == 2) { return }; Print(rotate.y, ?Meet{north, R}) })",
                             6);
    ASSERT_EQ(runs.size(), 1U);
    const RehearsalResult result = replay(runs[0]);
    EXPECT_THAT(result.diagnostics, testing::IsEmpty());
    EXPECT_THAT(result.failures, testing::IsEmpty());
    CatalogueDraft draft;
    Diagnostics none;
    readCatalogue(stageCatalogue(), draft, none);
    EXPECT_THAT(catalogueChanges(*runs[0], *buildCatalogue(draft, none)), testing::IsEmpty());
    EXPECT_THAT(played, testing::Contains("23"));
    EXPECT_EQ(replayed, played);
}

TEST_F(ObjectDebugging, ALongRunGoesOnFromACheckpoint) {
    const auto runs = record(R"(Once: { Find All A.z < 9; n = 0 }
Loop: { n += 1; Move{A, 2, up}; Wait{2, n < 0}; Print(n, " ", y) })",
                             3000, {.bytesPerRun = 8000});
    ASSERT_EQ(runs.size(), 2U);
    EXPECT_THAT(replay(runs[1]).failures, testing::IsEmpty());
    ASSERT_FALSE(replayed.empty());
    EXPECT_EQ(replayed, std::vector(played.end() - std::ssize(replayed), played.end()));
}

TEST_F(ObjectDebugging, StepsStopAtWhatWasWrittenAndWatchesKnowTheShorthand) {
    const auto runs = record("Once: {\nh = 2\nup h\nMove{north, Instant}\nPrint(y)\nwait 1\ndisable\n}", 2);
    ASSERT_EQ(runs.size(), 1U);
    const auto index = std::make_shared<const TraceIndex>(replay(runs[0]).trace);
    std::vector<std::string> names;
    StepId waiting = 0;
    for (const StepId step : index->stops()) {
        names.push_back(index->trace().siteOf(index->trace().step(step).row).name);
        waiting = names.back() == "wait" ? step : waiting;
    }
    EXPECT_THAT(names, testing::IsSupersetOf({"h", "up", "Move", "Print", "wait", "disable"}));
    EXPECT_THAT(names, testing::Not(testing::Contains(testing::HasSubstr("Override"))));
    WatchEvaluator watches(index, rehearsal.library, rehearsal.script, rehearsal.options);
    const auto watch = [&](const std::string& text) {
        const WatchResult result = watches.evaluate(text, waiting);
        return result.value ? describe(*result.value) : result.problem.value_or(Diagnostic()).text(Language::English);
    };
    EXPECT_THAT((std::vector{watch("y + h"), watch("(up h).y")}), ElementsAre("4", "2"));
}

} // namespace
} // namespace cantrip
