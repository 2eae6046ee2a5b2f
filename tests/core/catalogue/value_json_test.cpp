#include "core/base/random.h"
#include "core/catalogue/catalogue_file.h"
#include "core/catalogue/value_json.h"

#include <gmock/gmock.h>

#include <bit>
#include <cmath>

namespace cantrip {
namespace {

using testing::HasSubstr;

class ValueJson : public testing::Test {
public:
    ValueJson() {
        CatalogueDraft draft;
        Diagnostics problems;
        readCatalogue(makeSource("catalogue.json", R"({"format": 1, "types": [
            {"name": "Unit", "fields": [{"name": "hp", "type": "int"}, {"name": "pet", "type": "Unit"}]},
            {"name": "Boss", "extends": "Unit"}, {"name": "Element", "values": ["Fire", "Ice"]}]})"),
                      draft, problems);
        catalogue = buildCatalogue(draft, problems);
    }

    Result<Value> read(std::string_view json, std::string_view type) const {
        return readValue(json, catalogue->parseType(type).value(), *catalogue);
    }

    std::string refusal(std::string_view json, std::string_view type) const {
        const Result<Value> value = read(json, type);
        return value ? "accepted" : value.refusal().text(Language::English);
    }

    CataloguePtr catalogue;
};

TEST_F(ValueJson, FitsLooseValuesToTheirType) {
    EXPECT_EQ(*read("2", "float"), Value(2.0F));
    EXPECT_EQ(*read("2", "any"), Value(2));
    EXPECT_EQ(*read("[1, 0, 2.5]", "vector"), Value(Vector{1, 0, 2.5F}));
    EXPECT_EQ(*read(R"("Element.Ice")", "Element"), Value(EnumValue{"Element", "Ice"}));
    EXPECT_EQ(*read(R"({"hp": 80})", "Unit"), Value(Record{"Unit", {{"hp", 80}}}));
    EXPECT_EQ(*read(R"({"$type": "Boss"})", "any"), Value(Record{"Boss", {}}));
    EXPECT_EQ(*read("null", "Unit"), Value());
}

TEST_F(ValueJson, SaysWhatDoesNotFit) {
    EXPECT_EQ(refusal("2.0", "int"), "2.0 is not of type int.");
    EXPECT_EQ(refusal("null", "string"), "null is not of type string.");
    EXPECT_EQ(refusal(R"({"pet": {"hp": "9"}})", "Unit"), R"(pet.hp: "9" is not of type int.)");
    EXPECT_THAT(refusal("[1, 2]", "vector"), HasSubstr("three numbers"));
    EXPECT_THAT(refusal(R"("fire")", "Element"), HasSubstr("Fire, Ice"));
    EXPECT_THAT(refusal(R"({"HP": 1})", "Unit"), HasSubstr("hp, pet"));
    EXPECT_THAT(refusal(R"({"$type": "Unit"})", "Boss"), HasSubstr("stand for Boss"));
    EXPECT_THAT(refusal("[{}]", "list"), HasSubstr("$type"));
    EXPECT_THAT(refusal(R"({"hp": 1, "hp": 2})", "Unit"), HasSubstr("twice"));
    EXPECT_THAT(refusal("1e39", "float"), HasSubstr("too large"));
    EXPECT_THAT(refusal("Slime", "string"), HasSubstr("double quotes"));
    EXPECT_THAT(refusal(std::string(65, '[') + std::string(65, ']'), "any"), HasSubstr("nested"));
    EXPECT_EQ(refusal(std::string(64, '[') + '1' + std::string(64, ']'), "any"), "accepted");
    EXPECT_FALSE(fitValue(INFINITY, TypeKind::Float, *catalogue));
}

TEST_F(ValueJson, NamesAnObjectsTypeOnlyWhereItMust) {
    const std::string json = R"({"hp": 1, "pet": {"$type": "Boss", "pet": null}})";
    const Value unit = *read(json, "Unit");
    EXPECT_EQ(writeValue(unit, catalogue->findType("Unit")->type, *catalogue), json);
    EXPECT_EQ(*read(writeValue(unit), "any"), unit);
}

TEST_F(ValueJson, WhatIsWrittenReadsBack) {
    Random random(3);
    for (int pass = 0; pass < 5000; ++pass) {
        const auto number = std::bit_cast<float>(static_cast<std::uint32_t>(random.next()));
        std::string text;
        appendCodePoint(text, static_cast<char32_t>(random.below(pass % 2 == 0 ? 0x80 : 0xD800)));
        const Value value(std::vector<Value>{std::isfinite(number) ? number : 1.0F,
                                             static_cast<std::int64_t>(random.next()), text, pass % 2 == 0, Value()});
        ASSERT_EQ(*read(writeValue(value), "list"), value) << writeValue(value);
    }
}

} // namespace
} // namespace cantrip
