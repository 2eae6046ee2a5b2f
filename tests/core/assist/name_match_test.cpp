#include "core/assist/name_match.h"

#include <gtest/gtest.h>

namespace cantrip {
namespace {

std::optional<NameMatch> match(std::string_view typed, std::string_view name) {
    return NameQuery(typed).match(NameKey(name));
}

std::string marked(std::string_view typed, std::string name) {
    const std::vector<Range> parts = NameQuery(typed).matchedParts(NameKey(name));
    for (auto part = parts.rbegin(); part != parts.rend(); ++part) {
        name.insert(part->end, "]").insert(part->begin, "[");
    }
    return name;
}

TEST(NameMatch, PinyinInitialsSyllablesAndCharactersMix) {
    for (const char* typed : {"cjhq", "chuangjian", "创建hq", "CJHQ", "chjhuoq", "chuang'jian", "ｃｊ"}) {
        EXPECT_EQ(match(typed, "创建火球"), NameMatch::Prefix) << typed;
    }
    EXPECT_EQ(match("huoqiu", "创建火球"), NameMatch::Inner);
    EXPECT_EQ(match("火球", "创建火球"), NameMatch::Inner);
    EXPECT_EQ(match("cq", "创建火球"), NameMatch::Words);
    for (const char* typed : {"qh", "uo", "cjhqq", "球火", "水"}) {
        EXPECT_EQ(match(typed, "创建火球"), std::nullopt) << typed;
    }
}

TEST(NameMatch, EveryReadingCounts) {
    for (const char* typed : {"zhongchanghang", "chongzhangxing", "zch", "czx"}) {
        EXPECT_EQ(match(typed, "重长行"), NameMatch::Prefix) << typed;
    }
    EXPECT_EQ(match("gailv", "概率"), NameMatch::Prefix);
    EXPECT_EQ(match("gailu", "概率"), NameMatch::Prefix);
    EXPECT_EQ(match("shuailing", "率领"), NameMatch::Prefix);
    EXPECT_EQ(match("chuangjian", "創建"), NameMatch::Prefix);
    EXPECT_EQ(readingsOf(U'重').size(), 2U);
    EXPECT_TRUE(readingsOf(U'a').empty());
}

TEST(NameMatch, HumpsAreWords) {
    EXPECT_EQ(match("CastMissile", "CastMissile"), NameMatch::Exact);
    EXPECT_EQ(match("castmissile", "CastMissile"), NameMatch::SameLetters);
    EXPECT_EQ(match("cast", "CastMissile"), NameMatch::Prefix);
    EXPECT_EQ(match("cm", "CastMissile"), NameMatch::Words);
    EXPECT_EQ(match("miss", "CastMissile"), NameMatch::Inner);
    EXPECT_EQ(match("ssile", "CastMissile"), NameMatch::Fragment);
    EXPECT_EQ(match("hb", "ShowHPBar"), NameMatch::InnerWords);
    EXPECT_EQ(match("mh2", "max_hp2"), NameMatch::Words);
    EXPECT_EQ(match("hqhp", "获取Hp"), NameMatch::Prefix);
    EXPECT_EQ(match("ct", "CastMissile"), std::nullopt);
    EXPECT_EQ(match("", "CastMissile"), NameMatch::Prefix);
}

TEST(NameMatch, SaysWhatMatched) {
    EXPECT_EQ(marked("camis", "CastMissile"), "[Ca]st[Mis]sile");
    EXPECT_EQ(marked("huoqiu", "创建火球术"), "创建[火球]术");
    EXPECT_EQ(marked("x", "Cast"), "Cast");
}

TEST(NameMatch, RepetitiveLongAndBrokenTextIsHarmless) {
    std::string name;
    for (int count = 0; count < 200; ++count) {
        name += "啊A";
    }
    EXPECT_EQ(match(std::string(60, 'a') + "b", name + "b"), std::nullopt);
    EXPECT_EQ(match(name, name), NameMatch::Exact);
    EXPECT_EQ(match("\xff", "a"), std::nullopt);
    EXPECT_EQ(match("a", ""), std::nullopt);
}

} // namespace
} // namespace cantrip
