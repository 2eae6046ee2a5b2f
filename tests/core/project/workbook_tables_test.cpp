// What only a workbook brings to a project: several sheets, and formulas.
#include "core/project/export.h"
#include "core/project/project_checker.h"
#include "core/project/project_table.h"
#include "core/project/table_files.h"
#include "tests/support/table_project.h"
#include "tests/support/workbook_maker.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class WorkbookTables : public testing::Test {
public:
    WorkbookTables() { folder.list(R"({"file": "Skill.xlsx", "key": "Id", "columns": {"OnCast": {}}})"); }

    /// Those of checking, then those of exporting, each as "place code".
    std::vector<std::string> problems() const {
        const ProjectPtr project = *Project::open(folder.path());
        Diagnostics found = ProjectChecker().check(*project).value();
        bundleOf(*project, found);
        std::vector<std::string> lines;
        for (const Diagnostic& each : found) {
            lines.push_back(each.source->label() + ' ' + std::string(each.code()));
        }
        return lines;
    }

    Result<WorkbookPtr> save(const Workbook& workbook, const char* cell, const std::string& text) const {
        return saveTableFile(file, "Skill.xlsx", *workbook.withEdits({{{0, *parseCellAddress(cell)}, {text}}}));
    }

    TableProject folder;
    const Path file = folder / "Skill.xlsx";
    const MadeRows skills{{"Id", "OnCast"}, {1, "Hti(1)"}};
};

TEST_F(WorkbookTables, TheSheetIsTheOneWithTheColumnsAndNeverAGuess) {
    folder.write("Skill.xlsx",
                 makeWorkbook({{"Cover", {{"About"}}}, {"Notes", {{"Id", "Text"}, {1, "a"}}}, {"技能", skills}}));
    EXPECT_THAT(problems(), ElementsAre("Skill.xlsx[技能!B2] unknown-method"));
    folder.write("Skill.xlsx", makeWorkbook({{"Old", skills}, {"skill", skills}}));
    EXPECT_THAT(problems(), ElementsAre("Skill.xlsx[skill!B2] unknown-method"));
    folder.write("Skill.xlsx", makeWorkbook({{"Mage", skills}, {"Knight", skills}}));
    EXPECT_THAT(problems(), testing::Contains("cantrip.json missing-sheet"));
    folder.list(R"({"file": "Skill.xlsx", "sheet": "Rogue"})");
    EXPECT_THAT(problems(), ElementsAre("cantrip.json missing-sheet"));
}

TEST_F(WorkbookTables, AfterAnEditOnlyTheFormulasThatWouldShipStopAnExport) {
    folder.write("Skill.xlsx",
                 makeWorkbook({{"Skill",
                                {{"Id", "Base", "Damage", "Price", "OnCast"},
                                 {1, 5, formulaCell("B2*2", 10), formulaCell("B2*9", 45), "Hit(row.Damage)"},
                                 {formulaCell("A2+1", 2), 5, formulaCell("B3*2", 10), 1, "Hit(row.Base)"},
                                 {3, 5, 1, 1, formulaCell("E3", "Hit(row.Base)")},
                                 {formulaCell("A4+1", 4), 5, 1, 1, ""}}}}));
    EXPECT_THAT(problems(), IsEmpty());
    ASSERT_TRUE(save(**readTableFile(file, "Skill.xlsx"), "B2", "6"));
    EXPECT_EQ((*Project::open(folder.path()))->problems().at(0).source->cell(), "Skill!C2");
    EXPECT_THAT(problems(), ElementsAre("Skill.xlsx[Skill!C2] stale-formula"));
    ASSERT_TRUE(save(**readTableFile(file, "Skill.xlsx"), "A2", "7"));
    ASSERT_TRUE(save(**readTableFile(file, "Skill.xlsx"), "E3", "Hit(2)"));
    const std::vector<std::string> stale{"Skill.xlsx[Skill!C2] stale-formula", "Skill.xlsx[Skill!A3] stale-formula",
                                         "Skill.xlsx[Skill!E4] stale-formula"};
    EXPECT_EQ(problems(), stale);

    // As LibreOffice saves it.
    ZipEntries parts = unzipped(folder.read("Skill.xlsx"));
    std::string& workbook = zipEntry(parts, "xl/workbook.xml");
    workbook.replace(workbook.find("fullCalcOnLoad"), std::size("fullCalcOnLoad") - 1, "iterateCount");
    folder.write("Skill.xlsx", zipped(parts));
    EXPECT_EQ(problems(), stale);
}

TEST_F(WorkbookTables, AStaleFormulaNeverDecidesWhetherARowIsAComment) {
    folder.write("Skill.xlsx", makeWorkbook({{"Skill",
                                              {{"", "Id", "Level", "OnCast"},
                                               {"", 1, 1, "Hit(1)"},
                                               {"", formulaCell(R"(IF(C2>1,2,"#off"))", "#off"), 1, "Hit(2)"},
                                               {formulaCell(R"(IF(C2>1,"","#"))", "#"), 3, 1, "Hit(3)"},
                                               {formulaCell(R"(IF(C2>1,"#","on"))", "on"), 4, 1, "Hit(4)"},
                                               {"#", 5, formulaCell("C2", 1), "Hit(5)"}}}}));
    EXPECT_THAT(problems(), IsEmpty());
    ASSERT_TRUE(save(**readTableFile(file, "Skill.xlsx"), "C2", "9"));
    EXPECT_THAT(problems(), ElementsAre("Skill.xlsx[Skill!B3] stale-formula", "Skill.xlsx[Skill!A4] stale-formula",
                                        "Skill.xlsx[Skill!A5] stale-formula"));
}

TEST_F(WorkbookTables, ManyStaleFormulasAreCounted) {
    MadeRows rows{{"Id", "Base", "Damage", "OnCast"}};
    for (int id = 1; id <= 30; ++id) {
        rows.push_back({id, 5, formulaCell("$B$2*2", 10), "Hit(row.Damage)"});
    }
    folder.write("Skill.xlsx", makeWorkbook({{"Skill", rows}}));
    ASSERT_TRUE(save(**readTableFile(file, "Skill.xlsx"), "B2", "6"));
    EXPECT_THAT((*Project::open(folder.path()))->problems().at(0).text(Language::English), HasSubstr("table: 30."));
    EXPECT_EQ(problems().size(), 10U);
}

TEST_F(WorkbookTables, AFormulaIsStaleOnceTheWorkbookThatItLinksToHasChanged) {
    folder.list(R"({"file": "Skill.xlsx", "key": "Id", "columns": {"OnCast": {}}}, {"file": "My Base.xlsx"})");
    const auto link = [&](const std::string& target) {
        ZipEntries parts = workbookParts({{"Skill",
                                           {{"Id", "Damage", "OnCast"},
                                            {1, formulaCell("[1]T!B2*2", 200), "Hit(row.Damage)"},
                                            {2, formulaCell("B2+1", 201), "Hit(row.Damage)"},
                                            {3, formulaCell("SUM('[1]T'!$C:$C)", 7), "Hit(row.Damage)"}}}});
        std::string& book = zipEntry(parts, "xl/workbook.xml");
        book.insert(book.rfind('<'), R"(<externalReferences><externalReference r:id="L"/></externalReferences>)");
        std::string& related = zipEntry(parts, "xl/_rels/workbook.xml.rels");
        related.insert(related.rfind('<'), R"(<Relationship Id="L" Type="a/externalLink" Target="link.xml"/>)");
        parts.push_back({"xl/link.xml", R"(<externalLink><externalBook id="F"><sheetNames><sheetName val="T"/>
            </sheetNames><sheetDataSet><sheetData sheetId="0"><row><cell r="C1" t="str"><v>Bonus</v></cell></row><row>
            <cell r="B2"><v>100</v></cell><cell r="C2"><v>7</v></cell></row></sheetData></sheetDataSet></externalBook>
            </externalLink>)"});
        parts.push_back(
            {"xl/_rels/link.xml.rels", R"(<Relationships><Relationship Id="F" TargetMode="External" Target=")" +
                                           target + R"("/></Relationships>)"});
        folder.write("Skill.xlsx", zipped(parts));
    };
    const auto afterSetting = [&](const char* cell) {
        const WorkbookPtr base = *Workbook::read(
            makeWorkbook({{"T", {{"Id", "Hp", "Bonus", "Seed"}, {1, 100, formulaCell("D2", 7), 7}, {2, 5}}}}),
            "b.xlsx");
        folder.write("My Base.xlsx", *base->withEdits({{{0, *parseCellAddress(cell)}, {"10"}}})->patched());
        return problems();
    };
    for (const char* target : {"My%20Base.xlsx", R"(file:///D:\team\my base.xlsx)"}) {
        link(target);
        EXPECT_THAT(afterSetting("B3"), IsEmpty());
        EXPECT_THAT(afterSetting("B2"),
                    ElementsAre("Skill.xlsx[Skill!B2] stale-formula", "Skill.xlsx[Skill!B3] stale-formula"));
        EXPECT_THAT(afterSetting("C3"), ElementsAre("Skill.xlsx[Skill!B4] stale-formula")) << "it was empty";
        EXPECT_THAT(afterSetting("D2"), ElementsAre("Skill.xlsx[Skill!B4] stale-formula")) << "it is stale there";
    }
    link("Other.xlsx");
    EXPECT_THAT(afterSetting("B2"), IsEmpty());
}

TEST_F(WorkbookTables, AFormulaThatWasNeverCalculatedIsNotShippedAsZero) {
    folder.write("Skill.xlsx",
                 makeWorkbook({{"Skill", {{"Id", "Damage", "OnCast"}, {1, formulaCell("2*3"), "Hit(row.Damage)"}}}}));
    EXPECT_THAT(problems(), ElementsAre("Skill.xlsx[Skill!B2] stale-formula"));
}

TEST_F(WorkbookTables, ASpreadsheetsErrorSpoilsOnlyTheRowThatReadsIt) {
    MadeCell missing = formulaCell("NA()", "#N/A");
    missing.type = "e";
    folder.write("Skill.xlsx", makeWorkbook({{"Skill",
                                              {{"Id", "Damage", "OnCast"},
                                               {1, 5, "Hit(row.Damage)"},
                                               {2, missing, "Hit(row.Damage)"},
                                               {3, missing, "Hit(1)"}}}}));
    EXPECT_THAT(problems(), ElementsAre("Skill.xlsx[Skill!C3] type"));
}

TEST_F(WorkbookTables, ASaveNeverOverwritesAChangeThatItHasNotSeen) {
    folder.write("Skill.xlsx", makeWorkbook({{"Skill", skills}}));
    const WorkbookPtr seen = *readTableFile(file, "Skill.xlsx");
    ASSERT_TRUE(save(*seen, "B2", "Theirs()"));
    EXPECT_THAT(save(*seen, "A2", "2").refusal().text(Language::English), HasSubstr("has changed on disk"));
    EXPECT_EQ((*readTableFile(file, "Skill.xlsx"))->cell({0, {1, 1}}).text, "Theirs()");
}

} // namespace
} // namespace cantrip
