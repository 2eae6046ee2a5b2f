#include "core/assist/table_copying.h"
#include "core/assist/table_edits.h"
#include "core/assist/table_keys.h"
#include "core/assist/table_line.h"
#include "core/assist/table_search.h"
#include "tests/support/workbook_maker.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

WorkbookPtr bookOf(const MadeRows& rows) {
    return *Workbook::read(makeWorkbook({{"S", rows}}), "a.xlsx");
}

std::vector<std::string> shown(const Result<CellEdits>& edits) {
    std::vector<std::string> lines;
    for (const auto& [ref, input] : *edits) {
        lines.push_back(ref.at.name() + '=' + input.text);
    }
    return lines;
}

const SheetShape keyedByA{{{{0, 1, 0}, {0}, {{2, "Strike()"}}}}};
const std::atomic<bool> never;

TEST(TableClipboard, ReadsExcelsQuoting) {
    const auto read = [](std::string_view text) { return *pastedBlock(text, 100); };
    EXPECT_EQ(read("a\tb\r\nc\r\n"), (TextBlock{{"a", "b"}, {"c", ""}}));
    EXPECT_EQ(read("\"x\n\"\"y\"\"\"\t\n"), (TextBlock{{"x\n\"y\"", ""}}));
    EXPECT_EQ(read("\"a\" + b\t\"open"), (TextBlock{{"\"a\" + b", "\"open"}}));
    EXPECT_EQ(read("a\t"), (TextBlock{{"a", ""}}));
    EXPECT_EQ(read("a\n\n"), (TextBlock{{"a"}, {""}}));
    EXPECT_EQ(read(""), (TextBlock{{""}}));
    EXPECT_FALSE(pastedBlock("a\tb\tc\nd\ne", 8));
}

TEST(TableClipboard, WhatIsCopiedReadsBackAndIsNoFormula) {
    const WorkbookPtr book = bookOf({{"\"q\"", "a\tb", "l1\nl2"}, {"=1+1", -5, "@domain X"}});
    const CellRange all{{0, 1}, 0, 3};
    EXPECT_EQ(pastedBlock(copiedText(book->sheet(0), all, CopyFor::Cantrip), 100),
              (TextBlock{{"\"q\"", "a\tb", "l1\nl2"}, {"=1+1", "-5", "@domain X"}}));
    EXPECT_EQ(copiedText(book->sheet(0), {{1}, 0, 3}, CopyFor::Spreadsheet), " =1+1\t-5\t @domain X\n");
}

TEST(TableKeys, AreTheNextThatNoRowOrCopyHas) {
    const WorkbookPtr book = bookOf({{101}, {103}, {102}, {105}, {"S009"}, {"Fire"}, {"Fire2"}, {101}});
    const std::vector<std::uint32_t> key{0};
    EXPECT_THAT(nextFreeKeys(book->sheet(0), key, std::vector{0U, 0U, 1U, 4U, 5U}),
                ElementsAre("104", "106", "107", "S010", "Fire3"));
}

TEST(TableKeys, OfSeveralColumnsCountWithinTheirGroup) {
    const WorkbookPtr book = bookOf({{1, 1}, {1, 2}, {2, 1}, {3, 2}});
    EXPECT_THAT(nextFreeKeys(book->sheet(0), std::vector{0U, 1U}, std::vector{0U, 2U}), ElementsAre("3", "2"));
}

TEST(TableKeys, OneThatRepeatsIsProposedWithTheColumnsThatTellItsRowsApart) {
    const auto proposed = [](const MadeRows& rows) { return proposeKey(bookOf(rows)->sheet(0), {0, 1, 0}); };
    EXPECT_THAT(proposed({{"Id", "Level", "Hp"}, {1, 1, 5}, {1, 2, 6}, {2, 1, 7}}), ElementsAre(0, 1));
    EXPECT_THAT(proposed({{"Id", "Level"}, {1, 1}, {2, 2}}), ElementsAre(0));
    EXPECT_THAT(proposed({{"Id", "Name"}, {1, "a"}, {1, "b"}}), ElementsAre(0));
}

TEST(TableEdits, ADuplicateHasValuesForFormulasAndKeepsTextAsText) {
    const WorkbookPtr book =
        bookOf({{"Id", "Code", "OnCast"}, {formulaCell("ROW()-1", 1), "01", "Heal()"}, {2, 7}, {"# note"}});
    const SheetEditor editor(*book, 0, keyedByA);
    const Result<CellEdits> edits = editor.duplicate(std::vector{0U, 1U, 3U});
    EXPECT_THAT(shown(edits), ElementsAre("A5=3", "B5=01", "C5=Heal()"));
    const WorkbookPtr edited = book->withEdits(*edits);
    EXPECT_EQ(edited->cell({0, {4, 1}}).kind, CellKind::Text);
    EXPECT_FALSE(editor.duplicate(std::vector{0U, 3U}));
    EXPECT_THAT(shown(editor.addRow()), ElementsAre("A5=3"));
}

TEST(TableEdits, AStaleValueIsNeverCopied) {
    const WorkbookPtr book = bookOf({{"Id", "Hp", "OnCast", "Twice"},
                                     {1, 100, "", formulaCell("B2*2", 200)},
                                     {2, 4, "", formulaCell("B3*2", 8)}})
                                 ->withEdits({{{0, {1, 1}}, {"10"}}});
    const SheetEditor editor(*book, 0, keyedByA);
    const Result<CellEdits> refused = editor.duplicate(std::vector{1U, 2U});
    ASSERT_FALSE(refused);
    EXPECT_TRUE(refused.refusal().text(Language::English).starts_with("D2 is a formula"));
    EXPECT_TRUE(editor.duplicate(std::vector{2U}));
    EXPECT_TRUE(objectionToCopying(*book, 0, {{1}, 3, 1}));
    EXPECT_FALSE(objectionToCopying(*book, 0, {{1, 2}, 0, 3}));
}

TEST(TableEdits, CopiesKeepTheKindsOfTheirCells) {
    const WorkbookPtr book = bookOf({{"Id", "Hp", "OnCast", "Open", "Since", "Code"},
                                     {1, 5, "", true, styledCell(45000, madeDateStyle), "7"},
                                     {2, "5", "", "TRUE", "never", 8}});
    const SheetEditor editor(*book, 0, keyedByA);
    const CellRange first{{1}, 1, 5};
    const std::string kinds = copiedKinds(book->sheet(0), first);
    const TextBlock block = *pastedBlock(copiedText(book->sheet(0), first, CopyFor::Cantrip), 100);
    EXPECT_EQ(kinds, "n-bdt");
    EXPECT_EQ(copiedKinds(book->withEdits(*editor.duplicate(std::vector{1U}))->sheet(0), {{3}, 1, 5}), kinds);
    EXPECT_EQ(copiedKinds(book->withEdits(*editor.fill({{2}, 1, 5}, block, kinds))->sheet(0), {{2}, 1, 5}), kinds);
}

TEST(TableEdits, AreRefusedWhole) {
    const WorkbookPtr book = bookOf({{"Id", "Sum"}, {1, formulaCell("A2", 1)}});
    const SheetEditor editor(*book, 0, keyedByA);
    EXPECT_FALSE(editor.fill({{1}, 0, 2}, {{"1"}}));
    EXPECT_FALSE(editor.clear({{1}, 0, 2}));
    EXPECT_FALSE(editor.fill({{1}, mostColumns - 1, 2}, {{"x"}}));
    EXPECT_FALSE(editor.fill({std::vector<std::uint32_t>(mostCellsEdited + 1), 0, 1}, {{"x"}}));
    EXPECT_THAT(shown(editor.type({1, 0}, "1")), IsEmpty());
    EXPECT_TRUE(editor.type({1, 2}, "5")->begin()->second.isScript);
}

TEST(TableShape, ADefaultServesOnlyTheEmptyCellsOfKeyedRecords) {
    const WorkbookPtr book = bookOf({{"Id", "Name", "OnCast"}, {1}, {2, "", "Heal()"}, {"", "more"}, {"# note"}});
    std::vector<std::string_view> defaults;
    for (std::uint32_t row = 0; row < 5; ++row) {
        defaults.push_back(keyedByA.defaultAt(book->sheet(0), {row, 2}));
    }
    EXPECT_THAT(defaults, ElementsAre("", "Strike()", "", "", ""));
}

TEST(TableSearch, IgnoresCaseAndWidthAndKnowsPinyin) {
    for (const char* typed : {"火球", "hq", "huoqiu", "huoq", "HuoQiuS", "cjhq", "chj", "lv2", "ＬＶ２"}) {
        EXPECT_TRUE(CellQuery(typed).matches("创建火球术 Lv2")) << typed;
    }
    for (const char* typed : {"", "h", "ch q", "qh", "huqiu", "lv3"}) {
        EXPECT_FALSE(CellQuery(typed).matches("创建火球术 Lv2")) << typed;
    }
}

TEST(TableSearch, GoesRoundTheEndAndSkipsHiddenRows) {
    const WorkbookPtr book = bookOf({{"x", "", "x"}, {"x"}, {"", "x"}});
    const auto next = [&](CellAddress from, SearchWay way) {
        return findCell(book->sheet(0), ShownRows({0}, 2), CellQuery("X"), from, way, never)->name();
    };
    EXPECT_EQ(next({0, 0}, SearchWay::Forwards), "C1");
    EXPECT_EQ(next({0, 2}, SearchWay::Forwards), "B3");
    EXPECT_EQ(next({2, 1}, SearchWay::Forwards), "A1");
    EXPECT_EQ(next({0, 0}, SearchWay::Backwards), "B3");
    EXPECT_EQ(next({3, 0}, SearchWay::Backwards), "B3");
    EXPECT_FALSE(findCell(book->sheet(0), {}, CellQuery("y"), {}, SearchWay::Forwards, never));
}

TEST(TableLine, PutsAScriptOnOneLineInColour) {
    const StyledText line = scriptLine("  if row.Hp {\r\n    Heal(\"a  b\")\n}", 100, nullptr);
    EXPECT_EQ(line.text, "if row.Hp { ↵ Heal(\"a  b\") ↵ }");
    const auto styleAt = [&](std::string_view word) {
        const auto offset = static_cast<std::uint32_t>(line.text.find(word));
        return std::ranges::find_if(line.spans, [&](const Span& span) { return span.range.contains(offset); })->style;
    };
    EXPECT_EQ(scriptLine("// Why.\nHeal() // How.", 100, nullptr).text, "Heal() // How.");
    EXPECT_EQ(scriptLine("// To do.", 100, nullptr).text, "// To do.");
    EXPECT_EQ(styleAt("if"), Style::Keyword);
    EXPECT_EQ(styleAt("Hp"), Style::Field);
    EXPECT_EQ(styleAt("Heal"), Style::GameMethod);
    EXPECT_EQ(styleAt("a  b"), Style::String);
}

} // namespace
} // namespace cantrip
