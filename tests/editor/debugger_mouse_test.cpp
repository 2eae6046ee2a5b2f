// The debugger under the wheel and the right button.
#include "editor/debugger/timeline_view.h"
#include "tests/editor/debugger_fixture.h"

#include <QMenu>
#include <QTest>

namespace cantrip {
namespace {

class TimelineWheel : public DebuggerTest {
protected:
    TimelineView& timeline() const { return *find<TimelineView>("timeline"); }
    int xOf(double time) const { return timeline().pointOf(0, time).x(); }
    int second() const { return xOf(5) - xOf(4); }

    void openLongRun() {
        openScript("Wait(2); Say(\"a\"); Wait(2); Say(\"b\"); Wait(4); Say(\"c\")\n");
        run();
    }

    void turn(int x, QPoint notches, Qt::KeyboardModifiers modifiers) const {
        const QPoint point(x, timeline().pointOf(0, 0).y());
        QWheelEvent event(point, timeline().viewport()->mapToGlobal(point), {}, notches * 120, Qt::NoButton, modifiers,
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(timeline().viewport(), &event);
        timeline().viewport()->repaint();
    }
};

TEST_F(TimelineWheel, ZoomsAboutThePointerAndADoubleClickShowsItAll) {
    openLongRun();
    const int whole = second();
    const int pivot = xOf(4);
    turn(pivot, {0, 3}, Qt::ControlModifier);
    EXPECT_NEAR(second(), whole / 0.512, 2);
    EXPECT_NEAR(xOf(4), pivot, 2);
    QTest::mouseClick(timeline().viewport(), Qt::LeftButton, {}, timeline().pointOf(0, 4));
    EXPECT_EQ(current(), "Say(\"b\")");

    turn(pivot, {0, -50}, Qt::ControlModifier);
    EXPECT_EQ(second(), whole);
    turn(xOf(0), {0, 500}, Qt::ControlModifier);
    EXPECT_NEAR(xOf(0.05) - xOf(0), whole * 8, 8) << "no nearer than 0.05 s across";
    QTest::mouseDClick(timeline().viewport(), Qt::RightButton);
    EXPECT_NE(second(), whole);
    QTest::mouseDClick(timeline().viewport(), Qt::LeftButton);
    EXPECT_EQ(second(), whole);
}

TEST_F(TimelineWheel, ZoomingBesideTheTrackKeepsThatEndInView) {
    openLongRun();
    const int left = xOf(0);
    turn(xOf(4), {0, 3}, Qt::ControlModifier);
    const double first = 4 - (static_cast<double>(xOf(4) - left) / second());
    turn(0, {0, 6}, Qt::ControlModifier);
    EXPECT_NEAR(xOf(first), left, 8);
}

TEST_F(TimelineWheel, PansWithinTheRunAndFollowsTheStep) {
    openLongRun();
    const int left = xOf(0);
    const int right = xOf(8);
    turn(left, {0, -1}, Qt::ShiftModifier);
    EXPECT_EQ(xOf(0), left);
    turn(xOf(4), {0, 4}, Qt::ControlModifier);
    const int middle = xOf(4);
    turn(middle, {0, -1}, Qt::ShiftModifier);
    EXPECT_NEAR(xOf(4), middle - ((right - left) / 8.0), 2);
    turn(middle, {1, 0}, {});
    EXPECT_NEAR(xOf(4), middle, 1);
    turn(middle, {0, 99}, Qt::ShiftModifier);
    EXPECT_EQ(xOf(0), left);

    work("Shift+F11");
    EXPECT_NEAR(xOf(8), right, 1);
}

TEST_F(TimelineWheel, ASwipeThatDriftsSidewaysStillScrollsTheLanes) {
    openScript("Parallel(Wait(1), Wait(1), Wait(1), Wait(1), Wait(1), Wait(1), Wait(1), Wait(1), Wait(1), Wait(2))\n");
    run();
    const int top = timeline().pointOf(0, 0).y();
    turn(xOf(1), {1, -4}, {});
    EXPECT_LT(timeline().pointOf(0, 0).y(), top);
}

TEST_F(TimelineWheel, ARunInWhichNoTimePassesStillScrubsAfterIt) {
    openScript("Say(\"a\")\nSay(\"b\")\n");
    run();
    turn(50, {0, 3}, Qt::ControlModifier);
    turn(50, {0, 3}, Qt::ShiftModifier);
    QTest::mouseClick(timeline().viewport(), Qt::LeftButton, {}, {timeline().viewport()->width() - 2, 40});
    EXPECT_EQ(current(), "Say(\"b\")");
}

class DebuggerMenus : public DebuggerTest {
protected:
    static QMenu* menu() { return qobject_cast<QMenu*>(QApplication::activePopupWidget()); }

    void rightClick(QWidget* viewport, QPoint point) {
        QTest::mouseClick(viewport, Qt::RightButton, {}, point);
        // The platform sends this after a real click.
        QContextMenuEvent event(QContextMenuEvent::Mouse, point, viewport->mapToGlobal(point));
        QApplication::sendEvent(viewport, &event);
        rest();
    }

    void rightClickCode(std::string_view code) { rightClick(view().viewport(), pointAt(offsetOf(code))); }

    void rightClickRun(const QModelIndex& index) {
        rightClick(find<PanelView>("runList")->viewport(), find<PanelView>("runList")->visualRect(index).center());
    }

    void pick(const char* actionId) {
        ASSERT_NE(menu(), nullptr);
        const QList<QAction*> actions = menu()->actions();
        const auto found = std::ranges::find(actions, window().findChild<QAction*>(actionId)->text(), &QAction::text);
        ASSERT_TRUE(found != actions.end() && (*found)->isEnabled()) << actionId;
        QAction* action = *found;
        QTest::mouseClick(menu(), Qt::LeftButton, {}, menu()->actionGeometry(action).center());
        rest();
    }
};

TEST_F(DebuggerMenus, TheScriptsActOnTheCallThatWasClicked) {
    openScript("Say(\"a\")\nDamage(target, Max(Roll(), 2))\nSay(\"b\")\n");
    rightClickCode("oll");
    pick("breakpoint.call");
    EXPECT_THAT(rows("breakpointList", RowRole::detail), ElementsAre("Roll(), 2))"));
    run();
    EXPECT_EQ(current(), "Roll()");
    rightClickCode("\"b\"");
    pick("step.cursor");
    EXPECT_EQ(current(), "Say(\"b\")");
    rightClickCode("ax(");
    pick("step.cursorBack");
    EXPECT_EQ(current(), "Max(Roll(), 2)");

    rightClickCode("amage");
    inNextDialog([&] { press("Return"); });
    pick("breakpoint.method");
    rightClickCode("\"b\"");
    pick("breakpoint.line");
    rightClickCode("\"a\"");
    inNextDialog([&] { type("level > 1\n"); });
    pick("breakpoint.condition");
    EXPECT_THAT(rows("breakpointList"), ElementsAre("a:2", "Damage", "a:3", "a:1"));
}

TEST_F(DebuggerMenus, ARunsActOnThatRunWhateverScriptIsOpen) {
    write("fight.run.jsonl", recordingOf({"Damage(target, 30)\n", "Damage(target, 31)\n", "n = 1\n"}));
    write("quiet.run.jsonl", recordingOf({""}));
    write("skills/a.pseudo", "Damage(target, 45)\n");
    openProject("skills/fireball.pseudo");
    work("Alt+6");
    rightClickRun(rowWith("runList", "fight"));
    EXPECT_EQ(menu(), nullptr);

    rightClickRun(rowWith("runList", "0.00").siblingAtRow(1));
    pick("tests.keep");
    EXPECT_THAT(read("tests/a.run.jsonl"), HasSubstr("Damage(target, 31)"));
    rightClickRun(rowWith("runList", "0.00"));
    pick("debug.run");
    EXPECT_THAT(rows("changeList"), Contains(HasSubstr("Damage 30 → 45")));
    rightClickRun(find<PanelView>("runList")->model()->index(0, 0, rowWith("runList", "quiet")));
    pick("debug.runWithValues");
    ASSERT_SOON(shows("parameterDialog"));
    work("Return");
    EXPECT_THAT(rows("changeList"), Contains(HasSubstr("45) is new")));
}

} // namespace
} // namespace cantrip
