// A table's tab: editing, saving, and living beside Excel.
#include "editor/document/table_document.h"
#include "editor/shell/document_tabs.h"
#include "tests/editor/table_fixture.h"

#include <QClipboard>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>

namespace cantrip {
namespace {

namespace fs = std::filesystem;

using TableEditing = TableTest;
using TableBesideExcel = TableTest;

MadeRows sorted(MadeRows rows) {
    std::reverse(rows.begin() + 1, rows.end());
    return rows;
}

TEST_F(TableEditing, AProjectOpensOnItsFirstScriptCell) {
    openProject();
    rest();
    EXPECT_THAT(title(), HasSubstr("Skill.xlsx"));
    EXPECT_EQ(currentCell(), "D2");
    EXPECT_EQ(label("cellTitle"), "Skill › 101 (Fireball) › OnCast");
    EXPECT_THAT(text(), HasSubstr("row.Damage * 2"));
    EXPECT_EQ(label("domain"), "Domain: Skill");
    EXPECT_THAT(rows("projectTree"), testing::IsSupersetOf({"tables", " Item.csv", " Skill.xlsx"}));
    EXPECT_THAT(rows("projectTree"), Not(Contains(HasSubstr("OnCast"))));

    click("table.room.button");
    goToCell("B2");
    EXPECT_FALSE(shows("problemList"));
    EXPECT_THAT(label("cellHint"), HasSubstr("OnCast"));
    EXPECT_FALSE(enabled("run.start"));
    auto* sheets = find<QTabBar>("sheetTabs");
    QTest::mouseClick(sheets, Qt::LeftButton, {}, sheets->tabRect(0).center());
    EXPECT_EQ(shown("A1"), "Read me");
    QTest::mouseClick(sheets, Qt::LeftButton, {}, sheets->tabRect(1).center());
    EXPECT_EQ(currentCell(), "B2");
}

TEST_F(TableEditing, SavingChangesOnlyTheEditedCellAndCanBeUndone) {
    ZipEntries before = unzipped(read(skillFile));
    openTable();
    append("D4", " // loud");
    EXPECT_TRUE(isModified());
    work("Ctrl+S");
    EXPECT_FALSE(isModified());
    EXPECT_EQ(saved("Skill!D4"), "Say(\"ha\") // loud");

    ZipEntries after = unzipped(read(skillFile));
    for (ZipEntries* parts : {&before, &after}) {
        std::string& sheet = zipEntry(*parts, "xl/worksheets/sheet2.xml");
        const std::size_t cell = sheet.find("<c r=\"D4\"");
        sheet.erase(cell, sheet.find("</c>", cell) - cell);
        std::ranges::sort(*parts);
    }
    EXPECT_EQ(after, before);

    goToCell("A2");
    press("Ctrl+Z");
    EXPECT_EQ(currentCell(), "D4");
    EXPECT_EQ(text(), "Say(\"ha\") // ");
    EXPECT_TRUE(isModified());
    press("Ctrl+Y");
    EXPECT_FALSE(isModified());
}

TEST_F(TableEditing, APlainCellIsSavedWithoutEnterAndTheRestOfACsvFileStays) {
    openTable(itemFile);
    goToCell("B3");
    type("Elixir");
    work("Ctrl+S");
    EXPECT_EQ(read(itemFile), "Id,Name,OnUse\r\n1,\"Potion\",Print(Half(2))\r\n2,Elixir,Print(2)\r\n");
    work("Ctrl+Z");
    work("Ctrl+S");
    EXPECT_EQ(saved("B3", itemFile), "Ether");
}

TEST_F(TableEditing, TheSpaceThatKeepsAScriptFromBeingAFormulaComesBack) {
    openTable(itemFile);
    type("-1");
    work("Ctrl+S");
    EXPECT_EQ(text(), " -1");
    editor().select({0, 1});
    work("Del");
    EXPECT_EQ(text(), " -1");
    EXPECT_FALSE(isModified());
}

TEST_F(TableEditing, WhatIsTypedOrUndoneDuringASaveIsKept) {
    openTable();
    append("D4", ";");
    // Neither lets the window hear that the save is over.
    table().save();
    table().history().undo();
    table().edit({}, {{{1, {1, 1}}, {"Blaze"}}});
    rest();
    EXPECT_EQ(saved("Skill!D4"), "Say(\"ha\");");
    EXPECT_EQ(text(), "Say(\"ha\")");
    EXPECT_TRUE(isModified());
    press("Ctrl+S");
    press("Ctrl+W");
    EXPECT_EQ(find<DocumentTabs>("documentTabs")->count(), 0);
    EXPECT_EQ(saved("Skill!D4"), "Say(\"ha\")");
    EXPECT_EQ(saved("Skill!B2"), "Blaze");
}

TEST_F(TableEditing, AScriptHasLiveProblemsCompletionFormatAndStructure) {
    openTable();
    goToCell("D4");
    type("Print( row.Damagee )");
    rest();
    EXPECT_THAT(marked(Mark::Error), ElementsAre(HasSubstr("Damagee")));
    EXPECT_THAT(rows("problemList"), ElementsAre(HasSubstr("tables/Skill.xlsx[Skill!D4]")));
    EXPECT_EQ(rowWith("projectTree", "Skill.xlsx").data(RowRole::badge).toString(), "× 1");
    replace("Damagee", "Dam");
    ASSERT_SOON(shows("completionPopup"));
    work("Tab");
    trigger("edit.format");
    ASSERT_SOON(shown("D4").starts_with("Print(row.Damage)"));
    trigger("view.structure");
    ASSERT_SOON(shows("structure"));
}

TEST_F(TableEditing, AnEmptyCellShowsItsDefaultAndCanHaveItsOwn) {
    openTable();
    goToCell("D3");
    EXPECT_EQ(text(), "Damage(target, row.Damage)");
    EXPECT_THAT(label("cellDetail"), HasSubstr("default"));
    press("F2");
    type("x");
    EXPECT_FALSE(isModified());

    click("giveOwnScript");
    type(";");
    EXPECT_EQ(shown("D3"), "Damage(target, row.Damage);");
    EXPECT_FALSE(shows("giveOwnScript"));
    press("Ctrl+A");
    work("Del");
    type("1");
    EXPECT_EQ(shown("D3"), "1") << "emptying it did not take the editor away";
    for (int step = 0; step < 4; ++step) {
        press("Ctrl+Z");
    }
    EXPECT_FALSE(isModified());
}

TEST_F(TableEditing, ADefaultIsEditedAsAScriptAndSavedInTheProjectFile) {
    const std::string before = read("cantrip.json");
    openTable();
    goToCell("D3");
    click("editDefault");
    EXPECT_EQ(label("cellTitle"), "Skill › default of OnCast");
    type("\nSay(\"hi\"); Oops");
    rest();
    EXPECT_THAT(marked(Mark::Error), ElementsAre("Oops"));
    press("Esc");
    editor().setFocus();
    trigger("edit.undo");
    EXPECT_EQ(text(), "Damage(target, row.Damage)\nSay(\"hi\"); ");
    run();
    EXPECT_THAT(rows("traceTree"), Contains(HasSubstr("Say")));
    work("Ctrl+S");
    std::string after = before;
    EXPECT_EQ(read("cantrip.json"), after.insert(after.find("row.Damage)") + 11, R"(\nSay(\"hi\"); )"));
    EXPECT_EQ(shown("D3"), "");

    editor().setFocus();
    press("Ctrl+A");
    work("Del");
    type("Roll()");
    rest();
    click("doneWithDefault");
    type("x");
    EXPECT_EQ(text(), "Roll()");

    click("editDefault");
    answerNextDialog("Don’t Save");
    emit find<QTabWidget>("documentTabs")->tabCloseRequested(1);
    rest();
    EXPECT_THAT(text(), HasSubstr("Say"));
    EXPECT_FALSE(shows("doneWithDefault"));
}

TEST_F(TableEditing, AnEditOfADefaultIsUndoneFromTheTableInItsTurn) {
    const std::string before = read("cantrip.json");
    openTable();
    goToCell("C2");
    type("31\n");
    goToCell("D3");
    click("editDefault");
    press("Ctrl+A");
    work("Del");
    click("doneWithDefault");
    work("Ctrl+Z");
    EXPECT_EQ(text(), "Damage(target, row.Damage)");
    EXPECT_EQ(shown("C2"), "31");
    work("Ctrl+Y");
    EXPECT_EQ(text(), "");

    work("Ctrl+S");
    EXPECT_NE(read("cantrip.json"), before);
    goToCell("A4");
    work("Ctrl+Z");
    work("Ctrl+Z");
    work("Ctrl+S");
    EXPECT_EQ(read("cantrip.json"), before);
    EXPECT_EQ(saved("Skill!C2"), "30");
}

TEST_F(TableEditing, ACopyOfAStaleFormulaIsRefused) {
    MadeRows skillRows = skills();
    skillRows[2][2] = formulaCell("C2*2", 60);
    saveInExcel(skillRows);
    openTable();
    goToCell("C2");
    type("31\n");
    goToCell("C2");
    press("Ctrl+C");
    goToCell("C3");
    press("Ctrl+C");
    goToCell("C4");
    press("Ctrl+V");
    EXPECT_EQ(shown("C4"), "31");
}

TEST_F(TableEditing, ANumberComesBackAsANumberAfterWordsWereSavedOverIt) {
    const auto savedKind = [this](CellAddress at) {
        return (*Workbook::read(read(skillFile), skillFile))->cell({1, at}).kind;
    };
    openTable();
    goToCell("C2");
    type("lots\n");
    work("Ctrl+S");
    EXPECT_EQ(savedKind({1, 2}), CellKind::Text);
    work("Ctrl+Z");
    work("Ctrl+S");
    EXPECT_EQ(savedKind({1, 2}), CellKind::Number);
}

TEST_F(TableEditing, OnALowScreenTheProblemsLendTheTableTheirHeight) {
    openTable();
    window().resize(1350, 720);
    clickRow("projectTree", "cantrip.json", true);
    rest();
    const QWidget* tabs = find<QWidget>("documentTabs");
    ASSERT_SOON(find<QWidget>("problemsDock")->height() > 120);
    const int height = tabs->height();
    clickRow("projectTree", "Skill.xlsx", true);
    ASSERT_SOON(tabs->height() > height + 60);
    press("Alt+4");
    ASSERT_SOON(tabs->height() == height);
}

TEST_F(TableEditing, ATextThatTheFileCannotTakeIsKeptUntilItIsDiscarded) {
    MadeRows rows = skills();
    rows[3][3] = formulaCell("\"Roll()\"", "Roll()");
    saveInExcel(rows);
    openTable();
    goToCell("D4");
    clickCode("Roll");
    press("End");
    type(";");
    EXPECT_THAT(label("bannerMessage"), HasSubstr("formula"));
    append("D2", ";");
    work("Ctrl+S");
    EXPECT_TRUE(saved("Skill!D2").ends_with(';'));
    EXPECT_EQ(saved("Skill!D4"), "Roll()");

    answerNextDialog("Save");
    work("Ctrl+W");
    click("goToRefused");
    EXPECT_EQ(text(), "Roll();");
    click("discardRefused");
    EXPECT_FALSE(isModified());

    goToCell("D2");
    press("F2");
    QGuiApplication::clipboard()->setText("//" + QString(33'000, 'x'));
    work("Ctrl+V");
    EXPECT_THAT(label("bannerMessage"), HasSubstr("cannot be saved"));
    work("Ctrl+S");
    EXPECT_GT(text().size(), 33'000U);
    EXPECT_TRUE(saved("Skill!D2").ends_with(';'));
}

TEST_F(TableEditing, ClosingWithoutSavingDropsTheEditsAndTheCellIsRemembered) {
    openTable();
    append("D4", "Typo");
    answerNextDialog("Don’t Save");
    press("Ctrl+W");
    clickRow("projectTree", "Skill.xlsx", true);
    rest();
    EXPECT_THAT(rows("problemList"), IsEmpty());
    goToCell("D4");
    EXPECT_EQ(text(), "Say(\"ha\")");
    trigger("file.closeProject");
    saveInExcel(sorted(skills()));
    openTable("");
    EXPECT_EQ(currentCell(), "D2");
    EXPECT_EQ(text(), "Say(\"ha\")");
}

TEST_F(TableEditing, AFileThatCannotBeReadSaysWhyAndOpensOnceItIsMended) {
    write(skillFile, read(skillFile).substr(0, 300));
    openTable();
    EXPECT_THAT(label("bannerMessage"), HasSubstr("Skill.xlsx"));
    EXPECT_FALSE(shows("sheet.grid"));
    work("Ctrl+S");
    work("Ctrl+F");
    EXPECT_EQ(read(skillFile).size(), 300U);
    saveInExcel(skills());
    ASSERT_SOON(label("cellTitle") == "Skill › 101 (Fireball) › OnCast");
    EXPECT_FALSE(shows("bannerMessage"));
}

TEST_F(TableBesideExcel, ALockedOrReadOnlyFileKeepsTheEditsPending) {
    const std::string before = read(skillFile);
    write("tables/~$Skill.xlsx", "owner");
    openTable();
    append("D4", ";");
    work("Ctrl+S");
    EXPECT_THAT(label("bannerMessage"), HasSubstr("open in another program"));
    answerNextDialog("Save");
    EXPECT_FALSE(window().close());

    fs::remove(scratch / "keep/tables/~$Skill.xlsx");
    fs::permissions(scratch / "keep" / skillFile, fs::perms::owner_read);
    click("saveAgain");
    rest();
    EXPECT_THAT(label("bannerMessage"), HasSubstr("read-only"));
    EXPECT_EQ(read(skillFile), before);

    fs::permissions(scratch / "keep" / skillFile, fs::perms::owner_all);
    click("saveAgain");
    rest();
    EXPECT_FALSE(shows("bannerMessage"));
    EXPECT_EQ(saved("Skill!D4"), "Say(\"ha\");");
}

TEST_F(TableBesideExcel, ASortCarriesTheEditTheCaretTheHistoryAndABreakpoint) {
    openTable();
    append("D2", ";");
    work("F9");
    MadeRows rows = sorted(skills());
    for (std::vector<MadeCell>& row : rows) {
        row.insert(row.begin() + 1, &row == rows.data() ? "Note" : "new");
    }
    changeOnDisk(rows);
    EXPECT_FALSE(shows("bannerMessage"));
    EXPECT_EQ(currentCell(), "E4");
    type(" ");
    EXPECT_TRUE(shown("E4").ends_with("* 2); "));
    EXPECT_EQ(shown("E2"), "Say(\"ha\")");
    run();
    EXPECT_EQ(current(), "Damage(target, row.Damage * 2)");

    work("Ctrl+S");
    EXPECT_TRUE(saved("Skill!E4").ends_with("* 2); "));
    work("Ctrl+Z");
    work("Ctrl+Z");
    EXPECT_TRUE(shown("E4").ends_with("* 2)"));
    EXPECT_THAT(this->rows("breakpointList"), ElementsAre("Skill/101/OnCast:2"));
}

TEST_F(TableBesideExcel, AHalfTypedCellStaysOpenThroughAReload) {
    openTable();
    goToCell("C2");
    type("55");
    MadeRows rows = sorted(skills());
    for (std::vector<MadeCell>& row : rows) {
        row.insert(row.begin() + 1, &row == rows.data() ? "Note" : "new");
    }
    changeOnDisk(rows);
    EXPECT_FALSE(isModified());
    type("5\n");
    EXPECT_EQ(shown("D4"), "555");

    goToCell("D2");
    type("8");
    rows[1][3] = 9;
    changeOnDisk(rows);
    EXPECT_THAT(label("bannerMessage"), HasSubstr("Yours: 8\nTheirs: 9"));
}

TEST_F(TableBesideExcel, SavingRightAfterAChangeKeepsBothSides) {
    openTable();
    append("D4", ";");
    saveInExcel(sorted(skills()));
    work("Ctrl+S");
    EXPECT_EQ(saved("Skill!A2"), "103");
    EXPECT_EQ(saved("Skill!D2"), "Say(\"ha\");");
}

TEST_F(TableBesideExcel, OnlyACellChangedOnBothSidesAsks) {
    openTable();
    append("D2", ";");
    append("D4", ";");
    MadeRows rows = skills();
    rows[3][3] = "Say(\"ho\")";
    rows[1][2] = 31;
    changeOnDisk(rows);
    EXPECT_EQ(label("bannerMessage"), "Skill › 103 (Shout) › OnCast was changed both here and in the file.\n"
                                      "Yours: Say(\"ha\");\nTheirs: Say(\"ho\")");
    work("Ctrl+S");
    EXPECT_EQ(saved("Skill!D4"), "Say(\"ho\")");
    EXPECT_EQ(saved("Skill!C2"), "31");
    EXPECT_TRUE(saved("Skill!D2").ends_with(';'));

    click("takeTheirs");
    EXPECT_EQ(text(), "Say(\"ho\")");
    EXPECT_FALSE(isModified());
    work("Ctrl+Z");
    EXPECT_EQ(text(), "Say(\"ha\");");

    rows[3][3] = "Say(\"hu\")";
    changeOnDisk(rows);
    click("keepMine");
    work("Ctrl+S");
    EXPECT_EQ(saved("Skill!D4"), "Say(\"ha\");");

    work("Ctrl+Z");
    EXPECT_EQ(shown("D4"), "Say(\"hu\")") << "undo brings back what was overridden";
    work("Ctrl+Y");

    rows[3][3] = "Say(\"later\")";
    changeOnDisk(rows);
    work("Ctrl+Z");
    EXPECT_EQ(shown("D4"), "Say(\"later\")") << "undo does not take back someone else's edit";
}

TEST_F(TableBesideExcel, AnEditOfARowThatIsGoneIsHeldUntilItIsDiscarded) {
    openTable();
    append("D2", ";");
    MadeRows rows = skills();
    rows.erase(rows.begin() + 1);
    changeOnDisk(rows);
    EXPECT_THAT(label("bannerMessage"), HasSubstr("Skill › 101 (Fireball) › OnCast, which is no longer in the file"));
    type("x");
    work("Ctrl+S");
    EXPECT_EQ(saved("Skill!D2"), "") << "keys meant for that row reach no other";
    EXPECT_TRUE(isModified());
    click("copyMine");
    EXPECT_TRUE(QGuiApplication::clipboard()->text().endsWith("* 2);"));
    click("discardMine");
    EXPECT_FALSE(isModified());
}

TEST_F(TableBesideExcel, AFileThatIsMissingOrHalfWrittenForAWhileLosesNothing) {
    const std::string whole = read(itemFile);
    openTable(itemFile);
    append("C3", ";");
    for (const std::size_t written : {8UL, 17UL, whole.size() - 6, whole.size()}) {
        write(itemFile, whole.substr(0, written));
        ASSERT_SOON(table().workbook()->bytes().size() == written);
        rest();
    }
    EXPECT_FALSE(shows("bannerMessage"));
    EXPECT_EQ(currentCell(), "C3");
    EXPECT_EQ(text(), "Print(2);");
    work("Ctrl+Z");
    EXPECT_FALSE(isModified());
    work("Ctrl+Y");

    fs::remove(scratch / "keep" / itemFile);
    ASSERT_SOON(label("bannerMessage").contains("deleted"));
    click("saveAgain");
    rest();
    EXPECT_EQ(saved("C3", itemFile), "Print(2);");
    EXPECT_FALSE(isModified());
}

TEST_F(TableBesideExcel, AWorkbookThatIsCutOffIsNeverSavedOver) {
    openTable();
    append("D4", ";");
    write(skillFile, read(skillFile).substr(0, 300));
    ASSERT_SOON(label("bannerMessage").contains("as it was last read"));
    work("Ctrl+S");
    EXPECT_EQ(read(skillFile).size(), 300U);
    changeOnDisk(sorted(skills()));
    work("Ctrl+S");
    EXPECT_EQ(saved("Skill!D2"), "Say(\"ha\");");
    EXPECT_FALSE(shows("bannerMessage"));
}

} // namespace
} // namespace cantrip
