#include "core/assist/table_entries.h"
#include "core/project/project.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/workbook_maker.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class TableEntriesTest : public testing::Test {
protected:
    TableEntriesTest() {
        folder.write("cantrip.json", R"({"format": 1, "catalogues": ["c.json"]})");
        folder.write("c.json", R"({"format": 1,
          "domains": [{"name": "Quest", "parameters": [{"name": "step", "type": "int"}]},
                      {"name": "Combat", "parameters": [{"name": "power", "type": "int"}]}],
          "methods": [{"name": "Strike", "domain": "Combat", "parameters": [{"name": "amount", "type": "int"}]},
                      {"name": "Level", "parameters": [], "returns": {"type": "int"}}]})");
        library = (*Project::open(folder.path()))->library();
    }

    void open(const std::string& projectFile) {
        entries = *TableEntries::read(projectFile, "t/a.xlsx");
        plans = entries.plans(*book, *library);
    }
    std::string text() const { return entries.textWith(plans, *book); }
    std::string objection() const {
        const std::optional<Refusal> refusal = entries.objectionTo(plans, *book);
        return refusal ? refusal->text(Language::English) : "";
    }

    static std::string replaced(std::string whole, std::string_view old, std::string_view now) {
        return whole.replace(whole.find(old), old.size(), now);
    }

    ScratchFolder folder;
    LibraryPtr library;
    WorkbookPtr book = *Workbook::read(
        makeWorkbook({{"Cover", {{"Read this first"}}},
                      {"Skill",
                       {{"Id", "Name", "Icon", "Use", "Gate", "Note", "Note"},
                        {1, "火球（大）", "ui/fire-1", "Strike(power)", "Level() > 3", "1,2", "a", "x"},
                        {2, "Ice (big)", "ui/ice-2", "Strike(2)", "step == 2 and Level() > 1", "3,4", "b"}}}}),
        "a.xlsx");
    TableEntries entries;
    std::vector<TablePlan> plans;
    const std::string saved = R"json({"format": 1, "tables": [
  {"name": "Item", "file": "Item.csv"},
  {"file": "./t/a.xlsx", "name": "Skill", "owner": "li", "key": "id",
   "columns": {"use": {"domain": "Combat", "default": "Strike(1)", "x": 1}, "Gone": {"default": "Strike(9)"}}}
]})json";
};

TEST_F(TableEntriesTest, ProposesScriptColumnsWithTheirDomainsAndLeavesCoverSheetsOut) {
    open("");
    EXPECT_EQ(text(), R"({
  "format": 1,
  "tables": [
    {"name": "Skill", "file": "t/a.xlsx", "sheet": "Skill", "nameRow": 1, "firstDataRow": 2, "key": "Id",
     "columns": {"Use": {"domain": "Combat"},
                 "Gate": {"domain": "Quest", "returns": "bool"}}}
  ]
}
)");
}

TEST_F(TableEntriesTest, NotesThatLookLikeATableAreLeftOutBesideRealData) {
    const MadeSheet notes{"Help", {{"Option", "Meaning"}, {"fast", "Runs fast"}, {"slow", "Runs slowly"}}};
    book = *Workbook::read(makeWorkbook({notes, {"Item", {{"Id", "Name"}, {1, "a"}, {2, "b"}}}}), "a.xlsx");
    open("");
    EXPECT_TRUE(!plans[0].included && plans[1].included);
    book = *Workbook::read(makeWorkbook({notes}), "a.xlsx");
    open("");
    EXPECT_TRUE(plans[0].included);
}

TEST_F(TableEntriesTest, ASheetThatIsNamedAsNotesIsLeftOutThoughItHasIds) {
    const MadeRows rows{{"Id", "Name"}, {1, "a"}, {2, "b"}};
    book = *Workbook::read(makeWorkbook({{"__CONFIG", rows}, {"Item", rows}, {"填表说明", rows}}), "a.xlsx");
    open("");
    EXPECT_TRUE(!plans[0].included && plans[1].included && !plans[2].included);
}

TEST_F(TableEntriesTest, TheOnlySheetGoesByItsFilesNameAndNumbersAreNoConditions) {
    const MadeRows rows{{"Id", "Gate"}, {1, 3}, {2, "Level() > 3"}, {3, "Level() > 4"}};
    book = *Workbook::read(makeWorkbook({{"UnitProto", rows}, {"Sheet2", {}}}), "a.xlsx");
    open("");
    EXPECT_EQ(plans[0].name, "a");
    EXPECT_EQ(plans[0].columns.at(1).returns, "");
}

TEST_F(TableEntriesTest, RepeatedAndMissingHeadersAreSavedAsLetters) {
    open("");
    plans[1].keyColumns = {0, 5};
    plans[1].columns = {{6, {}}, {7, {}}};
    EXPECT_THAT(text(), HasSubstr(R"("key": ["Id", "$F"])"));
    open(text());
    EXPECT_THAT(plans[1].keyColumns, ElementsAre(0, 5));
    EXPECT_EQ(plans[1].columns.at(6).savedName, "$G");
    EXPECT_EQ(plans[1].columns.at(7).savedName, "$H");
}

TEST_F(TableEntriesTest, NoChangeChangesNoByteAndOneChangeOnlyItsValue) {
    open(saved);
    EXPECT_EQ(text(), saved);
    plans[1].columns.at(3).domain = "Quest";
    EXPECT_EQ(text(), replaced(saved, "Combat", "Quest"));
    open(saved);
    plans[1].keyColumns = {1};
    EXPECT_EQ(text(), replaced(saved, "\"id\"", "\"Name\""));
    open(saved);
    plans[1].missing.clear();
    plans[1].columns[4] = {.returns = "bool"};
    EXPECT_EQ(text(), replaced(saved, R"json("Gone": {"default": "Strike(9)"})json", R"("Gate": {"returns": "bool"})"));
}

TEST_F(TableEntriesTest, AnotherNameRowKeepsTheColumnsAndTheirDefaults) {
    open(saved);
    plans[1].setNameRow(book->sheet(1), 1);
    open(text());
    EXPECT_EQ(plans[1].layout(), (SheetLayout{1, 2, 0}));
    EXPECT_EQ(plans[1].columns.at(3), (ColumnPlan{"Combat", "", "Strike(1)", "Strike(power)"}));
    EXPECT_THAT(text(), HasSubstr(R"("x": 1)"));
}

TEST_F(TableEntriesTest, UntickingRemovesOnlyThatEntry) {
    open(saved);
    plans[1].included = false;
    EXPECT_EQ(text(), "{\"format\": 1, \"tables\": [\n  {\"name\": \"Item\", \"file\": \"Item.csv\"}\n]}");
}

TEST_F(TableEntriesTest, ATableWhoseSheetIsGoneIsKept) {
    const std::string gone = replaced(saved, "\"owner\"", "\"sheet\"");
    open(gone);
    EXPECT_FALSE(plans.back().sheet);
    EXPECT_EQ(text(), gone);
}

TEST_F(TableEntriesTest, ObjectsToATakenNameAndAMissingKey) {
    open(R"({"format": 1, "tables": [{"file": "skill.csv"}]})");
    EXPECT_EQ(plans[1].name, "Skill2");
    EXPECT_EQ(objection(), "");
    plans[1].name = " SKILL";
    EXPECT_THAT(objection(), HasSubstr("already a table"));
    plans[1].name = "Spell";
    plans[1].keyColumns.clear();
    EXPECT_THAT(objection(), HasSubstr("needs a key"));
}

TEST_F(TableEntriesTest, RefusesAProjectFileThatItCouldSpoil) {
    for (const char* broken : {"{", R"({"format": 2})", R"({"format": 1, "tables": {}})",
                               R"({"format": 1, "tables": [{"file": "t/a.xlsx", "nameRow": 0}]})"}) {
        EXPECT_FALSE(TableEntries::read(broken, "t/a.xlsx")) << broken;
    }
}

} // namespace
} // namespace cantrip
