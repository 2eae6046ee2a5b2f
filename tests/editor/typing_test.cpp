// Completion, slots, signature help, parameter names and quick fixes, in the real window.
#include "editor/script/literal_labels.h"
#include "tests/editor/machine_fixture.h"

#include <QListView>
#include <QMenu>
#include <QTest>
#include <QTextDocumentFragment>

namespace cantrip {
namespace {

class TypingHelp : public MachineTest {
protected:
    QListView* list() const { return view().findChild<QListView*>("completionList"); }
    bool listIsOpen() const { return list() != nullptr && list()->isVisible(); }
    std::string suggested() const { return listIsOpen() ? list()->currentIndex().data().toString().toStdString() : ""; }

    /// The part of the signature that is in bold.
    std::string currentParameter() const {
        const auto* tip = view().findChild<QWidget*>("signatureHelp");
        const QString html = tip != nullptr && tip->isVisible() ? tip->property("text").toString() : "";
        QString bold;
        for (const QString& part : html.split("<b>").mid(1)) {
            bold += QTextDocumentFragment::fromHtml(part.section("</b>", 0, 0)).toPlainText();
        }
        return bold.toStdString();
    }

    void pick(std::string_view typed, const std::string& name, const char* key = "Return") {
        type(typed);
        ASSERT_SOON(suggested() == name);
        press(key);
    }

    void applyFirstFix(const std::string& title) {
        press("Alt+Return");
        ASSERT_SOON(find<QMenu>("quickFixes") != nullptr && find<QMenu>("quickFixes")->isVisible());
        EXPECT_EQ(find<QMenu>("quickFixes")->activeAction()->text().toStdString(), title);
        QTest::keyClick(find<QMenu>("quickFixes"), Qt::Key_Return);
        settle();
    }
};

TEST_F(TypingHelp, TheFireballIsTypedInPinyinFromSlotToSlot) {
    openScript("");
    pick("jssf", "角色释放飞弹类法术");
    ASSERT_SOON(currentParameter() == "missile: int");
    EXPECT_THAT(marked(Mark::Slot), ElementsAre("missile", "enemy", "damage", "effect"));
    pick("cjhq", "创建火球");
    press("Tab");
    ASSERT_SOON(currentParameter() == "enemy: Unit");
    pick("hq", "获取当前敌人", "Tab");
    press("Tab");
    pick("shanghai", "计算技能伤害");
    press("Tab");
    pick("ranshao", "创建燃烧负面效果");
    type("4");
    press("Tab");
    type("20");
    press("Shift+Backtab");
    type("5");
    press("Tab");
    press("Tab");
    type("\n");
    EXPECT_EQ(text(), fireball);
    ASSERT_SOON(marked(Mark::Slot).empty() && currentParameter().empty());
    press("Tab");
    EXPECT_THAT(text(), testing::EndsWith(")\n    "));
}

TEST_F(TypingHelp, UnfilledSlotsAreNoMistakesUntilTheyAreLeft) {
    openScript("");
    pick("bur", "Burn");
    settle();
    EXPECT_THAT(marked(Mark::Error), IsEmpty());
    type("zzz");
    settle();
    EXPECT_THAT(marked(Mark::Error), ElementsAre("zzz"));
    press("End");
    ASSERT_SOON(marked(Mark::Error) == (std::vector<std::string>{"zzz", "damage"}));
}

TEST_F(TypingHelp, AnIdIsPickedByItsRowsNameAndFollowsItsTable) {
    write("cantrip.json", R"({"format": 1, "catalogues": ["items.json"],
        "tables": [{"name": "Item", "file": "Item.csv", "key": "Id"}]})");
    write("items.json", R"({"format": 1, "methods": [
        {"name": "Give", "parameters": [{"name": "item", "type": "int", "ref": "Item"}]}]})");
    write("Item.csv", "Id,Name\n1001,火焰剑\n1002,<b>Shield</b>\n");
    openScript("");
    pick("giv", "Give");
    pick("shi", "1002");
    settle();
    EXPECT_EQ(text(), "Give(1002)");
    EXPECT_THAT(hover(6), HasSubstr("Name: <b>Shield</b>"));

    write("Item.csv", "Id,Name\n1001,火焰剑\n2001,冰杖\n");
    ASSERT_SOON(marked(Mark::Error) == std::vector<std::string>{"1002"});
    press("End");
    pick("\ngiv", "Give");
    pick("20", "2001");
    EXPECT_EQ(text(), "Give(1002)\nGive(2001)");
}

TEST_F(TypingHelp, TypingTheCommaAndBracketOutOfHabitDoesNoHarm) {
    openScript("");
    pick("bur", "Burn");
    type("Max(1, 2), 20)");
    EXPECT_EQ(text(), "Burn(Max(1, 2), 20)");
    EXPECT_EQ(editor().selection().begin, text().size());
}

TEST_F(TypingHelp, TheListFollowsKeysAndTheMouse) {
    openScript("");
    type("x = target.");
    ASSERT_SOON(suggested() == "hp");
    press("Down");
    EXPECT_EQ(suggested(), "speed");
    QTest::mouseClick(list()->viewport(), Qt::LeftButton, {},
                      list()->visualRect(list()->model()->index(2, 0)).center());
    EXPECT_EQ(text(), "x = target.name");
    press("Ctrl+Z");
    EXPECT_EQ(text(), "x = target.");

    press("Ctrl+Space");
    ASSERT_TRUE(listIsOpen());
    press("Esc");
    EXPECT_FALSE(listIsOpen());
    pick("hp", "hp");
    EXPECT_EQ(text(), "x = target.hp\n") << "Enter after a whole word breaks the line";
    type("lev");
    ASSERT_SOON(listIsOpen());
    type(" ");
    ASSERT_SOON(!listIsOpen());
    type("// lev");
    settle();
    EXPECT_FALSE(listIsOpen());
}

TEST_F(TypingHelp, TheInputMethodIsNeverDisturbed) {
    openScript("");
    pick("gol", "Gold");
    type("c");
    ASSERT_SOON(listIsOpen() && !currentParameter().empty());
    press("Backspace");
    type("j");
    press("Backspace");
    compose({}, "huo");
    compose({}, "huo'qiu(");
    settle();
    EXPECT_FALSE(listIsOpen());
    EXPECT_EQ(currentParameter(), "");
    for (const char* key : {"Return", "Space", "Tab", "Down", "Esc"}) {
        press(key);
    }
    EXPECT_EQ(view().shownText(), "Gold(huo'qiu()");
    EXPECT_EQ(editor().buffer().text(), "Gold()");

    compose("火", "qiu");
    settle();
    EXPECT_FALSE(listIsOpen());
    compose("球", {});
    ASSERT_SOON(suggested() == "创建火球");
    EXPECT_EQ(currentParameter(), "who: int");
    press("Return");
    press("Tab");
    EXPECT_EQ(text(), "Gold(创建火球())");
    EXPECT_EQ(editor().selection().begin, text().size());
    press("Ctrl+Z");
    EXPECT_EQ(text(), "Gold(火球)");
    press("Ctrl+Z");
    EXPECT_EQ(text(), "Gold(火)");
}

TEST_F(TypingHelp, AKeyLeavesTheStylesOfOtherLinesAlone) {
    openScript("\nPrint(1 != 2, (3))\n");
    const auto styles = [&] {
        view().viewport()->repaint();
        std::vector<long> found;
        for (auto at = static_cast<long>(text().find('P')); at < std::ssize(text()); ++at) {
            found.push_back(view().send(Scintilla::SCI_GETSTYLEAT, at));
        }
        return found;
    };
    const std::vector<long> before = styles();
    EXPECT_NE(before[8], before[9]) << "the font would draw != as one sign";
    type(" ");
    EXPECT_EQ(styles(), before);
}

TEST_F(TypingHelp, ComposingOverASlotKeepsTheTour) {
    openScript("");
    pick("bur", "Burn");
    compose({}, "wu");
    compose("５", {});
    press("Tab");
    EXPECT_EQ(text(), "Burn(５, damage)");
    EXPECT_EQ(selectedText(), "damage");
}

TEST_F(TypingHelp, ACallFromTheCatalogueStandsApartAndHasSlots) {
    openScript("x = level");
    press("End");
    press("Ctrl+K");
    type("burn\n");
    type("5");
    press("Tab");
    EXPECT_EQ(text(), "x = level\nBurn(5, damage)");
    EXPECT_EQ(selectedText(), "damage");
}

TEST_F(TypingHelp, AMachinesSlotOffersItsStatesAndVariables) {
    openMachine();
    clickPart(fight);
    clickSlot("exit");
    pick("got", "GoTo");
    pick("pat", "\"Patrol\"");
    press("Tab");
    pick("; h", "hp");
    type(" = 1.5");
    applyFirstFix("Put it inside Round(…)");
    EXPECT_THAT(json(), HasSubstr(R"~("exit": "GoTo(\"Patrol\"); hp = Round(1.5)")~"));
    type("; let spare = 1");
    settle();
    EXPECT_THAT(marked(Mark::Warning), testing::Contains("spare"));
}

TEST_F(TypingHelp, QuickFixesWaitForTheCheckAndAreOneStep) {
    openScript("");
    type("Brun(5)");
    applyFirstFix("Change to Burn");
    applyFirstFix("Add the missing arguments: damage");
    EXPECT_EQ(text(), "Burn(5, damage)");
    EXPECT_EQ(selectedText(), "damage");
    press("Ctrl+Z");
    EXPECT_EQ(text(), "Burn(5)");
}

TEST_F(TypingHelp, AStandInOpensInItsModule) {
    openScript("Gold(1)");
    applyFirstFix("Add a stand-in for Gold to modules/rules.pseudo");
    EXPECT_EQ(tabs().currentScript(), (SourceId{"modules/rules.pseudo", ""}));
    type("who");
    EXPECT_THAT(text(), testing::EndsWith("}\n\nstandin Gold(who) {\n    return who\n}\n"));
}

TEST_F(TypingHelp, ParameterNamesAreASwitchThatIsRemembered) {
    const auto labels = [&] { return static_cast<LiteralLabels*>(view().findChild<QWidget*>("literalLabels")); };
    openScript("Burn(5, 20)");
    EXPECT_FALSE(labels()->isVisible());
    trigger("view.parameterNames");
    const std::vector<LiteralLabels::Label> shown = labels()->inView();
    ASSERT_EQ(shown.size(), 2U);
    EXPECT_EQ(shown[0].text + ' ' + shown[1].text, "seconds damage");
    EXPECT_LT(shown[0].box.right(), shown[1].box.left());
    EXPECT_THAT(hover(5), HasSubstr("How <i>long</i>."));
    launch();
    openProject("skills/a.pseudo");
    EXPECT_TRUE(labels()->isVisible());
}

} // namespace
} // namespace cantrip
