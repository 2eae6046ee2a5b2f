#include "core/syntax/parser.h"

#include "core/base/random.h"

#include <gmock/gmock.h>

#include <array>

namespace cantrip {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

SyntaxTree parsed(std::string text, const Limits& limits = {}) {
    return parse(makeSource("test", std::move(text)), limits);
}

/// Each on a line.
std::string messagesOf(std::string text, const Limits& limits = {}) {
    const SyntaxTree tree = parsed(std::move(text), limits);
    std::string all;
    for (const Diagnostic& each : tree.diagnostics()) {
        all += (all.empty() ? "" : "\n") + each.text(Language::English);
    }
    return all;
}

TEST(Parser, HintsAtWhatWasMeant) {
    const std::vector<std::pair<const char*, const char*>> hints{
        {"if (a = 1) { }", "To compare, write ==."},
        {"a < b < c", "Join them with and"},
        {"a <> b", "Write != instead"},
        {"a ≥ b", "Write >= instead"},
        {"a++", "Write += 1 instead"},
        {"a ^ 2", "Write Pow(a, b) instead"},
        {"x = a ? b : c", "Write Select(condition, a, b) instead"},
        {"x = [1]", "Write List(a, b) instead"},
        {"x = a[1]", "Write At(list, i) instead"},
        {"F('a')", "Write \"…\" instead"},
        {"F(1、2)", "Write , instead"},
        {"var x = 1", "Write let instead"},
        {"if (a) { } elif (b) { }", "Write else if instead"},
        {"While (a) { }", "Keywords are lower case: write while."},
        {"a AND b", "Keywords are lower case: write and."},
        {"F(A(); B())", "put them in { }"},
        {"F(a += 1)", "put it in { }"},
        {"For(2, a = 1)", "put it in { }"},
        {"unit.Heal(1)", "Pass the object as an argument"},
        {"F(1 2)", "A comma is missing"},
        {"F(1,)", "remove the comma"},
        {"F(1", "This ( is never closed"},
        {"F(“a)", "Add ” before the end of the line"},
        {R"("a\d")", R"(\d is not an escape)"},
        {"a == not b", "Put not and what follows it in ( )"},
        {"x = { F() }", "write NewAction(…)"},
        {"for (in list) { }", "A name is missing after ("},
        {"let in = 1", "in is a keyword"},
        {"a $ b", "$ (U+0024)"},
        {"@domian Skill", "The only such line is @domain"},
        {"F(\"\xc4\xe3\")", "Save it as UTF-8"},
    };
    for (const auto& [text, hint] : hints) {
        EXPECT_THAT(messagesOf(text), testing::AllOf(HasSubstr(hint), testing::Not(HasSubstr("\n")))) << text;
    }
}

TEST(Parser, ReadsTheDocumentationBeforeAFunction) {
    const SyntaxTree tree =
        parsed("/// Not this.\nF()\n// Nor this.\n/// Heals.\r\n／／／ @path A/B \nfunction F() { }");
    EXPECT_THAT(tree.documentation(tree.children(tree.root())[1]), testing::ElementsAre("Heals.", "@path A/B"));
}

TEST(Parser, AllowsNestingUpToTheLimitOfEveryKind) {
    const std::vector<std::pair<std::string, std::string>> kinds{
        {"(", ")"}, {"F(", ")"}, {"-", ""}, {"not ", ""}, {"if (a) {", "}"}, {"NewAction(", ")"}, {"NewFunc(", ")"}};
    for (const auto& [open, close] : kinds) {
        std::string text = "a";
        for (int level = 0; level < 256; ++level) {
            text = open + text + close;
        }
        EXPECT_THAT(messagesOf(text), IsEmpty()) << open;
        const SyntaxTree tooDeep = parsed(open + text + close);
        ASSERT_EQ(tooDeep.diagnostics().size(), 1U) << open;
        EXPECT_EQ(tooDeep.diagnostics()[0].code(), "limit");
    }
}

TEST(Parser, AllowsTextUpToTheLimit) {
    const std::string largest(std::size_t{4} << 20U, ' ');
    EXPECT_THAT(messagesOf(largest), IsEmpty());
    EXPECT_THAT(messagesOf(largest + ' '), HasSubstr("larger than the limit"));
}

TEST(Parser, TakesTheGamesLimits) {
    EXPECT_THAT(messagesOf("(((1)))", {.nesting = 2}), HasSubstr("more than 2 levels"));
    EXPECT_THAT(messagesOf("1 + 1", {.scriptBytes = 4}), HasSubstr("limit of 4 bytes"));
}

TEST(Parser, AnyJumbleOfTokensPrintsBackAndNestsItsNodes) {
    constexpr std::array pieces{"(",         ")",          "{",        "}",      ",",   ";",    "\n",      "\r",
                                " ",         "a",          "F(",       "1",      ".",   "\"",   "“",       "\\",
                                "if ",       "else ",      "while ",   "for ",   "in ", "let ", "return ", "break ",
                                "function ", "override ",  "not ",     "=",      "+=",  ">=",   "<",       "》",
                                ":",         "-",          "/*",       "*/",     "//",  "[",    "null",    "]",
                                "@domain ",  "NewAction(", "NewFunc(", "\u200b", "）",  "火"};
    Random random(1);
    for (int round = 0; round < 40'000; ++round) {
        std::string text;
        for (std::uint64_t left = random.below(24); left > 0; --left) {
            text += pieces[random.below(pieces.size())];
        }
        const SyntaxTree tree = parsed(text);
        ASSERT_EQ(tree.print(), text);
        for (NodeId id = 0; id < tree.size(); ++id) {
            const Node& node = tree.node(id);
            TokenId next = node.firstToken;
            for (const NodeId child : tree.children(id)) {
                ASSERT_LE(next, tree.node(child).firstToken) << text;
                next = tree.node(child).endToken;
            }
            ASSERT_LE(next, node.endToken) << text;
            // Were it otherwise, broken code would run.
            ASSERT_FALSE((node.broken || node.kind == NodeKind::Error) && tree.diagnostics().empty()) << text;
        }
    }
}

} // namespace
} // namespace cantrip
