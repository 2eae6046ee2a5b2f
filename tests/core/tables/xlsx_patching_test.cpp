#include "tests/core/tables/table_testing.h"

namespace cantrip {
namespace {

std::string inlineText(const std::string& text) {
    return R"(<is><t xml:space="preserve">)" + text + "</t></is>";
}

/// What is inside `<worksheet>` after the edits.
std::string patchedXml(const std::string& xml, CellEdits edits) {
    const std::string part = partOf(saved(opened(makeWorkbook({{.name = "S", .xml = xml}})), std::move(edits)));
    const std::size_t begin = part.find('>', part.find("<worksheet")) + 1;
    return part.substr(begin, part.rfind('<') - begin);
}

/// The kind and text that the cell ends up with.
std::string typed(const MadeRows& rows, std::string_view cell, CellInput input) {
    const std::string list = listed(opened(saved(opened(makeWorkbook({{"S", rows}})), {{at(cell), input}}))->sheet(0));
    return list.substr(list.rfind(cell) + cell.size());
}

WorkbookPtr withExcelTable(const std::string& attributes) {
    ZipEntries parts = workbookParts({{"S", {{"Id", "Name"}, {1, "a"}, {2, "b"}}}});
    zipEntry(parts, "xl/worksheets/_rels/sheet1.xml.rels") =
        madeRelationships(madeRelationship("t", "table", "../tables/table1.xml"));
    zipEntry(parts, "xl/tables/table1.xml") = "<table ref='A1:B3'" + attributes + "><autoFilter ref='A1:B3'/></table>";
    return opened(zipped(parts));
}

TEST(XlsxPatching, ChangesOneCellAndNothingElse) {
    ZipEntries parts = workbookParts({{"S", {{"same", styledCell("same", madeBoldStyle)}}}, {"T", {{"same"}}}});
    zipEntry(parts, "xl/vbaProject.bin") = std::string("\0\1\2", 3);
    const std::string bytes = saved(opened(zipped(parts)), {{at("B1"), {"=a<b && c", true}}});
    std::string& sheet = zipEntry(parts, firstSheetPart);
    const std::string before = R"(<c r="B1" s="1" t="s"><v>0</v></c>)";
    sheet.replace(sheet.find(before), before.size(),
                  R"(<c r="B1" s="1" t="inlineStr">)" + inlineText("=a&lt;b &amp;&amp; c") + "</c>");
    EXPECT_EQ(unzipped(bytes), parts);
}

TEST(XlsxPatching, ASheetOfManyPiecesChangesOnlyWhereItIsEdited) {
    constexpr std::uint32_t rowCount = 12'000;
    MadeRows before;
    MadeRows after;
    CellEdits edits;
    for (std::uint32_t row = 0; row < rowCount; ++row) {
        after.push_back(before.emplace_back(std::vector<MadeCell>{row, "word", formulaCell("1", 1), 5}));
        // Every row around the first piece's end, and then a few.
        if ((row > 3000 && row < 5000) || row % 1000 == 999) {
            edits[{0, {row, 3}}] = {std::to_string(row * 1000 + 1)};
            after.back()[3] = row * 1000 + 1;
        }
    }
    EXPECT_TRUE(partOf(saved(opened(makeWorkbook({{"S", before}})), edits)) == partOf(makeWorkbook({{"S", after}})));
}

TEST(XlsxPatching, LeavesTheBytesThatItReadAlone) {
    // With the sheet last, libzip reuses the start of the archive.
    ZipEntries parts = workbookParts({{"S", {{"a"}}}});
    std::swap(parts[2], parts.back());
    const WorkbookPtr book = opened(zipped(parts));
    const std::string first = saved(book, {{at("A1"), {"b"}}});
    EXPECT_EQ(book->bytes(), zipped(parts));
    EXPECT_EQ(saved(book, {{at("A1"), {"b"}}}), first);
}

TEST(XlsxPatching, EscapesWhatXmlOrExcelWouldChange) {
    EXPECT_THAT(patchedXml("<sheetData/>", {{at("A1"), {" a\r\n\t_x0041_ _x0041\r\x01 max_x"}}}),
                HasSubstr(inlineText(" a_x000D_\n\t_x005F_x0041_ _x005F_x0041_x000D__x0001_ max_x")));
}

TEST(XlsxPatching, PutsNewCellsAndRowsInOrder) {
    EXPECT_EQ(
        patchedXml(R"(<dimension ref="B2:B4"/><sheetData><row r="2" spans="2:2"><c r="B2"><v>0</v></c></row>)"
                   R"(<row r="4" ht='9' /></sheetData><pageMargins/>)",
                   {{at("A1"), {"1"}}, {at("A2"), {"2"}}, {at("C2"), {"3"}}, {at("B4"), {"4"}}, {at("A6"), {"5"}}}),
        R"(<dimension ref="A1:C6"/><sheetData><row r="1"><c r="A1"><v>1</v></c></row>)"
        R"(<row r="2" spans="1:3"><c r="A2"><v>2</v></c><c r="B2"><v>0</v></c><c r="C2"><v>3</v></c></row>)"
        R"(<row r="4" ht='9' ><c r="B4"><v>4</v></c></row><row r="6"><c r="A6"><v>5</v></c></row>)"
        "</sheetData><pageMargins/>");
}

TEST(XlsxPatching, KeepsPrefixesAndImpliedAddresses) {
    EXPECT_EQ(patchedXml("<x:sheetData xmlns:x='x'><x:row><x:c/><x:c s='1' vm='1' t='e'><x:v>#N/A</x:v></x:c></x:row>"
                         "</x:sheetData>",
                         {{at("B1"), {}}, {at("A2"), {"1"}}}),
              R"(<x:sheetData xmlns:x='x'><x:row><x:c/><x:c s='1'/></x:row>)"
              R"(<x:row r="2"><x:c r="A2"><x:v>1</x:v></x:c></x:row></x:sheetData>)");
}

TEST(XlsxPatching, StylesANewCellAsItsRowItsColumnOrTheCellAbove) {
    const std::string xml =
        patchedXml(R"(<cols><col min="2" max="2" style="3"/></cols><sheetData><row><c s="1"><v>1</v></c></row>)"
                   R"(<row r="3" s="7" customFormat="1"/></sheetData>)",
                   {{at("A2"), {"2"}}, {at("B2"), {"3"}}, {at("B3"), {"x"}}});
    EXPECT_THAT(xml, HasSubstr(R"(<c r="A2" s="1"><v>)"));
    EXPECT_THAT(xml, HasSubstr(R"(<c r="B2" s="3" t="inlineStr">)"));
    EXPECT_THAT(xml, HasSubstr(R"(<c r="B3" s="7")"));
}

TEST(XlsxPatching, ACopyAtTheEndIsStyledAsItsOriginal) {
    const WorkbookPtr book =
        opened(makeWorkbook({{"S", {{"Id", "Rate"}, {1, styledCell(0.255, madeBoldStyle)}, {2, 3}}}}));
    const std::string xml =
        partOf(saved(book, {{at("B4"), book->inputFrom(at("B2"))}, {at("B5"), book->inputFrom(at("B3"))}}));
    EXPECT_THAT(xml, HasSubstr(R"(<c r="B4" s="1"><v>0.255</v>)"));
    EXPECT_THAT(xml, HasSubstr(R"(<c r="B5"><v>3</v>)"));
}

TEST(XlsxPatching, TakesNeitherKindNorStyleFromAHeader) {
    const WorkbookPtr book = opened(makeWorkbook({{"S", {{styledCell("Id", madeBoldStyle), "Name"}}}}));
    EXPECT_THAT(partOf(saved(book, {{at("A2"), {"1"}}})), HasSubstr(R"(<c r="A2"><v>1</v></c>)"));
}

TEST(XlsxPatching, KeepsTheKindOfACell) {
    EXPECT_EQ(typed({{1}}, "A1", {"-2.50"}), "#-2.5");
    EXPECT_EQ(typed({{1}}, "A1", {"-2", true}), "=-2");
    EXPECT_EQ(typed({{1}}, "A1", {"many"}), "=many");
    EXPECT_EQ(typed({{1}}, "A1", {"inf"}), "=inf");
    EXPECT_EQ(typed({{"01"}}, "A1", {"2"}), "=2");
    EXPECT_EQ(typed({{true}}, "A1", {"false"}), "?FALSE");
    EXPECT_EQ(typed({{"Id"}, {1}}, "A9", {"2"}), "#2");
    EXPECT_EQ(typed({{"Id"}, {"01"}}, "A9", {"2"}), "=2");
}

TEST(XlsxPatching, AWordDoesNotMakeTextOfTheNumbersAfterIt) {
    const MadeRows rows{{"Id", "Hp", "Version"}, {1, 5, "old"}, {2, "-", "new"}};
    EXPECT_EQ(typed(rows, "B4", {"2.50"}), "#2.5");
    EXPECT_EQ(typed(rows, "C3", {"7"}), "#7");
    EXPECT_EQ(typed(rows, "C4", {"TRUE"}), "?TRUE");
    EXPECT_EQ(typed(rows, "C4", {"1.10"}), "=1.10");
    EXPECT_EQ(typed({{"Id"}, {styledCell("a", madeTextStyle)}}, "A2", {"7"}), "=7");
}

TEST(XlsxPatching, PutsAValueOfAnyKindOverAnyOther) {
    MadeCell missing("#N/A");
    missing.type = "e";
    const std::vector<MadeCell> cells{5,       "5",    styledCell(6, madeTextStyle),     true,         "TRUE",
                                      missing, "#N/A", styledCell(45000, madeDateStyle), "2023-03-15", "word"};
    const WorkbookPtr book = opened(makeWorkbook({{"S", {cells}}}));
    for (std::uint32_t from = 0; from < cells.size(); ++from) {
        CellEdits edits;
        for (std::uint32_t to = 0; to < cells.size(); ++to) {
            edits[{0, {0, to}}] = edits[{0, {1, to}}] = book->inputFrom({0, {0, from}});
        }
        const WorkbookPtr after = opened(saved(book, edits));
        for (const auto& [ref, input] : edits) {
            EXPECT_EQ(after->inputFrom(ref), input) << from << " over " << ref.at.name();
        }
    }
}

TEST(XlsxPatching, LosesNoDigits) {
    EXPECT_EQ(typed({{1}}, "A1", {"007"}), "=007");
    EXPECT_EQ(typed({{1}}, "A1", {"1234567890123456789"}), "=1234567890123456789");
}

TEST(XlsxPatching, KeepsADateADate) {
    const MadeRows rows{{"Id", "Opens"}, {1, styledCell(45000, madeDateStyle)}};
    EXPECT_EQ(typed(rows, "B2", {"2024/3/9"}), "@2024-03-09");
    EXPECT_EQ(typed(rows, "B3", {"2024-03-09 18:30"}), "@2024-03-09T18:30:00");
    EXPECT_EQ(typed(rows, "B3", {"7"}), "#7");
    EXPECT_EQ(typed(rows, "B2", {"2024-02-30"}), "=2024-02-30");
    EXPECT_EQ(typed(rows, "B2", {"01/02/2024"}), "=01/02/2024");
    EXPECT_THAT(partOf(saved(opened(makeWorkbook({{"S", rows}})), {{at("B2"), {"2024-03-09"}}})),
                HasSubstr(R"(<c r="B2" s="2"><v>45360</v>)"));
}

TEST(XlsxPatching, AsksForRecalculationOnlyIfThereAreFormulas) {
    const CellEdits edits{{at("A1"), {"2"}}};
    EXPECT_FALSE(opened(saved(opened(makeWorkbook({{"S", {{1}}}})), edits))->awaitsRecalculation());
    for (const auto& [before, after] : std::map<std::string, std::string>{
             {"<definedNames/><extLst/>", R"(<definedNames/><calcPr fullCalcOnLoad="1"/><extLst/>)"},
             {R"(<calcPr calcId="7" />)", R"(<calcPr calcId="7" fullCalcOnLoad="1" />)"},
             {"<calcPr fullCalcOnLoad='0'/>", "<calcPr fullCalcOnLoad='1'/>"}}) {
        ZipEntries parts = workbookParts({{"S", {{1}}}, {"T", {{formulaCell("S!B1", 1)}}}});
        std::string& workbook = zipEntry(parts, "xl/workbook.xml");
        workbook.insert(workbook.rfind('<'), before);
        const WorkbookPtr book = opened(zipped(parts));
        EXPECT_FALSE(book->awaitsRecalculation());
        const std::string bytes = saved(book, edits);
        EXPECT_THAT(partOf(bytes, "xl/workbook.xml"), HasSubstr("</sheets>" + after + "</workbook>"));
        EXPECT_TRUE(opened(bytes)->awaitsRecalculation());
    }
}

TEST(XlsxPatching, GrowsAnExcelTableOverAddedRows) {
    const auto tableAfter = [](const std::string& attributes, CellEdits edits) {
        return partOf(saved(withExcelTable(attributes), std::move(edits)), "xl/tables/table1.xml");
    };
    EXPECT_EQ(tableAfter("", {{at("A4"), {"3"}}, {at("B5"), {"d"}}, {at("A9"), {"note"}}}),
              "<table ref='A1:B5'><autoFilter ref='A1:B5'/></table>");
    EXPECT_THAT(tableAfter("", {{at("D4"), {"beside"}}}), HasSubstr("<table ref='A1:B3'"));
    EXPECT_THAT(tableAfter(" totalsRowCount='1'", {{at("A4"), {"3"}}}), HasSubstr("<table ref='A1:B3'"));
}

TEST(XlsxPatching, RefusesTheHeaderAndTotalsOfAnExcelTable) {
    const WorkbookPtr book = withExcelTable(" totalsRowCount='1'");
    EXPECT_THAT(describe(book->objectionTo(at("B1"), {"x"}).value()), HasSubstr("header or total"));
    EXPECT_TRUE(book->objectionTo(at("B3"), {"x"}));
    EXPECT_FALSE(book->objectionTo(at("B2"), {"x"}));
    EXPECT_FALSE(withExcelTable(" headerRowCount='0'")->objectionTo(at("B1"), {"x"}));
}

TEST(XlsxPatching, RefusesACellThatAMergeHides) {
    const WorkbookPtr book = opened(
        makeWorkbook({{.name = "S", .rows = {{"a"}}, .after = "<mergeCells><mergeCell ref='A1:B2'/></mergeCells>"}}));
    EXPECT_THAT(describe(book->objectionTo(at("B2"), {"x"}).value()), HasSubstr("Edit A1 instead"));
    EXPECT_FALSE(book->objectionTo(at("A1"), {"x"}));
}

TEST(XlsxPatching, RefusesASheetThatIsNotInUtf8) {
    ZipEntries parts = partsWithRows("");
    zipEntry(parts, firstSheetPart) = "<?xml version='1.0' encoding='ISO-8859-1'?><worksheet><sheetData/></worksheet>";
    EXPECT_THAT(refusalOf(opened(zipped(parts))->withEdits({{at("A1"), {"é"}}})->patched()), HasSubstr("unusual form"));
}

} // namespace
} // namespace cantrip
