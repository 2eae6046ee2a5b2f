#include "core/assist/call_help.h"
#include "core/assist/quick_fixes.h"
#include "tests/core/assist/typing_fixture.h"

namespace cantrip {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Helping : public Typing {
protected:
    std::string parameter(const std::string& snippet) {
        const ScriptContext script = at(snippet);
        const std::optional<SignatureHelp> help = signatureHelpAt(script, selection.begin);
        return help ? help->signature.text.substr(help->current.begin, help->current.size()) + '/' + help->help
                    : "none";
    }

    std::string hover(const std::string& snippet) {
        const ScriptContext script = at(snippet);
        const auto help = hoverHelpAt(script, selection.begin, nameAt(checked.names, selection.begin));
        std::string text = help ? help->code.text : "none";
        for (const std::string& paragraph : help ? help->paragraphs : std::vector<std::string>()) {
            text += '/' + paragraph;
        }
        return text;
    }

    std::vector<QuickFix> fixes(const std::string& snippet) {
        const ScriptContext script = at(snippet);
        return quickFixesAt(script, vocabulary, selection.begin);
    }

    std::string fixed(const std::string& snippet, std::size_t which = 0) {
        const std::vector<QuickFix> found = fixes(snippet);
        return which < found.size()
                   ? made(found[which].edit, (found[which].module ? found[which].module : checked.source)->text())
                   : "none";
    }

    std::vector<std::string> problems(const std::string& script) {
        at(script);
        std::vector<std::string> found;
        for (const Diagnostic& each : checked.diagnostics) {
            found.push_back(std::string(each.code()) + ' ' + std::string(checked.source->text(each.range)));
        }
        return found;
    }
};

TEST_F(Helping, SignatureHelpFollowsTheArgument) {
    EXPECT_EQ(parameter("Burn(|"), "seconds: float/How long.");
    EXPECT_EQ(parameter("Burn（Max(1, 2)， (3 + |"), "damage: int/Burns.");
    EXPECT_EQ(parameter("Burn(\"a,b|"), "seconds: float/How long.");
    EXPECT_EQ(parameter("Burn(1, GiveGold(|), 2)"), "amount: int/");
    EXPECT_EQ(parameter("Burn(1, 2, Fire, |"), "/Burns.");
    EXPECT_THAT(parameter("Print(1, 2, |"), testing::StartsWith("values…: any/"));
    EXPECT_EQ(parameter("function F(n: int) {}\nF(|"), "n: int/");
    for (const char* snippet : {"Burn(1, 2)|", "Bu|rn(1)", "Nope(|", "OnHit(target, { |", "if (|", "Burn(1\nx|"}) {
        EXPECT_EQ(parameter(snippet), "none") << snippet;
    }
}

TEST_F(Helping, HoverExplainsEveryKindOfName) {
    EXPECT_EQ(hover("|Burn(1, 2)"),
              "Burn(seconds: float, damage: int, element: Element = Fire)/Burns./seconds: How long.");
    EXPECT_EQ(hover("Burn(|1, 2)"), "seconds: float/How long.");
    EXPECT_EQ(hover("|target.hp"), "target: Unit/Who is aimed at.");
    EXPECT_EQ(hover("target.leader.|hp"), "hp: int/Health.");
    EXPECT_EQ(hover("Burn(1, 2, |Ice)"), "Ice: Element/What hurts.");
    EXPECT_EQ(hover("x = |1"), "none");
}

TEST_F(Helping, OnlyBareLiteralsAreNamed) {
    at("Burn(-5, EnemyCount, Ice); Wait(2); Max(1, 2); Print(1); Burn(Min(1, 2), 20); Nope(1); GiveGold(1, 2");
    std::string names;
    for (const LiteralName& name : literalNames(checked)) {
        names += std::string(name.parameter) + '=' + std::string(checked.source->text(name.range)) + ' ';
    }
    EXPECT_EQ(names, "seconds=-5 damage=20 amount=1 ");
}

TEST_F(Helping, TheNearestName) {
    EXPECT_EQ(fixed("Bu|nr(1, 2)"), "Burn|(1, 2)");
    EXPECT_EQ(fixed("|GiveGold(tagret.hp)"), "GiveGold(target|.hp)");
    EXPECT_EQ(fixed("target.lead|r"), "target.leader|");
    EXPECT_EQ(fixed("Burn(1, 2, Fi|er)"), "Burn(1, 2, Fire|)");
    EXPECT_EQ(fixed("cjhq|()"), "创建火球|()");
    EXPECT_EQ(fixed("创建火求|()"), "创建火球|()");
    EXPECT_EQ(fixed("Print(Ice|)"), "Print(Element.Ice|)");
    EXPECT_EQ(fixed("GiveGold(\"5|\")"), "GiveGold(5|)");
    EXPECT_EQ(fixed("Qqqqqq|()"), "none");
    inMachine();
    EXPECT_EQ(fixed("GoTo(\"Pat|orl\")"), "GoTo(\"Patrol\"|)");
}

TEST_F(Helping, AMissingBracket) {
    EXPECT_EQ(fixed("Print(1| // note\nPrint(2)"), "Print(1)| // note\nPrint(2)");
    EXPECT_EQ(fixed("Burn(Abs(1, 2)|"), "Burn(Abs(1)|, 2)");
    EXPECT_EQ(fixed("if (true| { Print(1) }"), "if (true)| { Print(1) }");
    EXPECT_EQ(fixed("if (true) {|\r\n    Print(1) // note\r\nPrint(2)"),
              "if (true) {\r\n    Print(1) // note\r\n}|\r\nPrint(2)");
    EXPECT_EQ(fixed("OnHit(target, {| Print(1))"), "OnHit(target, { Print(1) }|)");
    EXPECT_EQ(fixed("Print(1))|"), "Print(1)|");
}

TEST_F(Helping, MissingArgumentsBecomeSlots) {
    EXPECT_EQ(fixed("Burn(1|)"), "Burn(1, |damage|)");
    EXPECT_EQ(fixed("Burn（|）"), "Burn（|seconds|, damage）");
    EXPECT_EQ(fixed("Burn|"), "Burn(|seconds|, damage)");
    EXPECT_EQ(fixed("OnHit(target|)"), "OnHit(target, { | })");
    EXPECT_THAT(fixes("Burn(|)").at(0).edit.stops, ElementsAre(Range{5, 12}, Range{14, 20}, Range{21, 21}));
}

TEST_F(Helping, RoundingAndEquals) {
    EXPECT_EQ(fixed("GiveGold(3 / |2)"), "GiveGold(Round(3 / 2)|)");
    EXPECT_EQ(fixed("GiveGold(3 / |2)", 1), "GiveGold(Floor(3 / 2)|)");
    EXPECT_EQ(fixed("target.hp *= 1 + 0.5|"), "target.hp = Round(target.hp * (1 + 0.5))|");
    EXPECT_EQ(fixed("if (target.hp ＝ 1|) {}"), "if (target.hp ==| 1) {}");
    EXPECT_EQ(fixed("x = 1\nx == 2|\nPrint(x)"), "x = 1\nx =| 2\nPrint(x)");
}

TEST_F(Helping, AStandInIsAddedToTheModuleOnce) {
    EXPECT_EQ(fixed("Fireball|()"), "standin Enemy() { return [NULL] }\n\nstandin 创建火球() {\n    return |7|\n}\n");
    EXPECT_EQ(fixed("Enemy|()"), "none");
    EXPECT_EQ(fixed("Print|()"), "none");
    for (const Method& method : library.catalogue().methods()) {
        for (const QuickFix& fix : fixes('|' + method.name + "()")) {
            if (fix.module) {
                const std::string text = std::string(fix.module->text()) + fix.edit.insertion.edit.text;
                EXPECT_TRUE(Library(library.sharedCatalogue(), {makeSource("rules", text)}).errors().empty()) << text;
            }
        }
    }
}

TEST_F(Helping, UnusedVariables) {
    EXPECT_THAT(problems("a = 1; a = 2; let b = 3; function F(p, q = 1) { c = 1 }"),
                ElementsAre("unused-variable a", "unused-variable b", "unused-variable c"));
    for (const char* script : {"a = 1; GetVar(\"a\")", "SetVar(\"a\", 1)", "a = 1; GetVar(\"a\" + \"\")", "_a = 1",
                               "for (e in Enemies()) {}", "OnHit(target, {})", "target.hp += 1", "a += 1"}) {
        EXPECT_THAT(problems(script), IsEmpty()) << script;
    }
    EXPECT_THAT(problems("a = 1; Nope()"), ElementsAre("unknown-method Nope"));
    inMachine();
    EXPECT_THAT(problems("alarm = 1"), IsEmpty());
}

TEST_F(Helping, UnreachableCode) {
    EXPECT_THAT(problems("return; Print(1); Print(2)"), ElementsAre("unreachable-code Print(1); Print(2)"));
    EXPECT_THAT(problems("while (true) { if (EnemyIsNear) { break } else { continue }\nPrint(1) }\nPrint(2)"),
                ElementsAre("unreachable-code Print(1)"));
    EXPECT_THAT(problems("if (EnemyIsNear) { return 1 }\nreturn F()\nfunction F() { return 2 }"), IsEmpty());
}

TEST_F(Helping, DroppedComparisons) {
    EXPECT_THAT(
        problems("target.hp == 1; IsLessTo(1, 2); if (true) { 1 > 2 }"),
        testing::UnorderedElementsAre("dropped-comparison ==", "dropped-comparison IsLessTo", "dropped-comparison >"));
    EXPECT_THAT(problems("WaitUntil({ target.hp < 1 }); target.hp == 1"), IsEmpty());
}

} // namespace
} // namespace cantrip
