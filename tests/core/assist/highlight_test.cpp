#include "core/assist/highlight.h"

#include "core/assist/text_edit.h"
#include "core/catalogue/catalogue_file.h"
#include "core/check/library.h"

#include <gmock/gmock.h>

#include <map>

namespace cantrip {
namespace {

Highlighting highlightAll(std::string_view text, std::span<const NameUse> names = {}) {
    return highlight(text, {0, static_cast<std::uint32_t>(text.size())}, 0, names);
}

/// Each line's fold level, and `+` where it opens a fold.
std::string folds(std::string_view text) {
    std::string levels;
    for (const LineOutline& line : highlightAll(text).lines) {
        levels += std::to_string(line.foldLevel) + (line.opensFold ? "+ " : " ");
    }
    return levels;
}

TEST(Highlight, EachKindOfNameHasItsOwnStyle) {
    CatalogueDraft draft;
    Diagnostics problems;
    readCatalogue(makeSource("c.json", R"({"format": 1,
        "types": [{"name": "Unit", "fields": [{"name": "hp", "type": "int"}]}],
        "domains": [{"name": "Skill", "parameters": [{"name": "target", "type": "Unit"}]}],
        "methods": [{"name": "燃烧"}]})"),
                  draft, problems);
    const Library library(buildCatalogue(draft, problems), {});
    const std::string text = "function F() {} n = Max(target.hp, １); 如果 (真) { 燃烧（“火”）; F(); Typo() } // note";
    const CheckedSource checked = checkScript(makeSource("a", text), library);

    std::map<std::string, Style> styles;
    for (const Span& span : highlightAll(text, checked.names).spans) {
        styles[text.substr(span.range.begin, span.range.size())] = span.style;
    }
    const std::map<std::string, Style> expected{
        {"F", Style::Function},  {"n", Style::Variable},  {"Max", Style::BuiltIn},  {"target", Style::CommonParameter},
        {"hp", Style::Field},    {"１", Style::Number},   {"如果", Style::Keyword}, {"燃烧", Style::GameMethod},
        {"真", Style::Constant}, {"“火”", Style::String}, {"（", Style::Operator},  {"// note", Style::Comment},
        {"Typo", Style::Plain}};
    EXPECT_THAT(styles, testing::IsSupersetOf(expected));
}

TEST(Folds, FollowBracketsAndComments) {
    EXPECT_EQ(folds("if (a) {\n  A()\n} else {\n  B()\n}\nC()"), "0+ 1 0+ 1 1 0 ");
    EXPECT_EQ(folds("A（1,\r\n  2）\r\n"), "0+ 1 0 ");
    EXPECT_EQ(folds("/* {\n\n*/\nA(\"{\") // {\nB()"), "0+ 1 1 0 0 ");
    EXPECT_EQ(folds("}}\nA()"), "0 0 ");
    EXPECT_EQ(folds(""), "0 ");
}

TEST(Highlight, StartingAtAnyLineOutsideACommentGivesTheSame) {
    const std::string text = "A({\n/* (\n*/ B(\r\n\"/*\"\r)\n\n})\n/* open\n";
    const Highlighting whole = highlightAll(text);
    std::uint32_t begin = 0;
    for (std::size_t line = 0; line < whole.lines.size(); ++line, begin = nextLineBegin(text, begin)) {
        if (whole.lines[line].inComment) {
            continue;
        }
        const Highlighting rest =
            highlight(text, {begin, static_cast<std::uint32_t>(text.size())}, whole.lines[line].depth, {});
        ASSERT_EQ(rest.lines.size(), whole.lines.size() - line);
        for (std::size_t later = 0; later < rest.lines.size(); ++later) {
            EXPECT_EQ(rest.lines[later].foldLevel, whole.lines[line + later].foldLevel) << line << '+' << later;
            EXPECT_EQ(rest.lines[later].inComment, whole.lines[line + later].inComment) << line << '+' << later;
        }
    }
    EXPECT_TRUE(whole.lines.back().inComment);
}

} // namespace
} // namespace cantrip
