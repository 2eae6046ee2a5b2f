#include "tests/core/record/replay_fixture.h"

namespace cantrip {
namespace {

class EditedReplay : public RecordingTest {
protected:
    EditedReplay() {
        game.method("Power", [](int tier) { return tier * 11; }).parameter("tier").returns({}, 1);
        game.method("Secret", [] { return 42; });
        game.method("Hit", [](Unit& unit, int amount) { unit.hp -= amount; });
        game.method("Fly", [this](const Completion<int>& done) { flying = done; });
        game.method("OnHit", [this](const Action<int>& then) { trigger = then; }).parameter("then").passes({"amount"});
    }

    /// The game calls back after one second and runs the trigger after two, in ticks of a quarter.
    RecordedRunPtr recordingOf(std::string text) {
        record();
        run(std::move(text));
        for (int tick = 1; tick <= 12; ++tick) {
            runtime().tick(0.25);
            tick == 4 ? flying(7) : tick == 8 ? void(trigger(5)) : void();
        }
        return closeAndRead().at(0);
    }

    static std::vector<AnswerSource> sourcesOfGameCalls(const Trace& trace) {
        std::vector<AnswerSource> sources;
        for (RowId row = 0; row < trace.rowCount(); ++row) {
            if (trace.siteOf(row).callsGame) {
                sources.push_back(trace.row(row).answeredBy);
            }
        }
        return sources;
    }

    Completion<int> flying;
    Action<int> trigger;
};

TEST_F(EditedReplay, AnswersComeFromTheRecordingThenStandInsThenExamples) {
    const RecordedRunPtr recorded = recordingOf("Print(Power(1), Power(2), Secret())");
    using enum AnswerSource;
    const RehearsalResult result = replay(
        recorded,
        "Print(Power(1), \" \", Power(3), \" \", Power(2), \" \", Secret(), Secret())\nstandin Secret() { return 0 }");
    EXPECT_EQ(takeLog(), "11 1 22 420");
    EXPECT_THAT(sourcesOfGameCalls(result.trace), testing::ElementsAre(Recorded, Example, Stale, Stale, StandIn));
    EXPECT_EQ(replay(recorded, "Secret() + Secret()").failures.at(0).diagnostic.code(), "no-stand-in");
}

TEST_F(EditedReplay, AWaitingCallTakesAsLongAsItDid) {
    const RecordedRunPtr recorded = recordingOf(R"(Print(Fly(), " at ", Time()))");
    replay(recorded, R"(Wait(1.5); Print(Fly(), " at ", Time()); Wait(4); Print(Time()))");
    EXPECT_EQ(takeLog(), "7 at 2.5|6.5");
}

TEST_F(EditedReplay, EditedTimersGetTheTicksThatTheyNeed) {
    const RecordedRunPtr recorded = recordingOf(R"(OnHit(Print("hit ", amount)); Wait(3))");
    replay(recorded, R"(OnHit(Print("hit ", amount * 2, " at ", Time())); Loop(3, 0.5, 1, Print(Time())))");
    EXPECT_EQ(takeLog(), "0.5|1.5|hit 10 at 2|2.5");
}

TEST_F(EditedReplay, AFieldThatTheEditSetsIsReadAsItWasSet) {
    const RecordedRunPtr recorded = recordingOf("target.hp -= 30; Print(target.hp)");
    replay(recorded, "target.hp -= 45; Print(target.hp, target.name)");
    EXPECT_EQ(takeLog(), "55slime");
}

TEST_F(EditedReplay, EditedParametersWinOverTheRecording) {
    const RecordedRunPtr recorded = recordingOf(R"(Print(target.hp, " ", self.hp, " ", level, target.name))");
    replay(recorded, {}, {{"level", 9}, {"target", Record{"Unit", {{"hp", 5}}}}});
    EXPECT_EQ(takeLog(), "5 100 9slime");
}

TEST_F(EditedReplay, ATraceShowsVariablesAndFieldsAtEachStep) {
    const Trace trace = replay(recordingOf("total = 0\nfor (i in Range(1, 3)) { let hp = target.hp; Hit(target, 10); "
                                           "total += i }\nPrint(target.hp)"))
                            .trace;
    std::vector<std::string> atHits;
    for (StepId step = 0; step < trace.stepCount(); ++step) {
        if (trace.siteOf(trace.step(step).row).name != "Hit" || trace.step(step).leaving) {
            continue;
        }
        std::string& state = atHits.emplace_back();
        for (const TracedVariable& variable : trace.variablesAt(step)) {
            state += variable.name + '=' + describe(variable.value.value().value) + ' ';
        }
        state += describe(trace.fieldsAt(trace.commonParameters().at(1).value.value().value.asRecord(), step)
                              .at(1)
                              .value.value()
                              .value);
    }
    EXPECT_THAT(atHits, testing::ElementsAre("hp=100 i=1 total=0 100", "hp=90 i=2 total=1 90"));
}

TEST_F(EditedReplay, ARunThatNeverEndedFailsAgain) {
    const RehearsalResult first = rehearse(
        {.library = std::make_shared<const Library>(std::make_shared<const Catalogue>(), std::vector<SourcePtr>()),
         .script = makeSource("test.pseudo", "Finally(Wait(601), Print(1))"),
         .dt = 1,
         .recordCapacity = 100});
    const RehearsalResult again = replay(read(writeRecording({&first.recorded, 1})).runs.at(0));
    EXPECT_EQ(again.failures.at(0).diagnostic.code(), "budget");
    EXPECT_EQ(transcript(*again.recorded), transcript(*first.recorded));
    EXPECT_EQ(takeLog(), "1");
}

TEST_F(EditedReplay, ARunWithNoGameIsRecordedAndRunsItsStandInsAgain) {
    Diagnostics problems;
    const std::string standIns = "\nstandin Hit(unit, amount) { Wait(1); unit.hp -= amount; Print(unit.hp) }";
    const RehearsalResult first = rehearse(
        {.library = std::make_shared<const Library>(game.bind(problems)->catalogue, std::vector<SourcePtr>()),
         .script = makeSource("test.pseudo", "Hit(target, RandomRange(1, 50) + Power(1)); target.hp" + standIns),
         .commonParameters = {{"target", Record{"Unit", {{"hp", 80}}}}},
         .seed = 5,
         .recordCapacity = 1000});
    const RecordedRunPtr recorded = read(writeRecording({&first.recorded, 1})).runs.at(0);
    const RehearsalResult again = replay(recorded);
    EXPECT_EQ(transcript(*again.recorded), transcript(*first.recorded));
    EXPECT_EQ(takeLog(), first.result);
    EXPECT_THAT(sourcesOfGameCalls(again.trace), testing::ElementsAre(AnswerSource::StandIn, AnswerSource::Example));
    const RehearsalResult edited =
        replay(recorded, "Hit(target, RandomRange(1, 50) + Power(1) + 10); target.hp" + standIns);
    EXPECT_EQ(std::stoi(edited.result.value()), std::stoi(first.result.value()) - 10);
}

} // namespace
} // namespace cantrip
