#include "editor/script/script_editor.h"
#include "tests/editor/studio_fixture.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>

namespace cantrip {
namespace {

class Running : public StudioTest {
protected:
    void openForm() {
        press("F5");
        ASSERT_SOON(shows("parameterDialog"));
    }

    void fill(const char* field, std::string_view value) {
        find<QLineEdit>(field)->setFocus();
        press("Ctrl+A");
        type(value);
    }

    void awaitEnd() { ASSERT_SOON(shows("runStatus") && label("runStatus") != "Running…"); }

    /// A script outside `skills` has no domain, and so no form.
    void runPlain(std::string_view script) {
        write("plain.pseudo", script);
        openProject("plain.pseudo");
        press("F5");
    }
};

TEST_F(Running, OpenTypeAMistakeSeeItFixItRunAndSave) {
    write("skills/new.pseudo", "");
    openProject();
    EXPECT_EQ(title(), "fireball.pseudo — Test Keep — Cantrip");
    clickRow("projectTree", "new", true);
    type("Print(\"伤害 \", 计算技能伤咳())");

    ASSERT_SOON(label("errorCount") == "1 error");
    EXPECT_THAT(marked(Mark::Error), ElementsAre("计算技能伤咳"));
    EXPECT_THAT(rows("problemList"), ElementsAre(HasSubstr("Did you mean 计算技能伤害? | skills/new.pseudo | 1")));
    EXPECT_EQ(rowWith("projectTree", "skills").data(RowRole::badge), "× 1");
    EXPECT_EQ(label("domain"), "Domain: Skill");

    clickRow("problemList", "计算技能伤咳");
    type("计算技能伤害");
    ASSERT_SOON(label("errorCount") == "No errors");
    EXPECT_THAT(marked(Mark::Error), IsEmpty());

    openForm();
    type("4\n");
    awaitEnd();
    EXPECT_TRUE(shows("outputList"));
    EXPECT_THAT(rows("outputList"),
                ElementsAre(" | Running skills/new.pseudo", "0.00 s | 伤害 40", "0.00 s | Finished"));

    EXPECT_EQ(read("skills/new.pseudo"), "");
    press("Ctrl+S");
    EXPECT_EQ(read("skills/new.pseudo"), "Print(\"伤害 \", 计算技能伤害())");
    EXPECT_EQ(title(), "new.pseudo — Test Keep — Cantrip");
}

TEST_F(Running, TheFireballShowsItsFiveCallsAndEachMarksItsPlace) {
    openProject("skills/fireball.pseudo");
    openForm();
    type("3\n");
    awaitEnd();
    EXPECT_THAT(
        rows("traceTree"),
        ElementsAre(
            testing::MatchesRegex(R"(角色释放飞弹类法术 \| 7, Unit#1, 30, "burn" \|  \| 0.00 s \| Skipped)"),
            " 创建火球 |  | 7 | 0.00 s | Example", testing::MatchesRegex(R"( 获取当前敌人 \|  \| Unit.* \| Stand-in)"),
            " 计算技能伤害 |  | 30 | 0.00 s | Stand-in", R"( 创建燃烧负面效果 | 5, 20 | "burn" | 0.00 s | Example)"));
    clickRow("traceTree", "创建燃烧");
    EXPECT_THAT(marked(Mark::Call), ElementsAre("创建燃烧负面效果(5, 20)"));
    editor().setFocus();
    type("// 上移\n");
    EXPECT_THAT(marked(Mark::Call), IsEmpty());
    clickRow("traceTree", "创建火球");
    EXPECT_EQ(text(), fireball);
    EXPECT_THAT(marked(Mark::Call), ElementsAre("创建火球()"));
    press("Down");
    EXPECT_THAT(marked(Mark::Call), ElementsAre("获取当前敌人()"));
}

TEST_F(Running, TheExampleOpensFromTheWelcomePageAndItsFireballRuns) {
    click("file.openExample.card");
    ASSERT_SOON(studio->workspace().project());
    settle();
    EXPECT_EQ(studio->workspace().project()->folder(), scratch / "projects/ember-keep");
    EXPECT_THAT(rows("problemList"), IsEmpty());
    openForm();
    EXPECT_EQ(find<QLineEdit>("self.name")->text(), "Aria");
    EXPECT_EQ(find<QLineEdit>("target.position.x")->text(), "12");
    press("Return");
    awaitEnd();
    EXPECT_THAT(rows("outputList"), testing::Contains(HasSubstr("hits Goblin")));
    EXPECT_EQ(rowWith("traceTree", "Wait").data(RowRole::detail), "in stand_ins.pseudo");
    EXPECT_THAT(label("runStatus"), HasSubstr("Finished"));
    for (const char* call : {"角色释放飞弹类法术", "创建火球", "获取当前敌人", "计算技能伤害", "创建燃烧负面效果"}) {
        EXPECT_TRUE(rowWith("traceTree", call).isValid()) << call;
    }
}

TEST_F(Running, AFormulaAndAQuestConditionShowTheirResults) {
    write("catalogue.json", R"({"format": 1, "methods": [
        {"name": "自身攻击力", "parameters": [], "returns": {"type": "int", "example": 100}},
        {"name": "ConditionAnd", "returns": {"type": "bool", "example": true}},
        {"name": "KillMonster", "returns": {"type": "bool", "example": true}},
        {"name": "TalkNpc", "returns": {"type": "bool", "example": true}},
        {"name": "Chat", "returns": {"type": "bool", "example": true}}]})");
    write("cantrip.json", R"({"format": 1, "catalogues": ["catalogue.json"]})");
    runPlain("300+自身攻击力*0.4");
    awaitEnd();
    EXPECT_TRUE(shows("outputList"));
    EXPECT_EQ(rows("outputList").back(), "0.00 s | Finished with the result 340");

    press("Ctrl+A");
    type(R"(ConditionAnd(ConditionAnd(KillMonster(1,3), TalkNpc(1)), Chat("葵花宝典,123")))");
    press("F5");
    ASSERT_SOON(rows("traceTree").size() == 5);
    EXPECT_EQ(rows("traceTree").back(), R"( Chat | "葵花宝典,123" | true | 0.00 s | Example)");
}

TEST_F(Running, TheFormHasAFieldForEachTypeAndRemembersThemForEachScript) {
    openScript("Print(level, target.speed, target.name, target.boss, target.element, target.at, target.items,"
               " target.leader.hp, target.leader.leader)");
    openForm();
    fill("level", "9007199254740993");
    fill("target.speed", "１。５");
    fill("target.name", "<b>王</b>");
    find<QAbstractButton>("target.boss")->setFocus();
    press("Space");
    find<QComboBox>("target.element")->setFocus();
    press("Down");
    fill("target.at.y", "2");
    fill("target.items", "[4, 5]");
    find<QAbstractButton>("target.leader")->setFocus();
    press("Space");
    fill("target.leader.hp", "6");
    press("Return");
    awaitEnd();
    const std::string printed = "0.00 s | 90071992547409931.5<b>王</b>trueIce(0, 2, 0)[4, 5]6[NULL]";
    EXPECT_EQ(rows("outputList").at(1), printed);

    clickRow("projectTree", "fireball", true);
    openForm();
    EXPECT_EQ(find<QLineEdit>("target.name")->text(), "<b>王</b>");
    type("1\n");
    awaitEnd();

    launch();
    openProject("skills/a.pseudo");
    press("Ctrl+F5");
    awaitEnd();
    EXPECT_EQ(rows("outputList").at(1), printed);
}

TEST_F(Running, CancellingTheFormKeepsTheLastRunsOutput) {
    openScript("Print(level)");
    openForm();
    press("Return");
    awaitEnd();
    const auto before = rows("outputList");
    ASSERT_FALSE(before.empty());
    openForm();
    press("Esc");
    ASSERT_SOON(!shows("parameterDialog"));
    EXPECT_EQ(rows("outputList"), before);
}

TEST_F(Running, TheFormRefusesAValueOfTheWrongType) {
    openScript("level");
    openForm();
    const std::array<std::array<const char*, 3>, 4> cases{{{"level", "1.5", "2"},
                                                           {"target.speed", "1,5", "1"},
                                                           {"target.at.z", "1e99", "0"},
                                                           {"target.items", "[true]", "[]"}}};
    for (const auto& [field, wrong, right] : cases) {
        fill(field, wrong);
        press("Return");
        ASSERT_SOON(label("mistake").starts_with(field));
        fill(field, right);
    }
    press("Return");
    awaitEnd();
    EXPECT_EQ(rows("outputList").back(), "0.00 s | Finished with the result 2");
}

TEST_F(Running, AsksForAResultThatNothingElseGives) {
    runPlain("Print(Gold(1)); Print(Gold(2) + Gold(3))");
    ASSERT_SOON(shows("answerDialog"));
    type("5\n");
    ASSERT_SOON(shows("answerDialog"));
    click("answerAlways");
    fill("result", "7\n");
    awaitEnd();
    EXPECT_THAT(rows("outputList"), ElementsAre(testing::_, "0.00 s | 5", "0.00 s | 14", "0.00 s | Finished"));
    EXPECT_EQ(rows("traceTree").at(1), " Gold | 1 | 5 | 0.00 s | You");

    press("F5");
    ASSERT_SOON(shows("answerDialog"));
    press("Esc");
    awaitEnd();
    EXPECT_THAT(rows("outputList"), ElementsAre(testing::_, "0.00 s | Stopped"));
}

TEST_F(Running, ClosingTheStudioEndsARunThatWaitsForAnAnswer) {
    runPlain("Print(Gold(1))");
    ASSERT_SOON(shows("answerDialog"));
    launch();
    EXPECT_TRUE(shows("welcomePage"));
}

TEST_F(Running, StopEndsALongRunAndKeepsItsTrace) {
    runPlain("Print(\"go\"); while (true) { n = 0; while (n < 5000000) { n += 1 } Wait(0) }");
    ASSERT_SOON(rowWith("outputList", "go").isValid());
    press("Shift+F5");
    awaitEnd();
    EXPECT_THAT(label("runStatus"), HasSubstr("Stopped"));
    EXPECT_THAT(rows("traceTree").at(0), HasSubstr("Print"));
}

TEST_F(Running, OutputHasVirtualTimesAndAFailureLeadsToItsPlace) {
    runPlain("Wait(60); Print(\"later\")\nHalf(0)");
    awaitEnd();
    EXPECT_EQ(rows("outputList").at(1), "60.00 s | later");
    clickRow("outputList", "later");
    press("Ctrl+C");
    EXPECT_EQ(QApplication::clipboard()->text(), "60.00 s\tlater");
    clickRow("outputList", QString::fromStdString(rows("outputList").at(2)).section(" | ", 1));
    EXPECT_THAT(title(), HasSubstr("rules.pseudo"));
    EXPECT_EQ(editor().caretPosition().line, 3);
    clickRow("outputList", "called from");
    EXPECT_THAT(selectedText(), HasSubstr("Half"));
}

TEST_F(Running, SaysWhyWhenItCannotRun) {
    openScript("");
    type("Nope()");
    press("F5");
    awaitEnd();
    EXPECT_EQ(label("runStatus"), "Did not run");
    EXPECT_THAT(rows("outputList").at(1), HasSubstr("Nope"));

    clickRow("projectTree", "rules", true);
    bool told = false;
    inNextDialog([&] {
        told = true;
        press("Return");
    });
    press("F5");
    ASSERT_SOON(told);
}

} // namespace
} // namespace cantrip
