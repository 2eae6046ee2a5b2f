#include "tests/core/tables/table_testing.h"

namespace cantrip {
namespace {

WorkbookPtr twoSheets() {
    return opened(makeWorkbook({{"Skill", {{"Id", "Cost", "OnCast"}, {1, 1.5, "Strike()"}, {formulaCell("A2+1", 2)}}},
                                {"Énemy", {{"Id"}, {7}}, true}}));
}

TEST(CellAddress, IsSpeltAsInASpreadsheet) {
    EXPECT_EQ((CellAddress{11, 5}.name()), "F12");
    EXPECT_EQ(columnLetters(26), "AA");
    EXPECT_EQ(parseCellAddress("$xfd$1048576"), (CellAddress{mostRows - 1, mostColumns - 1}));
    EXPECT_EQ(parseColumnLetters("$F"), 5U);
    for (const char* wrong : {"", "A", "1", "A0", "XFE1", "A1048577", "A99999999999", "A1B", "A-1", "列1", "[1"}) {
        EXPECT_EQ(parseCellAddress(wrong), std::nullopt) << wrong;
    }
}

TEST(Workbook, KnowsTablesByName) {
    for (const char* name : {"a.xlsx", "b/A.XLSM", "a.csv", "a.b.tsv", "a.txt"}) {
        EXPECT_TRUE(isTableName(name)) << name;
    }
    for (const char* name : {"~$a.xlsx", "b/~$a.xlsx", "a.xls", "csv", "a.csv/b"}) {
        EXPECT_FALSE(isTableName(name)) << name;
    }
}

TEST(Workbook, HasItsSheetsInOrder) {
    const WorkbookPtr book = twoSheets();
    EXPECT_EQ(listed(book->sheet(0)), "A1=Id B1=Cost C1=OnCast A2#1 B2#1.5 C2=Strike() A3f#2");
    EXPECT_EQ(book->findSheet("éNEMY"), 1U);
    EXPECT_EQ(book->findSheet("Item"), std::nullopt);
    EXPECT_FALSE(book->sheet(0).isHidden());
    EXPECT_TRUE(book->sheet(1).isHidden());
}

TEST(Workbook, ShowsEditsAndKeepsWhatWasSaved) {
    const WorkbookPtr book = twoSheets()->withEdits({{at("C2"), {"Heal()", true}}, {at("E9"), {"x"}}});
    EXPECT_EQ(book->cell(at("C2")).text, "Heal()");
    EXPECT_EQ(book->savedCell(at("C2")).text, "Strike()");
    EXPECT_EQ(book->sheet(0).rowCount(), 9U);
    EXPECT_EQ(book->sheet(0).columnCount(), 5U);
    EXPECT_EQ(opened(saved(book, book->edits()))->cell(at("C2")).text, "Heal()");
}

TEST(Workbook, DropsEditsThatChangeNothing) {
    const WorkbookPtr book = twoSheets();
    const WorkbookPtr edited = book->withEdits({{at("B2"), {"1.50"}}, {at("C2"), {"Strike()", true}}, {at("Z9"), {}}});
    EXPECT_TRUE(edited->edits().empty());
    EXPECT_EQ(edited->sheets(), book->sheets());
    EXPECT_EQ(valueOf(edited->patched()), book->bytes());
}

TEST(Workbook, KeepsASheetWhoseEditsStayTheSame) {
    const WorkbookPtr book = twoSheets();
    const WorkbookPtr first = book->withEdits({{at("B2"), {"3"}}});
    const WorkbookPtr second = first->withEdits({{at("B2"), {"3"}}, {at("A2", 1), {"8"}}});
    EXPECT_EQ(second->sheets()[0], first->sheets()[0]);
    EXPECT_NE(second->sheets()[1], first->sheets()[1]);
    EXPECT_EQ(second->withEdits({})->sheets(), book->sheets());
}

TEST(Workbook, ShrinksWhenItsLastCellsAreCleared) {
    const WorkbookPtr book = opened("a,b\n\n\n,,c\n", "a.csv")->withEdits({{at("C4"), {}}});
    EXPECT_EQ(book->sheet(0).rowCount(), 1U);
    EXPECT_EQ(book->sheet(0).columnCount(), 2U);
}

TEST(Workbook, RefusesWhatNoCellCanHold) {
    const WorkbookPtr book = twoSheets();
    const auto refusal = [&](CellRef ref, const std::string& text) {
        return refusalOf(book->withEdits({{ref, {text}}})->patched());
    };
    EXPECT_THAT(refusal(at("A3"), "5"), HasSubstr("Skill!A3 is a formula"));
    EXPECT_THAT(refusal(at("A1", 2), "5"), HasSubstr("has no cell"));
    EXPECT_THAT(refusal({0, {mostRows, 0}}, "5"), HasSubstr("has no cell"));
    EXPECT_THAT(refusal(at("C2"), "\xFF"), HasSubstr("not valid Unicode. [cannot-edit]"));
    EXPECT_EQ(refusal(at("C2"), std::string(32'766, 'a') + "火"), "accepted");
    EXPECT_THAT(refusal(at("C2"), std::string(32'766, 'a') + "🔥"), HasSubstr("32768 characters"));
}

} // namespace
} // namespace cantrip
