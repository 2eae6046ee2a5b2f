#include "tests/editor/canvas_fixture.h"

#include <QApplication>
#include <QLineEdit>
#include <QTest>

namespace cantrip {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class CanvasGestures : public CanvasTest {
protected:
    void SetUp() override { open(placedMachine); }

    QPoint emptyPlace() const { return inView({120, 420}); }
    QPoint middleOf(MachinePart part) const { return canvas->rectOf(part).center(); }

    void expectOneStep() {
        EXPECT_EQ(history.count(), 1);
        history.undo();
        EXPECT_EQ(text(), placedMachine);
    }
};

TEST_F(CanvasGestures, ClicksSelectAndControlToggles) {
    click(titleOf(idle));
    EXPECT_THAT(document->selection(), ElementsAre(idle));
    click(titleOf(run), Qt::ControlModifier);
    EXPECT_THAT(document->selection(), ElementsAre(idle, run));
    click(titleOf(idle), Qt::ControlModifier);
    EXPECT_THAT(document->selection(), ElementsAre(run));
    click(middleOf(idleToWalk));
    EXPECT_THAT(document->selection(), ElementsAre(idleToWalk));
    click(emptyPlace());
    EXPECT_THAT(document->selection(), IsEmpty());
    click(inView(routeOf(idleToWalk).path.pointAt(24)));
    EXPECT_THAT(document->selection(), ElementsAre(idleToWalk));
    EXPECT_EQ(history.count(), 0);
}

TEST_F(CanvasGestures, MovingAStateChangesOnlyItsLineAndSnapsToTheGrid) {
    drag({titleOf(dead), titleOf(dead) + QPoint(101, 62)});
    std::string expected = placedMachine;
    const std::string before = R"("Dead": {"x": 400, "y": 240})";
    EXPECT_EQ(text(), expected.replace(expected.find(before), before.size(), R"("Dead": {"x": 504, "y": 304})"));
    expectOneStep();
    EXPECT_EQ(boxOf(dead).corner(), (geo::Point{400, 240}));
}

TEST_F(CanvasGestures, SnapsToANeighbourUnlessAltIsHeldOrSnapIsOff) {
    hold({titleOf(dead), titleOf(dead) + QPoint(5, 83)});
    EXPECT_EQ(canvas->board().gesture.guides.size(), 1U);
    release();
    EXPECT_EQ(spotInFile(dead), (Spot{400, 320}));
    drag({titleOf(dead), titleOf(dead) + QPoint(5, 3)}, Qt::AltModifier);
    EXPECT_EQ(spotInFile(dead), (Spot{405, 323}));
    canvas->setSnap(false);
    drag({titleOf(dead), titleOf(dead) + QPoint(-4, 3)});
    EXPECT_EQ(spotInFile(dead), (Spot{401, 326}));
}

TEST_F(CanvasGestures, ArrowsFollowADragAndEscapePutsAllBack) {
    click(titleOf(walk));
    hover(emptyPlace());
    const QImage before = picture();
    hold({titleOf(walk), titleOf(walk) + QPoint(30, -150)});
    EXPECT_TRUE(boxOf(walk).grown(0.1).contains(routeOf(idleToWalk).head.point));
    EXPECT_LT(boxOf(walk).top, -100);
    press("Esc");
    hover(emptyPlace());
    release();
    EXPECT_EQ(picture(), before);
    EXPECT_EQ(history.count(), 0);
}

TEST_F(CanvasGestures, AChangeFromElsewhereCancelsAGesture) {
    hold({titleOf(dead), titleOf(dead) + QPoint(100, 100)});
    const std::string shorter = R"({"format": 1, "start": "Idle", "states": [{"name": "Idle"}]})";
    buffer->replaceAll(shorter);
    hover(emptyPlace());
    release();
    EXPECT_EQ(text(), shorter);
}

TEST_F(CanvasGestures, ARubberBandSelectsAndTheSelectionMovesTogether) {
    drag({inView({-30, -60}), inView({480, 30})});
    EXPECT_THAT(document->selection(), ElementsAre(idle, walk));
    drag({inView({380, 330}), inView({450, 260})}, Qt::ShiftModifier);
    EXPECT_THAT(document->selection(), ElementsAre(idle, walk, dead));
    drag({titleOf(idle), titleOf(idle) + QPoint(0, -120)});
    EXPECT_EQ(spotInFile(walk), (Spot{400, -120}));
    EXPECT_EQ(spotInFile(dead), (Spot{400, 120}));
    EXPECT_EQ(spotInFile(run), (Spot{840, 16}));
    expectOneStep();
}

TEST_F(CanvasGestures, DraggingFromTheRimOrWithShiftConnects) {
    drag({rimOf(run), middleOf(dead)});
    EXPECT_THAT(transitions(), ElementsAre("Idle>Walk", "Walk>Run", "Run>Dead"));
    EXPECT_THAT(document->selection(), ElementsAre(MachinePart::transition(run, 0)));
    expectOneStep();
    drag({titleOf(walk), middleOf(idle)}, Qt::ShiftModifier);
    EXPECT_THAT(transitions(), ElementsAre("Idle>Walk", "Walk>Run", "Walk>Idle"));
    expectOneStep();
}

TEST_F(CanvasGestures, ALoopTakesLeavingTheStateAndComingBack) {
    drag({rimOf(run), middleOf(run)});
    drag({rimOf(run), rimOf(run) + QPoint(0, 16)});
    EXPECT_EQ(history.count(), 0);
    drag({rimOf(run), rimOf(run) + QPoint(0, 80), middleOf(run)});
    EXPECT_THAT(transitions(), ElementsAre("Idle>Walk", "Walk>Run", "Run>Run"));
}

TEST_F(CanvasGestures, NothingLeavesAFinalState) {
    drag({titleOf(dead), middleOf(run)}, Qt::ShiftModifier);
    EXPECT_THAT(transitions(), ElementsAre("Idle>Walk", "Walk>Run"));
}

TEST_F(CanvasGestures, ConnectingToEmptyCanvasMakesAStateToName) {
    const QPoint place = emptyPlace();
    drag({rimOf(idle), place});
    EXPECT_THAT(transitions(), ElementsAre("Idle>Walk", "Idle>State", "Walk>Run"));
    EXPECT_EQ(history.count(), 1);
    EXPECT_TRUE(canvas->rectOf(MachinePart::state(4)).contains(place));
    type("Sleep");
    press("Return");
    EXPECT_THAT(transitions(), ElementsAre("Idle>Walk", "Idle>Sleep", "Walk>Run"));
    EXPECT_EQ(canvas->focusWidget(), canvas.get());
}

TEST_F(CanvasGestures, EitherEndOfAnArrowCanBeDraggedToAnotherState) {
    drag({inView(routeOf(idleToWalk).head.out(6)), middleOf(dead)});
    EXPECT_THAT(transitions(), ElementsAre("Idle>Dead", "Walk>Run"));
    expectOneStep();

    click(middleOf(idleToWalk));
    drag({inView(routeOf(idleToWalk).tail.point), emptyPlace()});
    drag({inView(routeOf(idleToWalk).tail.point), middleOf(dead)});
    EXPECT_EQ(text(), placedMachine);
    drag({inView(routeOf(idleToWalk).tail.point), middleOf(run)});
    EXPECT_THAT(transitions(), ElementsAre("Walk>Run", "Run>Walk"));
    EXPECT_EQ(document->definition().states[2].transitions[0].on.text, "Go");
    expectOneStep();
}

TEST_F(CanvasGestures, ADanglingArrowIsDrawnAndCanBeAttached) {
    open(richMachine);
    const MachinePart dangling = MachinePart::transition(MachinePart::state(3), 0);
    ASSERT_TRUE(scene().findArrow(dangling)->dangles);
    drag({middleOf(dangling), middleOf(MachinePart::state(2))});
    EXPECT_EQ(transitions().back(), "寻找掩体>Stunned");
}

TEST_F(CanvasGestures, DoubleClicksAddRenameAndOpen) {
    doubleClick(emptyPlace());
    EXPECT_TRUE(canvas->rectOf(MachinePart::state(4)).contains(emptyPlace()));
    press("Esc");
    expectOneStep();

    doubleClick(titleOf(walk));
    QInputMethodEvent composing("xing", {});
    QApplication::sendEvent(canvas->focusWidget(), &composing);
    QInputMethodEvent chosen;
    chosen.setCommitString("行走");
    QApplication::sendEvent(canvas->focusWidget(), &chosen);
    click(emptyPlace());
    EXPECT_THAT(transitions(), ElementsAre("Idle>行走", "行走>Run"));
    expectOneStep();

    open(richMachine);
    MachineParts entered;
    std::vector<ScriptSlot> edited;
    QObject::connect(canvas.get(), &MachineCanvas::subMachineRequested,
                     [&](MachinePart part) { entered.push_back(part); });
    QObject::connect(
        canvas.get(), &MachineCanvas::editRequested,
        [&](MachinePart part, std::optional<ScriptSlot::Role> role) { edited.push_back({part, role.value()}); });
    const MachinePart fight = MachinePart::state(1);
    doubleClick(titleOf(fight));
    doubleClick(inView(scene().findBox(fight)->rowBox(1).centre()));
    EXPECT_THAT(entered, ElementsAre(fight));
    EXPECT_THAT(edited, ElementsAre(ScriptSlot{fight, ScriptSlot::Role::Exit}));
}

TEST_F(CanvasGestures, ATakenNameKeepsTheEditorOpen) {
    doubleClick(titleOf(walk));
    type("Run");
    press("Return");
    EXPECT_TRUE(canvas->findChild<QLineEdit*>("canvasName")->isVisible());
    press("Esc");
    EXPECT_FALSE(canvas->findChild<QLineEdit*>("canvasName")->isVisible());
    EXPECT_EQ(text(), placedMachine);
}

TEST_F(CanvasGestures, AGroupCarriesWhatIsInItAndResizes) {
    drag({inView({380, -40}), inView({450, 260})});
    press("G");
    type("Moving");
    press("Return");
    const MachinePart group = MachinePart::group(0);
    ASSERT_EQ(document->model()->nameOf(group), "Moving");
    const geo::Box before = boxOf(group);

    const int steps = history.count();
    drag({titleOf(group), titleOf(group) + QPoint(0, 120)});
    EXPECT_EQ(history.count(), steps + 1);
    EXPECT_EQ(boxOf(group), before.moved({0, 120}));
    EXPECT_EQ(spotInFile(walk), (Spot{400, 120}));
    EXPECT_EQ(spotInFile(dead), (Spot{400, 360}));
    EXPECT_EQ(spotInFile(idle), (Spot{0, 0}));

    const QPoint corner = canvas->rectOf(group).bottomRight();
    drag({corner, corner + QPoint(80, 40)});
    EXPECT_EQ(document->picture().groups[0].extent,
              extentOf(geo::Box{0, 0, before.width() + 80, before.height() + 40}));
    EXPECT_EQ(spotInFile(dead), (Spot{400, 360}));
}

TEST_F(CanvasGestures, ANoteTakesSeveralLines) {
    press("Shift+N");
    type("one");
    press("Shift+Return");
    type("two");
    press("Return");
    EXPECT_EQ(document->picture().notes.at(0).text, "one\ntwo");
    for (const geo::Box& other : {boxOf(walk), boxOf(dead)}) {
        EXPECT_FALSE(other.overlaps(boxOf(MachinePart::note(0))));
    }
}

TEST_F(CanvasGestures, AlignsAndSpreadsInOneStep) {
    document->select({idle, walk, run});
    canvas->align(MachineCanvas::Alignment::Top);
    EXPECT_EQ(spotInFile(run), (Spot{840, 0}));
    expectOneStep();
    canvas->align(MachineCanvas::Alignment::SpreadAcross);
    EXPECT_EQ(spotInFile(walk), (Spot{420, 0}));
    expectOneStep();
}

TEST_F(CanvasGestures, TheKeyboardSelectsNudgesConnectsAndRenames) {
    press("Right");
    EXPECT_THAT(document->selection(), ElementsAre(idle));
    press("T");
    EXPECT_THAT(document->selection(), ElementsAre(idleToWalk));
    press("T");
    press("Right");
    press("Down");
    EXPECT_THAT(document->selection(), ElementsAre(dead));

    for (int repeat = 0; repeat < 3; ++repeat) {
        QTest::simulateEvent(canvas.get(), true, Qt::Key_Left, Qt::ShiftModifier, {}, repeat > 0);
    }
    QTest::simulateEvent(canvas.get(), false, Qt::Key_Left, Qt::ShiftModifier, {}, false);
    EXPECT_EQ(spotInFile(dead), (Spot{376, 240}));
    expectOneStep();

    for (const char* key : {"Home", "C", "Right", "Right", "Return"}) {
        press(key);
    }
    EXPECT_THAT(transitions(), ElementsAre("Idle>Walk", "Idle>Run", "Walk>Run"));
    for (const char* key : {"C", "Left", "Down", "Return", "Home", "C", "Right", "Esc", "C", "N"}) {
        press(key);
    }
    type("Rest");
    for (const char* key : {"Return", "Home", "F2"}) {
        press(key);
    }
    type("Wait");
    press("Return");
    EXPECT_THAT(transitions(), ElementsAre("Wait>Walk", "Wait>Dead", "Wait>Rest", "Walk>Run"));
}

TEST_F(CanvasGestures, TheMenuIsAskedForWhatIsUnderThePointer) {
    MachineParts asked;
    QObject::connect(canvas.get(), &MachineCanvas::menuRequested, [&](MachinePart part) { asked.push_back(part); });
    for (const QPoint point : {emptyPlace(), middleOf(idleToWalk), titleOf(run)}) {
        QContextMenuEvent event(QContextMenuEvent::Mouse, point, canvas->mapToGlobal(point));
        QApplication::sendEvent(canvas.get(), &event);
    }
    QContextMenuEvent key(QContextMenuEvent::Keyboard, {}, {});
    QApplication::sendEvent(canvas.get(), &key);
    EXPECT_THAT(asked, ElementsAre(MachinePart::machine(), idleToWalk, run, run));
}

TEST_F(CanvasGestures, ReadOnlySelectsButChangesNothing) {
    canvas->setReadOnly(true);
    drag({titleOf(dead), emptyPlace()});
    drag({rimOf(run), middleOf(dead)});
    doubleClick(emptyPlace());
    click(titleOf(idle));
    for (const char* key : {"Shift+Left", "N", "G", "C", "Right", "F2"}) {
        press(key);
    }
    canvas->autoLayout();
    EXPECT_FALSE(canvas->isLayingOut());
    EXPECT_THAT(document->selection(), ElementsAre(walk));
    EXPECT_EQ(canvas->focusWidget(), canvas.get());
    EXPECT_EQ(history.count(), 0);
}

} // namespace
} // namespace cantrip
