#include "tests/core/tables/table_testing.h"

namespace cantrip {
namespace {

std::string read(const ZipEntries& parts) {
    return listed(opened(zipped(parts))->sheet(0));
}
std::string readRow(const std::string& cells) {
    return read(partsWithRows("<row>" + cells + "</row>"));
}
std::string readNumber(const std::string& value) {
    return readRow("<c><v>" + value + "</v></c>").substr(3);
}

std::string readFormatted(const std::string& code, const std::string& value, const std::string& properties = "") {
    ZipEntries parts = partsWithRows(R"(<row><c r="A1" s="1"><v>)" + value + "</v></c></row>");
    zipEntry(parts, "xl/styles.xml") =
        madePart("styleSheet", R"(<numFmts><numFmt numFmtId="164" formatCode=")" + xmlEscaped(code) +
                                   R"("/></numFmts><cellStyleXfs><xf/></cellStyleXfs>)"
                                   R"(<cellXfs><xf/><xf numFmtId="164"/></cellXfs>)");
    std::string& workbook = zipEntry(parts, "xl/workbook.xml");
    workbook.insert(workbook.find("<sheets>"), properties);
    return read(parts).substr(2);
}

TEST(XlsxReading, TellsEachKindOfValue) {
    EXPECT_EQ(readRow(R"(<c t="b"><v>1</v></c><c t="b"><v>0</v></c><c t="e"><v>#N/A</v></c><c t="str"><v> 01</v></c>)"
                      R"(<c t="d"><v>2024-03-09T00:00:00Z</v></c><c t="n"><v> 7 </v></c><c s="1"/><c t="s"/>)"),
              "A1?TRUE B1?FALSE C1!#N/A D1= 01 E1@2024-03-09 F1#7");
}

TEST(XlsxReading, ShowsNumbersAsExcelDoes) {
    EXPECT_EQ(readNumber("95040.000000000015"), "95040");
    EXPECT_EQ(readNumber("0.30000000000000004"), "0.3");
    EXPECT_EQ(readNumber("-1.2E-3"), "-0.0012");
    EXPECT_EQ(readNumber("1.0"), "1");
    EXPECT_EQ(readNumber("-0"), "0");
    EXPECT_EQ(readNumber("123456789012345"), "123456789012345");
    EXPECT_EQ(readNumber("1234567890123456789"), "1234567890123460000");
    EXPECT_EQ(readNumber("9.9999999999999995E-7"), "0.000001");
    EXPECT_EQ(readNumber("1.5e21"), "1.5E+21");
    EXPECT_EQ(readNumber("0.0000000001"), "1E-10");
}

TEST(XlsxReading, KnowsDatesByTheirFormat) {
    EXPECT_EQ(readFormatted("yyyy\"年\"m\"月\"", "45360"), "@2024-03-09");
    EXPECT_EQ(readFormatted("[$-409]d/m/yy h:mm", "45360.770833333336"), "@2024-03-09T18:30:00");
    EXPECT_EQ(readFormatted("h:mm", "0.5"), "@12:00:00");
    EXPECT_EQ(readFormatted("d/m/y", "59"), "@1900-02-28");
    EXPECT_EQ(readFormatted("d/m/y", "61"), "@1900-03-01");
    EXPECT_EQ(readFormatted("d/m/y", "43898", R"(<workbookPr date1904="true"/>)"), "@2024-03-09");
    EXPECT_EQ(readFormatted("d/m/y", "-1"), "#-1");
    for (const char* plain : {"0.0\" days\"", "0\\s", "[Red]0.00", "0.00E+00", "General", "[h]:mm"}) {
        EXPECT_EQ(readFormatted(plain, "45360"), "#45360") << plain;
    }
}

TEST(XlsxReading, JoinsRichTextAndLeavesOutPhonetics) {
    const std::string rich = "<r><rPr><b/></rPr><t>課</t></r>\n<r><t>長 </t></r><rPh><t>カチョウ</t></rPh>";
    ZipEntries parts = partsWithRows(R"(<row><c t="s"><v>1</v></c><c t="inlineStr"><v>0</v><is>)" + rich +
                                     R"(</is></c><c t="s"><v>0</v></c></row>)");
    zipEntry(parts, "xl/sharedStrings.xml") = madePart("sst", "<si><t/></si><si>" + rich + "</si>");
    EXPECT_EQ(read(parts), "A1=課長  B1=課長 ");
}

TEST(XlsxReading, UndoesEscapes) {
    EXPECT_EQ(read(workbookParts({{"S", {{"a_x000D_\nb", "_x005F_x0041_", "_xD83D__xdd25_", "_xD83D_", "_x41_ _x"}}}})),
              "A1=a\r\nb B1=_x0041_ C1=🔥 D1=\uFFFD E1=_x41_ _x");
}

TEST(XlsxReading, CountsRowsAndCellsThatHaveNoAddress) {
    EXPECT_EQ(read(partsWithRows(R"(<row/><row><c/><c><v>1</v></c><c r="E2"/><c><v>2</v></c></row>)"
                                 R"(<row><c r="A7"><v>3</v></c></row><row><c><v>4</v></c></row>)")),
              "B2#1 F2#2 A7#3 A8#4");
}

TEST(XlsxReading, TakesPrefixesStrictNamespacesAndAnyPartNames) {
    const std::string strict = "http://purl.oclc.org/ooxml/";
    EXPECT_EQ(
        read({{"_rels/.rels", madeRelationships(madeRelationship("a", "officeDocument", "/book/main.xml"))},
              {"book/main.xml", "<x:workbook xmlns:x='" + strict + "spreadsheetml/main' xmlns:rel='" + strict +
                                    "officeDocument/relationships'><x:sheets><x:sheet name='C' rel:id='c'/>"
                                    "<x:sheet name='S' rel:id='s'/></x:sheets></x:workbook>"},
              {"book/_rels/main.xml.rels", madeRelationships(madeRelationship("c", "chartsheet", "chart.xml") +
                                                             "<Relationship Id='s' Target='../My%20Sheet.xml' Type='" +
                                                             strict + "officeDocument/relationships/worksheet'/>")},
              {"my sheet.XML", "<x:worksheet xmlns:x='" + strict +
                                   "spreadsheetml/main'><x:sheetData><x:row><x:c><x:v>5</x:v></x:c></x:row>"
                                   "</x:sheetData></x:worksheet>"}}),
        "A1#5");
}

TEST(XlsxReading, MarksEveryCellOfASharedOrArrayFormula) {
    EXPECT_EQ(read(partsWithRows(R"(<row><c><f t="shared" si="0" ref="A1:A2">1</f><v>1</v></c>)"
                                 R"(<c><f t="array" ref="B1:C2">X</f><v>2</v></c><c r="C1"><v>3</v></c></row>)"
                                 R"(<row><c><f t="shared" si="0"/></c><c r="D2"><v>4</v></c></row>)")),
              "A1f#1 B1f#2 C1f#3 A2f_ B2f_ C2f_ D2#4");
}

TEST(XlsxReading, TakesNoCellFromACommentOrFromText) {
    const std::string cell = R"(<c r="B1"><v>2</v></c>)";
    EXPECT_EQ(readRow(R"(<c r="A1"><v>1</v></c><!-- <x>)" + cell + R"(--><c r="C1" t="str"><v><![CDATA[)" + cell +
                      R"(]]></v></c><c r="D1"><v>&#52;</v></c><extLst>)" + cell + "</extLst>"),
              "A1#1 C1=" + cell + " D1#4");
}

TEST(XlsxReading, FindsCellsInTheFarCornersOfASparseSheet) {
    const WorkbookPtr book = opened(
        zipped(partsWithRows(R"(<row r="3"><c r="XFD3"><v>1</v></c></row><row r="900"><c r="B900"><v>2</v></c></row>)"
                             R"(<row r="1048576"><c r="A1048576"><v>3</v></c></row>)")));
    EXPECT_EQ(book->sheet(0).rowCount(), mostRows);
    EXPECT_EQ(book->sheet(0).columnCount(), mostColumns);
    EXPECT_EQ(book->cell(at("XFD3")).text, "1");
    EXPECT_EQ(book->cell(at("B900")).text, "2");
    EXPECT_EQ(book->cell(at("A1048576")).text, "3");
    EXPECT_EQ(book->cell(at("B899")).kind, CellKind::Empty);
}

TEST(XlsxReading, ReadsAndPatchesASheetOfManyPieces) {
    MadeRows rows;
    for (int row = 0; row < 15'000; ++row) {
        rows.push_back({row, "text " + std::to_string(row), formulaCell("1", row)});
    }
    const WorkbookPtr book = opened(saved(opened(makeWorkbook({{"S", rows}})), {{at("B15000"), {"last"}}}));
    for (std::uint32_t row = 0; row < rows.size(); ++row) {
        ASSERT_EQ(book->cell({0, {row, 0}}).text, std::to_string(row));
        ASSERT_EQ(book->cell({0, {row, 1}}).text, row + 1 < rows.size() ? rows[row][1].value : "last");
    }
}

} // namespace
} // namespace cantrip
