#include "tests/editor/simulation_fixture.h"

#include <QElapsedTimer>
#include <QStatusBar>
#include <QTest>

namespace cantrip {
namespace {

using Simulating = SimulationTest;

std::string machineWith(std::string_view state, std::string_view rest = {}) {
    return R"({"format": 1, "start": "A", "states": [{"name": "A", )" + std::string(state) + "}]" + std::string(rest) +
           '}';
}

TEST_F(Simulating, PlaysPausesTicksAndStops) {
    openMachine(sentry);
    EXPECT_FALSE(shows("simulationBar"));
    press("F5");
    ASSERT_SOON(debugger().sight() != nullptr && tickShown() > 3);
    EXPECT_EQ(lit(), "Patrol");
    EXPECT_THAT(marks().running, ElementsAre(MachinePart::concurrent(0)));
    click("sim.play.button");
    calm();
    const std::size_t paused = tickShown();
    QTest::qWait(60);
    EXPECT_EQ(tickShown(), paused);
    click("sim.tick.button");
    calm();
    EXPECT_EQ(tickShown(), paused + 1);
    EXPECT_THAT(label("simulationStatus"), HasSubstr("Paused"));
    EXPECT_EQ(find<QAbstractButton>("runStatus")->text(), "Paused");
    EXPECT_THAT(rows("liveBlackboard"), Contains("steps | " + std::to_string(paused + 2)));

    work("Shift+F5");
    EXPECT_EQ(lit(), "");
    EXPECT_THAT(output(), HasSubstr("gone"));
    EXPECT_THAT(rows("runList"), ElementsAre("Run in the studio", " guard"));
    click("sim.close.button");
    EXPECT_FALSE(shows("simulationBar"));
}

TEST_F(Simulating, TheSpeedIsChosenInTheBar) {
    openMachine(sentry);
    simulate();
    choose("simulationSpeed", "20×");
    QElapsedTimer clock;
    clock.start();
    press("Ctrl+P");
    // At the usual speed it can never get ahead of the clock.
    ASSERT_SOON(debugger().sight()->moment.time * 1000 > static_cast<double>(clock.elapsed()) + 500);
}

TEST_F(Simulating, EventsLightTheStackAndTheLastTransition) {
    openMachine(sentry);
    simulate();
    QTimer::singleShot(0, [this] { pick("eventMenu", "Stun"); });
    click("sim.events.button");
    EXPECT_THAT(window().statusBar()->currentMessage().toStdString(), HasSubstr("Sent Stun"));
    click("sim.tick.button");
    calm();
    EXPECT_EQ(tickShown(), 1U);
    EXPECT_EQ(lit(), "Stunned");
    EXPECT_THAT(marks().stack, ElementsAre(patrol));
    EXPECT_EQ(marks().lastTransition, anyToStunned);
    tick(8);
    EXPECT_EQ(lit(), "Patrol");
    EXPECT_THAT(marks().stack, IsEmpty());

    QTimer::singleShot(0, [this] { pick("eventMenu", "Hit…"); });
    click("sim.events.button");
    ASSERT_SOON(shows("eventDialog"));
    type("30 x\n");
    EXPECT_THAT(label("mistake"), HasSubstr("commas"));
    press("Backspace");
    work("Return");
    tick();
    EXPECT_THAT(rows("liveBlackboard"), Contains("hp | 70"));
    // The dialog remembers the arguments.
    send("Hit");
    tick();
    EXPECT_THAT(rows("liveBlackboard"), Contains("hp | 40"));
}

TEST_F(Simulating, VariablesChangeAndASubMachineIsLitInside) {
    openMachine(sentry);
    simulate();
    setVariable("hp", "much");
    EXPECT_THAT(window().statusBar()->currentMessage().toStdString(), HasSubstr("hp takes a whole number"));
    EXPECT_THAT(rows("liveBlackboard"), Contains("hp | 100"));
    setVariable("hp", "40");
    setVariable("alert", "");
    tick();
    EXPECT_EQ(lit(), "Fight");
    EXPECT_THAT(label("simulationStatus"), HasSubstr("Fight › Swing"));
    EXPECT_THAT(rows("liveBlackboard"), Contains("swings | 1"));

    doubleClick(&page().canvas(), pointOn(fight));
    rest();
    ASSERT_EQ(machine().name(), combatFile);
    EXPECT_EQ(lit(), "Swing");
    send("Parry");
    tick(2);
    EXPECT_EQ(lit(), "Block");
    setVariable("swings", "7");
    EXPECT_THAT(rows("liveBlackboard"), Contains("swings | 7"));
}

TEST_F(Simulating, EachTransitionSaysWhyItDidNotFire) {
    openMachine(sentry);
    simulate();
    setVariable("alert", "");
    tick();
    EXPECT_THAT(remarkOn(patrolToFight).brief.toStdString(), HasSubstr("100 < 50"));
    EXPECT_THAT(remarkOn(patrolToFight).detail.toStdString(), HasSubstr("alert"));
    EXPECT_THAT(remarkOn(anyToDead).brief.toStdString(), HasSubstr("100 <= 0"));
    EXPECT_THAT(remarkOn(anyToStunned).detail.toStdString(), HasSubstr("Stun"));

    work("Alt+1");
    page().canvas().setFocus();
    clickPart(patrolToFight);
    ASSERT_TRUE(shows("verdictExplanation"));
    EXPECT_THAT(rows("verdictList"), Contains(" 100 < 50"));
    EXPECT_THAT(rows("verdictList", RowRole::badge), testing::IsSupersetOf({" true", " false"}));
    clickRow("verdictList", "Dead");
    EXPECT_THAT(machine().selection(), ElementsAre(anyToDead));
}

TEST_F(Simulating, LoadingSaysWhatStartedOverAndWhatNoLongerMatches) {
    openMachine(sentry);
    simulate();
    send("Stun");
    tick();
    EXPECT_FALSE(enabled("sim.load"));
    click("sim.save.button");
    tick(10);
    ASSERT_EQ(lit(), "Patrol");
    std::string edited(sentry);
    for (std::size_t at = 0; (at = edited.find("alert")) != std::string::npos;) {
        edited.replace(at, 5, "awake");
    }
    machine().file().replaceAll(edited);
    calm();
    click("sim.load.button");
    calm();
    EXPECT_EQ(lit(), "Stunned");
    EXPECT_THAT(marks().stack, ElementsAre(patrol));
    EXPECT_THAT(output(), HasSubstr("Stunned.enter was waiting, and starts over."));
    EXPECT_THAT(output(), HasSubstr("alert"));
}

TEST_F(Simulating, AnEditPausesItAndPlayCarriesOnButMovingACardDoesNeither) {
    openMachine(sentry);
    simulate();
    setVariable("alert", "");
    setVariable("hp", "60");
    press("Ctrl+P");
    drag(&page().canvas(), pointOn(fight), pointOn(fight) + QPoint(30, 0));
    settle();
    ASSERT_NE(json(), sentry);
    EXPECT_TRUE(debugger().simulator.isPlaying());
    EXPECT_EQ(lit(), "Patrol");

    clickPart(patrolToFight);
    clickSlot("when");
    press("Ctrl+A");
    type("hp <");
    EXPECT_EQ(lit(), "");
    calm();
    EXPECT_THAT(label("simulationStatus"), HasSubstr("Edited"));
    work("Ctrl+P");
    EXPECT_FALSE(debugger().simulator.isPlaying());
    EXPECT_TRUE(shows("problemList"));
    type(" 70");
    calm();
    tick();
    EXPECT_EQ(lit(), "Fight");
    EXPECT_THAT(rows("liveBlackboard"), Contains("hp | 60"));
}

TEST_F(Simulating, CarryingOnFollowsRenamedStatesAndVariables) {
    openMachine(sentry);
    simulate();
    setVariable("hp", "60");
    send("Stun");
    tick();
    std::string edited(sentry);
    for (const auto& [from, to] : {std::pair{"Stunned", "Dazed"}, {"Patrol", "Walk"}, {"hp", "life"}}) {
        edited = QString::fromStdString(edited).replace(from, to).toStdString();
    }
    machine().file().replaceAll(edited);
    calm();
    tick();
    EXPECT_EQ(lit(), "Dazed");
    EXPECT_THAT(marks().stack, ElementsAre(patrol));
    EXPECT_THAT(rows("liveBlackboard"), Contains("life | 60"));
}

TEST_F(Simulating, ChangingTheLanguageAsksFirst) {
    openMachine(sentry);
    simulate();
    answerNextDialog("Cancel");
    trigger("view.language.zh");
    calm();
    EXPECT_TRUE(debugger().simulator.isActive());
    EXPECT_TRUE(window().findChild<QAction*>("view.language.en")->isChecked());
}

TEST_F(Simulating, TheCurrentStateStaysInViewAndTransitionsOfTwoStatesAreToldApart) {
    openMachine(
        R"({"format": 1, "start": "A", "layout": {"states": {"A": {"x": 0, "y": 0}, "B": {"x": 4000, "y": 3000}}},
        "states": [{"name": "A", "transitions": [{"to": "B", "on": "Go"}]},
                   {"name": "B", "transitions": [{"to": "A", "on": "Back"}]}]})");
    page().canvas().setZoom(1);
    simulate();
    send("Go");
    tick();
    EXPECT_THAT(rows("verdictList"), testing::UnorderedElementsAre("A → B", "B → A"));
    const auto isInView = [this] { return page().canvas().rect().contains(page().canvas().rectOf(*marks().current)); };
    ASSERT_SOON(isInView());
    const int width = page().canvas().width();
    window().resize(window().size() + QSize(500, 300));
    ASSERT_SOON(page().canvas().width() > width);
    page().canvas().reveal(MachinePart::state(0));
    window().resize(window().size() - QSize(100, 60));
    ASSERT_SOON(isInView());
}

TEST_F(Simulating, AsksForParametersAndResults) {
    openMachine(machineWith(R"j("enter": "Print(level + Gold(1))")j", R"(, "domain": "Skill")"));
    press("F5");
    ASSERT_SOON(shows("parameterDialog"));
    type("4\n");
    ASSERT_SOON(shows("answerDialog"));
    type("30\n");
    ASSERT_SOON(!debugger().runner.isRunning());
    calm();
    EXPECT_THAT(output(), HasSubstr("| 34\n"));
    EXPECT_THAT(output(), HasSubstr("Finished"));
}

TEST_F(Simulating, AsksForTheObjectsThatOnlyTheGameCanGive) {
    openMachine(machineWith(R"j("enter": "foe = ward; Print(foe.hp)")j",
                            R"(, "variables": [{"name": "foe", "type": "Unit"}, {"name": "ward", "type": "Unit"}])"));
    press("F5");
    ASSERT_SOON(shows("ward.hp"));
    EXPECT_FALSE(shows("foe.hp"));
    type("12\n");
    ASSERT_SOON(debugger().session.run());
    calm();
    EXPECT_THAT(output(), HasSubstr("| 12\n"));
    work("F6");
    EXPECT_THAT(output(), testing::AllOf(HasSubstr("Replaying"), HasSubstr("| 12\n")));
}

TEST_F(Simulating, AnObjectsFieldIsChangedLikeAVariableAndRecorded) {
    openMachine(R"({"format": 1, "domain": "Skill", "start": "A",
        "states": [{"name": "A", "transitions": [{"to": "B", "when": "target.hp == 7"}]},
                   {"name": "B", "transitions": [{"to": "A", "on": "Back"}]}]})");
    press("F5");
    ASSERT_SOON(shows("parameterDialog"));
    press("Return");
    ASSERT_SOON(debugger().simulator.isPlaying());
    work("Ctrl+P");
    setVariable("target.hp", "7");
    tick(2);
    EXPECT_EQ(lit(), "B");
    work("Shift+F4");
    EXPECT_EQ(lit(), "B");
    work("Shift+F4");
    EXPECT_EQ(lit(), "A");
}

TEST_F(Simulating, CancellingAQuestionStopsIt) {
    openMachine(machineWith(R"j("update": "Print(Gold(1))")j"));
    press("F5");
    ASSERT_SOON(shows("answerDialog"));
    work("Esc");
    EXPECT_FALSE(debugger().simulator.isActive());
    EXPECT_THAT(output(), HasSubstr("Stopped"));
}

TEST_F(Simulating, AFailureIsListedOnceAndLeadsToItsSlot) {
    openMachine(machineWith(R"j("update": "Print(At(List(), 3))")j"));
    simulate();
    tick(3);
    ASSERT_SOON(rows("outputList").size() == 2);
    work("Alt+4");
    press("End");
    work("Return");
    EXPECT_EQ(selectedText(), "At");
    work("Shift+F5");
    EXPECT_THAT(output(), HasSubstr("4 failures in all"));
}

TEST_F(Simulating, AnEndlessScriptCanBeStoppedOrClosed) {
    openMachine(machineWith(R"("update": "while (true) { }")"));
    press("F5");
    ASSERT_SOON(debugger().simulator.isPlaying());
    work("Shift+F5");
    EXPECT_FALSE(debugger().runner.isRunning());
    press("F5");
    ASSERT_SOON(debugger().simulator.isPlaying());
    launch();
    EXPECT_FALSE(debugger().runner.isRunning());
}

TEST_F(Simulating, OneThatIsUnderWayIsKeptWhenTheStudioCloses) {
    openMachine(sentry);
    press("F5");
    ASSERT_SOON(debugger().sight() != nullptr && tickShown() > 3);
    launch();
    openProject(guardFile);
    calm();
    work("Alt+6");
    clickRow("runList", "guard");
    calm();
    EXPECT_GT(debugger().session.run()->result.history.tickCount(), 3U);
}

TEST_F(Simulating, AMachineWithErrorsSaysWhyItDidNotRun) {
    openMachine(machineWith(R"("transitions": [{"to": "Nowhere"}])"));
    work("F5");
    EXPECT_FALSE(debugger().simulator.isActive());
    EXPECT_THAT(output(), HasSubstr("Nowhere"));
    EXPECT_THAT(output(), HasSubstr("The machine did not run"));
}

} // namespace
} // namespace cantrip
