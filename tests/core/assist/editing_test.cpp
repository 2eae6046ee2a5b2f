#include "core/assist/brackets.h"
#include "core/assist/line_editing.h"
#include "core/assist/text_search.h"
#include "core/base/random.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

/// A snippet in which `|` is the caret, or two of them a selection.
struct Marked {
    std::string text;
    Range selection;

    explicit Marked(std::string snippet) : text(std::move(snippet)) {
        selection.begin = selection.end = takeMark();
        if (text.contains('|')) {
            selection.end = takeMark();
        }
    }

    std::uint32_t takeMark() {
        const std::size_t at = text.find('|');
        text.erase(at, 1);
        return static_cast<std::uint32_t>(at);
    }
};

std::string edited(std::string text, const TextEdit& edit) {
    return text.replace(edit.range.begin, edit.range.size(), edit.text);
}

std::string afterEnter(const std::string& snippet) {
    const Marked marked(snippet);
    const Insertion insertion = breakLine(marked.text, marked.selection);
    return edited(marked.text, insertion.edit).insert(insertion.selection.begin, "|");
}

std::string afterCloser(const std::string& snippet) {
    const Marked marked(snippet);
    return edited(marked.text, alignCloser(marked.text, marked.selection.begin).value_or(TextEdit()));
}

std::string toggled(const std::string& snippet) {
    const Marked marked(snippet);
    const std::vector<TextEdit> edits = toggleComment(marked.text, marked.selection);
    return edits.empty() ? marked.text : edited(marked.text, combined(marked.text, edits));
}

/// The text with `^` before the partner of the bracket at the caret.
std::string partner(const std::string& snippet) {
    Marked marked(snippet);
    const std::optional<BracketPair> pair = bracketPairAt(marked.text, marked.selection.begin);
    if (!pair) {
        return "no bracket";
    }
    return pair->partner ? marked.text.insert(pair->partner->begin, "^") : "alone";
}

TEST(Brackets, PairInBothDirectionsAndAcrossWidths) {
    EXPECT_EQ(partner("A|(B(1), 2)"), "A(B(1), 2^)");
    EXPECT_EQ(partner("A(B(1), 2)|"), "A^(B(1), 2)");
    EXPECT_EQ(partner("A(B(1)|)"), "A(B^(1))");
    EXPECT_EQ(partner("燃烧（|5, 20)"), "燃烧（5, 20^)");
    EXPECT_EQ(partner("｛ A(1） }|"), "^｛ A(1） }");
}

TEST(Brackets, NoneCountsInAStringOrAComment) {
    EXPECT_EQ(partner("A|(\")\" /* ) */ // )\n“）”)"), "A(\")\" /* ) */ // )\n“）”^)");
    EXPECT_EQ(partner("Print(\"a (|b) c\")"), "no bracket");
    EXPECT_EQ(partner("// (|)"), "no bracket");
    EXPECT_EQ(partner("|[NULL]"), "no bracket");
}

TEST(Brackets, OneThatIsMissingSpoilsOnlyItself) {
    EXPECT_EQ(partner("{ A|(1 }"), "alone");
    EXPECT_EQ(partner("|{ A(1 }"), "{ A(1 ^}");
    EXPECT_EQ(partner("A(1))|"), "alone");
}

TEST(Enter, IndentsAfterAnOpenBracketAndReturnsAfterItCloses) {
    EXPECT_EQ(afterEnter("  A()|"), "  A()\n  |");
    EXPECT_EQ(afterEnter("if (a) {|"), "if (a) {\n    |");
    EXPECT_EQ(afterEnter("飞弹（火球（）,| 2"), "飞弹（火球（）,\n    |2");
    EXPECT_EQ(afterEnter("A(1,\n    2,|"), "A(1,\n    2,\n    |");
    EXPECT_EQ(afterEnter("A(1,\n    2)|"), "A(1,\n    2)\n|");
    EXPECT_EQ(afterEnter("Print(\"{\") // {|"), "Print(\"{\") // {\n|");
    EXPECT_EQ(afterEnter("{\n|    A()"), "{\n\n|    A()");
}

TEST(Enter, PutsACloserOnItsOwnLineAndKeepsTheFilesHabits) {
    EXPECT_EQ(afterEnter("  if (a) {|}"), "  if (a) {\n      |\n  }");
    EXPECT_EQ(afterEnter("A()\r\n\tif (a) {|"), "A()\r\n\tif (a) {\r\n\t\t|");
    EXPECT_EQ(afterEnter("A() |gone| B()"), "A() \n|B()");
}

TEST(Closer, LinesUpWithItsOpenersLine) {
    EXPECT_EQ(afterCloser("  if (a) {\n      A()\n      }|"), "  if (a) {\n      A()\n  }");
    EXPECT_EQ(afterCloser("A（\n    ）|"), "A（\n）");
    EXPECT_EQ(afterCloser("{\n    A() }|"), "{\n    A() }");
    EXPECT_EQ(afterCloser("{ /*\n    }|"), "{ /*\n    }");
}

TEST(ToggleComment, CommentsAtTheShallowestLineAndBack) {
    EXPECT_EQ(toggled("  |A()\n\n    B()\n|C()"), "  // A()\n\n  //   B()\nC()");
    EXPECT_EQ(toggled("  |// A()\r\n  //   B()|"), "  A()\r\n    B()");
    EXPECT_EQ(toggled("|// note\nA()|"), "// // note\n// A()");
    EXPECT_EQ(toggled("／／燃烧()|"), "燃烧()");
    EXPECT_EQ(toggled("/// help|"), "// /// help");
    EXPECT_EQ(toggled("|"), "");
}

TEST(Find, CaseAndWholeWordsWorkInAnyScript) {
    using testing::ElementsAre;
    EXPECT_THAT(findAll("Hit hit HIT", "hit"), ElementsAre(Range{0, 3}, Range{4, 7}, Range{8, 11}));
    EXPECT_THAT(findAll("Hit hit", "hit", {.matchCase = true}), ElementsAre(Range{4, 7}));
    EXPECT_THAT(findAll("创建火球 火球(火球2)", "火球", {.wholeWord = true}), ElementsAre(Range{13, 19}));
    EXPECT_THAT(findAll("aaa aa", "aa", {.wholeWord = true}), ElementsAre(Range{4, 6}));
    EXPECT_THAT(findAll("\u212A É", "k é"), ElementsAre(Range{0, 6}));
    EXPECT_THAT(findAll("aaaa", "aa"), ElementsAre(Range{0, 2}, Range{2, 4}));
    EXPECT_THAT(findAll("a", ""), testing::IsEmpty());
}

TEST(TextEdit, RangesFollowTheirText) {
    EXPECT_EQ(follow({4, 8}, {0, 1}, 3), (Range{6, 10}));
    EXPECT_EQ(follow({4, 8}, {4, 4}, 1), (Range{5, 9}));
    EXPECT_EQ(follow({4, 8}, {8, 8}, 1), (Range{4, 8}));
    EXPECT_EQ(follow({4, 8}, {5, 6}, 3), (Range{4, 10}));
    EXPECT_EQ(follow({4, 8}, {2, 6}, 0), (Range{2, 4}));
    EXPECT_EQ(follow({4, 8}, {2, 9}, 1), (Range{3, 3}));
}

TEST(TextEdit, ADifferenceGivesTheOtherTextAndSplitsNoCharacter) {
    const std::array<std::string_view, 6> pieces{"a", "球", "求", "琀", "\n", "😀"};
    Random random(7);
    const auto anyText = [&] {
        std::string text;
        for (std::uint64_t count = random.below(5); count > 0; --count) {
            text += pieces.at(random.below(pieces.size()));
        }
        return text;
    };
    for (int pass = 0; pass < 5000; ++pass) {
        const std::string before = anyText();
        const std::string after = anyText();
        const TextEdit edit = difference(before, after);
        ASSERT_EQ(edited(before, edit), after);
        ASSERT_EQ(findInvalidUtf8(edit.text), std::string::npos);
        ASSERT_EQ(findInvalidUtf8(before.substr(edit.range.begin, edit.range.size())), std::string::npos);
    }
}

} // namespace
} // namespace cantrip
