#include "core/base/diagnostic.h"
#include "core/base/random.h"

#include <gtest/gtest.h>

#include <bit>
#include <charconv>
#include <cmath>

namespace cantrip {
namespace {

std::string floatText(float value) {
    std::string text;
    appendFloat(text, value);
    return text;
}

TEST(Text, FloatsAreShortestWithNoExponent) {
    EXPECT_EQ(floatText(-0.0F), "0");
    EXPECT_EQ(floatText(100.0F), "100");
    EXPECT_EQ(floatText(-12.5F), "-12.5");
    EXPECT_EQ(floatText(0.3F), "0.3");
    EXPECT_EQ(floatText(1e-7F), "0.0000001");
    EXPECT_EQ(floatText(1e20F), "100000000000000000000");
}

TEST(Text, EveryFloatReadsBack) {
    Random random(1);
    for (int pass = 0; pass < 20000; ++pass) {
        const auto value = std::bit_cast<float>(static_cast<std::uint32_t>(random.next()));
        if (std::isnormal(value)) {
            const std::string text = floatText(value);
            float back = 0;
            std::from_chars(text.data(), text.data() + text.size(), back);
            ASSERT_EQ(back, value) << text;
        }
    }
}

TEST(Text, ShorteningKeepsCodePointsWhole) {
    EXPECT_EQ(shorten("火球术", 7), "火球…");
    EXPECT_EQ(shorten("火球术", 9), "火球术");
}

TEST(Random, GivesThePublishedSplitMix64Sequence) {
    Random random(1234567);
    EXPECT_EQ(random.next(), 6457827717110365317U);
    EXPECT_EQ(random.next(), 3203168211198807973U);
}

TEST(Source, ColumnsCountCodePointsAfterAnyLineBreak) {
    const SourcePtr source = makeSource("a", "a\r\n火球 b\rc\nd");
    EXPECT_EQ(source->position(10), (Position{2, 4}));
    EXPECT_EQ(source->position(12), (Position{3, 1}));
    EXPECT_EQ(source->position(14), (Position{4, 1}));
    EXPECT_EQ(source->text(source->lineAt(4)), "火球 b");
}

constexpr Message sample{"sample", "{0} is wrong.", "{0} 有误。"};

TEST(Diagnostic, MarksThePlaceUnderWideCharacters) {
    const Diagnostic diagnostic{&sample, makeSource("a.pseudo", "火球(伤害)"), {7, 13}, {"伤害"}};
    EXPECT_EQ(render(diagnostic, Language::English),
              "a.pseudo:1:4: error: 伤害 is wrong. [sample]\n    火球(伤害)\n         ^~~~\n");
    EXPECT_EQ(diagnostic.text(Language::Chinese), "伤害 有误。");
}

TEST(Diagnostic, UsersTextStaysOnOneLine) {
    const Diagnostic diagnostic{&sample, makeSource("a", ""), {}, {"a\n\x1b[2J\xff{0}"}};
    EXPECT_EQ(diagnostic.text(Language::English), "a  [2J\uFFFD{0} is wrong.");
}

} // namespace
} // namespace cantrip
