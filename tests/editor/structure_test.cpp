// The structure beside the text, and Format.
#include "editor/common/strings.h"
#include "editor/script/script_editor.h"
#include "editor/script/structure/structure_view.h"
#include "tests/editor/machine_fixture.h"

#include <QStatusBar>
#include <QTest>
#include <QToolBar>

namespace cantrip {
namespace {

class ScriptStructure : public MachineTest {
protected:
    StructureView& tree() const { return *find<StructureView>("structure"); }

    void show() {
        auto* button = find<QToolBar>("toolBar")->widgetForAction(window().findChild<QAction*>("view.structure"));
        QTest::mouseClick(button, Qt::LeftButton);
    }

    /// The first row that reads so, once the view has caught up.
    RowId row(const QString& start) {
        EXPECT_TRUE(soon([&] { return tree().structure() && !tree().isStale(); }));
        const auto* model = static_cast<StructureModel*>(tree().model());
        const QModelIndex found = model->match(model->index(0), Qt::DisplayRole, start).value(0);
        if (!found.isValid()) {
            throw std::runtime_error("No row starts with " + start.toStdString());
        }
        tree().scrollTo(found);
        return model->rowOf(found);
    }

    QPoint chip(const QString& start) { return tree().shapeOf(row(start)).chip.center(); }
    void clickAt(QPoint point) { QTest::mouseClick(tree().viewport(), Qt::LeftButton, {}, point); }
    std::string current() const { return tree().currentIndex().data().toString().toStdString(); }

    void clickButton(const QString& start, RowAction action) {
        const RowShape shape = tree().shapeOf(row(start));
        const auto button = std::ranges::find(shape.buttons, action, &std::pair<RowAction, QRect>::first);
        ASSERT_NE(button, shape.buttons.end());
        clickAt(button->second.center());
    }

    /// Opens each folder that is shut, and clicks the last.
    void pick(const QStringList& path) {
        for (const QString& name : path) {
            if (!find<PanelView>("slotChoices")->isExpanded(rowWith("slotChoices", name))) {
                clickRow("slotChoices", name);
            }
        }
    }

    std::string said() const { return window().statusBar()->currentMessage().toStdString(); }
};

TEST_F(ScriptStructure, TheFireballIsBuiltByMouseAlone) {
    settings.setValue("language", "zh");
    launch();
    openScript("\n");
    show();
    clickAt(chip("添加步骤"));
    pick({"Skill", "角色释放飞弹类法术"});
    EXPECT_EQ(text(), "角色释放飞弹类法术(_, _, _, _)\n");
    clickAt(chip("missile"));
    EXPECT_FALSE(rowWith("slotChoices", "获取当前敌人").isValid());
    pick({"Skill", "Missiles", "创建火球"});
    clickAt(chip("enemy"));
    pick({"Skill", "获取当前敌人"});
    clickAt(chip("damage"));
    pick({"Skill", "计算技能伤害"});
    clickAt(chip("effect"));
    pick({"Skill", "Effects", "创建燃烧负面效果"});
    clickAt(chip("seconds"));
    click("slotKey5");
    click("slotUse");
    clickAt(chip("damage: _"));
    for (const char* key : {"slotKey2", "slotKey7", "slotKey←", "slotKey0", "slotUse"}) {
        click(key);
    }
    EXPECT_EQ(text(), fireball);
    settle();
    EXPECT_THAT(marked(Mark::Error), IsEmpty());
    for (int step = 0; step < 7; ++step) {
        trigger("edit.undo");
    }
    EXPECT_EQ(text(), "\n");
}

TEST_F(ScriptStructure, TheSelectionFollowsBothWaysAndTheRowsFollowTyping) {
    openScript("Print(1)\nWait(Half(4))\n");
    show();
    clickAt(chip("seconds: Half"));
    EXPECT_EQ(selectedText(), "Half(4)");
    editor().setFocus();
    press("Ctrl+Home");
    ASSERT_SOON(current() == "Print");
    press("Ctrl+End");
    type("Gold(");
    clickAt(chip("who: _"));
    type("1.5");
    press("Return");
    EXPECT_TRUE(shows("slotPicker"));
    press("Ctrl+A");
    type("15");
    press("Return");
    EXPECT_THAT(text(), HasSubstr("Gold(15"));
}

TEST_F(ScriptStructure, WrapsUnwrapsRemovesAndDragsAroundComments) {
    openScript("Wait( 1 ) // a\n// b\nPrint(2,  3)\n");
    show();
    clickButton("seconds: 1", RowAction::Wrap);
    type("half");
    press("Return");
    EXPECT_EQ(text(), "Wait( Half(1) ) // a\n// b\nPrint(2,  3)\n");
    clickButton("seconds: Half", RowAction::Unwrap);
    const QPoint from = chip("Print");
    drag(tree().viewport(), from, chip("Wait") - QPoint(0, 6));
    EXPECT_EQ(text(), "// b\nPrint(2,  3)\nWait( 1 ) // a\n");
    clickButton("seconds", RowAction::Remove);
    EXPECT_EQ(text(), "// b\nPrint(2,  3)\nWait( _ ) // a\n");
    clickAt(chip("Print"));
    press("Alt+Down");
    EXPECT_EQ(text(), "Wait( _ ) // a\n// b\nPrint(2,  3)\n");
    row("Print");
    press("Delete");
    EXPECT_EQ(text(), "Wait( _ ) // a\n// b\n");
}

TEST_F(ScriptStructure, AClickWaitsForTheRowsAndThePickerGivesWay) {
    openScript("Wait(1)\n");
    show();
    const QPoint value = chip("seconds");
    editor().buffer().replaceAll("Wait( 7 )\n");
    clickAt(value);
    ASSERT_SOON(shows("slotPicker"));
    EXPECT_EQ(selectedText(), "7");
    press("Escape");
    EXPECT_FALSE(shows("slotPicker"));
    clickAt(value);
    ASSERT_TRUE(shows("slotPicker"));
    trigger("edit.undo");
    EXPECT_FALSE(shows("slotPicker"));
    clickAt(chip("Add a step"));
    trigger("file.close");
    ASSERT_SOON(window().findChild<QWidget*>("slotPicker") == nullptr);
}

TEST_F(ScriptStructure, StaysFoldedThroughEditsAndShownAfterARestart) {
    openScript("Wait(1)\n");
    show();
    clickAt(tree().shapeOf(row("Wait")).arrow.center());
    editor().buffer().replaceAll("// a\nWait(1)\n");
    row("// a");
    EXPECT_EQ(tree().model()->rowCount(), 3);
    trigger("file.save");
    launch();
    openScript("Wait(2)\n");
    EXPECT_EQ(row("seconds: 2"), 1U);
}

TEST_F(ScriptStructure, EditsAndFormatsTheSlotsOfAMachine) {
    openMachine();
    show();
    clickPart(fight);
    clickSlot("exit");
    clickAt(chip("Add a step"));
    type("gold");
    press("Return");
    clickAt(chip("who"));
    pick({"hp"});
    EXPECT_THAT(json(), HasSubstr(R"~("exit": "Gold(hp)")~"));

    editor().buffer().replaceAll("hp=1;Gold（ hp ）");
    clickSlot("exit");
    press("Ctrl+Alt+L");
    ASSERT_SOON(text() == "hp = 1; Gold(hp)");
    trigger("edit.undo");
    clickPart(fight);
    press("Ctrl+Alt+L");
    ASSERT_SOON(json().contains(R"~("exit": "hp = 1; Gold(hp)")~"));
}

TEST_F(ScriptStructure, FormatIsOneStepKeepsTheCursorAndSaysWhyNot) {
    openScript("Wait（ 1 ）\r\nPrint( 2,level )\r\n");
    editor().select({24, 29});
    const std::string selected = selectedText();
    press("Ctrl+Alt+L");
    ASSERT_SOON(text() == "Wait(1)\r\nPrint(2, level)\r\n");
    EXPECT_EQ(selectedText(), selected);
    press("Ctrl+Z");
    EXPECT_EQ(text(), "Wait（ 1 ）\r\nPrint( 2,level )\r\n");

    editor().buffer().replaceAll("Wait( 1 )\nPrint( 2");
    press("Ctrl+Alt+L");
    ASSERT_SOON(said().starts_with("a.pseudo is not formatted. Line 2"));
    EXPECT_EQ(text(), "Wait( 1 )\nPrint( 2");
}

} // namespace
} // namespace cantrip
