// Why a transition did not fire.
#include "tests/core/debug/machine_fixture.h"

namespace cantrip {
namespace {

using testing::ElementsAre;
using Verdicts = SimulationTest;

TEST_F(Verdicts, GiveTheValueOfEachPartOfACondition) {
    start(
        R"~("start": "A", "variables": [{"name": "hp", "type": "int", "value": 80}, {"name": "angry", "type": "bool"}],
        "states": [{"name": "A", "transitions": [{"to": "A", "when": "not angry and (hp < 30 or Abs(hp) > 90) and hp > 0"}]}])~");
    tick();
    ASSERT_THAT(briefs(), ElementsAre("80 < 30 is false"));
    EXPECT_EQ(verdicts()[0].explanation.english,
              "Its condition was false.\nangry is false\nhp < 30 is false:  80 < 30\n"
              "Abs(hp) > 90 is false:  80 > 90\nhp > 0 was not worked out");
    EXPECT_EQ(verdicts()[0].brief.chinese, "80 < 30 为假");
    ASSERT_TRUE(simulation->set(0, "angry", true));
    tick();
    EXPECT_THAT(briefs(), ElementsAre("angry is true"));
    EXPECT_EQ(simulation->history().verdicts("main.fsm.json", 1).at(0).brief.english, "80 < 30 is false");
}

TEST_F(Verdicts, TellOutrankedFromNoEventAndNotFinished) {
    start(R"~("start": "A", "variables": [{"name": "n", "type": "int"}],
        "anyState": [{"to": "B", "when": "n == 2"}, {"on": "Hit", "do": "n = Argument(0)"}],
        "states": [{"name": "A", "enter": "Wait(99)", "transitions": [{"to": "B"}, {"to": "C", "when": "n == 1"},
                                                                      {"to": "B", "when": "1 / n > 0"}, {"to": "B", "on": "Hit"}]},
                   {"name": "B", "final": true, "update": "n += 0"}, {"name": "C", "transitions": [{"to": "A", "when": "true"}]}])~");
    tick();
    EXPECT_THAT(briefs(), ElementsAre("0 == 2 is false", "no Hit", "not finished", "0 == 1 is false",
                                      "condition failed", "no Hit"));
    ASSERT_TRUE(simulation->send("Hit", {1}));
    tick();
    EXPECT_THAT(briefs(), ElementsAre("1 == 2 is false", "took Hit", "not finished", "fired", "outranked by 2",
                                      "outranked by Any State", "not tested yet"));
    const std::span<const TraceSite> sites = simulation->trace().sites();
    EXPECT_EQ(std::ranges::count(sites, "anyState[1]", [](const TraceSite& each) { return each.source->id().part; }),
              1);
    ASSERT_TRUE(simulation->set(0, "n", 2));
    tick();
    EXPECT_THAT(briefs(), ElementsAre("fired", "no Hit", "outranked by Any State"));
    tick();
    EXPECT_THAT(briefs(), ElementsAre("final state", "final state"));
}

TEST_F(Verdicts, SayWhenAnEventLedOutOfTheStateFirst) {
    start(
        R"~("start": "A", "states": [{"name": "A", "transitions": [{"to": "B", "when": "false"}, {"to": "B", "on": "Go"}]},
                                     {"name": "B", "update": "1"}])~");
    ASSERT_TRUE(simulation->send("Go"));
    tick();
    EXPECT_THAT(briefs(), ElementsAre("state left first", "fired"));
}

TEST_F(Verdicts, SayWhenAStateIsNotOpenOrAlreadyCurrent) {
    start(
        R"~("start": "A", "anyState": [{"to": "A", "when": "true"}, {"to": "B", "when": "StateTime() > 9"}],
        "states": [{"name": "A", "check": "manually", "machine": "sub.fsm.json", "transitions": [{"to": "B", "when": "true"}, {"to": "B", "on": "Go"}]},
                   {"name": "B"}])~",
        R"~("start": "In", "states": [{"name": "In", "check": "afterFinished", "enter": "Wait(9)", "transitions": [{"to": "In", "when": "true"}]}])~");
    ASSERT_TRUE(simulation->send("Go"));
    tick();
    EXPECT_THAT(briefs(), ElementsAre("already in A", "outranked by 1", "not open", "not open"));
    EXPECT_THAT(verdicts()[2].explanation.english, testing::HasSubstr("CheckTransitions()"));
    EXPECT_THAT(verdicts("sub.fsm.json").at(0).explanation.english, testing::HasSubstr("after it has finished"));
    EXPECT_TRUE(verdicts("other.fsm.json").empty());
}

} // namespace
} // namespace cantrip
