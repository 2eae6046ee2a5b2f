#include "core/catalogue/catalogue_file.h"
#include "core/catalogue/messages.h"
#include "core/json/messages.h"
#include "tests/support/damage.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

using namespace catalogue_messages;
using testing::ElementsAre;
using testing::HasSubstr;

/// Uses every key, and is laid out as the writer does it.
const std::string everything = R"({
  "format": 1,
  "types": [
    {"name": "Boss", "extends": "Unit", "fields": [{"name": "phase", "type": "int"}]},
    {"name": "Unit", "help": "Anyone.", "fields": [{"name": "hp", "type": "int", "writable": true}]},
    {"name": "Element", "values": ["Fire", "Ice"]}
  ],
  "domains": [
    {"name": "Skill", "extends": "Actor", "parameters": [{"name": "target", "type": "Unit"}]},
    {"name": "Actor", "parameters": [{"name": "self", "type": "Unit"}]}
  ],
  "methods": [
    {"name": "Has", "aliases": ["拥有"], "path": "Quest/Bag", "domain": "Actor", "help": {"en": "Whether.", "zh": "是否。"}, "parameters": [{"name": "item", "type": "int", "ref": "Item"}, {"name": "else", "type": "Element", "default": "Ice"}], "returns": {"type": "bool", "help": "So.", "example": true}},
    {"name": "OnHit", "parameters": [{"name": "then", "type": "action", "parameters": [{"name": "amount", "type": "int"}]}], "waits": true},
    {"name": "Foes", "parameters": [{"name": "tags", "type": "string", "variadic": true}], "returns": {"type": "list<Unit>", "example": [{"hp": 1}, {"$type": "Boss", "phase": 2}, null]}, "waits": "maybe", "usesVariables": true, "deprecated": "Use Has"},
    {"name": "Mystery"}
  ]
}
)";

struct Loaded {
    explicit Loaded(std::string text) {
        CatalogueDraft draft;
        readCatalogue(makeSource("catalogue.json", std::move(text)), draft, problems);
        catalogue = buildCatalogue(draft, problems);
    }

    Diagnostics problems;
    CataloguePtr catalogue;
};

/// `‸` marks where the one message should point. A method that has nothing to do with it must survive.
Loaded expectMistake(const std::string& section, std::string entries, const Message& message) {
    SCOPED_TRACE(entries);
    const std::string_view mark = "‸";
    entries =
        section == "methods" ? entries + R"(, {"name": "Good"}])" : entries + R"(], "methods": [{"name": "Good"}])";
    std::string text = R"({"format": 1, ")" + section + "\": [\n" + entries + '}';
    const std::size_t at = text.find(mark);
    Loaded loaded(text.erase(at, mark.size()));
    EXPECT_NE(loaded.catalogue->findMethod("Good"), nullptr);
    EXPECT_EQ(loaded.problems.size(), 1U);
    for (const Diagnostic& problem : loaded.problems) {
        EXPECT_EQ(problem.message->english, message.english);
        EXPECT_EQ(problem.range.begin, at);
        EXPECT_NE(problem.text(Language::Chinese), problem.text(Language::English));
    }
    return loaded;
}

void expectBadMethod(const std::string& keys, const Message& message) {
    EXPECT_EQ(expectMistake("methods", R"({"name": "M", )" + keys + '}', message).catalogue->findMethod("M"), nullptr);
}

TEST(CatalogueFile, ReadsEveryKey) {
    const auto [problems, catalogue] = Loaded(everything);
    EXPECT_TRUE(problems.empty());
    EXPECT_EQ(indexOfName(catalogue->findType("Boss")->fields, "hp"), 0U);
    EXPECT_EQ(indexOfName(catalogue->domain(catalogue->findDomain("Skill")).parameters, "target"), 1U);
    const Method& has = *catalogue->findMethod("拥有");
    EXPECT_EQ(has.help.in(Language::Chinese), "是否。");
    EXPECT_TRUE(has.parameters[1].optional);
    EXPECT_EQ(has.parameters[1].defaultValue, Value(EnumValue{"Element", "Ice"}));
    EXPECT_EQ(has.waits, Waits::Never);
    EXPECT_FALSE(catalogue->findMethod("OnHit")->result);
    const Method& mystery = *catalogue->findMethod("Mystery");
    EXPECT_FALSE(mystery.signatureKnown);
    EXPECT_EQ(mystery.waits, Waits::Maybe);
    EXPECT_EQ(mystery.result.value().type, Type(TypeKind::Any));
}

TEST(CatalogueFile, WritesBackTheSameBytes) {
    EXPECT_EQ(writeCatalogue(*Loaded(everything).catalogue), everything);
}

TEST(CatalogueFile, ABadMethodIsLeftOut) {
    expectMistake("methods", R"({"name": ‸"two words"})", badName);
    expectMistake("methods", R"({"name": ‸"while"})", badName);
    expectMistake("methods", R"({"name": ‸")" + std::string(256, 'M') + "\"}", nameTooLong);
    expectMistake("methods", R"({"name": "M"}, {"name": ‸"M"})", repeatedName);
    expectMistake("methods", R"(‸{"path": "A"})", json_messages::missingKey);
    expectMistake("methods", R"(‸"M")", json_messages::needsObject);
    expectBadMethod(R"("domain": ‸"Skill")", unknownDomain);
    expectBadMethod(R"("waits": ‸"yes")", badWaits);
    expectBadMethod(R"("help": ‸3)", badHelp);
    expectBadMethod(R"("parameters": ‸{})", json_messages::needsList);
    expectBadMethod(R"("parameters": [{"name": "a", "type": ‸"list<itn>", "default": 1}])", misspeltType);
    expectBadMethod(R"("parameters": [{"name": "a"}, {"name": ‸"a"}])", repeatedName);
    expectBadMethod(R"("parameters": [{"type": "int", "default": ‸1.5}])", notOfType);
    expectBadMethod(R"("parameters": [{"default": ‸99999999999999999999}])", numberTooLarge);
    expectBadMethod(R"("parameters": [{"default": 1}, ‸{}, {}])", requiredAfterOptional);
    expectBadMethod(R"("parameters": [{"variadic": ‸true}, {}])", variadicNotLast);
    expectBadMethod(R"("parameters": [{"variadic": true, "default": ‸1}])", variadicWithDefault);
    expectBadMethod(R"("parameters": [{"type": "int", "parameters": ‸[{"name": "a"}]}])", parametersOfNoBlock);
    expectBadMethod(R"("parameters": [{"type": "func", "parameters": [{"name": ‸"in"}]}])", badName);
    expectBadMethod(R"("returns": {"type": "bool", "example": ‸"true"})", notOfType);
}

TEST(CatalogueFile, ABadAliasSpoilsOnlyTheAlias) {
    const Loaded loaded = expectMistake("methods", R"({"name": "M", "aliases": ["N", ‸"Good", "N"]})", aliasTaken);
    EXPECT_THAT(loaded.catalogue->findMethod("M")->aliases, ElementsAre("N"));
    EXPECT_EQ(loaded.catalogue->findMethod("Good")->name, "Good");
    expectMistake("methods", R"({"name": "M", "aliases": [‸"1st"]})", badName);
}

TEST(CatalogueFile, ATypeOrDomainStaysWithoutItsBadPart) {
    const auto typeA = [](const std::string& entries, const Message& message) {
        return *expectMistake("types", entries, message).catalogue->findType("A");
    };
    EXPECT_FALSE(typeA(R"({"name": "A", "extends": ‸"A"})", extendsItself).base);
    EXPECT_EQ(typeA(R"({"name": "A", "extends": "B"}, {"name": "B", "extends": ‸"A"})", extendsItself).base, 1);
    EXPECT_FALSE(typeA(R"({"name": "A", "extends": ‸"Nobody"})", unknownType).base);
    EXPECT_FALSE(typeA(R"({"name": "A", "extends": ‸"E"}, {"name": "E", "values": []})", enumIsNoObject).base);
    EXPECT_THAT(typeA(R"({"name": "A", "values": ["X", ‸"X", "Y"]})", repeatedName).values, ElementsAre("X", "Y"));
    EXPECT_EQ(typeA(R"({"name": "A", "fields": [{"name": "f", "type": ‸"Nobody"}]})", unknownType).fields.size(), 1U);
    expectMistake("types", R"({"name": ‸"int"})", builtInTypeName);
    expectMistake("types", R"({"name": ‸"A B"}, {"name": "C", "fields": [{"name": "f", "type": "A B"}]})", badName);
    expectMistake("domains", R"({"name": "A", "parameters": [‸{"name": "p", "default": 1}]})", alwaysPassed);
    expectMistake("domains",
                  R"({"name": "A", "parameters": [{"name": "p"}]},
                     {"name": "B", "extends": "A", "parameters": [{"name": ‸"p"}]})",
                  repeatedName);
}

TEST(CatalogueFile, WarnsOfAKeyThatIsNearlyKnown) {
    const Loaded loaded =
        expectMistake("methods", R"({"name": "M", ‸"paramters": [], "owner": "Li"})", json_messages::misspeltKey);
    EXPECT_FALSE(hasErrors(loaded.problems));
    EXPECT_NE(loaded.catalogue->findMethod("M"), nullptr);
}

TEST(CatalogueFile, AnyBytesGiveAConsistentCatalogue) {
    Random random(2);
    for (int pass = 0; pass < 5000; ++pass) {
        const Loaded loaded(damaged(everything, random));
        for (const Diagnostic& problem : loaded.problems) {
            ASSERT_THAT(render(problem, Language::Chinese), testing::StartsWith("catalogue.json:"));
        }
        const std::string written = writeCatalogue(*loaded.catalogue);
        const Loaded again(written);
        ASSERT_TRUE(again.problems.empty()) << render(again.problems[0], Language::English);
        ASSERT_EQ(writeCatalogue(*again.catalogue), written);
    }
}

TEST(CatalogueFile, AnEntryWithManyKeysAndItemsTakesLinearTime) {
    std::string keys;
    std::string aliases;
    for (int index = 0; index < 300'000; ++index) {
        keys += "\"k" + std::to_string(index) + "\": 0, ";
        aliases += "\"a" + std::to_string(index) + "\", ";
    }
    const Loaded loaded(R"({"format": 1, "methods": [{)" + keys + R"("name": "M", "aliases": [)" + aliases +
                        "\"z\"]}]}");
    EXPECT_EQ(loaded.catalogue->findMethod("z")->aliases.size(), 300'001U);
}

TEST(CatalogueDraft, NamesTheEntryWhereThereIsNoText) {
    CatalogueDraft draft;
    draft.methods.push_back({.name = "Burn", .parameters = {{{.name = "time", .type = "int", .defaultValue = "x"}}}});
    Diagnostics problems;
    EXPECT_TRUE(buildCatalogue(draft, problems)->methods().empty());
    EXPECT_THAT(render(problems.at(0), Language::English), HasSubstr(R"(Burn.time: "x" is not of type int.)"));
}

TEST(CatalogueDraft, BoundsWhatASmallFileCanAskFor) {
    const auto problemsOf = [](int count, const auto& baseOf, std::size_t helpBytes) {
        CatalogueDraft draft;
        draft.types.push_back({.name = "T0", .fields = {{.name = "f", .help = {std::string(helpBytes, 'x')}}}});
        for (int index = 1; index < count; ++index) {
            draft.types.push_back({"T" + std::to_string(index), "T" + std::to_string(baseOf(index))});
        }
        Diagnostics problems;
        EXPECT_EQ(buildCatalogue(draft, problems)->types().size(), std::min(count, 65535));
        return problems;
    };
    const auto only = [](const Message& message) {
        return ElementsAre(testing::Field(&Diagnostic::message, &message));
    };
    const auto first = [](int /*index*/) { return 0; };
    EXPECT_THAT(problemsOf(70'000, first, 0), only(tooManyTypes));
    EXPECT_THAT(problemsOf(1000, first, 1'000'000), only(inheritsTooMuch));
    EXPECT_THAT(problemsOf(100, [](int index) { return index - 1; }, 0), only(extendsTooDeep));
    EXPECT_EQ(problemsOf(1000, [](int index) { return index; }, 0).size(), maxDiagnosticsPerSource);
}

} // namespace
} // namespace cantrip
