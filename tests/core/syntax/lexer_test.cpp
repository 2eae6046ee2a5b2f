#include "core/syntax/lexer.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

using testing::ElementsAre;
using enum TokenKind;

std::vector<Token> tokensOf(std::string_view text) {
    std::vector<Token> tokens;
    Lexer lexer(text);
    for (Token token = lexer.next(); token.kind != End; token = lexer.next()) {
        tokens.push_back(token);
    }
    return tokens;
}

std::vector<TokenKind> kindsOf(std::string_view text) {
    std::vector<TokenKind> kinds;
    for (const Token& token : tokensOf(text)) {
        kinds.push_back(token.kind);
    }
    return kinds;
}

TEST(Lexer, TellsTheKindsApart) {
    EXPECT_THAT(kindsOf("@domain 火球 12 .5 1f \"a\" [null] 如果 /* a */ /// b"),
                ElementsAre(Directive, Name, Int, Float, Float, String, Null, If, Comment, DocComment));
}

TEST(Lexer, ReadsEachFullWidthMarkAsItsAsciiForm) {
    for (char32_t mark = U'!'; mark <= U'~'; ++mark) {
        const std::string ascii(1, static_cast<char>(mark));
        std::string wide;
        appendCodePoint(wide, mark - U'!' + 0xFF01);
        EXPECT_EQ(kindsOf(wide), kindsOf(ascii)) << ascii;
        EXPECT_EQ(normalised(wide), ascii);
    }
}

TEST(Lexer, CountsRangesInBytes) {
    const std::vector<Token> tokens = tokensOf("火球（ 1");
    ASSERT_EQ(tokens.size(), 3U);
    EXPECT_EQ(tokens[0].range, (Range{0, 6}));
    EXPECT_EQ(tokens[1].range, (Range{6, 9}));
    EXPECT_EQ(tokens[2].range, (Range{10, 11}));
}

TEST(Lexer, KnowsEveryKindOfLineBreak) {
    for (const std::string lineBreak : {"\n", "\r\n", "\r"}) {
        EXPECT_TRUE(tokensOf("a // b" + lineBreak + "c").back().startsLine);
        EXPECT_TRUE(tokensOf("\"a" + lineBreak + "b\"").front().malformed);
    }
    EXPECT_FALSE(tokensOf("a /* b */ c").back().startsLine);
}

TEST(Lexer, AStringLiteralReadsBackAsItsText) {
    for (const std::string text : {"", "a\\n\"\t\n", "“火球”＂", "\\"}) {
        const StringContent read = readString(stringLiteral(text));
        EXPECT_TRUE(read.closed && !read.badEscape) << text;
        EXPECT_EQ(read.text, text);
    }
}

TEST(Lexer, OnlyOnePlainWordIsAName) {
    for (const char* name : {"a", "_1", "创建火球", "If", "真实"}) {
        EXPECT_TRUE(isName(name)) << name;
    }
    for (const char* other : {"", "1a", "a b", " a", "if", "TRUE", "且", "ａ", "a.b", "\xff"}) {
        EXPECT_FALSE(isName(other)) << other;
    }
}

} // namespace
} // namespace cantrip
