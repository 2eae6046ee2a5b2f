#include "editor/script/script_editor.h"
#include "tests/editor/studio_fixture.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QTest>
#include <QTextBrowser>

namespace cantrip {
namespace {

using testing::Contains;

constexpr std::string_view machine =
    R"json({"format": 1, "start": "A", "states": [{"name": "A", "enter": "Print(Half(8))"}]})json";

class ProjectTools : public StudioTest {
protected:
    void putCaretOn(std::string_view word) const {
        const auto at = static_cast<std::uint32_t>(text().find(word)) + 1;
        editor().select({at, at});
        editor().setFocus();
    }

    void awaitDialog() {
        ASSERT_SOON(QApplication::activeModalWidget() != nullptr &&
                    QApplication::activeWindow() == QApplication::activeModalWidget());
    }

    void agree() {
        press("Return");
        ASSERT_SOON(QApplication::activeModalWidget() == nullptr);
        window().activateWindow();
        ASSERT_SOON(window().isActiveWindow());
    }

    std::string page() const { return find<QTextBrowser>("methodPage")->toPlainText().toStdString(); }

    void regenerate(const std::string& from, const std::string& to) const {
        std::string catalogue = read("catalogue.json");
        write("catalogue.json", catalogue.replace(catalogue.find(from), from.size(), to));
    }
};

TEST_F(ProjectTools, GoesToADefinitionAndBackAndListsUsages) {
    write("guard.fsm.json", machine);
    openScript("Print(Half(4))");
    QTest::mouseClick(view().viewport(), Qt::LeftButton, Qt::ControlModifier, pointAt(7));
    ASSERT_SOON(title().starts_with("rules.pseudo"));
    EXPECT_EQ(selectedText(), "Half");
    press("Alt+Left");
    ASSERT_SOON(title().starts_with("a.pseudo"));

    press("Ctrl+Shift+G");
    ASSERT_SOON(label("foundSummary") == "Usages of Half: 3 places in 3 scripts");
    clickRow("foundList", "Print(Half(8))");
    ASSERT_SOON(title().starts_with("guard.fsm.json"));
    EXPECT_EQ(selectedText(), "Half");
    press("Ctrl+Alt+B");
    ASSERT_SOON(title().starts_with("rules.pseudo"));
}

TEST_F(ProjectTools, ARenameIsPreviewedAndOneUndoTakesItBackEverywhere) {
    write("guard.fsm.json", machine);
    write("b.pseudo", "\xEF\xBB\xBFHalf(2)\r\n");
    openScript("Print(Half(4))");
    putCaretOn("Half");
    press("Ctrl+R");
    awaitDialog();
    type("Gold");
    ASSERT_SOON(label("changeSummary") == "This change cannot be made.");
    type("en");
    ASSERT_SOON(label("changeSummary") == "4 places in 4 scripts");
    EXPECT_THAT(rows("changePreview"), Contains(HasSubstr("Print(Golden(8))")));
    EXPECT_EQ(read("guard.fsm.json"), machine);
    agree();
    ASSERT_SOON(read("skills/a.pseudo") == "Print(Golden(4))");
    EXPECT_EQ(read("b.pseudo"), "\xEF\xBB\xBFGolden(2)\r\n");
    EXPECT_THAT(read("modules/rules.pseudo"), HasSubstr("function Golden("));

    settle();
    press("Ctrl+Z");
    ASSERT_SOON(read("skills/a.pseudo") == "Print(Half(4))");
    EXPECT_EQ(read("guard.fsm.json"), machine);
    settle();
    press("Ctrl+Y");
    ASSERT_SOON(read("skills/a.pseudo") == "Print(Golden(4))");
    settle();
    EXPECT_THAT(read("guard.fsm.json"), HasSubstr("Golden(8)"));

    write("b.pseudo", "Golden(3)");
    bool told = false;
    inNextDialog([&] {
        told = true;
        QApplication::activeModalWidget()->close();
    });
    trigger("refactor.undo");
    ASSERT_SOON(told);
    EXPECT_EQ(text(), "Print(Golden(4))");
    EXPECT_THAT(read("guard.fsm.json"), HasSubstr("Golden(8)"));
}

TEST_F(ProjectTools, AnOpenFileIsWrittenWithTheOthersOrNoneIs) {
    openScript("Print(Half(4))");
    std::filesystem::permissions(scratch / "keep/skills/a.pseudo", std::filesystem::perms::owner_read);
    putCaretOn("Half");
    press("Ctrl+R");
    awaitDialog();
    type("Golden");
    ASSERT_SOON(label("changeSummary") == "2 places in 2 scripts");
    press("Return");
    bool told = false;
    inNextDialog([&] {
        told = true;
        QApplication::activeModalWidget()->close();
    });
    ASSERT_SOON(told);
    EXPECT_EQ(text(), "Print(Half(4))");
    EXPECT_THAT(title(), Not(HasSubstr("•")));
    EXPECT_THAT(read("modules/rules.pseudo"), HasSubstr("function Half("));
}

TEST_F(ProjectTools, ReplacesInUnsavedTextWithoutSavingIt) {
    write("b.pseudo", "Print(\"ember\")");
    openScript("");
    type("// ember");
    press("Ctrl+Shift+F");
    type("EMBER");
    ASSERT_SOON(label("foundSummary") == "2 places in 2 scripts");
    press("Ctrl+Shift+H");
    type("ash");
    press("Return");
    awaitDialog();
    agree();
    ASSERT_SOON(read("b.pseudo") == "Print(\"ash\")" && rows("foundList").empty());
    EXPECT_EQ(text(), "// ash");
    EXPECT_EQ(read("skills/a.pseudo"), "");
}

TEST_F(ProjectTools, AnUntickedMatchIsNotReplaced) {
    write("b.pseudo", "Print(\"ember 1\")\nPrint(\"ember 2\")");
    write("c.pseudo", "// ember");
    openScript("");
    press("Ctrl+Shift+F");
    type("ember");
    press("Ctrl+Shift+H");
    type("ash");
    press("Return");
    awaitDialog();
    ASSERT_SOON(label("changeSummary") == "3 places in 2 scripts");
    clickRow("changePreview", "Print(\"ash 1\")");
    clickRow("changePreview", "c.pseudo");
    ASSERT_SOON(label("changeSummary") == "1 place in 1 script");
    qobject_cast<QDialog*>(QApplication::activeModalWidget())->accept();
    ASSERT_SOON(read("b.pseudo") == "Print(\"ember 1\")\nPrint(\"ash 2\")");
    EXPECT_EQ(read("c.pseudo"), "// ember");
}

TEST_F(ProjectTools, OpensFilesByPinyinAndRunsCommandsByName) {
    write("skills/冰锥术.pseudo", "Print(1)");
    openScript("");
    press("Ctrl+Shift+R");
    type("bzs");
    press("Return");
    ASSERT_SOON(title().starts_with("冰锥术.pseudo"));
    press("Ctrl+Shift+P");
    type("tog comm");
    press("Return");
    ASSERT_SOON(text() == "// Print(1)");
    press("Ctrl+Shift+P");
    press("Esc");
    EXPECT_FALSE(shows("picker"));
    EXPECT_TRUE(view().hasFocus());
}

TEST_F(ProjectTools, F1ShowsRealUsesAndTheShortlistsAreKept) {
    openScript("Burn(1, 2)");
    putCaretOn(", 2");
    press("F1");
    ASSERT_SOON(page().contains("USES IN THE PROJECT: 2"));
    EXPECT_THAT(page(), HasSubstr("skills/a.pseudo:1\nBurn(1, 2)"));
    QWidget* sheet = find<QTextBrowser>("methodPage")->viewport();
    QTest::mouseClick(sheet, Qt::LeftButton, {}, {sheet->width() - 18, 22});
    ASSERT_SOON(page().contains("★"));

    launch();
    openProject("skills/a.pseudo");
    ASSERT_SOON(rowWith("methodTree", "Gold").isValid());
    click("favouriteMethods");
    EXPECT_THAT(rows("methodTree"), ElementsAre("Burn"));
    click("favouriteMethods");
    clickRow("methodTree", "Half", true);
    click("recentMethods");
    EXPECT_THAT(rows("methodTree"), ElementsAre("Half", "Burn"));
}

TEST_F(ProjectTools, FiltersFollowTheScriptAndTheResult) {
    openScript("");
    ASSERT_SOON(rowWith("methodTree", "GoTo").isValid());
    click("usableHere");
    EXPECT_FALSE(rowWith("methodTree", "GoTo").isValid());
    EXPECT_TRUE(rowWith("methodTree", "Burn").isValid());
    QTest::keyClicks(find<QComboBox>("resultFilter"), "Gives Unit");
    EXPECT_THAT(rows("methodTree"), ElementsAre("获取当前敌人"));
}

TEST_F(ProjectTools, ACatalogueThatChangedWhileClosedIsNewsUntilDismissed) {
    openScript("Print(1)");
    studio.reset();
    regenerate(R"("name": "创建火球")", R"("name": "创建火焰球")");
    for (int session = 0; session < 2; ++session) {
        launch();
        openProject("skills/a.pseudo");
        ASSERT_SOON(rows("newsList") == (std::vector<std::string>{"1 script broken", "创建火球"}));
    }
    click("newsDismiss");
    ASSERT_SOON(read(".cantrip/known-catalogue.json").contains("创建火焰球"));
}

TEST_F(ProjectTools, ARegeneratedCatalogueIsExplainedAndMended) {
    openScript("Print(Gold(1))");
    regenerate(R"("name": "创建火球")", R"("name": "创建火焰球")");
    regenerate(R"({"name": "who", "type": "int"})",
               R"({"name": "bank", "type": "bool"}, {"name": "who", "type": "int"})");
    ASSERT_SOON(rows("newsList") == (std::vector<std::string>{"2 scripts broken", "创建火球", "Gold"}));
    ASSERT_SOON(shows("newsOffer"));
    click("newsOffer");
    awaitDialog();
    agree();
    ASSERT_SOON(rows("newsList").at(0) == "1 script broken");
    EXPECT_THAT(read("skills/fireball.pseudo"), HasSubstr("(创建火焰球(), "));

    click("newsOffer");
    awaitDialog();
    type("true");
    agree();
    ASSERT_SOON(rows("newsList").at(0) == "No script is broken");
    EXPECT_EQ(text(), "Print(Gold(true, 1))");
    EXPECT_FALSE(shows("newsOffer"));
    click("newsDismiss");
    EXPECT_FALSE(shows("newsList"));
}

} // namespace
} // namespace cantrip
