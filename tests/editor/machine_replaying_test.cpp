#include "tests/editor/simulation_fixture.h"

#include <QTest>

namespace cantrip {
namespace {

class MachineRecordings : public SimulationTest {
protected:
    /// Patrols for 3 ticks, drops an event, is stunned, patrols again and fights from tick 15.
    void playAFight() {
        openMachine(sentry);
        simulate();
        tick(2);
        send("Dance");
        tick();
        send("Stun");
        tick(11);
        setVariable("alert", "");
        send("Hit", "60");
        tick(3);
        ASSERT_EQ(lit(), "Fight");
    }

    void replaceInFile(std::string_view from, std::string_view to) {
        std::string edited = json();
        machine().file().replaceAll(edited.replace(edited.find(from), from.size(), to));
        calm();
    }

    void openLatestRun() {
        work("Alt+6");
        clickRow("runList", "guard");
        calm();
    }
};

TEST_F(MachineRecordings, APausedSimulationGoesIntoItsPastAndComesBack) {
    playAFight();
    work("Shift+F4");
    EXPECT_EQ(tickShown(), 16U);
    EXPECT_THAT(label("simulationStatus"), HasSubstr("Looking back"));
    work("Alt+5");
    scrubTo(6.5 / 60);
    EXPECT_EQ(tickShown(), 6U);
    EXPECT_EQ(lit(), "Stunned");
    EXPECT_THAT(marks().stack, ElementsAre(patrol));
    EXPECT_THAT(rows("liveBlackboard"), Contains("hp | 100"));
    EXPECT_THAT(remarkOn(anyToDead).brief.toStdString(), HasSubstr("100 <= 0"));
    for (int back = 0; back < 3; ++back) {
        work("Left");
    }
    EXPECT_EQ(lit(), "Patrol");
    press("Ctrl+P");
    EXPECT_EQ(lit(), "Fight");
    ASSERT_SOON(tickShown() > 17);
}

TEST_F(MachineRecordings, AfterATickAWatchReadsTheBlackboardWhereverTheLastStepWas) {
    write("modules/rules.pseudo", "function Rest() { let hp = 1; Wait(50) }\n");
    openMachine(R"j({"format": 1, "start": "A", "variables": [{"name": "hp", "type": "int", "value": 9}],
                     "states": [{"name": "A", "enter": "Rest()"}]})j");
    simulate();
    tick(3);
    work("Shift+F4");
    work("Ctrl+Shift+W");
    type("hp + 1\n");
    calm();
    EXPECT_THAT(rows("valueTree"), testing::IsSupersetOf({" hp + 1 | 10", " hp | 9"}));
    EXPECT_THAT(rows("callStack"), ElementsAre("A"));
}

TEST_F(MachineRecordings, TheTraceTellsTheStoryAndSteppingEntersTheSlots) {
    playAFight();
    work("Shift+F5");
    openLatestRun();
    EXPECT_EQ(lit(), "Patrol");
    const std::vector<std::string> story = rows("traceTree");
    EXPECT_THAT(story, Contains(testing::AllOf(HasSubstr("Dance"), HasSubstr("dropped"))));
    EXPECT_THAT(story, Contains(HasSubstr("Patrol → Fight")));
    EXPECT_THAT(story, Contains(HasSubstr(" 7 tests and updates")));
    clickRow("traceTree", "Max");
    calm();
    EXPECT_EQ(tabs().currentScript(), (SourceId{guardFile, "Patrol.update"}));
    EXPECT_THAT(marked(Mark::Call), ElementsAre("Max(steps, 0)"));
    work("F11");
    EXPECT_THAT(editor().runMarks().notes, Contains(testing::Field(&CodeNote::text, "1")));
    clickRow("traceTree", "Swing");
    calm();
    EXPECT_EQ(machine().name(), combatFile);
}

TEST_F(MachineRecordings, ARunOfAnotherTextOpensReadOnlyAndDebugRunShowsTheChange) {
    playAFight();
    work("Shift+F5");
    replaceInFile("hp < 50", "hp < 20");
    openLatestRun();
    EXPECT_TRUE(machine().isFrozen());
    EXPECT_EQ(json(), sentry);
    EXPECT_EQ(lit(), "Patrol");
    click("sim.close.button");
    EXPECT_FALSE(machine().isFrozen());
    openLatestRun();
    click("openTodays");
    EXPECT_FALSE(machine().isFrozen());
    EXPECT_EQ(lit(), "");
    EXPECT_THAT(marks().remarks, IsEmpty());

    work("F6");
    EXPECT_TRUE(shows("changeList"));
    EXPECT_THAT(rows("changeList"), Contains(HasSubstr("Fight")));
    EXPECT_FALSE(machine().isFrozen());
}

TEST_F(MachineRecordings, OneIsKeptAsATestWhichNoticesAnEdit) {
    playAFight();
    work("Alt+5");
    click("tests.keep.button");
    calm();
    EXPECT_THAT(rows("testList"), ElementsAre(HasSubstr("guard")));
    ASSERT_EQ(debugger().tests.report()->results.front().outcome, TestResult::Outcome::Passed);
    replaceInFile("hp < 50", "hp < 20");
    work("Ctrl+T");
    EXPECT_EQ(debugger().tests.report()->results.front().outcome, TestResult::Outcome::Differs);
}

} // namespace
} // namespace cantrip
