#include "core/debug/run_comparison.h"
#include "core/debug/step_view.h"
#include "core/debug/stepping.h"
#include "core/debug/timeline.h"
#include "core/record/recording_file.h"
#include "tests/core/debug/machine_fixture.h"

namespace cantrip {
namespace {

using testing::ElementsAre;
using Simulations = SimulationTest;

constexpr std::string_view guard = R"~("start": "Patrol", "variables": [{"name": "hp", "type": "int", "value": 100}],
    "anyState": [{"to": "Stunned", "on": "Stun", "mode": "stacked"}],
    "concurrent": [{"name": "Bleed", "run": "Wait(3); hp -= 80"}],
    "states": [{"name": "Patrol", "transitions": [{"to": "Flee", "when": "hp < 30"}]},
               {"name": "Stunned", "enter": "Print('ow'); Wait(Argument(0))", "resume": "Print('still'); Wait(1)"},
               {"name": "Flee", "machine": "sub.fsm.json"}])~";
constexpr std::string_view running =
    R"~("start": "Run", "states": [{"name": "Run", "transitions": [{"to": "Run", "on": "Trip"}]}])~";

class Guard : public SimulationTest {
protected:
    Guard() {
        start(guard, running);
        EXPECT_TRUE(simulation->send("Stun", {1}));
        EXPECT_TRUE(simulation->send("Sneeze"));
        tick(6);
        Rehearsal again =
            asRecorded(readRecording(makeSource("a", writeRecording(std::vector{simulation->recording()}))).runs.at(0));
        again.traceCapacity = again.recordCapacity = 10'000;
        replayed = rehearse(again);
    }

    RehearsalResult replayed;
};

TEST_F(Guard, ItsTraceHasStatesTransitionsEventsAndScripts) {
    std::string text;
    writeTrace(TraceIndex(replayed.trace), Language::English, [&](std::string_view line) { text += line; });
    EXPECT_EQ(text, R"(       0  Patrol  [until 1]
       1    Stun(1)
       0  Bleed.run  [until 3]
       0    Wait(3)  [until 3]
       1  Patrol → Stunned
       1  Stunned(1)  [until 2]
       1    Stunned.enter  [until 2]
       1      Print("ow")
       1      Wait(1)  [until 2]
       1        Argument(0) => 1
       1    Sneeze  [nothing took it]
       2  Stunned → Patrol
       2  Patrol  [until 3]
       3    Patrol.transitions[0].when => true
       3  Patrol → Flee
       3  Flee  [unfinished, until 6]
       3    Run  [unfinished, until 6]
)");
}

TEST_F(Guard, EachTickAndEachStepKnowsWhereItStood) {
    const MachineHistory& history = replayed.history;
    ASSERT_EQ(history.tickCount(), 7U);
    const MachineLevel stunned = history.momentAfter(1).levels.at(0);
    EXPECT_EQ(stunned.state, "Stunned");
    EXPECT_THAT(stunned.stack, ElementsAre("Patrol"));
    EXPECT_EQ(stunned.lastTransition, (TransitionId{std::nullopt, 0}));
    EXPECT_THAT(stunned.runningConcurrent, ElementsAre(0));
    const MachineMoment last = history.momentAfter(history.tickAt(6.5));
    ASSERT_EQ(last.levels.size(), 2U);
    EXPECT_EQ(last.levels[1].document, "sub.fsm.json");
    EXPECT_EQ(last.levels[1].stateTime, 3);
    EXPECT_TRUE(last.levels[0].runningConcurrent.empty());

    const TraceIndex index(replayed.trace);
    const StepId inScript = runToCursor(index, 0, Direction::Forwards, {"main.fsm.json", "Stunned.enter"}, 1).value();
    EXPECT_EQ(history.momentAt(inScript).levels.at(0).state, "Stunned");
    EXPECT_EQ(viewAt(index, inScript).variables.at(0).text, "100");
    EXPECT_EQ(viewAt(index, index.stops().back()).stack.back().label, "Flee");
    EXPECT_EQ(history.momentAt(0).levels.at(0).state, "Patrol");
}

TEST_F(Guard, ItsTimelineHasALaneOfStatesForEachLevel) {
    const Timeline timeline(replayed.trace);
    std::vector<std::string> labels;
    std::ranges::transform(timeline.lanes(), std::back_inserter(labels), &TimelineLane::label);
    EXPECT_THAT(labels, ElementsAre("main", "sub", "", "Bleed", "enter"));
    EXPECT_EQ(timeline.endTime(), 6);
    std::vector<std::string> visits;
    for (const TimelineMark& mark : timeline.marks(0, 0, 6, 60)) {
        visits.push_back(replayed.trace.siteOf(mark.row).name + ' ' + std::to_string(mark.lastPixel));
    }
    EXPECT_THAT(visits, ElementsAre("Patrol 10", "Stunned 20", "Patrol 30", "Flee 59"));
}

TEST_F(Guard, AnEditShowsAsAChangeOfStates) {
    EXPECT_TRUE(compareRuns(simulation->recording(), replayed.recorded).differences.empty());
    std::string edited(guard);
    Rehearsal rehearsal = rehearsalOf(edited.replace(edited.find("Wait(3)"), 7, "Wait(5)"), running);
    rehearsal.replay = simulation->recording();
    EXPECT_EQ(compareRuns(rehearsal.replay, rehearse(rehearsal).recorded).firstDifference(Language::English),
              "The first difference is at 3 s: Entering Flee moves from 3 s to 5 s");
}

TEST_F(Simulations, LoadingSaysWhatStartedOverAndIsRecordedToo) {
    start(std::string(guard) + R"~(, "onStart": "SetGlobal('g', 7)", "onStop": "Print(GetGlobal('g'))")~", running);
    ASSERT_TRUE(simulation->send("Stun", {50}));
    ASSERT_TRUE(simulation->set(0, "hp", 200));
    tick(2);
    const SavedSimulation saved = *simulation->save();
    Simulation loaded(rehearsalOf(std::string(guard) + R"~(, "onStop": "Print(GetGlobal('g'))")~", running));
    const Result<LoadReport> report = loaded.load(saved);
    ASSERT_TRUE(report);
    EXPECT_THAT(report->startedOver,
                ElementsAre(SourceId{"main.fsm.json", "Stunned.resume"}, SourceId{"main.fsm.json", "Bleed.run"}));
    EXPECT_EQ(loaded.time(), 2);
    EXPECT_EQ(loaded.variables(0).at(0).value, Value(200));
    EXPECT_THAT(loaded.history().momentAfter(0).levels.at(0).stack, ElementsAre("Patrol"));
    loaded.tick();
    const RecordedRunPtr recorded = loaded.finish().recorded;
    EXPECT_THAT(printed, ElementsAre("ow", "still", "7"));
    Rehearsal again = asRecorded(recorded);
    again.recordCapacity = 1000;
    EXPECT_TRUE(compareRuns(recorded, rehearse(again).recorded).differences.empty());
}

TEST_F(Simulations, AFieldThatTheDesignerSetsIsReplayed) {
    start(R"~("start": "A", "concurrent": [{"name": "Side", "when": "false", "run": "1"}],
        "states": [{"name": "A", "transitions": [{"to": "B", "when": "self.hp < 30"}]}, {"name": "B", "enter": "Print(self.hp)"}])~");
    tick();
    EXPECT_FALSE(simulation->setField(0, "self", "hp", "low"));
    EXPECT_FALSE(simulation->setField(0, "self", "mana", 1));
    EXPECT_FALSE(simulation->setField(0, "other", "hp", 1));
    ASSERT_TRUE(simulation->setField(0, "self", "hp", 20));
    EXPECT_EQ(simulation->commonParameters().at(0).value.asRecord().fields.at(0).second, Value(20));
    tick();
    EXPECT_THAT(printed, ElementsAre("20"));
    Rehearsal again = asRecorded(simulation->recording());
    again.recordCapacity = again.traceCapacity = 1000;
    const RehearsalResult result = rehearse(again);
    EXPECT_TRUE(compareRuns(again.replay, result.recorded).differences.empty());
    EXPECT_EQ(TraceIndex(result.trace).children(noRow).size(), 3U)
        << "two states and a transition, which hold the rest";
}

TEST_F(Simulations, RefuseWhatDoesNotFitAndSayWhenTheyAreFull) {
    start(
        R"~("start": "A", "variables": [{"name": "n", "type": "int"}], "states": [{"name": "A", "update": "n += 1; Assert(n != 2)"}])~");
    EXPECT_FALSE(simulation->set(0, "n", "text"));
    EXPECT_FALSE(simulation->set(0, "m", 1));
    EXPECT_FALSE(simulation->set(1, "n", 1));
    tick(3);
    EXPECT_EQ(simulation->takeFailures().size(), 1U);
    EXPECT_TRUE(simulation->takeFailures().empty());
    int ticks = 0;
    for (; !simulation->isFull() && ticks < 10'000; ++ticks) {
        tick();
    }
    EXPECT_LT(ticks, 10'000);
    EXPECT_EQ(simulation->recording()->gap(), nullptr);
    EXPECT_EQ(simulation->trace().omitted(), 0U);
}

} // namespace
} // namespace cantrip
