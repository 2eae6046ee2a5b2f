#include "core/json/json_reader.h"
#include "core/json/messages.h"
#include "tests/support/damage.h"

#include <gtest/gtest.h>

namespace cantrip {
namespace {

const std::string sample = R"({"名": [1, -2.5e3 ,true,null], "b": {"c\"": "x\n\u4e2d"}, "d":7})";

Json parsed(std::string text) {
    Diagnostics problems;
    return parseJson(makeSource("a.json", std::move(text)), problems).value();
}

void expectMistake(const std::string& text, const Message& message, Position position) {
    SCOPED_TRACE(shorten(text, 60));
    Diagnostics problems;
    EXPECT_FALSE(parseJson(makeSource("a.json", text), problems));
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems[0].message->english, message.english);
    EXPECT_EQ(problems[0].position().line, position.line);
    EXPECT_EQ(problems[0].position().column, position.column);
    EXPECT_NE(problems[0].text(Language::Chinese), problems[0].text(Language::English));
}

void expectRangesHoldTheirValues(const Json& json, const Source& source) {
    const Json again = parsed(std::string(source.text(json.range)));
    EXPECT_EQ(again.range, (Range{0, json.range.size()}));
    EXPECT_EQ(std::tuple(again.kind, again.text, again.items.size()),
              std::tuple(json.kind, json.text, json.items.size()));
    for (const Json& item : json.items) {
        if (json.kind == Json::Kind::Object) {
            EXPECT_EQ(parsed(std::string(source.text(item.keyRange))).text, item.key);
        }
        expectRangesHoldTheirValues(item, source);
    }
}

TEST(Json, KeepsOrderContentAndPlaces) {
    const Json json = parsed(sample);
    EXPECT_EQ(json.items[0].key, "名");
    EXPECT_EQ(json.items[0].items[1].text, "-2.5e3");
    EXPECT_TRUE(json.items[0].items[2].isTrue());
    EXPECT_EQ(json.find("b")->find("c\"")->text, "x\n中");
    EXPECT_EQ(json.find("d")->range.end, sample.size() - 1);
    EXPECT_EQ(parsed("\uFEFF 12").range, (Range{4, 6}));
}

TEST(Json, NumbersFitOrSaySo) {
    EXPECT_EQ(parsed("-9223372036854775808").toInt(), INT64_MIN);
    EXPECT_FALSE(parsed("9223372036854775808").toInt());
    EXPECT_FALSE(parsed("1.0").toInt());
    EXPECT_EQ(parsed("7.038531e-26").toFloat(), 7.038531e-26F) << "by way of a double it would round twice";
    EXPECT_EQ(parsed("1e-60").toFloat(), 0.0F);
    EXPECT_FALSE(parsed("1e39").toFloat());
}

TEST(Json, NamesTheCauseOfEachMistake) {
    using namespace json_messages;
    expectMistake(" \n", empty, {1, 1});
    expectMistake("{\"a\": [1,\n", cutShort, {1, 9});
    expectMistake(R"({"a": "b)", cutShort, {1, 7});
    expectMistake("[1,\n 2,\n]", spareComma, {2, 3});
    expectMistake("{\"a\": 1\n \"b\": 2}", missingComma, {2, 2});
    expectMistake("[{} {}]", missingComma, {1, 5});
    expectMistake("{\n// note\n}", comment, {2, 1});
    expectMistake(R"({"a": "dir\sub"})", badEscape, {1, 11});
    expectMistake(R"({"a": "dir\units"})", badEscape, {1, 11});
    expectMistake("{\"a\": \"b\n}", brokenString, {1, 7});
    expectMistake(R"({"名"：1})", unexpected, {1, 5});
    expectMistake("{'a': 1}", unexpected, {1, 2});
    expectMistake("[True]", unexpected, {1, 2});
    expectMistake("[1e999]", hugeNumber, {1, 2});
    expectMistake("{\n<<<<<<< HEAD\n\"a\": 1\n=======\n>>>>>>> b\n}", mergeConflict, {2, 1});
    expectMistake(std::string("{}\0{", 4), notText, {1, 3});
    expectMistake("[\"\xBB\xF0\"]", notText, {1, 3});
}

TEST(Json, RefusesWhatIsTooDeepOrTooLarge) {
    EXPECT_EQ(parsed(std::string(deepestJson, '[') + std::string(deepestJson, ']')).items.size(), 1U);
    expectMistake(std::string(1'000'000, '['), json_messages::tooDeep, {1, deepestJson + 1});
    std::string many = "[";
    for (std::size_t count = 0; count < mostJsonValues; ++count) {
        many += "0,";
    }
    expectMistake(many + "0]", json_messages::tooManyValues, {1, mostJsonValues * 2});
}

TEST(Json, ReportsARepeatedKeyAndKeepsTheFirst) {
    Diagnostics problems;
    const Json json = parseJson(makeSource("a.json", R"({"a": 1, "a": 2, "b": 3})"), problems).value();
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems[0].position().column, 10U);
    EXPECT_EQ(json.items.size(), 2U);
    EXPECT_EQ(json.find("a")->toInt(), 1);
}

TEST(Json, AnyBytesGiveTrueRangesOrOneMessage) {
    Random random(1);
    for (int pass = 0; pass < 20000; ++pass) {
        const SourcePtr source = makeSource("a.json", damaged(sample, random));
        SCOPED_TRACE(source->text());
        Diagnostics problems;
        if (const std::optional<Json> json = parseJson(source, problems)) {
            expectRangesHoldTheirValues(*json, *source);
        } else {
            ASSERT_EQ(problems.size(), 1U);
            ASSERT_LE(problems[0].range.end, source->text().size());
            ASSERT_TRUE(render(problems[0], Language::English).starts_with("a.json:"));
        }
    }
}

TEST(JsonReader, ReadsOnlyFormatsThatItKnows) {
    const auto outcome = [](std::string text) {
        Diagnostics problems;
        const bool read = JsonReader(makeSource("a.json", std::move(text)), problems).readDocument(2).has_value();
        return std::pair(read, problems.empty() ? nullptr : problems[0].message);
    };
    using Outcome = std::pair<bool, const Message*>;
    EXPECT_EQ(outcome(R"({"format": 1})"), Outcome(true, nullptr));
    EXPECT_EQ(outcome("{}"), Outcome(true, &json_messages::missingFormat));
    EXPECT_EQ(outcome(R"({"format": 3})"), Outcome(false, &json_messages::newerFormat));
    EXPECT_EQ(outcome(R"({"format": 99999999999999999999})"), Outcome(false, &json_messages::newerFormat));
    EXPECT_EQ(outcome(R"({"format": "1"})"), Outcome(false, &json_messages::badFormat));
    EXPECT_EQ(outcome("[]"), Outcome(false, &json_messages::notOurFile));
}

TEST(Json, StopsShortWhereverItIsCut) {
    for (std::size_t size = 1; size < sample.size(); ++size) {
        Diagnostics problems;
        EXPECT_FALSE(parseJson(makeSource("a.json", sample.substr(0, size)), problems));
        ASSERT_EQ(problems.size(), 1U);
        EXPECT_EQ(problems[0].message, &json_messages::cutShort) << sample.substr(0, size);
    }
}

} // namespace
} // namespace cantrip
