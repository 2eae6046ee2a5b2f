// How an object script's text is read: lines, comments, headings, vectors and directions.
#include "tests/core/shorthand/played.h"

namespace cantrip {
namespace {

TEST(ObjectText, ALineBreakEndsAStatementOutsideBrackets) {
    EXPECT_EQ(played("a = 5\n-2\nPrint(a)"), "5");
    EXPECT_EQ(played("Once: {\na = Time\n(1, 2, 3)\nPrint(a)\n}"), "0");
    EXPECT_EQ(played("Print(1 +\n2\n+ 3)\nif (true\nand true)\n{ Print(4) }\nelse { Print(5) }"), "6|4");
    EXPECT_EQ(played("Move{up 1\n+ up 2,\nInstant}\nPrint(y)"), "3");
    EXPECT_EQ(played("a = 1 +\n2"), "1:7 syntax");
}

TEST(ObjectText, SquareBracketsAreCommentsExceptForNull) {
    EXPECT_EQ(played("[a \"note\n[inside] another {]\nPrint([NULL], [why not] 1)【全角】"), "[NULL]1");
    EXPECT_EQ(played("Print(1)\n[never closed\nPrint(2)"), "2:1 syntax");
}

TEST(ObjectText, HeadingsTakeAStatementOrBracesInEitherLanguage) {
    EXPECT_EQ(played("Loop: Print(1)\nOnce: { Print(2) }\nNow:\nPrint(3)\nPrint(4)", 2), "2|3|4|1|1");
    EXPECT_EQ(played("始终执行：Print（1）\n初始执行：｛Print（2）｝\n立即执行：Print（3）", 2), "2|3|1|1");
    EXPECT_EQ(played("Once: Loop(2, 0, 1, Print(Time))", 2), "0|1");
}

TEST(ObjectText, WhatOnlyLooksRightIsAnError) {
    EXPECT_EQ(played("Loop:\n    up 1\n    up 2"), "3:5 syntax");
    EXPECT_EQ(played("  Once: up 1\n  Print(y)"), "1");
    EXPECT_EQ(played("loop: up 1"), "1:1 syntax");
    EXPECT_EQ(played("scale x = 10"), "1:1 syntax");
    EXPECT_EQ(played("x + 2\nscale * 2\nv.x - 1\nTime * 2"), "1:3 no-effect|2:7 no-effect|3:5 no-effect|4:6 no-effect");
    EXPECT_EQ(played("Find A.Name = lamp\nName = crate"), "1:15 unknown-name|2:8 unknown-name");
}

TEST(ObjectText, HeadingsDoNotNest) {
    EXPECT_EQ(played("Once: { Loop: Print(1) }"), "1:9 syntax");
    EXPECT_EQ(played("Once: Loop: Print(1)"), "1:7 syntax");
    EXPECT_EQ(played("if (true) { Now: Print(1) }"), "1:13 syntax");
}

TEST(ObjectText, SectionsShareVariablesAndMayReturn) {
    EXPECT_EQ(played("Once: n = 0\nLoop: {\nn += 1\nif (n == 2) { return }\nPrint(n)\n}", 3), "1|3");
}

TEST(ObjectText, StatementsWithNoHeadingRunInOrderThroughWaits) {
    EXPECT_EQ(played("Print(Time)\nwait 2\nPrint(Time)", 3), "0|2");
}

TEST(ObjectText, SubmittingTakesOutOnlyWhatRunsNow) {
    const auto left = [](const std::string& text) { return afterSubmitting(makeSource("a.object", text)); };
    EXPECT_EQ(left("up 2"), "");
    EXPECT_EQ(left("[keep]\r\nup 2; x = 1\r\nOnce: up 1\r\n  Now: {\r\n  up 3\r\n}\r\n"), "[keep]\r\nOnce: up 1\r\n");
    EXPECT_EQ(left("up 2 [why]\nLoop: up 1; up 2\n"), "[why]\nLoop: up 1; \n");
    const std::string kept = "import a.F\nOnClickLeft{ up 1 }\nFunction:{G, {}, {}}\nfunction H() {}\n";
    EXPECT_EQ(left(kept), kept);
}

TEST(ObjectText, ASectionIsUnchangedByItsSpacesAndComments) {
    const auto print = [](const std::string& text) {
        return sectionsOf(makeSource("a.object", text)).at(0).fingerprint;
    };
    EXPECT_EQ(print("Once: { up 2 }"), print("Once:{\n  up  2 [now]\n}"));
    EXPECT_NE(print("Once: { up 2 }"), print("Once: { up 3 }"));
}

TEST(ObjectText, DirectionsAreUnitVectors) {
    const std::string six = "(0, 1, 0)(0, -1, 0)(0, 0, 1)(0, 0, -1)(1, 0, 0)(-1, 0, 0)";
    EXPECT_EQ(played("Print(up, down, north, south, east, west)"), six);
    EXPECT_EQ(played("Print(上, 下, 北, 南, 东, 西)"), six);
    EXPECT_EQ(played("Print(y+, y-, z+, z-, x+, x-)"), six);
    EXPECT_EQ(played("h = 3\nPrint(up h + east 2, up -2, up -h, up - north, (1, 2, h).z, up (1 + 1) * 2)"),
              "(2, 3, 0)(0, -2, 0)(0, -3, 0)(0, 1, -1)3(0, 4, 0)");
    EXPECT_EQ(played("Print((1, 2))"), "1:7 syntax");
    EXPECT_EQ(played("up = 1"), "1:1 syntax");
    EXPECT_EQ(played("function F(up) {}"), "1:12 syntax");
}

TEST(ObjectText, ADirectionAsAStatementMovesAtOnce) {
    EXPECT_EQ(played("up 2; x+ 3; z-; 上2; 北１.５; east 1 + up 1\nPrint(Object.position, Time)"), "(4, 5, 0.5)0");
}

TEST(ObjectText, AStatementThatIsAnArgumentIsStillOne) {
    EXPECT_EQ(played("If(true, up 2); For{up 1, 3}; (east 1); Find All A.x > 2; If(true, Move{A, up, Instant}); "
                     "Print(x, y, A.y)"),
              "151|151");
}

TEST(ObjectText, AnAxisIsADirectionOnlyWhereNoSumCanBeMeant) {
    EXPECT_EQ(played("x = 4\na = x+ 1\nb = x-1\nd = x+\nPrint(a, b, d, x+1)"), "53(1, 0, 0)5");
}

TEST(ObjectText, ThreeQuotesHoldAnyText) {
    EXPECT_EQ(played("Print(\"\"\"a \"b\" \\n\n[c]\"\"\", “”” d ”””, \"\"\"\"e\"\"\"\")"), "a \"b\" \\n\n[c] d \"e\"");
    EXPECT_EQ(played("Print(1)\nPrint(\"\"\"a\nb)"), "2:7 syntax");
}

TEST(ObjectText, DeepNestingIsRefusedOrCheckedQuickly) {
    const auto nested = [](int levels, const std::string& before, const std::string& after) {
        std::string text = "1";
        for (int level = 0; level < levels; ++level) {
            text.insert(0, before).append(after);
        }
        return "Print(" + text + ')';
    };
    EXPECT_EQ(played(nested(200, "Abs{", "}")), "1");
    EXPECT_THAT(played(nested(5000, "up ", "")), testing::EndsWith("limit"));
    EXPECT_THAT(played(nested(5000, "From ", " to up")), testing::EndsWith("limit"));
}

} // namespace
} // namespace cantrip
