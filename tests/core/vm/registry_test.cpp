#include "core/catalogue/catalogue_file.h"
#include "tests/core/vm/game_fixture.h"

#include <cmath>
#include <numeric>

namespace cantrip {
namespace {

using Registration = GameTest;
using testing::HasSubstr;

int twice(int value) {
    return value * 2;
}

TEST_F(Registration, TheSignatureComesFromTheFunction) {
    game.method("Strike",
                [](Unit&, int, Unit*, float, Element, const Action<Unit*, int>&) { return std::vector<Unit*>(); })
        .alias("打击")
        .path("Combat/Melee")
        .help({"Hits.", "攻击。"})
        .domain("Skill", {"self", "level"})
        .parameter("unit")
        .parameter("rate")
        .defaultsTo(2)
        .parameter("element")
        .defaultsTo("Ice")
        .parameter("then")
        .defaultsTo({})
        .passes({"victim", "amount"});
    Diagnostics problems;
    CatalogueDraft draft;
    readCatalogue(makeSource("catalogue.json", game.catalogueFile(problems)), draft, problems);
    const CataloguePtr catalogue = buildCatalogue(draft, problems);
    ASSERT_TRUE(problems.empty()) << render(problems[0], Language::English);

    const Method& method = *catalogue->findMethod("打击");
    EXPECT_EQ(method.help.chinese, "攻击。");
    EXPECT_EQ(catalogue->domain(method.domain).name, "Skill");
    EXPECT_EQ(catalogue->typeName(method.resultType()), "list<Unit>");
    ASSERT_EQ(method.parameters.size(), 4U);
    EXPECT_EQ(method.parameters[1].defaultValue, Value(2.0F));
    EXPECT_EQ(method.parameters[2].defaultValue, Value(EnumValue{"Element", "Ice"}));
    EXPECT_EQ(method.parameters[3].blockParameters.at(1).name, "amount");
    EXPECT_EQ(catalogue->findType("Boss")->fields.size(), 3U);
}

TEST_F(Registration, EveryKindOfValueCrossesBothWays) {
    game.method("Twice", twice);
    game.method("Half", [](double value) { return value / 2; });
    game.method("Shout", [](const std::string& text, std::string_view mark) { return text + std::string(mark); });
    game.method("Flip", [](bool value, Vector at) { return value ? Vector{at.z, at.y, at.x} : at; });
    game.method("Other", [](Element element) { return element == Element::Fire ? Element::Ice : Element::Fire; });
    game.method("Sums", [](const std::vector<std::vector<float>>& rows) {
        std::vector<float> sums;
        for (const std::vector<float>& row : rows) {
            sums.push_back(std::accumulate(row.begin(), row.end(), 0.0F));
        }
        return sums;
    });
    game.method("Total",
                [](int first, const Rest<int>& rest) { return std::accumulate(rest.begin(), rest.end(), first); });
    game.method("Same", [](const Value& value) { return value; });
    EXPECT_EQ(outputOf(R"(Print(Twice(4), " ", Half(3), " ", Shout("火", "!"), " ", Flip(true, Vector(1, 2, 3)))
                          Print(Other(Fire), " ", Sums(List(List(1, 0.5), List())), " ", Total(1), Total(1, 2, 3))
                          Print(Same(List(1, "a", Element.Ice, [NULL])), " ", Same(self) == self))"),
              "8 1.5 火! (3, 2, 1)|Ice [1.5, 0] 16|[1, a, Ice, [NULL]] true");
}

TEST_F(Registration, CommonParametersReachMethodsFromFunctionsAndBlocks) {
    game.method("Power", [](int level, Unit& self, int bonus) { return self.hp + (level * 10) + bonus; })
        .domain("Skill", {"level", "self"})
        .parameter("bonus")
        .defaultsTo(1);
    runtime().setModules({makeSource("m.pseudo", "function Far() { return Invoke(NewFunc(Power(3))) }")});
    EXPECT_EQ(outputOf(R"(function Near() { return Power(2) + level }
                          Print(Power, " ", Near(), " ", Far(), " ", Invoke(NewFunc(Far() + Power(0)))))"),
              "121 124 123 243");
}

TEST_F(Registration, NumbersThatDoNotFitAreFailures) {
    game.method("Byte", [](std::uint8_t) {});
    game.method("Huge", [] { return ~std::uint64_t{0}; });
    game.method("NotANumber", [] { return std::nanf(""); });
    game.method("Odd", [] { return Element::Unlisted; });
    EXPECT_EQ(outputOf("Byte(255); Print(1); Byte(256); Print(2)"), "1|[overflow]");
    EXPECT_THAT(reports[0].diagnostic.text(Language::English), HasSubstr("0 to 255"));
    EXPECT_EQ(outputOf("Byte(-1)"), "[overflow]");
    EXPECT_EQ(outputOf("Huge()"), "[overflow]");
    EXPECT_EQ(outputOf("NotANumber()"), "[overflow]");
    EXPECT_EQ(outputOf("Odd()"), "[game]");
}

TEST_F(Registration, AMistakeSpoilsOnlyItsOwnEntry) {
    struct Stranger {};
    game.method("Unregistered", [](const Stranger&) {});
    game.method("TooManyNames", twice).parameter("a").parameter("b");
    game.method("WrongCommon", twice).domain("Skill", {"self"});
    game.method("Good", twice);
    game.method("Good", [](std::string_view) {});
    runtime();
    EXPECT_EQ(std::exchange(log, {}).size(), 4U);
    EXPECT_EQ(runtime().catalogue().methods().size(), 1U);
    EXPECT_EQ(outputOf("Print(Good(4))"), "8");
}

TEST_F(Registration, FieldsAreReadAndSetWhetherOrNotTheTypeIsKnown) {
    EXPECT_EQ(outputOf("target.hp -= 30; for (u in List(self)) { u.hp = u.hp + target.hp; Print(u.name) }"), "hero");
    EXPECT_EQ(slime.hp, 70);
    EXPECT_EQ(hero.hp, 170);
    EXPECT_EQ(outputOf(R"(At(List(self), 0).name = "x")"), "[type]");
    EXPECT_EQ(outputOf("At(List(self), 0).hp = 1.5"), "[type]");
    EXPECT_EQ(outputOf("self.hp = 3000000000"), "[overflow]");
    EXPECT_EQ(hero.hp, 170);
}

TEST_F(Registration, ADerivedObjectKeepsItsType) {
    Boss boss;
    game.method("TheBoss", [&]() -> Boss& { return boss; });
    game.method("Enrage", [](Boss& enraged) { ++enraged.phase; });
    load("Print(target == TheBoss, TheBoss.hp); Enrage(At(List(target), 0)); Enrage(At(List(self), 0))")
        .run(hero, static_cast<Unit*>(&boss), 1);
    EXPECT_EQ(takeLog(), "true100|[type]");
    EXPECT_EQ(boss.phase, 2);
}

TEST_F(Registration, WrongCommonParametersAreFailures) {
    const Script script = load("Print(level)");
    EXPECT_EQ(script.run(hero).state(), RunState::Failed);
    script.run(hero, "slime", 2);
    script.run(hero, nullptr, 2, "spare");
    EXPECT_EQ(takeLog(), "[domain]|[type]|2");
}

TEST_F(Registration, AScriptWithErrorsSaysSoWhenRun) {
    const Script script = runtime().load("bad.pseudo", "Print(1); Nope()");
    EXPECT_FALSE(script);
    EXPECT_EQ(script.run().state(), RunState::Failed);
    EXPECT_EQ(takeLog(), "[unknown-method]");
}

TEST_F(Registration, TheGameIgnoresStandIns) {
    game.method("Twice", twice);
    EXPECT_EQ(outputOf("standin Twice(n) { return Nope() }\nPrint(Twice(2))"), "4");
}

TEST_F(Registration, ResultsReachTheGame) {
    EXPECT_TRUE(run("level == 2").isTrue());
    EXPECT_FALSE(run("1").isTrue());
    EXPECT_FALSE(run("x = 1").hasResult());
    EXPECT_EQ(run("level * 1.5").value(), Value(3.0F));
    const cantrip::Run list = run(R"(List("a", List(Element.Ice)))");
    runtime().collectGarbage();
    EXPECT_EQ(list.text(), "[a, [Ice]]");
    EXPECT_EQ(list.value().asList().at(0), Value("a"));
}

TEST_F(Registration, AnExceptionFailsOneRunWithItsCallStack) {
    game.method("Explode", [] { throw std::runtime_error("no mana"); });
    const cantrip::Run failed = run("function Inner() { Explode() }\nParallel(\n  Inner())\nPrint(1)");
    ASSERT_NE(failed.failure(), nullptr);
    EXPECT_EQ(render(*failed.failure(), Language::English),
              "test.pseudo:1:20: failure: The game could not do Explode: no mana [game]\n"
              "    function Inner() { Explode() }\n"
              "                       ^~~~~~~\n"
              "  called from test.pseudo:3:3\n"
              "  called from test.pseudo:2:1\n");
    EXPECT_EQ(outputOf("Print(2)"), "[game]|2");
}

} // namespace
} // namespace cantrip
