// A scene's picture and panel, while it is not playing.
#include "editor/shell/document_tabs.h"
#include "tests/editor/scene_fixture.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QTest>

#include <ctime>
#include <format>

namespace cantrip {
namespace {

using SceneEditing = SceneTest;

std::string roomWith(std::string_view old, std::string_view replacement) {
    return std::string(roomText).replace(roomText.find(old), old.size(), replacement);
}

TEST_F(SceneEditing, SubmittingUp2MovesTheCrateAndTheLineLeavesItsScript) {
    openRoom("Loop: rotate.y += 1\n");
    clickThing("crate");
    EXPECT_EQ(text(), "Loop: rotate.y += 1\n");
    press("2");
    const QImage before = page().canvas().grab().toImage();
    typeInScript("up 2");
    click("submitButton");
    catchUp();
    EXPECT_EQ(text(), "Loop: rotate.y += 1\n");
    EXPECT_EQ(sceneText(), roomWith("[-3, 0.5, 0]", "[-3, 2.5, 0]"));
    const QPoint there = pointOf({-3.3F, 2.8F, 0});
    EXPECT_NE(page().canvas().grab().toImage().pixel(there), before.pixel(there));
    EXPECT_FALSE(studio->workspace().findDocument("crate.object")->isModified());

    press("Ctrl+Z");
    EXPECT_EQ(text(), "Loop: rotate.y += 1\nup 2");
    clickThing("crate");
    press("Ctrl+Z");
    EXPECT_EQ(sceneText(), roomText);
}

TEST_F(SceneEditing, ASubmitThatGoesWrongChangesNothing) {
    openRoom();
    clickThing("crate");
    for (const auto& [line, said] : {std::pair{"up 2\nNope", "Not submitted. crate.object, line 2"},
                                     std::pair{"up 2\nn = 0\nx = 1 / n", "It failed"},
                                     std::pair{"up 2\nwait 100", "still running after 60 seconds"},
                                     std::pair{"Loop: up 2", "nothing to run now"}}) {
        editor().buffer().replaceAll(line);
        submit();
        EXPECT_THAT(note(), HasSubstr(said));
        EXPECT_EQ(text(), line);
        EXPECT_EQ(sceneText(), roomText);
    }
}

TEST_F(SceneEditing, EscapeLeavesTheScriptForThePicture) {
    openRoom("");
    clickThing("crate");
    typeInScript("[a]");
    press("Escape");
    press("2");
    EXPECT_EQ(text(), "[a]");
    EXPECT_EQ(page().canvas().camera().viewpoint, Viewpoint::Side);
}

TEST_F(SceneEditing, ADragIsOneStepThatSnapsAndEscapeCancels) {
    openRoom();
    drag({-3, 0, 0}, {-1.05F, 0, 1.95F});
    EXPECT_EQ(sceneText(), roomWith("[-3, 0.5, 0]", "[-1, 0.5, 2]"));
    press("Ctrl+Z");
    EXPECT_EQ(sceneText(), roomText);

    click("scene.side.button");
    drag({-3, 0.5F, 0}, {-3, 1.5F, 0});
    press("Right");
    EXPECT_EQ(thing("crate").object.position, (Vector{-2.75F, 1.5F, 0}));
    const std::string moved = sceneText();
    drag({-2.75F, 1.5F, 0}, {2, 2, 0}, {}, false);
    press("Escape");
    QTest::mouseRelease(&page().canvas(), Qt::LeftButton);
    EXPECT_EQ(sceneText(), moved);
}

TEST_F(SceneEditing, AddsDuplicatesAndDeletesWithTheSelectionUndoneToo) {
    openRoom();
    click("scene.add.sphere.button");
    EXPECT_THAT(selected(), ElementsAre("ball"));
    drag({-5, 0, 4}, {5, 0, -1}, Qt::ShiftModifier);
    clickAt(thing("ball").object.position, Qt::ControlModifier);
    EXPECT_THAT(selected(), ElementsAre("crate", "door"));
    press("Ctrl+D");
    EXPECT_THAT(selected(), ElementsAre("crate2", "door2"));
    EXPECT_THAT(sceneText(), HasSubstr(R"({"name": "crate2", "position": [-2, 0.5, -1], "mine": 7,)"));
    press("Delete");
    EXPECT_THAT(sceneText(), Not(HasSubstr("crate2")));
    press("Ctrl+Z");
    EXPECT_THAT(selected(), ElementsAre("crate2", "door2"));
    press("Ctrl+Z");
    press("Ctrl+Z");
    EXPECT_EQ(sceneText(), roomText);

    clickAt({6, 0, -3}, {}, Qt::RightButton);
    auto* menu = find<QMenu>("sceneMenu");
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().front()).center());
    EXPECT_EQ(thing("box").object.position, (Vector{6, 0.5F, -3}));
}

TEST_F(SceneEditing, ThePanelEditsProperties) {
    openRoom();
    enter("gravity.y", "-2");
    EXPECT_THAT(sceneText(), HasSubstr(R"("gravity": [0, -2, 0])"));
    clickRow("objectList", "door");
    enter("objectName", "大门");
    enter("rotation.y", "４５");
    enter("objectMass", "3");
    QTest::keyClick(find<QComboBox>("objectShape"), Qt::Key_Down);
    QTest::keyClick(find<QComboBox>("objectMachine"), Qt::Key_Down);
    EXPECT_THAT(sceneText(), HasSubstr(R"({"name": "大门", "shape": "sphere", "position": [4, 1, 2], )"
                                       R"("rotation": [0, 45, 0], "scale": [1, 2, 1], "mass": 3, )"
                                       R"("script": "door.object", "machine": "guard.fsm.json"})"));
    const std::string before = sceneText();
    enter("scale.x", "wide");
    EXPECT_THAT(label("bannerMessage"), HasSubstr("Type a number"));
    enter("objectMass", "-1");
    EXPECT_THAT(label("bannerMessage"), HasSubstr("mass"));
    EXPECT_EQ(label("objectMass"), "3");
    EXPECT_EQ(sceneText(), before);
}

TEST_F(SceneEditing, TypingInAFieldGoesToTheObjectThatItWasTypedFor) {
    openRoom();
    clickThing("crate");
    QTest::mouseClick(find<QLineEdit>("position.y"), Qt::LeftButton);
    press("Ctrl+A");
    type("9");
    clickThing("door");
    EXPECT_EQ(sceneText(), roomWith("[-3, 0.5, 0]", "[-3, 9, 0]"));
}

TEST_F(SceneEditing, AScriptGetsATabOnlyWithEditsAndIsSavedWithTheScene) {
    openRoom();
    const auto* tabs = find<DocumentTabs>("documentTabs");
    clickThing("door");
    clickThing("floor");
    inNextDialog([&] { press("Return"); });
    click("giveScript");
    settle();
    EXPECT_EQ(tabs->count(), 1);
    type("Once: up 1");
    ASSERT_SOON(tabs->count() == 2);
    EXPECT_EQ(tabs->currentScene(), &page());
    press("Ctrl+S");
    EXPECT_EQ(read("floor.object"), "Once: up 1");
    EXPECT_EQ(read("room.scene.json"), roomWith("10]", R"(10], "script": "floor.object")"));

    emit find<DocumentTabs>("documentTabs")->tabCloseRequested(1);
    settle();
    EXPECT_EQ(text(), "Once: up 1");
    press("Ctrl+W");
    settle();
    EXPECT_THAT(studio->workspace().documents(), IsEmpty());
}

TEST_F(SceneEditing, ABrokenFileOpensAsTextAndAChangeOnDiskShows) {
    write("room.scene.json", roomWith("7,", "7"));
    openRoom();
    EXPECT_FALSE(shows("sceneCanvas"));
    EXPECT_THAT(label("bannerMessage"), HasSubstr("Line 5"));
    EXPECT_FALSE(enabled("scene.add.box"));
    EXPECT_THAT(marked(Mark::Error), Not(IsEmpty()));
    write("room.scene.json", roomText);
    ASSERT_SOON(enabled("scene.text"));
    press("Ctrl+Shift+J");
    clickThing("door");
    write("room.scene.json", roomWith(R"({"name": "floor")", R"({"name": "new"}, {"name": "floor")"));
    ASSERT_SOON(player().view().things.size() == 5);
    EXPECT_THAT(selected(), ElementsAre("door"));
}

TEST_F(SceneEditing, NewFilesAndRenamesKeepScenesInStep) {
    openRoom();
    clickRow("projectTree", "crate");
    inNextDialog([&] { type("box\n"); });
    trigger("project.rename");
    settle();
    EXPECT_EQ(read("room.scene.json"), roomWith("crate.object", "box.object"));

    inNextDialog([&] { type("hall\n"); });
    trigger("project.newScene");
    settle();
    EXPECT_THAT(title(), HasSubstr("hall.scene.json"));
    EXPECT_THAT(rows("objectList"), ElementsAre("floor", "crate"));
    inNextDialog([&] { type("lamp\n"); });
    trigger("project.newObjectScript");
    EXPECT_THAT(title(), HasSubstr("lamp.object"));
}

TEST_F(SceneEditing, TenThousandObjectsPaintQuickly) {
    std::string objects;
    for (int index = 0; index < 10'000; ++index) {
        objects += std::format(R"({}{{"name": "o{}", "shape": "sphere", "position": [{}, 0, {}]}})",
                               index == 0 ? "" : ",\n", index, index % 100 * 2, index / 100 * 2);
    }
    write("room.scene.json", "{\"format\": 1, \"objects\": [\n" + objects + "]}");
    openRoom();
    for (int zoom = 0; zoom < 6; ++zoom) {
        // In processor time, which other programs do not stretch.
        const std::clock_t start = std::clock();
        page().canvas().grab();
        const double milliseconds = static_cast<double>(std::clock() - start) * 1000 / CLOCKS_PER_SEC;
        RecordProperty(std::format("paint{}", zoom), static_cast<int>(milliseconds));
        EXPECT_LT(milliseconds, 250) << zoom;
        page().canvas().zoomBy(2);
    }
    clickThing("o5050");
    EXPECT_THAT(selected(), ElementsAre("o5050"));
}

} // namespace
} // namespace cantrip
