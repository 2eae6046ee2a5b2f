#include "core/project/project_checker.h"
#include "core/project/project_table.h"
#include "tests/support/table_project.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Pair;
using testing::StartsWith;

class Tables : public testing::Test {
public:
    ProjectPtr open() const { return *Project::open(folder.path()); }

    /// Each as "place code: message". Counts in `checked` the scripts that needed checking.
    std::vector<std::string> problems(const ProjectPtr& project) {
        checked = 0;
        std::vector<std::string> lines;
        for (const Diagnostic& each : checker.check(*project, {[&](auto done, auto) { checked = done; }}).value()) {
            lines.push_back(each.source->label() + ' ' + std::string(each.code()) + ": " +
                            each.text(Language::English));
        }
        return lines;
    }

    std::vector<std::string> problemsWith(std::string_view skills) {
        folder.write("Skill.csv", skills);
        return problems(open());
    }

    RowValues valuesIn(const std::string& part) const {
        const ProjectPtr project = open();
        const ProjectScript& script = *project->find({"Skill.csv", part});
        return valuesRead(project->check(script), script.options.row);
    }

    TableProject folder;
    ProjectChecker checker;
    std::size_t checked = 0;
};

TEST_F(Tables, ACellIsCheckedInItsColumnsDomainAndReportedAtItsAddress) {
    EXPECT_THAT(problemsWith("Id,OnCast\n1,Hit(level)\n2,Hti(1)\n3, \n"),
                ElementsAre(StartsWith("Skill.csv[Skill!B3] unknown-method")));
    EXPECT_EQ(open()->scripts().size(), 2U);
}

TEST_F(Tables, ACellKeepsItsIdWhenRowsAndColumnsMove) {
    const SourceId id{"Skill.csv", "Skill/2/OnCast"};
    EXPECT_EQ(open()->find(id)->source->cell(), "Skill!C3");
    folder.write("Skill.csv", "Skills of the game\n Note ,oncast ,ID\nx,Give(1001),2\ny,Hit(1),1\n");
    EXPECT_EQ(open()->find(id)->source->cell(), "Skill!B3");
    EXPECT_EQ(locateCell(*open(), id)->at.name(), "B3");
}

TEST_F(Tables, KeysMayHoldTheMarksThatIdsUse) {
    folder.write("Skill.csv", "Id,OnCast\n\"a/b,c\\\",Hit(1)\n@3,Hit(2)\n");
    const ProjectPtr project = open();
    ASSERT_EQ(project->scripts().size(), 2U);
    for (const ProjectScript& script : project->scripts()) {
        EXPECT_EQ("Skill!" + locateCell(*project, script.id()).value().at.name(), script.source->cell());
    }
}

TEST_F(Tables, WhatTheProjectNamesAndTheSheetLacksIsAnError) {
    EXPECT_THAT(problemsWith("Id,OnCst\n1,Hit(1)\n"),
                ElementsAre(AllOf(StartsWith("cantrip.json missing-column"), HasSubstr("Did you mean OnCst?"))));
    EXPECT_THAT(problemsWith("Number,OnCast\n1,Hit(1)\n"), ElementsAre(HasSubstr("no column called Id")));
    EXPECT_THAT(problemsWith("Id,OnCast,OnCast\n1,Hit(1),Hit(2)\n"), ElementsAre(HasSubstr(R"("$B", "$C")")));
    EXPECT_THAT(problemsWith(""), testing::Not(IsEmpty()));
    std::filesystem::remove(folder / "Skill.csv");
    EXPECT_THAT(problems(open()), ElementsAre(StartsWith("cantrip.json cannot-read: Skill.csv")));
}

TEST_F(Tables, AColumnMayBeNamedByItsLetter) {
    folder.list(R"({"file": "Skill.csv", "nameRow": 1, "key": "$A", "columns": {"$C": {}, "$Z": {}}})");
    EXPECT_THAT(problemsWith("Id,Do,Do\n1,Nope(),Hti(1)\n"),
                ElementsAre(HasSubstr("ends before the column $Z"), StartsWith("Skill.csv[Skill!C2] unknown-method")));
}

TEST_F(Tables, MistakesInAnEntrySpoilOnlyThatTable) {
    for (const char* entry :
         {R"({"file": "Skill.csv", "nameRow": 0})", R"({"file": "Skill.csv", "key": 1})",
          R"({"file": "Skill.csv", "nameRow": 3, "firstDataRow": 3})", R"({"file": "Skill.csv", "name": "ITEM"})",
          R"({"name": "Skill"})", R"({"file": "Item.csv", "name": "Other", "encoding": "Big5"})",
          R"({"file": "Skill.csv", "columns": {"OnCast": "Skill"}})"}) {
        folder.list(entry);
        EXPECT_THAT(problems(open()), ElementsAre(StartsWith("cantrip.json"))) << entry;
        EXPECT_EQ(open()->tables().size(), 1U) << entry;
    }
}

TEST_F(Tables, OnlyARowWithAScriptNeedsAKeyOfItsOwn) {
    EXPECT_THAT(problemsWith("Id,Damage,OnCast\n1,5,\n1,6,\n,7,\n2,8,Hit(1)\n"), IsEmpty());
    EXPECT_THAT(problemsWith("Id,OnCast\n1,Hit(1)\n1,\n2,\n2,Hit(2)\n,Hti(3)\n"),
                ElementsAre(StartsWith("Skill.csv[Skill!A3] duplicate-key: Row 2"),
                            StartsWith("Skill.csv[Skill!A5] duplicate-key: Row 4"),
                            StartsWith("Skill.csv[Skill!A6] duplicate-key"),
                            StartsWith("Skill.csv[Skill!B6] unknown-method")));
}

TEST_F(Tables, ARowsCellsAreTypedByTheirColumns) {
    folder.write("Skill.csv", "Id,Count,Speed,On,Name,Code,OnCast\n"
                              "1, 3 ,2,true,Fire,007,\"Print(row.Count, row.Speed, row.On, row.Name, row.Code)\"\n"
                              "2,,,,,,\"Print(row.Count, row.Speed, row.On, row.Name)\"\n"
                              "3,-4,1.5,FALSE,12,008,\n4,,,,Ice,,\n");
    EXPECT_THAT(problems(open()), IsEmpty());
    EXPECT_THAT(valuesIn("Skill/1/OnCast"), ElementsAre(Pair("Count", 3), Pair("Speed", 2.0), Pair("On", true),
                                                        Pair("Name", "Fire"), Pair("Code", "007")));
    EXPECT_THAT(valuesIn("Skill/2/OnCast"),
                ElementsAre(Pair("Count", 0), Pair("Speed", 0.0), Pair("On", false), Pair("Name", "")));
}

TEST_F(Tables, ARowThatCannotGiveAValueSaysWhy) {
    EXPECT_THAT(problemsWith("Id,Damage,OnCast\n1,10,Print(row.Damage + 1)\n2,2O,\n3,30,\n"),
                ElementsAre(HasSubstr(R"(The cell B3 "2O" is unlike)")));
    EXPECT_THAT(problemsWith("Id,Damage,OnCast\n1,10,Hit(row.Damag)\n"), ElementsAre(HasSubstr("mean Damage?")));
    EXPECT_THAT(problemsWith("Id,X,X,OnCast\n1,1,2,Hit(row.X)\n"), ElementsAre(HasSubstr("more than one column")));
    EXPECT_THAT(problemsWith("Id,X,OnCast\n1,1,row.X = 2\n2,1,Print(row)\n3,1,row = 2; Hit(row)\n"),
                ElementsAre(HasSubstr("not change it"), HasSubstr("Say which cell")));
    folder.write("a.pseudo", "Hit(row.X)");
    EXPECT_THAT(problemsWith("Id,OnCast\n"), ElementsAre(HasSubstr("Only a script in a table")));
}

TEST_F(Tables, ARecordThatHasMovedUpAmongTheHeadersIsAnError) {
    folder.list(R"({"file": "Skill.csv", "key": "Id", "firstDataRow": 3, "columns": {"OnCast": {}}})");
    for (const std::string row : {"1,300+5", "fire,Hit(1)", "fire,Nope()"}) {
        EXPECT_THAT(problemsWith("Id,OnCast\n" + row + "\n2,Hit(1)\n"), ElementsAre(HasSubstr("Row 2 looks"))) << row;
    }
    for (const std::string row : {"int,string", "编号,脚本（释放时）", "3,3", "// fire,Hit(1)", ",Hit(1)"}) {
        EXPECT_THAT(problemsWith("Id,OnCast\n" + row + "\n2,Hit(1)\n"), IsEmpty()) << row;
    }
}

TEST_F(Tables, PlaceholdersAndPercentagesNeverTurnAddingIntoJoining) {
    EXPECT_THAT(problemsWith("Id,X,Y,OnCast\n1,5,50%,Print(row.X + 1 + row.Y)\n2,无,60%,\n3,无,,\n"),
                ElementsAre(HasSubstr(R"(B3 "无")"), HasSubstr(R"(C2 "50%")")));
}

TEST_F(Tables, ANumberThatCountriesReadDifferentlyIsNeverGuessed) {
    EXPECT_THAT(problemsWith("Id;Speed;Gold;Ids;OnCast\n1;1,5;1.250;1,2;Print(row.Speed, row.Gold, row.Ids)\n"
                             "2;2,5;7;1,2,3;\n"),
                ElementsAre(HasSubstr(R"(B2 "1,5" of the column Speed)"), HasSubstr(R"(C2 "1.250")")));
    EXPECT_THAT(problemsWith("Id;Gold;OnCast\n1;1.250;Print(row.Gold)\n"), IsEmpty());
}

TEST_F(Tables, AHeaderIsFoundInAnyLetterCaseAndAGuardingSpaceIsDropped) {
    folder.write("Skill.csv", "Id,ID,NOTE,OnCast\n1,2, -fast,\"Print(row.ID, row.Note)\"\n");
    EXPECT_THAT(valuesIn("Skill/1/OnCast"), ElementsAre(Pair("ID", 2), Pair("NOTE", "-fast")));
    EXPECT_THAT(problemsWith("Id,ID,OnCast\n1,2,Hit(row.id)\n"), ElementsAre(HasSubstr("no column called id")));
}

TEST_F(Tables, ADefaultServesEachKeyedRowWhoseCellIsEmptyAndIsCheckedOnce) {
    const auto withDefault = [&](const std::string& script) {
        folder.list(R"({"file": "Skill.csv", "key": ["Id", "Level"], "columns": {"OnCast": {"default": ")" + script +
                    R"("}}})");
        return problemsWith("Id,Level,Damage,OnCast\n1,1,10,\n1,2,20,\n1,3,30,Hit(7)\n,,40,\n");
    };
    EXPECT_THAT(withDefault("Hti(row.Damage)"), ElementsAre(StartsWith("cantrip.json[Skill/@default/OnCast] unk")));
    EXPECT_THAT(withDefault("Hit(row.Damage)"), IsEmpty());
    EXPECT_THAT(valuesIn("Skill/1,2/OnCast"), ElementsAre(Pair("Damage", 20)));
    EXPECT_THAT(valuesIn("Skill/1,3/OnCast"), IsEmpty());
    EXPECT_EQ(open()->findTable("Skill")->inherited.size(), 2U);
}

TEST_F(Tables, LiteralIdsAreHeldToTheirTableInEveryKindOfScript) {
    folder.write("a.pseudo", "Give(1002, 0); Give(1000 + 7); Teach(1); Teach(\"2\")\nGive((-1001))");
    folder.write("m.fsm.json",
                 R"json({"format": 1, "start": "A", "states": [{"name": "A", "enter": "Teach(9)"}]})json");
    EXPECT_THAT(problemsWith("Id,OnCast\n1,Give(1003)\n2,\n"),
                ElementsAre("Skill.csv[Skill!B2] unknown-id: The table Item has no row with the id 1003.",
                            StartsWith("a.pseudo unknown-id"), StartsWith("m.fsm.json[A.enter] unknown-id")));
    EXPECT_THAT(problems(*Project::open(folder / "a.pseudo", {.scripts = OpenOptions::Scripts::UnderPath})),
                ElementsAre(StartsWith("a.pseudo unknown-id")));
}

TEST_F(Tables, OnlyWhatAnEditCanAffectIsCheckedAgain) {
    ProjectPtr project = open();
    EXPECT_THAT(problems(project), IsEmpty());
    const auto edit = [&](const std::string& document, const char* cell, const std::string& text) {
        const CellRef ref{0, *parseCellAddress(cell)};
        const WorkbookPtr saved = project->workbook(document);
        return problems(project = project->withUnsaved({}, {{document, saved->withEdits({{ref, {text}}})}}));
    };
    EXPECT_THAT(edit("Skill.csv", "B2", "11"), IsEmpty());
    EXPECT_EQ(checked, 0U);
    EXPECT_THAT(edit("Skill.csv", "B3", "1.5"), ElementsAre(StartsWith("Skill.csv[Skill!C2] type")));
    EXPECT_EQ(checked, 1U);
    EXPECT_THAT(edit("Item.csv", "A2", "1005"), ElementsAre(StartsWith("Skill.csv[Skill!C3] unknown-id")));
    project = project->withUnsaved({}, {});
    EXPECT_EQ(project->reloaded()->tables(), project->tables());
}

TEST_F(Tables, ThousandsOfCellsAreEachCheckedOnceAndReportedInOrder) {
    std::string skills = "Id,OnCast\n";
    for (int id = 10'000; id < 14'000; ++id) {
        skills += std::to_string(id) + (id % 1500 == 0 ? ",Give(7)\n" : ",Hit(level)\n");
    }
    EXPECT_THAT(problemsWith(skills), ElementsAre(HasSubstr("B502]"), HasSubstr("B2002]"), HasSubstr("B3502]")));
    EXPECT_EQ(checked, 4000U);
}

TEST_F(Tables, TextInAnotherEncodingNeedsItsSetting) {
    const std::string gbk = "Id,Name,OnCast\n1,\xBB\xF0\xC7\xF2,Print(row.Name)\n";
    EXPECT_THAT(problemsWith(gbk), ElementsAre(AllOf(StartsWith("Skill.csv encoding"), HasSubstr("\"encoding\""))));
    folder.list(R"({"file": "Skill.csv", "encoding": "GB18030", "columns": {"OnCast": {}}})");
    EXPECT_THAT(valuesIn("Skill/1/OnCast"), ElementsAre(Pair("Name", "火球")));
}

} // namespace
} // namespace cantrip
