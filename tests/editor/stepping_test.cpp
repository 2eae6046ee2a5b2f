#include "editor/debugger/timeline_view.h"
#include "tests/editor/debugger_fixture.h"

#include <QComboBox>
#include <QTest>

namespace cantrip {
namespace {

using Stepping = DebuggerTest;
using Breaking = DebuggerTest;

constexpr std::string_view loop = "n = 0\nwhile (n < 5) {\n    n += 1\n    Damage(target, n * 10)\n    Wait(1)\n}\n";

TEST_F(Stepping, BreakInANestedArgumentStepBackEditANumberDebugRunAndSeeTheDifference) {
    openScript("Damage(target, Max(Roll(), Min(30, 99)))\n");
    EXPECT_FALSE(enabled("debug.run"));
    EXPECT_THAT(label("debugObstacle"), HasSubstr("needs a recorded run"));
    clickCode("in(30");
    work("Shift+F9");
    run();
    EXPECT_EQ(current(), "Min(30, 99)");
    EXPECT_THAT(status(), HasSubstr("Breakpoint, hit 1"));
    EXPECT_THAT(rows("callStack"), ElementsAre(HasSubstr("Min("), HasSubstr("Max("), HasSubstr("Damage(")));
    EXPECT_TRUE(shows("valueTree"));
    EXPECT_THAT(notes(), ElementsAre("Roll(): 4"));

    work("Shift+F11");
    EXPECT_EQ(status(), "After Roll()");
    work("Shift+F11");
    EXPECT_EQ(current(), "Roll()");
    EXPECT_THAT(notes(), IsEmpty());

    replace("30", "45");
    EXPECT_EQ(current(), "");
    EXPECT_EQ(label("debugObstacle"), "");
    click("debugButton");
    rest();
    EXPECT_EQ(current(), "Min(45, 99)");
    EXPECT_TRUE(shows("changeList"));
    EXPECT_EQ(label("changesSummary"), "1 difference from the recording");
    EXPECT_THAT(rows("changeList"), Contains("0.00 s | Damage(Unit#1, 30) | Damage(Unit#1, 45) | Damage 30 → 45"));
}

TEST_F(Stepping, GoesOverIntoOutAndToTheCursorBothWays) {
    openScript("Say(\"a\")\nPrint(Half(2))\nSay(\"b\")\nSay(\"c\")\n");
    run();
    EXPECT_EQ(current(), "");
    const auto after = [&](const char* keys) {
        work(keys);
        return current();
    };
    EXPECT_EQ(after("F10"), "Say(\"a\")");
    EXPECT_FALSE(enabled("step.intoBack"));
    EXPECT_EQ(after("F10"), "Print(Half(2))");
    EXPECT_EQ(after("F11"), "Half(2)");
    EXPECT_THAT(after("F11"), HasSubstr("1 / n"));
    EXPECT_THAT(title(), HasSubstr("rules.pseudo"));
    EXPECT_THAT(rows("valueTree"), Contains(" n | 2"));
    clickRow("callStack", "Print");
    ASSERT_SOON(current() == "Print(Half(2))");
    EXPECT_THAT(rows("valueTree"), Not(Contains(" n | 2")));
    EXPECT_EQ(after("F12"), "Half(2)");
    EXPECT_THAT(notes(), ElementsAre("Half(2): 0.5"));
    EXPECT_EQ(after("Shift+F12"), "Print(Half(2))");
    EXPECT_EQ(after("Shift+F10"), "Say(\"a\")");

    clickCode("\"c\"");
    EXPECT_EQ(after("F7"), "Say(\"c\")");
    clickCode("\"b\"");
    EXPECT_EQ(after("F7"), "Say(\"c\")");
    EXPECT_EQ(after("Shift+F7"), "Say(\"b\")");
    press("Ctrl+F");
    editor().setFocus();
    EXPECT_EQ(after("Esc"), "Say(\"b\")");
    EXPECT_FALSE(shows("findBar"));
    EXPECT_EQ(after("Esc"), "");
}

TEST_F(Stepping, TheTreeIsSearchedAndLinkedWithTheScriptBothWays) {
    openScript(loop);
    run();
    clickCode("ait(1)");
    EXPECT_EQ(find<PanelView>("traceTree")->currentIndex().data(), "Wait");
    press("Ctrl+Alt+K");
    type("damage");
    ASSERT_SOON(label("traceMatches") == "1 of 5");
    press("Return");
    EXPECT_EQ(current(), "Damage(target, n * 10)");
    EXPECT_THAT(rows("valueTree"), Contains(" n | 2"));
    press("Shift+Return");
    press("Shift+Return");
    EXPECT_EQ(label("traceMatches"), "5 of 5");
    type("x");
    ASSERT_SOON(label("traceMatches") == "No matches");
}

TEST_F(Stepping, TheTimelineHasALaneForEachBranchAndScrubs) {
    openScript("Parallel({ Wait(1); Say(\"a\") }, { Wait(3); Say(\"b\") })\nWait(1)\n");
    run();
    auto* timeline = find<TimelineView>("timeline");
    ASSERT_EQ(debugger().session.run()->timeline.lanes().size(), 3);
    QTest::mouseClick(timeline->viewport(), Qt::LeftButton, {}, timeline->pointOf(1, 1));
    EXPECT_EQ(current(), "Say(\"a\")");

    const auto dragTo = [&](double time) {
        const QPoint point = timeline->pointOf(0, time);
        QMouseEvent move(QEvent::MouseMove, point, point, Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(timeline->viewport(), &move);
        return debugger().session.view().time;
    };
    QTest::mousePress(timeline->viewport(), Qt::LeftButton, {}, timeline->pointOf(0, 0.5));
    EXPECT_NEAR(dragTo(3.5), 3, 0.02);
    EXPECT_NEAR(dragTo(2), 1, 0.02);
    QTest::mouseRelease(timeline->viewport(), Qt::LeftButton);
    const QPoint wait = timeline->pointOf(0, 3.9);
    EXPECT_NE(timeline->viewport()->grab().toImage().pixelColor(wait), studio->theme().color(Tone::Editor));
}

TEST_F(Stepping, ShowsFieldsWatchesAndWhatMadeAConditionFalse) {
    openScript("if (level > 1 and target.hp < 30) { Say(\"low\") }\nSay(\"done\")\n");
    clickMarginAt("Say(\"done");
    run();
    EXPECT_THAT(marked(Mark::Deciding), ElementsAre("target.hp < 30"));
    EXPECT_THAT(notes(), ElementsAre("target.hp < 30: 80 < 30 is false"));
    EXPECT_THAT(rows("valueTree"), Contains("  hp | 80"));

    press("Ctrl+Shift+W");
    type("target.hp + level\n\"<b>\" + nothing\n");
    rest();
    work("F11");
    EXPECT_THAT(rows("valueTree"), testing::IsSupersetOf({" target.hp + level | 83", "  hp | 80"}));
    EXPECT_THAT(rows("valueTree", RowRole::detail), Contains(HasSubstr("nothing")));
    clickRow("valueTree", "\"<b>");
    work("Del");
    launch();
    openProject();
    EXPECT_THAT(debugger().marks.watches(), ElementsAre("target.hp + level"));
}

TEST_F(Stepping, AFailureOpensAtTheFailingCall) {
    openScript("Say(\"a\")\nPrint(Max(1, Sqrt(-level)))\nSay(\"b\")\n");
    run();
    EXPECT_EQ(current(), "Sqrt(-level)");
    EXPECT_THAT(notes(), Contains(HasSubstr(status())));
    EXPECT_THAT(status(), HasSubstr("Sqrt"));
}

TEST_F(Breaking, ConditionsAndHitCountsPauseAtTheSameStopsBothWays) {
    openScript(loop);
    clickCode("amage");
    inNextDialog([&] { type("n % 2 == 1\n"); });
    work("Ctrl+B");
    run();
    const auto nAfter = [&](const char* keys) {
        work(keys);
        return rowWith("valueTree", "n").siblingAtColumn(1).data().toInt();
    };
    EXPECT_EQ(nAfter("F8"), 3);
    EXPECT_EQ(nAfter("F8"), 5);
    EXPECT_EQ(nAfter("Shift+F8"), 3);
    EXPECT_THAT(rows("breakpointList", RowRole::badge), ElementsAre("3 hits"));

    press("Alt+8");
    inNextDialog([&] {
        find<QComboBox>("breakRule")->setFocus();
        press("Down");
        fill("breakCount", "3\n");
    });
    clickRow("breakpointList", "a:4", true);
    EXPECT_EQ(nAfter("F6"), 5);
    EXPECT_THAT(rows("breakpointList", RowRole::detail), ElementsAre("if n % 2 == 1, hit 3"));
    trigger("breakpoint.switch");
    work("F6");
    EXPECT_THAT(status(), HasSubstr("The end"));
}

TEST_F(Breaking, OnAMethodPausesAtAnyOfItsNamesAndReadsItsArguments) {
    openScript("Damage(target, 1)\n伤害(target, 20)\n");
    inNextDialog([&] {
        fill("breakMethod", "Nope\n");
        ASSERT_SOON(shows("mistake"));
        fill("breakCondition", "amount > 5");
        find<QWidget>("breakMethod")->setProperty("text", "Damage");
        press("Return");
    });
    work("Ctrl+Shift+B");
    run();
    EXPECT_EQ(current(), "伤害(target, 20)");
}

TEST_F(Breaking, AConditionThatCannotBeWorkedOutPausesAndSaysWhy) {
    openScript("Say(\"a\")\n");
    inNextDialog([&] { type("nothing > 1\n"); });
    work("Ctrl+B");
    run();
    EXPECT_THAT(status(), testing::AllOf(HasSubstr("cannot be worked out"), HasSubstr("nothing")));
    EXPECT_THAT(rows("breakpointList", RowRole::badge), ElementsAre("error"));
}

TEST_F(Breaking, FollowsEditsReloadsAndRenamesAndSurvivesARestart) {
    openScript("Say(\"a\")\nSay(\"b\")\nSay(\"c\")\n");
    clickMarginAt("\"a\"");
    clickMarginAt("\"b\"");
    clickMarginAt("\"a\"");
    EXPECT_THAT(rows("breakpointList"), ElementsAre("a:2"));
    editor().setFocus();
    press("Ctrl+Home");
    type("// 一\n");
    work("Ctrl+S");
    EXPECT_THAT(rows("breakpointList"), ElementsAre("a:3"));

    write("skills/a.pseudo", "\n\n// 二\nSay(\"a\")\nSay(\"b\")\nSay(\"c\")\nSay(\"d\")\n");
    ASSERT_SOON(rows("breakpointList") == std::vector<std::string>{"a:5"});
    clickRow("projectTree", "a");
    inNextDialog([&] { type("z\n"); });
    trigger("project.rename");
    ASSERT_SOON(rows("breakpointList") == std::vector<std::string>{"z:5"});

    launch();
    write("skills/z.pseudo", "Say(\"a\")\nSay(\"b\")\nSay(\"c\")\n");
    openProject("skills/z.pseudo");
    run();
    EXPECT_EQ(current(), "Say(\"b\")");
    replace("Say(\"b\")\n", "");
    EXPECT_THAT(rows("breakpointList"), IsEmpty());
}

} // namespace
} // namespace cantrip
