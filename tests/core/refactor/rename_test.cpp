#include "tests/core/refactor/project_fixture.h"

namespace cantrip {
namespace {

using Rename = RefactorTest;
using Usages = RefactorTest;

constexpr std::string_view machine = "{\"format\": 1, \"start\": \"A\", \"mine\": [1,2],\r\n"
                                     "\t\"variables\": [{\"name\": \"hp\", \"type\": \"int\", \"value\": 1}],\r\n"
                                     "\t\"states\": [{\"name\": \"A\", \"update\": [\"Hit(hp)\", \"hp += 1\"]}]}";

std::string replaced(std::string_view original, std::string_view from, std::string_view to) {
    std::string text(original);
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

TEST_F(Rename, AVariableFollowsItsLiteralsAndNothingElse) {
    EXPECT_EQ(
        renamed(R"(‸n = 1; SetVar("n", GetVar(“n”) + ｎ); Print("n") /* n */; function F(n) { return n })", "次数"),
        R"(次数 = 1; SetVar("次数", GetVar("次数") + 次数); Print("n") /* n */; function F(n) { return n })");
    EXPECT_EQ(renamed("n = 1; function F(n‸, k = n) { return n }", "m"), "n = 1; function F(m, k = m) { return m }");
}

TEST_F(Rename, LocalsKeepToTheirScopes) {
    EXPECT_EQ(renamed("x = 1; if (true) { let ‸x = x + 1; Print(x) } Print(x)", "y"),
              "x = 1; if (true) { let y = x + 1; Print(y) } Print(x)");
    EXPECT_EQ(renamed("e = List(); for (e in e) { Print(‸e) }", "y"), "e = List(); for (y in e) { Print(y) }");
    EXPECT_EQ(renamed(R"(Foreach(List(1), Print(‸i), "i"); Loop(1, 0, 1, Print(i), "i"))", "k"),
              R"(Foreach(List(1), Print(k), "k"); Loop(1, 0, 1, Print(i), "i"))");
    EXPECT_EQ(renamed("‸amount = 1; OnHit({ Hit(amount) }); Hit(amount)", "n"),
              "n = 1; OnHit({ Hit(amount) }); Hit(n)");
}

TEST_F(Rename, RefusesWhateverWouldChangeAMeaning) {
    for (const auto& [text, name] : std::vector<std::pair<std::string, std::string>>{
             {"‸a = 1; b = 2", "b"},
             {"‸a = 1; Print(GetVar(\"b\"))", "b"},
             {"‸a = 1; for (b in List()) { Print(a) }", "b"},
             {"b = 1; for (‸a in List()) { Print(b) }", "b"},
             {"‸a = 1; Print(Power)", "Power"},
             {"‸a = 1; OnHit({ Hit(a) })", "amount"},
             {"‸a = 1; Print(a)", "level"},
             {"‸a = Element.Ice; Print(a == Fire)", "Fire"},
             {"function ‸F() { return 1 } function G() { return 2 }", "G"},
             {"function ‸F() { return 1 } x = 2; Print(F)", "x"},
             {"Print(‸Twice(1)); function Mine(n) { return n }", "Mine"},
         }) {
        EXPECT_THAT(renamed(text, name, "skills/a.pseudo"), HasSubstr("already means something else")) << text;
    }
    EXPECT_THAT(renamed("‸Twice(1)", "Power"), HasSubstr("already a method"));
    EXPECT_THAT(renamed(R"(‸a = 1; GetVar("a" + ""))", "b"), HasSubstr("not safe to rename"));
    EXPECT_THAT(renamed(R"(GetVar(‸"a"))", "b"), HasSubstr("only reads a"));
    EXPECT_THAT(renamed("Hit(‸level)", "b"), HasSubstr("The game names level"));
    for (const char* name : {"", "1a", "a b", "if", "TRUE", "如果"}) {
        EXPECT_THAT(renamed("‸a = 1", name), HasSubstr("cannot be a name")) << name;
    }
}

TEST_F(Rename, WarnsOfAScriptThatMayShareTheVariable) {
    folder.write("tick.pseudo", R"(Print(GetVar("stacks")))");
    const Subject subject = subjectIn("‸stacks = 1");
    const Result<ProjectChange> change = planRename(*open(), subject, "n");
    ASSERT_EQ(change->cautions.size(), 1U);
    EXPECT_THAT(change->cautions[0].text(Language::English), HasSubstr("tick.pseudo reads a variable stacks"));
}

TEST_F(Rename, AFunctionTakesItsOverridesAlongAndLeavesBase) {
    EXPECT_EQ(renamed("override function Twice(n) { return base(n) } ‸Twice(1)", "Double"),
              "override function Double(n) { return base(n) } Double(1)");
    EXPECT_EQ(folder.read("rules.pseudo"), "function Double(n) { return n * 2 }");

    folder.write("b.pseudo", "function Mine() {} Mine()");
    EXPECT_EQ(renamed("function Mine() {} ‸Mine()", "Ours"), "function Ours() {} Ours()");
    EXPECT_EQ(folder.read("b.pseudo"), "function Mine() {} Mine()");
}

TEST_F(Rename, AMethodChangesEverywhereAndFilesKeepTheirBytes) {
    const auto utf16 = [](std::string_view ascii) {
        std::string bytes = "\xFF\xFE";
        std::ranges::for_each(ascii, [&](char each) { bytes += {each, '\0'}; });
        return bytes;
    };
    folder.write("a.pseudo", "\xEF\xBB\xBFHit(1)\r\n\t重击(2) // Hit\nPrint(\"Hit\"); Ｈit(3)");
    folder.write("b.pseudo", utf16("Hit(1)\r\n"));
    folder.write("broken.pseudo", "if (Hit(1) {\nHit(2,");
    folder.write("variable.pseudo", "Hit = 1; Print(Hit)");
    folder.write("rules.pseudo", "standin Hit(damage) {}");
    folder.write("ai.fsm.json", machine);
    const Result<ProjectChange> change = planMethodRename(*open(), "Hit", "Strike");
    ASSERT_EQ(make(change), "");
    EXPECT_EQ(folder.read("a.pseudo"), "\xEF\xBB\xBFStrike(1)\r\n\t重击(2) // Hit\nPrint(\"Hit\"); Strike(3)");
    EXPECT_EQ(folder.read("b.pseudo"), utf16("Strike(1)\r\n"));
    EXPECT_EQ(folder.read("broken.pseudo"), "if (Strike(1) {\nStrike(2,");
    EXPECT_EQ(folder.read("variable.pseudo"), "Hit = 1; Print(Hit)");
    EXPECT_EQ(folder.read("rules.pseudo"), "standin Strike(damage) {}");
    EXPECT_EQ(folder.read("ai.fsm.json"), replaced(machine, "Hit", "Strike"));

    EXPECT_TRUE(writeChanges(*open(), reversed(change->documents)));
    EXPECT_EQ(folder.read("ai.fsm.json"), machine);
    EXPECT_EQ(folder.read("b.pseudo"), utf16("Hit(1)\r\n"));
}

TEST_F(Rename, WorksAfterTheGameHasRenamedTheMethod) {
    folder.write("a.pseudo", "Hit(Might + Might()); Whenever({ Hit(amount) }); override function Might() { return 1 }");
    EXPECT_EQ(make(planMethodRename(*open(), "Might", "Power")), "");
    EXPECT_EQ(make(planMethodRename(*open(), "Whenever", "OnHit")), "");
    EXPECT_EQ(folder.read("a.pseudo"),
              "Hit(Power + Power()); OnHit({ Hit(amount) }); override function Power() { return 1 }");
}

TEST_F(Rename, IsAllOrNothing) {
    folder.write("a.pseudo", "Hit(1)");
    folder.write("z/b.pseudo", "Hit(2)");
    const ProjectPtr project = open();
    const Result<ProjectChange> change = planMethodRename(*project, "Hit", "Strike");

    folder.write("z/b.pseudo", "Hit(3)");
    EXPECT_THAT(make(change), HasSubstr("z/b.pseudo has changed"));
    EXPECT_EQ(folder.read("a.pseudo"), "Hit(1)");

    folder.write("z/b.pseudo", "Hit(2)");
    std::filesystem::permissions(folder / "z/b.pseudo", std::filesystem::perms::owner_read);
    EXPECT_THAT(make(change), HasSubstr("b.pseudo"));
    EXPECT_EQ(folder.read("a.pseudo"), "Hit(1)");

    folder.write("c.fsm.json", R"json({"onStart": "Hit(1)", )json");
    EXPECT_THAT(make(planMethodRename(*open(), "Hit", "Strike")), HasSubstr("c.fsm.json cannot be read"));
}

TEST_F(Rename, ABlackboardVariableChangesInTheSubMachinesThatShareIt) {
    const std::string parent = replaced(machine, R"("name": "A",)", R"("name": "A", "machine": "sub.fsm.json",)");
    folder.write("ai.fsm.json", parent);
    folder.write("sub.fsm.json", machine);
    folder.write("other.fsm.json", machine);
    const Subject subject = subjectAt(*open(), {"sub.fsm.json", "A.update"}, 4).value();
    EXPECT_EQ(placeOf(*subject.definition->source, subject.definition->range), "sub.fsm.json:2");
    ASSERT_EQ(make(planRename(*open(), subject, "life")), "");
    EXPECT_EQ(folder.read("ai.fsm.json"), replaced(parent, "hp", "life"));
    EXPECT_EQ(folder.read("sub.fsm.json"), replaced(machine, "hp", "life"));
    EXPECT_EQ(folder.read("other.fsm.json"), machine);
}

TEST_F(Usages, OfAMethodIncludeAliasesStandInsAndMachines) {
    folder.write("ai.fsm.json", machine);
    folder.write("rules.pseudo", "\nstandin Hit(damage) {}");
    const Subject subject = subjectIn("重击‸(1) // Hit\nHit(");
    EXPECT_FALSE(subject.definition);
    EXPECT_THAT(placesOf(usagesOf(*open(), subject)),
                ElementsAre("a.pseudo:1 重击", "a.pseudo:2 Hit", "ai.fsm.json[A.update]:1 Hit", "rules.pseudo:2 Hit"));
    UseCounter counter;
    EXPECT_EQ(counter.count(*open())["Hit"].size(), 3U);
    EXPECT_EQ(counter.count(*open()->withUnsaved({{"a.pseudo", ""}}))["Hit"].size(), 1U);
}

TEST_F(Usages, DefinitionsAreWhatTheNameReaches) {
    const auto definition = [&](const std::string& text) { return placesOf({*subjectIn(text).definition})[0]; };
    EXPECT_EQ(definition("‸Twice(1"), "rules.pseudo:1 Twice");
    EXPECT_EQ(definition("‸Twice(1)\noverride function Twice(n) { return base(n) }"), "a.pseudo:2 Twice");
    EXPECT_EQ(definition("override function Twice(n) { return ‸base(n) }"), "rules.pseudo:1 Twice");
    EXPECT_EQ(definition("Print(‸x)\nSetVar(\"x\", 1)"), "a.pseudo:2 \"x\"");
    EXPECT_EQ(definition("x = 1\nlet x = 2\nPrint(x‸"), "a.pseudo:2 x");
}

TEST_F(Usages, HelpIsForTheInnermostCall) {
    folder.write("a.pseudo", "Hit(Twice(1) + 5, ");
    const auto method = [&](std::uint32_t offset) {
        return subjectAt(*open(), {"a.pseudo", {}}, offset, Reach::Call)->spelling;
    };
    EXPECT_EQ(method(10), "Twice");
    EXPECT_EQ(method(15), "Hit");
    EXPECT_EQ(method(18), "Hit");
}

TEST_F(Usages, TextIsFoundAndReplacedInScriptsAndNeverInAMachinesJson) {
    folder.write("ai.fsm.json", machine);
    folder.write("a.pseudo", "HP + hpMax");
    const ProjectPtr project = open();
    const std::vector<Usage> found = findText(*project, "hp", {.wholeWord = true});
    EXPECT_THAT(placesOf(found),
                ElementsAre("a.pseudo:1 HP", "ai.fsm.json[A.update]:1 hp", "ai.fsm.json[A.update]:2 hp"));
    ASSERT_EQ(make(replacePlaces(*project, found, "\"x\"")), "");
    EXPECT_THAT(folder.read("ai.fsm.json"), HasSubstr(R"json(["Hit(\"x\")", "\"x\" += 1"])json"));
    EXPECT_THAT(folder.read("ai.fsm.json"), HasSubstr(R"("name": "hp")"));
}

} // namespace
} // namespace cantrip
