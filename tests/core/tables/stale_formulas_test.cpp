#include "core/tables/stale_formulas.h"
#include "tests/core/tables/table_testing.h"

namespace cantrip {
namespace {

using testing::Not;

const std::string workbookPart = "xl/workbook.xml";

std::string stale(const WorkbookPtr& book) {
    std::string list;
    for (const CellRef ref : staleFormulas(*book)) {
        list += (list.empty() ? "" : " ") + std::string(ref.sheet, '>') + ref.at.name();
    }
    return list;
}

enum class Program : std::uint8_t { LibreOffice, Excel };

/// Either keeps the defined names and drops the request to recalculate. `sheets` are what it has left in the cells.
WorkbookPtr savedBy(Program program, const std::string& bytes, const std::vector<MadeSheet>& sheets) {
    ZipEntries parts = workbookParts(sheets);
    std::string& xml = zipEntry(parts, workbookPart) = partOf(bytes, workbookPart);
    const std::string request = R"(fullCalcOnLoad="1")";
    xml.replace(xml.find(request), request.size(), program == Program::Excel ? "calcId='191029'" : "");
    xml.insert(xml.find("<sheets>"),
               program == Program::Excel ? "<fileVersion appName='xl'/>" : "<fileVersion appName='Calc'/>");
    return opened(zipped(parts));
}

WorkbookPtr withWorkbookXml(const std::vector<MadeSheet>& sheets, const std::string& added) {
    ZipEntries parts = workbookParts(sheets);
    std::string& xml = zipEntry(parts, workbookPart);
    xml.insert(xml.rfind('<'), added);
    return opened(zipped(parts));
}

/// LN is a function that Cantrip cannot work out.
std::vector<MadeSheet> sheetOf(int input, double scaled, double logarithm) {
    return {
        {"S", {{input, formulaCell("A1*1.1", scaled), formulaCell("LN(A1)", logarithm), formulaCell("LN(9)", 2.2)}}}};
}

TEST(StaleFormulas, StayStaleThroughASaveThatCalculatesNothing) {
    const WorkbookPtr book = opened(makeWorkbook(sheetOf(100, 110, 4.6)));
    EXPECT_EQ(stale(book), "");
    const std::string bytes = saved(book, {{at("A1"), {"10"}}});
    EXPECT_THAT(partOf(bytes), HasSubstr("<f>A1*1.1</f><v>110</v>"));
    const WorkbookPtr resaved = savedBy(Program::LibreOffice, bytes, sheetOf(10, 110, 4.6));
    EXPECT_EQ(stale(resaved), "B1 C1");
    EXPECT_EQ(stale(savedBy(Program::LibreOffice, bytes, sheetOf(10, 11, 4.6))), "C1");
    EXPECT_EQ(stale(savedBy(Program::LibreOffice, bytes, sheetOf(10, 11, 2.3))), "");
    EXPECT_EQ(stale(savedBy(Program::Excel, bytes, sheetOf(10, 110, 2.3))), "B1");

    const std::vector<MadeSheet> moved{{"T", {{"new"}, {formulaCell("LN(B2)", 4.6), 10, formulaCell("A2*2", 9.2)}}}};
    EXPECT_EQ(stale(savedBy(Program::LibreOffice, bytes, moved)), "A2 C2");
    const std::string again = saved(resaved, {{at("F1"), {"x"}}});
    EXPECT_EQ(stale(savedBy(Program::LibreOffice, again, sheetOf(10, 110, 4.6))), "B1 C1");
}

TEST(StaleFormulas, AValueThatTurnsOutTheSameIsNotHeldForEver) {
    const auto sheets = [](int input) -> std::vector<MadeSheet> {
        return {{"S", {{input, formulaCell("MIN(A1,5)", 5), formulaCell("SIGN(A1)", 1)}}}};
    };
    const std::string bytes = saved(opened(makeWorkbook(sheets(8))), {{at("A1"), {"9"}}});
    EXPECT_EQ(stale(opened(bytes)), "C1");
    const WorkbookPtr byExcel = savedBy(Program::Excel, bytes, sheets(9));
    EXPECT_EQ(stale(byExcel), "");
    EXPECT_THAT(partOf(saved(byExcel, {{at("F1"), {"x"}}}), workbookPart), Not(HasSubstr("definedName")));

    const std::string cleared = valueOf(withoutStaleValues(*savedBy(Program::LibreOffice, bytes, sheets(9))));
    EXPECT_THAT(partOf(cleared), HasSubstr(R"(<f>MIN(A1,5)</f><v>5</v></c><c r="C1"><f>SIGN(A1)</f></c>)"));
    EXPECT_EQ(stale(opened(cleared)), "C1");
    EXPECT_EQ(stale(savedBy(Program::LibreOffice, cleared, sheets(9))), "");
}

TEST(StaleFormulas, AnEditReachesOnlyThoseThatCanReadIt) {
    const auto reaches = [](const std::string& formula) {
        const WorkbookPtr book = withWorkbookXml(
            {{"It's 表", {{1, 2}, {3, 4}}}, {"T", {{formulaCell(formula, 0), formulaCell("LN(A1)", 0)}}}},
            "<definedNames><definedName name='Near'>'It''s 表'!$B$2</definedName>"
            "<definedName name='Far'>T!$B$2</definedName><definedName name='Moving'>T!B2</definedName>"
            "<definedName name='Loop'>Loop+Loop</definedName></definedNames>");
        return stale(book->withEdits({{at("B2"), {"5"}}})) == ">A1 >B1";
    };
    for (const char* formula :
         {"LN('It''s 表'!B2)", "LN('it''s 表'!$A:$B)", "LN('It''s 表'!2:2)", "LN(near)", "LN(Moving)",
          "INDIRECT(\"B2\")", "OFFSET(C3,1,1)", "SUM(Items[Hp])", "SUM(S:T!C3)", "Loop", "Lost",
          "SUMIF(C1:C9,1,'It''s 表'!B1)", "SUM(C1:INDEX(D:D,2))", "LN(", "LN(C1:D4 C2:D2)"}) {
        EXPECT_TRUE(reaches(formula)) << formula;
    }
    for (const char* formula : {"LN(B2)", "LN('It''s 表'!A:A)", "LN('It''s 表'!A1:Z1)", "LN(Far)", "LEN(\"Near\")",
                                "LOG10( 1E-3 )", "VLOOKUP(1,C:D,2,)"}) {
        EXPECT_FALSE(reaches(formula)) << formula;
    }
    EXPECT_TRUE(reaches(std::string(5000, '(') + "1" + std::string(5000, ')')));
}

TEST(StaleFormulas, OnesThatWereFilledDownReadTheirOwnRows) {
    const WorkbookPtr book = opened(zipped(
        partsWithRows(R"(<row><c><v>1</v></c><c><f t="shared" ref="B1:B3" si="0">LN(A1+$C$1)</f><v>0</v></c></row>)"
                      R"(<row><c r="A2"><v>1</v></c><c><f t="shared" si="0"/><v>0</v></c></row>)"
                      R"(<row><c><v>1</v></c><c><f t="shared" si="0"/><v>0</v></c></row>)")));
    EXPECT_EQ(stale(book->withEdits({{at("A2"), {"5"}}})), "B2");
    EXPECT_EQ(stale(book->withEdits({{at("C1"), {"5"}}})), "B1 B2 B3");
}

TEST(StaleFormulas, CommonFormulasAreToldRightFromWrong) {
    const auto isStale = [](const std::string& formula, const MadeCell& cached) {
        const MadeRows rows{{7, "Fire", 2.675}, {8, "Ice", true}, {formulaCell(formula, cached)}};
        return stale(withWorkbookXml({{"S", rows}}, "<calcPr fullCalcOnLoad='1'/>")) == "A3";
    };
    const std::vector<std::pair<std::string, MadeCell>> cases{
        {"1+A1*2^3/4-A2", 7},
        {"-A1^2", 49},
        {"A1*1.1", 7.7},
        {"50%*A2+Z9", 4},
        {"B1&\"\"\"\"&A1", "Fire\"7"},
        {"IF(AND(A1>=7,NOT(A2<A1),OR(B1=\"x\",C2)),\"y\",\"n\")", "y"},
        {"A1<>A2", true},
        {"SUM(A1:B2,1)", 16},
        {"AVERAGE(A1:A2)+MAX(A1:A2)-MIN(A1,3)", 12.5},
        {"ROUND(C1,2)", 2.68},
        {"ROUNDUP(-C1,0)+ROUNDDOWN(79,-1)", 67},
        {"INT(-C1)+ABS(-1)+MOD(-7,3)+SQRT(POWER(3,2))", 3},
        {"ROW()*10+COLUMN()", 31},
        {"CONCATENATE(B2,\"_\",C1)", "Ice_2.675"},
        {"IFERROR(VLOOKUP(8,A1:B2,2,FALSE),0)", "Ice"}};
    for (const auto& [formula, value] : cases) {
        EXPECT_FALSE(isStale(formula, value)) << formula;
        EXPECT_TRUE(isStale(formula, 99)) << formula;
        EXPECT_TRUE(isStale(formula, {})) << formula;
    }
    EXPECT_TRUE(isStale("100000000000000+A1", 100000000000008));
    for (const char* doubtful : {"IF(B1=\"FIRE\",0,0)", "B1*0", "0/0", "VLOOKUP(9,A1:B2,2,0)", "ABS(0,0)"}) {
        EXPECT_TRUE(isStale(doubtful, 0)) << doubtful;
    }
}

TEST(StaleFormulas, TheMarkLeavesOtherNamesAloneAndStaysWithinExcelsLimits) {
    const std::string other = R"(<definedName name="Hp">S!$A$1</definedName>)";
    const WorkbookPtr book =
        withWorkbookXml({{"S", {{1, formulaCell("Hp*2", 2)}}}}, "<definedNames>" + other + "</definedNames>");
    const std::string marked = saved(book, {{at("A1"), {"2"}}});
    EXPECT_THAT(partOf(marked, workbookPart),
                HasSubstr(other + R"(<definedName name="Cantrip_StaleValues" hidden="1">)"));
    EXPECT_THAT(partOf(saved(opened(marked), {{at("A1"), {"1"}}}), workbookPart), HasSubstr(other + "</definedNames>"));

    for (const int count : {900, 901}) {
        std::vector<MadeSheet> sheets{{"S", {{1}}}};
        for (int row = 1; row <= count; ++row) {
            sheets[0].rows.push_back({formulaCell("LN($A$1)", row)});
        }
        const std::string bytes = saved(opened(makeWorkbook(sheets)), {{at("A1"), {"2"}}});
        EXPECT_LT(partOf(bytes, workbookPart).size(), 8192U);
        EXPECT_EQ(std::ssize(staleFormulas(*savedBy(Program::LibreOffice, bytes, sheets))), count);
    }
}

TEST(StaleFormulas, StayStaleThroughASaveThatRespellsTheirValues) {
    const auto sheets = [](int input, const MadeCell& cached) -> std::vector<MadeSheet> {
        return {{"S", {{input, formulaCell("UNKNOWN(A1)", cached)}}}};
    };
    const auto number = [](const std::string& digits) {
        MadeCell cell = 0;
        cell.value = digits;
        return cell;
    };
    const auto survives = [&](const MadeCell& before, const MadeCell& after) {
        const std::string bytes = saved(opened(makeWorkbook(sheets(1, before))), {{at("A1"), {"2"}}});
        return stale(savedBy(Program::LibreOffice, bytes, sheets(2, after))) == "B1";
    };
    EXPECT_TRUE(survives(number("4.4444444444444446"), number("4.44444444444445")));
    EXPECT_TRUE(survives(number("1.00000000000499"), number("1.00000000000501")));
    EXPECT_TRUE(survives(number("-1.00000000000501"), number("-1.00000000000499")));
    EXPECT_TRUE(survives("a\r\nb", "a\nb"));
    EXPECT_TRUE(survives("a\r\nb", "a_x005F_x000D_\nb"));
    EXPECT_TRUE(survives(true, 1));
    EXPECT_FALSE(survives(number("4.44444444"), number("4.44444445")));
    EXPECT_FALSE(survives("ab", "ac"));
}

TEST(StaleFormulas, AMarkedWorkbookHoldsBackAnyValueThatIsWrong) {
    const std::string bytes = saved(opened(makeWorkbook(sheetOf(100, 110, 4.6))), {{at("A1"), {"10"}}});
    EXPECT_EQ(stale(savedBy(Program::LibreOffice, bytes, sheetOf(10, 109, 2.3))), "B1");
}

TEST(StaleFormulas, ExcelsSaveFreesOneThatCancelsToZero) {
    const auto sheets = [](int input) -> std::vector<MadeSheet> {
        return {{"S", {{input, formulaCell("0.3*A1/A1-0.1-0.2", 0)}}}};
    };
    const std::string bytes = saved(opened(makeWorkbook(sheets(1))), {{at("A1"), {"2"}}});
    EXPECT_EQ(stale(savedBy(Program::Excel, bytes, sheets(2))), "");
}

} // namespace
} // namespace cantrip
