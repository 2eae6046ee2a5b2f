// What runs for ever is recorded from checkpoints.
#include "core/debug/run_comparison.h"
#include "core/debug/step_view.h"
#include "core/debug/stepping.h"
#include "core/fsm/saved_game.h"
#include "tests/core/record/replay_fixture.h"

#include <regex>

namespace cantrip {
namespace {

using testing::HasSubstr;

constexpr std::string_view turret = R"(shots = 0
Finally({
    while (true) {
        let volley = shots
        OnHit({ Hit(target, volley % 5) })
        Aim(3)
        shots += 1
        Hit(target, IntDivide(30, 1000 - shots))
    }
}, Print("after ", shots))
function Aim(times: int) { for (i in Range(0, times)) { Wait(0.5); Charge() } })";

constexpr std::string_view sentry = R"~({"format": 1, "domain": "Actor", "start": "Calm",
    "variables": [{"name": "left", "type": "int", "value": 2000}],
    "concurrent": [{"name": "Count", "run": "while (true) { Wait(1); left -= 1 }"}],
    "states": [{"name": "Calm", "update": "Hit(self, IntDivide(1, Max(left, 0)))", "transitions": [{"to": "Wary", "when": "self.hp < 50"}]},
               {"name": "Wary", "transitions": [{"to": "Calm", "when": "self.hp >= 50"}]}]})~";

class Checkpoints : public RecordingTest {
protected:
    Checkpoints() {
        options.garbageBytes = 4096;
        game.method("Hit", [](Unit& /*unit*/, int /*amount*/) {});
        game.method("Power", [] { return 4; });
        game.method("OnHit", [this](const Action<>& then) { triggers.push_back(then); });
        game.method("Charge", [this](const Completion<>& done) { charging.push_back(done); });
    }

    void keepRing() {
        recorder = std::make_unique<Recorder>(
            runtime(), RecorderOptions{.bytesPerRun = 16'000,
                                       .onFailure = [this](const std::string& text) { files.push_back(text); }});
    }

    void tick(int times) {
        for (int done = 0; done < times; ++done) {
            std::ranges::for_each(std::exchange(charging, {}), [](const Completion<>& each) { each(); });
            if (triggers.size() > 2) {
                triggers.front()();
                triggers.erase(triggers.begin());
            }
            runtime().tick(1);
        }
    }

    /// What the game saves when the turret divides by zero, long after it began.
    Recording failLate() {
        keepRing();
        run(std::string(turret));
        tick(3100);
        EXPECT_EQ(files.size(), 1U);
        return read(files.at(0));
    }

    std::string refusalOf(const RecordedRunPtr& recorded, const std::string& edited) {
        Rehearsal rehearsal = asRecorded(recorded);
        rehearsal.script = makeSource("test.pseudo", edited);
        const RehearsalResult result = rehearse(rehearsal);
        EXPECT_EQ(result.outcome, RehearsalResult::Outcome::HasErrors);
        return result.diagnostics.empty() ? "" : result.diagnostics.back().text(Language::English);
    }

    static std::string with(std::string_view text, std::string_view old, std::string_view now) {
        return std::string(text).replace(text.find(old), old.size(), now);
    }

    std::vector<Action<>> triggers;
    std::vector<Completion<>> charging;
    std::vector<std::string> files;
};

TEST_F(Checkpoints, ALateFailureCanBeSteppedToWithItsVariables) {
    const Recording recording = failLate();
    ASSERT_EQ(recording.runs.size(), 2U);
    EXPECT_EQ(recording.runs[0]->gap()->text, gap_reasons::tooLong);
    EXPECT_GT(recording.runs[1]->startTime, 2800);
    const RehearsalResult result = replay(recording.runs[1]);
    EXPECT_EQ(takeLog(), "after 1000");
    EXPECT_TRUE(compareRuns(recording.runs[1], result.recorded).differences.empty());
    const TraceIndex index(result.trace);
    const StepView view = viewAt(index, openingStop(index).value());
    EXPECT_EQ(view.stack.front().label, "IntDivide(30, 0)");
    EXPECT_EQ(view.variables.at(0).text + ' ' + view.variables.at(1).text, "999 1000");
    EXPECT_THAT(viewAt(index, index.stops()[2]).stack.back().label, HasSubstr("Finally"));
}

TEST_F(Checkpoints, AnEditedScriptGoesOnFromOne) {
    const RecordedRunPtr tail = failLate().runs.at(1);
    const RehearsalResult result =
        replay(tail, "// Fires for ever.\n" + with(with(turret, "1000 - shots", "2"), "Wait(0.5)", "Wait(0.75)"));
    EXPECT_TRUE(result.failures.empty() || result.failures[0].diagnostic.code() != "divide-by-zero");
    EXPECT_THAT(compareRuns(tail, result.recorded).firstDifference(Language::English), HasSubstr("→ 15"));
}

TEST_F(Checkpoints, AnEditThatRemovesItsPlaceOrChangesATypeIsRefusedWithTheReason) {
    const RecordedRunPtr tail = failLate().runs.at(1);
    EXPECT_THAT(refusalOf(tail, with(turret, "Aim(3)", "Wait(3)")),
                HasSubstr("test.pseudo:6:9. That place has changed"));
    EXPECT_THAT(refusalOf(tail, with(with(turret, "= shots", "= \"many\""), "volley % 5", "Length(volley)")),
                HasSubstr("the value that volley had"));
}

TEST_F(Checkpoints, MendingTheFailureStopsWhereTheRecordingDoes) {
    const RecordedRunPtr tail = failLate().runs.at(1);
    const RehearsalResult result =
        replay(tail, with(turret, "30, 1000 - shots))", "30, Max(1, 1000 - shots))); Power()"));
    EXPECT_TRUE(result.failures.empty());
    EXPECT_EQ(result.recorded->endTime(), tail->endTime());
    EXPECT_EQ(result.outcome, RehearsalResult::Outcome::Unfinished);
}

TEST_F(Checkpoints, AnEndlessScriptGetsTheLatestAnswersForItsLastTick) {
    record();
    run("n = 3; while (true) { n -= 1; x = 1 / n; Hit(target, Power()); Wait(1) }");
    tick(5);
    const RecordedRunPtr failed = closeAndRead().at(0);
    const RehearsalResult result = replay(failed, "n = 3; while (true) { n -= 1; Hit(target, Power()); Wait(1) }");
    EXPECT_TRUE(result.failures.empty());
    EXPECT_EQ(result.duration, 2);
    EXPECT_EQ(result.recorded->calls.size(), 6U);
    EXPECT_EQ(result.recorded->calls.at(4).answeredBy, AnswerSource::Stale);
}

TEST_F(Checkpoints, AVariableThatAnEditSetsBeforeOneIsNamed) {
    const RecordedRunPtr tail = failLate().runs.at(1);
    EXPECT_THAT(refusalOf(tail, "bonus = 1\n" + with(turret, "shots += 1", "shots += bonus")),
                HasSubstr("the new variable bonus"));
}

TEST_F(Checkpoints, ABlockStillShowsVariablesThatItDoesNotUse) {
    keepRing();
    run("n = 0; OnHit({ n += 1 }); OnHit({ Hit(target, 1) }); Loop(-1, 0, 1, { Wait(0.5); Assert(Time() < 900) })");
    tick(902);
    const TraceIndex index(replay(read(files.at(0)).runs.back()).trace);
    EXPECT_EQ(viewAt(index, openingStop(index).value()).variables.at(0).name, "n");
}

TEST_F(Checkpoints, AFailureBeyondAGapIsStillReported) {
    keepRing();
    run("For(5000, Hit(target, 1)); Assert(false, \"late\")");
    const RehearsalResult result = replay(read(files.at(0)).runs.at(0));
    EXPECT_EQ(result.outcome, RehearsalResult::Outcome::Failed);
    EXPECT_EQ(render(result.failures.at(0).diagnostic, Language::English),
              render(reports.at(0).diagnostic, Language::English));
}

TEST_F(Checkpoints, ARunThatIsOverGetsNoneAndAFileMayBeCutRightAfterOne) {
    record({.bytesPerWrittenRun = 1024});
    run("For(3, { For(30, Hit(target, 1)); Charge() }); For(30, Hit(target, 1))");
    tick(9);
    const std::vector<RecordedRunPtr> pieces = closeAndRead();
    EXPECT_GT(pieces.size(), 1U);
    EXPECT_EQ(pieces.back()->events.back().kind, RecordedEvent::Kind::End);
    const Recording cut = read(file.substr(0, file.find('\n', file.find("\"checkpoint\"")) + 1));
    EXPECT_EQ(replay(cut.runs.back()).outcome, RehearsalResult::Outcome::Unfinished);
}

TEST_F(Checkpoints, OneWithAnyNumberOrWordChangedIsRefusedOrPlayed) {
    failLate();
    keepRing();
    Machine machine = MachineType(runtime(), makeSource("sentry.fsm.json", std::string(sentry))).create(hero);
    ASSERT_TRUE(machine.start());
    tick(2001);
    std::size_t refused = 0;
    std::size_t played = 0;
    const std::regex part(R"(\d+|"(call|game|branches|shots|volley|times|loops|part|level)\")");
    for (const std::string& whole : files) {
        const std::size_t begin = whole.rfind("\"checkpoint\"");
        const std::string line = whole.substr(begin, whole.find('\n', begin) - begin);
        for (std::sregex_iterator each(line.begin(), line.end(), part); each != std::sregex_iterator(); ++each) {
            for (const char* other : {"0", "1", "70", "\"loop\"", "\"parent\"", "[]"}) {
                const auto at = begin + static_cast<std::size_t>(each->position());
                Rehearsal rehearsal =
                    asRecorded(read(std::string(whole).replace(at, each->str().size(), other)).runs.back());
                rehearsal.traceCapacity = rehearsal.recordCapacity = 2000;
                ++(rehearse(rehearsal).outcome == RehearsalResult::Outcome::HasErrors ? refused : played);
            }
        }
    }
    EXPECT_GT(refused, 30U);
    EXPECT_GT(played, 30U);
}

TEST_F(Checkpoints, AMachineThatFailsEveryTickIsSavedOnceAndReplaysFromItsTail) {
    keepRing();
    Machine machine = MachineType(runtime(), makeSource("sentry.fsm.json", std::string(sentry))).create(hero);
    ASSERT_TRUE(machine.start());
    tick(2100);
    ASSERT_EQ(files.size(), 1U);
    const RecordedRunPtr tail = read(files[0]).runs.back();
    ASSERT_NE(tail->checkpoint, nullptr);
    const RehearsalResult result = replay(tail);
    EXPECT_EQ(transcript(*result.recorded), transcript(*tail));
    EXPECT_EQ(result.failures.size(), 1U);
    EXPECT_EQ(result.history.momentAfter(0).levels.at(0).stateTime, tail->startTime);
    EXPECT_THAT(result.history.momentAfter(0).levels.at(0).runningConcurrent, testing::ElementsAre(0));
}

TEST_F(Checkpoints, AMachineThatIsAlreadyRunningJoinsAndAnEditOfItGetsEachTicksOwnAnswers) {
    const std::string quiet = with(sentry, "while (true) { Wait(1); left -= 1 }", "Wait(8)");
    Machine machine = MachineType(runtime(), makeSource("sentry.fsm.json", quiet)).create(hero);
    ASSERT_TRUE(machine.start());
    tick(5);
    record();
    for (hero.hp = 100; hero.hp > 0; hero.hp -= 5) {
        tick(1);
    }
    const RecordedRunPtr joined = closeAndRead().at(0);
    EXPECT_EQ(joined->startTime, 8);
    Rehearsal rehearsal = asRecorded(joined);
    rehearsal.script = makeSource(
        "sentry.fsm.json", with(with(quiet, "< 50", "< 30"), "Hit(self, IntDivide(1, Max(left, 0)))", "self.hp"));
    rehearsal.machine = checkMachine(rehearsal.script, *rehearsal.library, {});
    rehearsal.traceCapacity = 1000;
    const MachineHistory history = rehearse(rehearsal).history;
    EXPECT_EQ(history.momentAfter(history.tickAt(20)).levels.at(0).state, "Calm");
    EXPECT_EQ(history.momentAfter(history.tickAt(21)).levels.at(0).state, "Wary");
}

TEST_F(Checkpoints, AnEditedMachineIsNotToldOfSomeoneWhoHasGone) {
    constexpr std::string_view text = R"~({"format": 1, "start": "Look", "states": [
        {"name": "Look", "transitions": [{"to": "Rest", "when": "Count(Near()) > 0"}]},
        {"name": "Rest", "transitions": [{"to": "Look", "when": "StateTime() > 8"}]}]})~";
    game.method("Near", [this] { return runtime().time() < 2 ? std::vector{&slime} : std::vector<Unit*>(); });
    record();
    Machine machine = MachineType(runtime(), makeSource("a.fsm.json", std::string(text))).create();
    ASSERT_TRUE(machine.start());
    tick(1);
    slime.retire();
    tick(12);
    Rehearsal rehearsal = asRecorded(closeAndRead().at(0));
    rehearsal.machine = checkMachine(makeSource("a.fsm.json", with(text, "> 8", "> 1")), *rehearsal.library, {});
    rehearsal.traceCapacity = 1000;
    const MachineHistory history = rehearse(rehearsal).history;
    EXPECT_EQ(history.momentAfter(history.tickAt(5)).levels.at(0).stateTime, 2);
    EXPECT_EQ(history.momentAfter(history.tickAt(5)).levels.at(0).state, "Look");
}

TEST_F(Checkpoints, LoadingAnEarlierClockLeavesAFileThatReads) {
    record();
    const std::string saved = *saveRuntime(runtime());
    Machine machine = MachineType(runtime(), makeSource("sentry.fsm.json", std::string(sentry))).create(hero);
    ASSERT_TRUE(machine.start());
    run("OnHit({ Hit(target, 1) })");
    tick(5);
    triggers.front()();
    ASSERT_TRUE(restoreRuntime(runtime(), saved));
    tick(2);
    triggers.front()();
    EXPECT_EQ(closeAndRead().size(), 3U);
}

} // namespace
} // namespace cantrip
