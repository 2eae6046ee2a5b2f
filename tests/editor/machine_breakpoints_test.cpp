#include "tests/editor/simulation_fixture.h"

#include <QApplication>
#include <QTest>

namespace cantrip {
namespace {

using MachineBreakpoints = SimulationTest;

TEST_F(MachineBreakpoints, OnAStateAndATransitionPauseASimulationAndWorkBothWays) {
    openMachine(sentry);
    clickPart(stunned);
    work("F9");
    const QPoint point = pointOn(patrolToFight);
    QContextMenuEvent request(QContextMenuEvent::Mouse, point, page().canvas().mapToGlobal(point));
    QApplication::sendEvent(&page().canvas(), &request);
    pick("graphMenu", "Break Here");
    EXPECT_THAT(marks().breakpoints, ElementsAre(stunned, patrolToFight));
    EXPECT_THAT(rows("breakpointList"), ElementsAre("Stunned", "Patrol → Fight"));

    simulate();
    tick(2);
    send("Stun");
    setVariable("alert", "");
    setVariable("hp", "10");
    const auto playOn = [this] {
        press("F8");
        ASSERT_SOON(!debugger().simulator.isPlaying());
        calm();
        EXPECT_THAT(label("simulationStatus"), HasSubstr("Breakpoint"));
    };
    playOn();
    EXPECT_EQ(tickShown(), 3U);
    EXPECT_THAT(machine().selection(), ElementsAre(stunned));
    playOn();
    EXPECT_THAT(machine().selection(), ElementsAre(patrolToFight));
    work("Shift+F8");
    EXPECT_EQ(tickShown(), 3U);
    work("F8");
    EXPECT_THAT(machine().selection(), ElementsAre(patrolToFight));
    EXPECT_FALSE(debugger().simulator.isPlaying());
}

TEST_F(MachineBreakpoints, OnALineWithAConditionPausesInItsSlot) {
    openMachine(sentry);
    clickPart(patrol);
    clickSlot("update");
    press("Ctrl+End");
    inNextDialog([this] { type("steps == 7\n"); });
    work("Ctrl+B");
    EXPECT_THAT(rows("breakpointList"), ElementsAre("Patrol.update:2"));
    press("F5");
    ASSERT_SOON(debugger().session.step());
    calm();
    EXPECT_EQ(tickShown(), 6U);
    EXPECT_THAT(marked(Mark::Call), ElementsAre(HasSubstr("Vector(Max(steps, 0), 0, 0)")));
    EXPECT_THAT(rows("valueTree"), testing::IsSupersetOf({"Blackboard | ", " steps | 7"}));
}

TEST_F(MachineBreakpoints, OnATransitionWithNoTargetPausesAsItTakesItsEvent) {
    openMachine(sentry);
    clickPart(MachinePart::transition(MachinePart::anyState(), 2));
    work("F9");
    simulate();
    send("Hit", "5");
    press("F8");
    ASSERT_SOON(debugger().session.step());
    EXPECT_EQ(tickShown(), 1U);
}

TEST_F(MachineBreakpoints, OnAFinalStatePausesBeforeTheSimulationEnds) {
    openMachine(sentry);
    clickPart(dead);
    work("F9");
    simulate();
    setVariable("hp", "0");
    tick();
    EXPECT_EQ(lit(), "Dead");
    press("F8");
    ASSERT_SOON(!debugger().simulator.isActive());
    EXPECT_THAT(output(), HasSubstr("Finished"));
}

TEST_F(MachineBreakpoints, FollowRenamingDeletingUndoAndARestart) {
    openMachine(sentry);
    clickPart(patrolToFight);
    press("F9");
    clickPart(anyToStunned);
    press("F9");
    clickPart(patrol);
    press("F9");
    press("F2");
    type("Walk\n");
    EXPECT_THAT(rows("breakpointList"), ElementsAre("Walk → Fight", "Any State → Stunned", "Walk"));
    clickPart(fight);
    press("Del");
    EXPECT_THAT(rows("breakpointList"), ElementsAre("Any State → Stunned", "Walk"));
    press("Ctrl+Z");
    EXPECT_THAT(rows("breakpointList"), ElementsAre("Walk → Fight", "Any State → Stunned", "Walk"));
    work("Ctrl+S");

    launch();
    std::string changed = read(guardFile);
    changed.insert(changed.find(R"({"to": "Dead")"), R"({"to": "Fight", "on": "Alarm"}, )");
    openMachine(changed);
    EXPECT_THAT(rows("breakpointList"), ElementsAre("Walk → Fight", "Any State → Stunned", "Walk"));
    work("Alt+8");
    clickRow("breakpointList", "Any State → Stunned");
    EXPECT_THAT(machine().selection(), ElementsAre(MachinePart::transition(MachinePart::anyState(), 2)));

    work("Ctrl+W");
    std::filesystem::rename(scratch / "keep" / guardFile, scratch / "keep/ai/sentry.fsm.json");
    studio->workspace().refresh();
    calm();
    EXPECT_THAT(rows("breakpointList", RowRole::detail), testing::Each("in sentry"));
}

} // namespace
} // namespace cantrip
