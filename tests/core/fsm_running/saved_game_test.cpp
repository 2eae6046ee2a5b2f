#include "tests/core/fsm_running/machine_fixture.h"

namespace cantrip {
namespace {

using testing::HasSubstr;

constexpr std::string_view quest = R"json("start": "Give", "onStart": "Print('accepted')",
    "variables": [{"name": "foe", "type": "Unit"}, {"name": "kills", "type": "int"}],
    "concurrent": [{"name": "Once", "run": "Print('once')"}, {"name": "Clock", "run": "Wait(50); Print('clock')"}],
    "anyState": [{"to": "Talk", "on": "Talk", "mode": "stacked"}],
    "states": [{"name": "Give", "enter": "Print('item')", "transitions": [{"to": "Hunt", "on": "Go"}]},
        {"name": "Hunt", "enter": "Print('hunt ', Argument(0))", "machine": "sub.fsm.json"},
        {"name": "Talk", "enter": "Print('hello'); Wait(3)", "resume": "Print('as I said'); Wait(1)"}])json";
constexpr std::string_view hunt =
    R"json("start": "Track", "variables": [{"name": "kills", "type": "int"}, {"name": "steps", "type": "int"}],
    "states": [{"name": "Track", "enter": "Print('track')", "update": "steps += 1; kills += 1; Print(steps, '/', kills, '/', StateTime())"}])json";

class SavedGame : public MachineTest {
protected:
    /// Into a new runtime, as after a restart.
    Restored reload(std::string_view members = quest) {
        const std::string world = *saveRuntime(runtime(), ids);
        const std::string saved = *saveMachine(machine, ids);
        owned.reset();
        EXPECT_TRUE(restoreRuntime(runtime(), world, ids));
        machine = create(members, hunt);
        log.clear();
        return *restoreMachine(machine, saved, ids);
    }

    ObjectIds ids{[this](const GameObject& object) { return &object == &slime ? 77U : 78U; },
                  [this](std::string_view, std::uint64_t id) { return id == 77 ? runtime().valueOf(slime) : Value(); }};
};

TEST_F(SavedGame, NothingThatHadEndedIsRepeated) {
    start(quest, hunt);
    machine.blackboard().set("foe", &slime);
    tick(2);
    EXPECT_TRUE(machine.send("Go", "wolves"));
    const Restored restored = reload();
    EXPECT_EQ(takeLog(), "");
    EXPECT_THAT(restored.startedOver, testing::ElementsAre(SourceId{"main.fsm.json", "Clock.run"}));
    EXPECT_TRUE(restored.mismatches.empty());
    EXPECT_EQ(machine.stateTime(), 2);
    EXPECT_EQ(machine.blackboard().get<Unit*>("foe", nullptr), &slime);
    EXPECT_EQ(tick(2), "hunt wolves|track|1/1/0|2/2/1");
    reload();
    EXPECT_EQ(tick(), "3/3/2");
    EXPECT_EQ(machine.blackboard().get("kills", 0), 3);
}

TEST_F(SavedGame, ResumeReplacesAWaitingEnterAndTheStackSurvives) {
    start(quest, hunt);
    EXPECT_TRUE(machine.changeState("Hunt", "boars"));
    EXPECT_TRUE(machine.send("Talk"));
    tick();
    EXPECT_EQ(reload().startedOver.at(0).part, "Talk.resume");
    EXPECT_EQ(tick(), "as I said|hunt boars|track|1/2/0");
}

TEST_F(SavedGame, WhatNoLongerMatchesIsReported) {
    start(quest, hunt);
    machine.blackboard().set("foe", &hero);
    const Restored restored =
        reload(R"json("start": "New", "onStart": "Print('accepted')", "variables": [{"name": "foe", "type": "Unit"}],
        "states": [{"name": "New", "enter": "Print('new')", "update": "Wait(9)"}])json");
    std::string reasons;
    for (const Refusal& mismatch : restored.mismatches) {
        reasons += mismatch.text(Language::English);
    }
    EXPECT_THAT(reasons,
                testing::AllOf(HasSubstr("state Give"), HasSubstr("kills"), HasSubstr("Clock"), HasSubstr("id 78")));
    EXPECT_EQ(takeLog(), "new");
}

TEST_F(SavedGame, NothingThatWasSetAfterTheSaveIsLeft) {
    start(R"json("start": "A", "states": [{"name": "A", "update": "Wait(9)"}])json");
    const std::string saved = *saveMachine(machine);
    machine = create(R"json("start": "A", "variables": [{"name": "gold", "type": "int", "value": 3}],
        "states": [{"name": "A", "update": "Wait(9)"}])json");
    machine.blackboard().set("bossDead", true);
    machine.blackboard().set("gold", 50);
    ASSERT_TRUE(restoreMachine(machine, saved));
    EXPECT_THAT(machine.blackboard().names(), testing::ElementsAre("gold"));
    EXPECT_EQ(machine.blackboard().get("gold", 0), 3);
}

TEST_F(SavedGame, TheClockGlobalsAndRandomStateGoOn) {
    start(quest, hunt);
    run(R"(SetGlobal("seen", List(1.5, target, Element.Ice)); RandomRange(0, 9))");
    tick(3);
    const std::string world = *saveRuntime(runtime(), ids);
    const std::string check =
        R"(Print(Time(), At(GetGlobal("seen"), 1).name, At(GetGlobal("seen"), 2), RandomRange(0, 1000000)))";
    const std::string expected = outputOf(check);
    owned.reset();
    EXPECT_TRUE(restoreRuntime(runtime(), world, ids));
    EXPECT_EQ(outputOf(check), expected);
    EXPECT_THAT(expected, testing::StartsWith("3slimeIce"));
}

TEST_F(SavedGame, WhatCouldNotComeBackIsRefused) {
    start(quest, hunt);
    const std::string saved = *saveMachine(machine, ids);
    EXPECT_THAT(whyNot(restoreMachine(machine, saved)), HasSubstr("already running"));
    machine.blackboard().set("foe", &slime);
    EXPECT_THAT(whyNot(saveMachine(machine)), HasSubstr("foe"));
    run(R"(SetGlobal("later", NewAction()))");
    EXPECT_THAT(whyNot(saveRuntime(runtime(), ids)), HasSubstr("later holds a block"));
    machine.stop();
    EXPECT_THAT(whyNot(restoreMachine(machine, saved.substr(0, 40))), HasSubstr("damaged"));
    EXPECT_THAT(whyNot(restoreMachine(machine, R"({"format": 2, "is": "machine"})")), HasSubstr("newer"));
    EXPECT_FALSE(machine.isRunning());
}

} // namespace
} // namespace cantrip
