// Tables among the rest of the studio: adding them, finding their cells, project-wide changes and the debugger.
#include "editor/common/strings.h"
#include "editor/document/table_document.h"
#include "editor/shell/document_tabs.h"
#include "tests/editor/table_fixture.h"

#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QTest>

namespace cantrip {
namespace {

namespace fs = std::filesystem;

class TablesInProject : public TableTest {
protected:
    void drop(const Path& file) const {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(pathToQt(file))});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window(), &enter);
        QApplication::sendEvent(&window(), &drop);
    }

    /// Once it has read the file.
    void acceptPreview() {
        const QWidget* dialog = QApplication::activeModalWidget();
        ASSERT_SOON(std::ranges::any_of(dialog->findChildren<QPushButton*>(), [](const QPushButton* each) {
            return each->isDefault() && each->isEnabled();
        }));
        press("Return");
    }

    void renameHalf() {
        const std::uint32_t at = offsetOf("Half") + 1;
        editor().setFocus();
        editor().select({at, at});
        press("Ctrl+R");
        ASSERT_SOON(QApplication::activeModalWidget() != nullptr);
        type("Golden");
        ASSERT_SOON(label("changeSummary") == "3 places in 3 scripts");
        press("Return");
        ASSERT_SOON(QApplication::activeModalWidget() == nullptr);
    }

    void sortInExcel(MadeRows rows) {
        std::reverse(rows.begin() + 1, rows.end());
        changeOnDisk(rows);
    }
};

constexpr std::string_view buffs = "Id,Name,OnTick\n1,Burn,Print(1)\n2,Chill,Print(2)\n";

TEST_F(TablesInProject, ADroppedFileIsPreviewedAddedAndOpened) {
    write("tables/Buff.csv", buffs);
    openTable();
    inNextDialog([this] { acceptPreview(); });
    drop(scratch / "keep/tables/Buff.csv");
    ASSERT_SOON(title().starts_with("Buff.csv"));
    rest();
    EXPECT_THAT(read("cantrip.json"), HasSubstr("\"tables/Buff.csv\""));
    EXPECT_EQ(text(), "Print(1)");

    const std::string added = read("cantrip.json");
    bool asked = false;
    inNextDialog([&] {
        acceptPreview();
        asked = true;
    });
    trigger("table.settings");
    ASSERT_SOON(asked);
    rest();
    EXPECT_EQ(read("cantrip.json"), added);
}

TEST_F(TablesInProject, AFileFromElsewhereIsUsedWhereItIsAndWatchedThere) {
    scratch.write("team/Buff.csv", buffs);
    openTable();
    inNextDialog([this] {
        inNextDialog([this] { acceptPreview(); });
        QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Return);
    });
    drop(scratch / "team/Buff.csv");
    ASSERT_SOON(title().starts_with("Buff.csv"));
    rest();
    EXPECT_THAT(read("cantrip.json"), HasSubstr("\"../team/Buff.csv\""));
    scratch.write("team/Buff.csv", "Id,Name,OnTick\n1,Burn,Print(9)\n");
    ASSERT_SOON(text() == "Print(9)");
}

TEST_F(TablesInProject, ATableWithNoProjectGetsOne) {
    scratch.write("team/Buff.csv", buffs);
    inNextDialog([this] { acceptPreview(); });
    drop(scratch / "team/Buff.csv");
    ASSERT_SOON(title().starts_with("Buff.csv"));
    rest();
    EXPECT_THAT(scratch.read("team/cantrip.json"), HasSubstr("\"Buff.csv\""));
    EXPECT_THAT(rows("problemList"), IsEmpty());
}

TEST_F(TablesInProject, AnAmbiguousEncodingOffersThePreviewAndIsReadOnceItIsSet) {
    write(itemFile, "Id,Name,OnUse\n1,\xBB\xF0\xC7\xF2,Print(1)\n");
    openTable(itemFile);
    bool offered = false;
    inNextDialog([&] {
        offered = QApplication::activeModalWidget()->inherits("cantrip::AddTableDialog");
        QApplication::activeModalWidget()->close();
    });
    click("chooseEncoding");
    ASSERT_SOON(offered);
    std::string project = read("cantrip.json");
    write("cantrip.json", project.insert(project.find(R"("name": "Item")"), R"("encoding": "GBK", )"));
    ASSERT_SOON(label("cellTitle") == "Item › 1 (火球) › OnUse");

    press("F2");
    compose("// 😀", {});
    work("Ctrl+S");
    EXPECT_THAT(label("bannerMessage"), HasSubstr("cannot be saved"));
    EXPECT_THAT(text(), HasSubstr("😀"));
    click("discardRefused");

    goToCell("B2");
    compose("😀", {});
    answerNextDialog("Cancel");
    work("Ctrl+W");
    EXPECT_EQ(shown("B2"), "😀");
}

TEST_F(TablesInProject, ProblemsLeadToScriptsKeysAndDefaults) {
    MadeRows skillRows = skills();
    skillRows[3][3] = "Print(1)\nTypo()";
    skillRows.push_back({101, "Twin", 1, "Roll()"});
    saveInExcel(skillRows);
    std::string project = read("cantrip.json");
    write("cantrip.json", project.replace(project.find("row.Damage"), 10, "Oops()"));
    openProject("skills/fireball.pseudo");

    clickRow("problemList", "Typo");
    ASSERT_SOON(title().starts_with("Skill.xlsx"));
    EXPECT_EQ(currentCell(), "D4");
    EXPECT_EQ(selectedText(), "Typo");
    clickRow("problemList", "Row 2 has the key");
    EXPECT_EQ(currentCell(), "A5");
    clickRow("problemList", "Oops");
    rest();
    EXPECT_EQ(currentCell(), "D3");
    EXPECT_EQ(selectedText(), "Oops");
    EXPECT_THAT(marked(Mark::Error), ElementsAre("Oops"));
}

TEST_F(TablesInProject, ASearchResultAndTheWayBackSurviveASort) {
    openTable();
    press("Ctrl+Shift+F");
    type("\"ha\"");
    ASSERT_SOON(label("foundSummary").starts_with("1 place"));
    sortInExcel(skills());
    clickRow("foundList", "Say(");
    EXPECT_EQ(currentCell(), "D2");
    EXPECT_EQ(selectedText(), "\"ha\"");
    press("Alt+Left");
    EXPECT_EQ(currentCell(), "D4");
}

TEST_F(TablesInProject, AnIdLeadsToItsRowAndAFailureToItsCell) {
    std::string catalogue = read("catalogue.json");
    write("catalogue.json", catalogue.insert(catalogue.find(R"({"name": "Gold")"), R"(
        {"name": "Give", "parameters": [{"name": "item", "type": "int", "ref": "Item"}]},)"));
    openTable();
    goToCell("D4");
    type("Print(Half(row.Damage)); Give(2)");
    press("Left");
    press("Ctrl+Alt+B");
    ASSERT_SOON(title().starts_with("Item.csv"));
    rest();
    EXPECT_EQ(currentCell(), "A3");

    press("Alt+Left");
    replace("Half(row.Damage)", "7 % row.Damage");
    run();
    sortInExcel(skills());
    goToCell("A4");
    press("Alt+4");
    clickRow("outputList", "This divides by zero");
    EXPECT_EQ(currentCell(), "D2");
}

TEST_F(TablesInProject, ReplacingLeavesATableWithOtherEditsUnsaved) {
    openTable();
    append("D4", ";");
    press("Ctrl+Shift+F");
    type("Half(");
    ASSERT_SOON(label("foundSummary").starts_with("3 places"));
    press("Ctrl+Shift+H");
    type("Part(\n");
    ASSERT_SOON(label("changeSummary").starts_with("3 places"));
    press("Return");
    ASSERT_SOON(saved("C2", itemFile) == "Print(Part(2))");
    rest();
    EXPECT_THAT(shown("D2"), HasSubstr("Part(4)"));
    EXPECT_THAT(saved("Skill!D2"), HasSubstr("Half(4)"));
}

TEST_F(TablesInProject, ARenameAcrossAnOpenAndAClosedTableIsUndoneEvenAfterASort) {
    const std::string items = read(itemFile);
    openTable();
    renameHalf();
    ASSERT_SOON(saved("Skill!D2").starts_with("Print(Golden(4))"));
    EXPECT_EQ(saved("C2", itemFile), "Print(Golden(2))");
    rest();
    MadeRows renamed = skills();
    renamed[1][3] = saved("Skill!D2");
    sortInExcel(renamed);

    press("Ctrl+Z");
    ASSERT_SOON(saved("Skill!D4").starts_with("Print(Half(4))"));
    EXPECT_EQ(read(itemFile), items);
    EXPECT_THAT(read("modules/rules.pseudo"), HasSubstr("function Half("));
    rest();
    press("Ctrl+Y");
    ASSERT_SOON(saved("Skill!D4").starts_with("Print(Golden(4))"));
    EXPECT_EQ(saved("C2", itemFile), "Print(Golden(2))");
}

TEST_F(TablesInProject, ARenameChangesNothingIfAClosedTableIsLocked) {
    write("tables/~$Item.csv", "owner");
    openTable();
    bool told = false;
    renameHalf();
    inNextDialog([&] {
        told = true;
        QApplication::activeModalWidget()->close();
    });
    ASSERT_SOON(told);
    rest();
    EXPECT_THAT(text(), HasSubstr("Half"));
    EXPECT_FALSE(isModified());
    EXPECT_THAT(read("modules/rules.pseudo"), HasSubstr("function Half("));
}

TEST_F(TablesInProject, ARenameChangesNothingIfAnOpenTableIsOpenInExcelToo) {
    write("tables/~$Skill.xlsx", "owner");
    openTable();
    bool told = false;
    renameHalf();
    inNextDialog([&] {
        told = true;
        QApplication::activeModalWidget()->close();
    });
    ASSERT_SOON(told);
    rest();
    EXPECT_THAT(text(), HasSubstr("Half"));
    EXPECT_FALSE(isModified());
    EXPECT_THAT(read(itemFile), HasSubstr("Half"));
}

TEST_F(TablesInProject, ARenameIsNeitherUndoneNorRedoneWhileItsTableIsOpenInExcel) {
    const auto expectRefusal = [this](const char* keys, const char* name) {
        write("tables/~$Skill.xlsx", "owner");
        bool told = false;
        inNextDialog([&] {
            told = true;
            QApplication::activeModalWidget()->close();
        });
        press(keys);
        ASSERT_SOON(told);
        rest();
        EXPECT_THAT((std::vector{shown("D2"), saved("Skill!D2"), read(itemFile), read("modules/rules.pseudo")}),
                    testing::Each(HasSubstr(name)));
        fs::remove(scratch / "keep/tables/~$Skill.xlsx");
        window().activateWindow();
        ASSERT_SOON(window().isActiveWindow());
    };
    openTable();
    renameHalf();
    ASSERT_SOON(saved("Skill!D2").contains("Golden"));
    rest();
    expectRefusal("Ctrl+Z", "Golden");
    press("Ctrl+Z");
    ASSERT_SOON(saved("Skill!D2").contains("Half"));
    rest();
    expectRefusal("Ctrl+Y", "Half");
}

TEST_F(TablesInProject, UndoTakesARenameBackFromATabThatItDidNotTouch) {
    openTable();
    renameHalf();
    ASSERT_SOON(saved("Skill!D2").contains("Golden"));
    clickRow("projectTree", "cantrip.json", true);
    rest();
    ASSERT_TRUE(enabled("edit.undo"));
    trigger("edit.undo");
    ASSERT_SOON(saved("Skill!D2").contains("Half"));
    rest();
    EXPECT_TRUE(enabled("edit.redo"));
    editor().setFocus();
    type(" ");
    EXPECT_FALSE(enabled("edit.redo"));
}

TEST_F(TablesInProject, AnUnreadableFileFromElsewhereSaysSoBeforeAnyQuestion) {
    scratch.write("team/Buff.xlsx", read(skillFile).substr(0, 300));
    openTable();
    QStringList said;
    inNextDialog([&] {
        for (const QLabel* each : QApplication::activeModalWidget()->findChildren<QLabel*>()) {
            said << each->text();
        }
        QApplication::activeModalWidget()->close();
    });
    drop(scratch / "team/Buff.xlsx");
    ASSERT_SOON(!said.isEmpty());
    EXPECT_TRUE(said.contains("Buff.xlsx cannot be added"));
}

TEST_F(TablesInProject, ADefaultRunsWithItsRowAndIsReplayedAfterTheRowIsEdited) {
    openTable();
    goToCell("D3");
    run();
    EXPECT_THAT(rows("traceTree"), Contains(HasSubstr("Unit#1, 7")));
    EXPECT_THAT(rows("runList"), Contains(HasSubstr("Skill/102/OnCast")));
    goToCell("C3");
    type("9\n");
    goToCell("D3");
    work("F6");
    EXPECT_THAT(rows("changeList"), Contains(HasSubstr("Damage 7 → 9")));

    click("debug.replayEdits.button");
    goToCell("C3");
    type("11\n");
    rest();
    EXPECT_THAT(rows("changeList"), Contains(HasSubstr("Damage 7 → 11")));
}

TEST_F(TablesInProject, AKeptTestFollowsItsRowAndSeesItsEdits) {
    openTable();
    run();
    trigger("tests.keep");
    rest();
    sortInExcel(skills());
    EXPECT_EQ(label("testsSummary"), "1 test passed");
    goToCell("C4");
    type("31\n");
    rest();
    EXPECT_THAT(label("testsSummary"), HasSubstr("have changed"));
    work("Ctrl+T");
    EXPECT_THAT(rows("testList"), ElementsAre(HasSubstr("Damage 60 → 62")));
}

TEST_F(TablesInProject, ABreakpointFollowsItsKeyAndItsFile) {
    openTable();
    goToCell("D4");
    work("F9");
    goToCell("A4");
    type("104\n");
    rest();
    EXPECT_THAT(rows("breakpointList"), ElementsAre("Skill/104/OnCast:1"));

    clickRow("projectTree", "Skill.xlsx");
    inNextDialog([&] {
        press("Ctrl+A");
        type("Spells\n");
    });
    work("F2");
    work("Ctrl+S");
    EXPECT_EQ(saved("Skill!A4", "tables/Spells.xlsx"), "104");
    EXPECT_FALSE(fs::exists(scratch / "keep" / skillFile));
    goToCell("D4");
    run();
    EXPECT_EQ(current(), "Say(\"ha\")");
}

TEST_F(TablesInProject, ATableInTheTrashLeavesTheProjectFile) {
    openTable(itemFile);
    clickRow("projectTree", "Item.csv");
    answerNextDialog("Move to Trash");
    work("Del");
    EXPECT_THAT(read("cantrip.json"), Not(HasSubstr("Item")));
    EXPECT_THAT(rows("problemList"), IsEmpty());
}

} // namespace
} // namespace cantrip
