// A scene while it plays, and its runs in the debugger.
#include "editor/graph/canvas/board.h"
#include "editor/graph/canvas/machine_canvas.h"
#include "editor/shell/document_tabs.h"
#include "tests/editor/scene_fixture.h"

#include <QComboBox>
#include <QMenu>
#include <QTest>

namespace cantrip {
namespace {

using ScenePlaying = SceneTest;

TEST_F(ScenePlaying, PlaysPausesStepsAndResetsWithoutTouchingTheFile) {
    openRoom("Loop: x += 1");
    press("F4");
    catchUp();
    press("F4");
    catchUp();
    EXPECT_EQ(thing("crate").object.position.x, -1);
    EXPECT_EQ(label("sceneStatus"), "Paused at 0.03 s");
    EXPECT_FALSE(enabled("scene.add.box"));
    QTest::keyClick(find<QComboBox>("sceneSpeed"), Qt::Key_End);
    EXPECT_EQ(player().speed(), 20);
    click("scene.play.button");
    ASSERT_SOON(player().view().time > 5);
    press("Ctrl+P");
    catchUp();
    const double paused = player().view().time;
    QTest::qWait(60);
    EXPECT_EQ(player().view().time, paused);
    click("scene.reset.button");
    EXPECT_EQ(thing("crate").object.position.x, -3);
    EXPECT_EQ(sceneText(), roomText);
    EXPECT_FALSE(page().document().file().isModified());
}

TEST_F(ScenePlaying, SubmitActsAtOnceAndOnlyOnThePlay) {
    openRoom("Once: Print(\"began\")\n");
    play();
    clickThing("crate");
    submit();
    EXPECT_THAT(note(), HasSubstr("Nothing has changed"));
    typeInScript("up 2");
    submit();
    EXPECT_EQ(thing("crate").object.position.y, 2.5F);
    EXPECT_EQ(text(), "Once: Print(\"began\")\n");
    EXPECT_EQ(label("position.y"), "2.5");
    typeInScript("up 2\nNope");
    submit();
    EXPECT_THAT(note(), HasSubstr("Not submitted"));
    EXPECT_EQ(thing("crate").object.position.y, 2.5F);
    EXPECT_EQ(rows("outputList").size(), 2) << output();
    EXPECT_EQ(sceneText(), roomText);
}

TEST_F(ScenePlaying, ClicksAndDragsReachTheScripts) {
    openRoom(
        "OnClickLeft{Print(\"left\")}\nOnClickRight{Print(\"right\")}\nOnDragLeft{Object.position = Mouse.position}");
    play();
    clickAt({-3, 0, 0}, {}, Qt::RightButton);
    ASSERT_SOON(output().contains("right"));
    clickThing("crate");
    ASSERT_SOON(output().contains("left"));
    drag({-3, 0, 0}, {1, 0, 3}, {}, false);
    ASSERT_SOON(std::abs(thing("crate").object.position.z - 3) < 0.1);
    EXPECT_NEAR(thing("crate").object.position.x, 1, 0.1);
    EXPECT_EQ(thing("crate").object.position.y, 0.5F);
    EXPECT_EQ(sceneText(), roomText);
}

TEST_F(ScenePlaying, RaysAreDrawn) {
    openRoom("Loop: Meet{east, 5}");
    const auto strip = [&] {
        return page().canvas().grab({pointOf({0.5F, 0, 0}) - QPoint(0, 3), QSize(4, 6)}).toImage();
    };
    const QImage before = strip();
    press("F4");
    catchUp();
    EXPECT_NE(strip(), before);
}

TEST_F(ScenePlaying, AFailureSuspendsItsObjectAndLeadsToItsLine) {
    openRoom("\nOnce: Print(\"hello\")", "Once: n = 0\nLoop: x = 1 / n\n");
    play();
    ASSERT_SOON(thing("door").suspended && player().view().time > 0.1);
    EXPECT_EQ(rows("outputList").size(), 3) << output();
    clickRow("outputList", "hello");
    EXPECT_THAT(selected(), ElementsAre("crate"));
    EXPECT_EQ(editor().caretPosition().line, 2);
    clickRow("outputList", "door: ");
    EXPECT_THAT(selected(), ElementsAre("door"));
    EXPECT_THAT(note(), HasSubstr("suspended"));
    EXPECT_THAT(selectedText(), HasSubstr("/"));
    editor().buffer().replaceAll("Once: n = 0\nLoop: x = 1\n");
    submit();
    ASSERT_SOON(!thing("door").suspended && thing("door").object.position.x == 1);
}

TEST_F(ScenePlaying, ErrorsKeepItFromStarting) {
    openRoom("Once: Nope()");
    press("F5");
    ASSERT_SOON(output().contains("The scene did not play"));
    EXPECT_THAT(output(), HasSubstr("Nope"));
    EXPECT_FALSE(player().isActive());
}

TEST_F(ScenePlaying, WhatWriteAddsIsShownAndNeverSaved) {
    openRoom("Once: up 0\n", "Once: { Find B.Name = \"crate\"\n Write \"\"\"rotate.y += 1\"\"\" to B.Script.Loop }");
    play();
    clickThing("crate");
    ASSERT_SOON(shows("writtenText"));
    EXPECT_THAT(find<ScriptEditor>("writtenText")->buffer().text(), HasSubstr("rotate.y += 1"));
    press("Ctrl+S");
    EXPECT_EQ(text(), "Once: up 0\n");
    EXPECT_EQ(read("crate.object"), "Once: up 0\n");
    press("Shift+F5");
    EXPECT_FALSE(shows("writtenText"));
}

TEST_F(ScenePlaying, AMachinesGraphLightsUpBesideThePicture) {
    openRoom("Once: { wait until{selected != [NULL]}\n wait 0.5\n up 2 }");
    press("F4");
    catchUp();
    clickThing("guard");
    catchUp();
    ASSERT_TRUE(shows("machineCanvas") && shows("sceneCanvas"));
    const auto& board = find<MachineCanvas>("machineCanvas")->board();
    EXPECT_THAT(thing("guard").states, ElementsAre("Patrol"));
    EXPECT_EQ(board.marks.current, MachinePart::state(0));
    press("F5");
    clickAt({6, 0, -3});
    ASSERT_THAT(selected(), ElementsAre("guard"));
    ASSERT_SOON(board.marks.current == MachinePart::state(1));
    EXPECT_EQ(board.marks.lastTransition, MachinePart::transition(MachinePart::state(0), 0));
    press("Shift+F5");
    EXPECT_EQ(board.marks.current, std::nullopt);
}

TEST_F(ScenePlaying, AModuleIsSwitchedFromTheScene) {
    write("modules/rules.pseudo", "override function Move(object: Thing, by: vector, how: Motion = Smooth, "
                                  "seconds: float = 1) {}\n");
    openRoom("Once: up 2");
    play();
    EXPECT_EQ(thing("crate").object.position.y, 0.5F);
    auto* menu = find<QMenu>("moduleMenu");
    menu->popup({});
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().front()).center());
    ASSERT_SOON(thing("crate").object.position.y == 2.5F);
    EXPECT_THAT(read("cantrip.json"), HasSubstr(R"("enabled": false)"));
}

TEST_F(ScenePlaying, AnEndlessScriptNeverStallsTheWindowAndAnEditEndsThePlay) {
    openRoom("Loop: { n = 0\n while (n < 2000000) { n += 1 } }", "Once: Time + 5000");
    press("F5");
    ASSERT_SOON(player().project());
    clickThing("door");
    EXPECT_THAT(selected(), ElementsAre("door"));
    ASSERT_SOON(player().isBusy());
    write("room.scene.json", R"({"format": 1})");
    ASSERT_SOON(!player().isActive() && !player().isBusy());
    EXPECT_THAT(player().view().things, IsEmpty());
}

TEST_F(ScenePlaying, TheSelectedObjectsRunOpensInTheDebuggerAtItsBreakpoint) {
    openRoom("Once: n = 0\nLoop: {\n  n += 1\n  if (n == 3) {\n    Print(n * 2)\n  }\n}\n", "Loop: up 0");
    clickThing("crate");
    clickMarginAt("Print");
    press("F6");
    ASSERT_SOON(debugger().session.step());
    rest();
    EXPECT_THAT(title(), HasSubstr("crate.object"));
    EXPECT_THAT(current(), HasSubstr("Print"));
    EXPECT_THAT(rows("valueTree"), Contains(HasSubstr("n | 3")));
    work("Shift+F10");
    EXPECT_THAT(current(), HasSubstr("n == 3"));
    EXPECT_TRUE(player().isActive());

    replace("n * 2", "n * 5");
    work("F6");
    ASSERT_SOON(debugger().session.run()->comparison);
    EXPECT_THAT(debugger().session.run()->comparison->differences, Not(IsEmpty()));
}

TEST_F(ScenePlaying, AnObjectsMachineOpensInTheDebugger) {
    openRoom("Once: { wait 1\n up 2 }");
    clickThing("guard");
    press("F6");
    ASSERT_SOON(debugger().sight() != nullptr);
    rest();
    debugger().session.goToTime(2);
    ASSERT_NE(debugger().sight()->levelOf("guard.fsm.json"), nullptr);
    EXPECT_EQ(debugger().sight()->levelOf("guard.fsm.json")->state, "Chase");
}

TEST_F(ScenePlaying, RunOnAnObjectScriptPlaysItsSceneOrOffersToMakeOne) {
    write("crate.object", "");
    write("door.object", "Loop: up 1");
    write("lone.object", "Loop: up 1");
    openProject("door.object");
    play();
    EXPECT_THAT(selected(), ElementsAre("door"));
    press("Ctrl+W");

    clickRow("projectTree", "lone");
    inNextDialog([&] { press("Return"); });
    play();
    EXPECT_THAT(title(), HasSubstr("lone.scene.json"));
    EXPECT_GT(thing("lone").object.position.y, 1);
}

TEST_F(ScenePlaying, ThePuzzleRoomOpensFromTheWelcomePageAndPlays) {
    click("file.openPuzzleRoom.card");
    ASSERT_SOON(shows("sceneCanvas"));
    settle();
    EXPECT_THAT(studio->workspace().problems()->diagnostics, IsEmpty());
    play();
    EXPECT_TRUE(
        std::ranges::any_of(player().view().things, [](const ThingView& each) { return !each.states.empty(); }));
}

} // namespace
} // namespace cantrip
