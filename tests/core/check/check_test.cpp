// What the checker tells people and tools. Which scripts it accepts is tested by tests/cases.
#include "tests/core/check/checker_fixture.h"

namespace cantrip {
namespace {

using testing::HasSubstr;

TEST_F(Checker, SaysWhatToDo) {
    const std::vector<std::pair<const char*, const char*>> hints{
        {"创建火求()", "创建火求 is not a method. Did you mean 创建火球?"},
        {"fireball()", "Did you mean Fireball?"},
        {"pirnt(1)", "Did you mean Print?"},
        {"bonus = 1; Print(bonsu)", "Did you mean bonus?"},
        {"@domain Skill\ntraget.hp", "Did you mean target?"},
        {"Print(traget.hp)", "Did you mean target?"},
        {"function Scaled() { }\nScaeld()", "Did you mean Scaled?"},
        {"standin Damge(amount) { }", "Did you mean Damage?"},
        {"Print(somethingElse)", "put text in quotes"},
        {"f = NewAction(); f()", "write Invoke(f)"},
        {"Damage(1.5)", "Round(…) or Floor(…)"},
        {"Damage(\"a\")", "This is text, but the parameter amount needs a whole number (int)."},
        {"Damage()", "missing a value for amount. Add it: the full form is Damage(amount, element)"},
        {"Damage(1, Water)", "Its values are: Fire, Ice."},
        {"Water == Element.Fire", "Its values are: Fire, Ice."},
        {"x = Ice", "Write Element.Ice."},
        {"target.mp", "Its fields are: hp."},
        {"if (1) { }", "a condition must be true or false"},
        {"@domain Quest\nFireball()",
         "needs the common parameters of Skill (target), but the code here has those of Quest (quest)"},
        {"@domain Skil", "Its domains are: Skill, Quest."},
        {"function Abs(n) { }", "write override function"},
        {"for (i in List()) { n = i; Later(Print(n)) }", "let n = "},
    };
    for (const auto& [text, hint] : hints) {
        const Diagnostics found = check(text).diagnostics;
        ASSERT_EQ(found.size(), 1U) << text;
        EXPECT_THAT(found[0].text(Language::English), HasSubstr(hint)) << text;
    }
}

TEST_F(Checker, TellsTheRoleOfEachName) {
    const CheckedSource checked =
        check("n = target.hp; Damage(Abs(Twice(n)), Ice); function Twice(m: int) { return 2 }");
    std::vector<std::pair<std::string_view, NameRole>> roles;
    for (const NameUse& use : checked.names) {
        roles.emplace_back(checked.source->text(use.range), use.role);
    }
    using enum NameRole;
    const decltype(roles) wanted{{"n", Variable},     {"target", CommonParameter},
                                 {"hp", Field},       {"Damage", GameMethod},
                                 {"Abs", BuiltIn},    {"Twice", Function},
                                 {"n", Variable},     {"Ice", EnumValue},
                                 {"Twice", Function}, {"m", Variable},
                                 {"int", Type}};
    EXPECT_EQ(roles, wanted);
    EXPECT_EQ(checked.domain, library.catalogue().findDomain("Skill"));
}

TEST_F(Checker, ListsAModulesFunctionWithItsHelpPathAndDomain) {
    const Library withModule(library.sharedCatalogue(), {makeSource("m", R"(
        /// Grows with the target.
        /// @path Skill/Damage
        function Scaled(rate: float = 1.5): int { return Round(target.hp * rate) })")});
    const Method* scaled = withModule.find("Scaled");
    ASSERT_NE(scaled, nullptr);
    EXPECT_EQ(scaled->help.in(Language::Chinese), "Grows with the target.");
    EXPECT_EQ(scaled->path.in(Language::English), "Skill/Damage");
    EXPECT_EQ(scaled->domain, library.catalogue().findDomain("Skill"));
    EXPECT_EQ(scaled->parameters.at(0).defaultValue, Value(1.5));
}

TEST_F(Checker, IgnoresStandInsForAGame) {
    const Library forGame(library.sharedCatalogue(), {}, {.standIns = false});
    const char* const text = "standin Gone() { Unknown() }";
    EXPECT_THAT(checkScript(makeSource("test", text), forGame).diagnostics, testing::IsEmpty());
    EXPECT_EQ(check(text).diagnostics.size(), 2U);
}

} // namespace
} // namespace cantrip
