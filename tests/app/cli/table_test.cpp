#include "tests/support/shell.h"
#include "tests/support/table_project.h"
#include "tests/support/workbook_maker.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

using testing::AllOf;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class CliTables : public testing::Test {
public:
    ShellOutcome shell(const std::string& command) const {
        return runShell(folder, std::filesystem::read_symlink("/proc/self/exe").parent_path() / "../bin", command);
    }

    void giveADefault() const {
        folder.list(R"json({"file": "Skill.csv", "columns": {"OnCast": {"default": "Hit( row.Damage*2 )"}}})json");
    }

    TableProject folder;
};

TEST_F(CliTables, CellsAndDetectPrintJsonLines) {
    folder.write("t.csv", "Title,\nId,Name\n1,\"a\"\"b\"\n2,\n");
    EXPECT_THAT(shell("cantrip table cells t.csv | tail -n 2").out,
                "{\"sheet\": \"t\", \"cell\": \"B3\", \"text\": \"a\\\"b\"}\n"
                "{\"sheet\": \"t\", \"cell\": \"A4\", \"text\": \"2\"}\n");
    EXPECT_THAT(shell("cantrip table detect t.csv"),
                FieldsAre(0, "{\"sheet\": \"t\", \"nameRow\": 2, \"firstDataRow\": 3, \"keyColumn\": \"A\"}\n", ""));
}

TEST_F(CliTables, SetTakesAnyTextAndKeepsAScriptFromBeingAFormula) {
    EXPECT_EQ(shell("cantrip table set Skill.csv C2 '-Hit(1)' && cantrip table set Skill.csv b2 -5 && "
                    "cantrip table set --encoding UTF-8 Skill.csv C3 -1 && cantrip table set Skill.csv B3 ''"),
              ShellOutcome());
    EXPECT_EQ(folder.read("Skill.csv"), "Id,Damage,OnCast\n1,-5, -Hit(1)\n2,, -1\n");
}

TEST_F(CliTables, WhatSetRefusesLeavesTheFileAlone) {
    const std::string before = folder.read("Skill.csv");
    EXPECT_THAT(shell("cantrip table set Skill.csv 12 x"), FieldsAre(2, "", HasSubstr("12 is not a cell")));
    EXPECT_THAT(shell("cantrip table set Skill.csv C2"), FieldsAre(2, "", HasSubstr("TEXT")));
    EXPECT_THAT(shell("cantrip table set Skill.csv C2 \"$(printf '\\377')\""), FieldsAre(2, "", HasSubstr("UTF-8")));
    folder.write("~$Skill.csv", "");
    EXPECT_THAT(shell("cantrip table set Skill.csv C2 x"), FieldsAre(2, "", HasSubstr("open in another program")));
    EXPECT_EQ(shell("cantrip check"), ShellOutcome());
    EXPECT_EQ(folder.read("Skill.csv"), before);
}

TEST_F(CliTables, AnEncodingComesFromTheOptionOrTheProject) {
    folder.write("Skill.csv", "Id,OnCast\n1,\xBB\xF0\n");
    EXPECT_THAT(shell("cantrip table cells Skill.csv"), FieldsAre(2, "", HasSubstr("--encoding")));
    EXPECT_THAT(shell("cantrip table cells Skill.csv --encoding gbk").out, HasSubstr("火"));
    folder.list(R"({"file": "Skill.csv", "encoding": "GB18030"})");
    EXPECT_EQ(shell("cantrip table set Skill.csv B2 球"), ShellOutcome());
    EXPECT_EQ(folder.read("Skill.csv"), "Id,OnCast\n1,\xC7\xF2\n");
}

TEST_F(CliTables, CheckNamesTheSheetAndTheCell) {
    folder.write("Skill.csv", "Id,OnCast\n1,\"Hit(1)\n  Give(7)\"\n");
    EXPECT_THAT(shell("cantrip check Skill.csv"), FieldsAre(1, "", StartsWith("Skill.csv[Skill!B2]:2:8: error: ")));
    EXPECT_THAT(shell("cantrip check --format json").out,
                HasSubstr(R"({"file": "Skill.csv", "sheet": "Skill", "cell": "B2", "line": 2, "column": 8,)"));
    EXPECT_THAT(shell("cantrip run 'Skill.csv[B2]'"), FieldsAre(1, "", HasSubstr("[unknown-id]")));
    folder.write("Other.csv", "Id\n");
    EXPECT_THAT(shell("cantrip check Other.csv"), FieldsAre(1, "", HasSubstr("not one of the project's tables")));
}

TEST_F(CliTables, ARecordedCellSurvivesSortingAndNoticesItsRowChange) {
    giveADefault();
    folder.write("Skill.csv", "Id,Damage,OnCast\n1,10,\n2,20,\n");
    EXPECT_THAT(shell("cantrip run 'Skill.csv[Skill!C3]' --trace --record tests/a.run.jsonl").err,
                HasSubstr("Hit(40)"));
    folder.write("Skill.csv", "Id,Damage,OnCast\n2,20,\n1,10,\n");
    EXPECT_EQ(shell("cantrip test"), ShellOutcome());
    folder.write("Skill.csv", "Id,Damage,OnCast\n2,25,\n1,10,\n");
    EXPECT_THAT(shell("cantrip test"), FieldsAre(1, "", HasSubstr("40 → 50")));
    EXPECT_THAT(shell("cantrip replay tests/a.run.jsonl --trace"), FieldsAre(0, "", HasSubstr("Hit(40)")));
    EXPECT_THAT(shell("cantrip replay tests/a.run.jsonl --script 'Skill.csv[Skill/2/OnCast]'"),
                FieldsAre(1, "", HasSubstr("40 → 50")));
    EXPECT_THAT(shell("cantrip run 'Skill.csv[A2]'"), FieldsAre(2, "", HasSubstr("no cell with a script")));
}

TEST_F(CliTables, RenameReachesCellsAndDefaultsOrNothing) {
    giveADefault();
    folder.write("a.pseudo", "Hit(1)");
    folder.write("~$Skill.csv", "");
    EXPECT_THAT(shell("cantrip rename Hit Strike"), FieldsAre(2, "", HasSubstr("open in another program")));
    EXPECT_EQ(folder.read("a.pseudo"), "Hit(1)");
    EXPECT_THAT(shell("rm '~$Skill.csv' && cantrip rename Hit Strike").out,
                "Skill.csv[Skill!C2]:1:1: Hit -> Strike\na.pseudo:1:1: Hit -> Strike\n"
                "cantrip.json[Skill/@default/OnCast]:1:1: Hit -> Strike\n");
    EXPECT_EQ(folder.read("Skill.csv"), "Id,Damage,OnCast\n1,10,Strike(row.Damage)\n2,20,Give(1001)\n");
    EXPECT_THAT(folder.read("cantrip.json"), HasSubstr(R"json("default": "Strike( row.Damage*2 )")json"));
    folder.write("Skill.csv", "Id,Damage,Moved\n1,10,Strike(1)\n");
    EXPECT_THAT(shell("cantrip rename Strike Hit"), FieldsAre(1, "", HasSubstr("Skill.csv cannot be read")));
}

TEST_F(CliTables, FormatReachesCellsAndDefaultsAndSettles) {
    giveADefault();
    folder.write("Skill.csv", "Id,Damage,OnCast\n1,1,Hit（ 1 ）\n2,2, -1\n");
    EXPECT_THAT(shell("cantrip format"), FieldsAre(0, "Skill.csv\ncantrip.json\n", ""));
    EXPECT_EQ(folder.read("Skill.csv"), "Id,Damage,OnCast\n1,1,Hit(1)\n2,2, -1\n");
    EXPECT_THAT(folder.read("cantrip.json"), HasSubstr("Hit(row.Damage * 2)"));
    EXPECT_EQ(shell("cantrip format --check"), ShellOutcome());
}

TEST_F(CliTables, ExportShipsOnlyWhatScriptsReadAndIgnoresTheOrderOfRows) {
    folder.write("Skill.csv", "Id,Damage,Secret,OnCast\n1,10,spoiler,Hit(row.Damage)\n2,20,x,Give(1001)\n");
    EXPECT_EQ(shell("cantrip export -o out/a.bundle"), ShellOutcome());
    EXPECT_THAT(folder.read("out/a.bundle"), AllOf(HasSubstr(R"("row":{"Damage":10})"), Not(HasSubstr("spoiler"))));
    folder.write("Skill.csv", "Id,Damage,Secret,OnCast\n2,20,x,Give(1001)\n1,10,spoiler,Hit(row.Damage)\n");
    EXPECT_EQ(shell("cantrip export -o b.bundle && cmp b.bundle out/a.bundle"), ShellOutcome());
}

TEST_F(CliTables, ClearStaleEmptiesOnlyTheFormulasThatAnEditHasOutdated) {
    folder.write("t.xlsx", makeWorkbook({{"S", {{1, formulaCell("A1*2", 2), formulaCell("3+4", 7)}}}}));
    EXPECT_THAT(shell("cantrip table clear-stale t.xlsx"), FieldsAre(0, "", HasSubstr("No formula")));
    EXPECT_THAT(
        shell("cantrip table set t.xlsx A1 5 && cantrip table clear-stale t.xlsx && cantrip table cells t.xlsx"),
        FieldsAre(0, AllOf(Not(HasSubstr("B1")), HasSubstr("C1")), HasSubstr("out of date: 1.")));
}

TEST_F(CliTables, ExportHarmsNothingWhenItRefuses) {
    EXPECT_THAT(shell("cantrip export -o Item.csv"), FieldsAre(2, "", HasSubstr("is not a bundle")));
    EXPECT_EQ(shell("cantrip export -o a.bundle"), ShellOutcome());
    const std::string good = folder.read("a.bundle");
    folder.write("Skill.csv", "Id,OnCast\n1,Hti(1)\n");
    EXPECT_THAT(shell("cantrip export -o a.bundle"), FieldsAre(1, "", HasSubstr("Nothing was exported")));
    EXPECT_EQ(folder.read("a.bundle"), good);
}

} // namespace
} // namespace cantrip
