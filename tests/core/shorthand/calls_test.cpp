// Calls in braces, whose arguments find their parameters by type, and functions in braces.
#include "tests/core/shorthand/played.h"

namespace cantrip {
namespace {

std::string withShow(const std::string& script) {
    return played(
        R"(function Show(s: string, f: float = 0.5, b: bool = false, v: vector = Vector(0, 0, 0)) { Print(s, f, b, v) }
)" + script);
}

TEST(BracedCalls, ArgumentsFindTheirParametersByType) {
    EXPECT_EQ(withShow(R"(Show{up, true, 2, "a"}; Show:{"b", up}; Show{ , "c", , true, })"),
              "a2true(0, 1, 0)|b0.5false(0, 1, 0)|c0.5true(0, 0, 0)");
    EXPECT_EQ(played("Print(At{1, List(4, 5)}, Min{3, 2}); If{{ Print(1) }, true}"), "52|1");
}

TEST(BracedCalls, ArgumentsAreWorkedOutInTheOrderWritten) {
    EXPECT_EQ(withShow(R"(function B(): bool { Print(1); return true }
function S(): string { Print(2); return "s" }
Show{B(), S()})"),
              "1|2|s0.5true(0, 0, 0)");
}

TEST(BracedCalls, NumbersKeepTheirOrder) {
    EXPECT_EQ(played("function F(a: float = 0, n: int = 0) { Print(a, n) }\nF{1, 2}; F{3}; F{4, 5.5}"), "12|03|5.54");
}

TEST(BracedCalls, AWordFillsAFreeStringAndAnyOtherLeftoverIsAnError) {
    EXPECT_EQ(withShow("Show{3, hello}"), "hello3false(0, 0, 0)");
    EXPECT_EQ(withShow(R"(Show{"a", hello})"), "2:11 unknown-name");
    EXPECT_EQ(played("Move{up 2, Esing}"), "1:12 unknown-name");
    EXPECT_EQ(played("Move{up 2, north 3}"), "1:12 argument-count");
    EXPECT_EQ(played("Move{Instant}"), "1:1 argument-count");
}

TEST(BracedCalls, AFirstObjectDefaultsToTheScriptsOwn) {
    const std::string functions = R"(function Greet(who: Thing, whom: Thing) { Print(who.Name, ">", whom.Name) }
Find D.Name = "door"
)";
    EXPECT_EQ(played(functions + "Greet{D}; Greet{D, Object}; Greet(D)"), "me>door|door>me|me>door");
    EXPECT_EQ(played(functions + "Move{up 1, D, Instant}; Move{up 2, Instant}; Print(D.y, y)"), "12");
}

TEST(BracedCalls, ParenthesesAlwaysWorkToo) {
    EXPECT_EQ(played("Move(up 2, Easing); Move(Object, up 1, Instant); Move(up 1, 2); Print(y, \" \", Time)", 4),
              "4 3");
    EXPECT_EQ(played("移动（上 2，瞬间）\nPrint(y, 时间, 名字, 自身.名字)"), "20meme");
}

TEST(BracedCalls, ValuesOfUnknownTypeFillWhatIsNeeded) {
    EXPECT_EQ(played("function F(d, t) { Move{d, Instant}; Move{t, d, Instant} }\nF(up, Object); Print(y)"), "2");
}

TEST(BracedCalls, TextNamesAnEnumsValue) {
    EXPECT_EQ(played(R"(how = "Instant"; Move{up 2, how}; Print(y); Move{up, "Soon"})"), "2|fails 1:54 type");
}

TEST(BracedCalls, AskingTellsWhetherTheExpectedObjectWasMet) {
    EXPECT_EQ(played(R"(Find D.Name = "door"
Find L.Name = "lamp"
Find N.Name = "nobody"
Print(?Meet{north, 10}, ?Meet{north, 2}, ?Meet{north, 10, , L}, ？Meet:{north, 10, D}, ?Meet(north, 10))
Print(?Meet{north, 10, door}, ?Meet{north, 10, "lamp"}, ?Meet{north, 10, N}, ?Meet{south, 10, D, Object})
Print(Meet{east, 10, L}.x, Meet{up, 10}))"),
              "truefalsefalsetruetrue|truefalsefalsetrue|6[NULL]");
    EXPECT_EQ(
        played(R"(Find L.x = 3; Print(?Meet{east, 10, L, "lamp"}, ?Meet{west, 10, L, me}, ?Meet{west, 9, L, lamp}))"),
        "truetruefalse");
    EXPECT_EQ(played("Print(?Meet{north 2})"), "1:13 type");
    EXPECT_EQ(played("Find L.x = 3; delete L\nPrint(Meet{north, 10, L})"), "fails 2:7 null");
    EXPECT_EQ(played("Print(?Abs{1})"), "1:8 type");
}

TEST(FunctionForms, MissingArgumentsAreNull) {
    EXPECT_EQ(played(R"(Function: {
    Say, {
        [the words]
        text(string),
        where(Vector3),
        loud(bool)
    }, {
        if (!text) { text = "nothing" }
        Print(text, " ", where, " ", where == null, " ", !loud)
        if (where != null) { Move{where * 2, Instant} }
    }
}
Say{}; Say{up, true}; Say{false, "hi"}; Say("ho"); Print(y))"),
              "nothing [NULL] true true|nothing (0, 1, 0) false false|hi [NULL] true true|ho [NULL] true true|2");
    EXPECT_EQ(played("函数：｛F，｛n（int）｝，｛ Print(n + 1) ｝｝\nF{1}; F{}"), "2|fails 1:24 type");
}

TEST(FunctionForms, OnlyTheyMayMissArguments) {
    EXPECT_EQ(played("function F(n: int) { Print(n) }\nF{}"), "2:1 argument-count");
    EXPECT_EQ(played("function F(n: int) { Print(!n) }"), "1:29 type");
}

TEST(FunctionForms, AParameterMayBeGivenAnotherType) {
    EXPECT_EQ(played(R"(Function:{Step, {by(Vector3), target(string)}, {
    if (!target) { target = Object }
    target.x = target.x + by.x
}}
Step{east 2}; Print(x))"),
              "2");
}

TEST(FunctionForms, AnOverrideCallsWhatItHidByItsOwnName) {
    EXPECT_EQ(played("OverrideFunction:{Abs, {n(int)}, { return Abs(n) + 1 }}\nPrint(Abs(-2))"), "3");
    EXPECT_EQ(played("Function:{Abs, {n(int)}, {}}"), "1:11 redefined");
    EXPECT_EQ(played("Function:{F, { Print(1) }}"), "1:21 syntax");
}

TEST(Imports, BringInOneFunctionThatActsOnTheImporter) {
    const std::string tools = "function Twice(n: float): float { return n * 2 }\nFunction:{Hop, {n(float)}, { up "
                              "Twice(n); Print(Name, y) }}\nOnce: Hop{1}";
    EXPECT_EQ(played({{{"me.object", "import tools.Hop\nOnce: Hop{2}"}, {"kit/tools.object", tools}}}), "me4|tools2");
    EXPECT_EQ(played({{{"me.object", "import tools.Hop\nOnce: Twice(2)"}, {"tools.object", tools}}}),
              "2:7 unknown-method");
    EXPECT_EQ(played({{{"me.object", "import tools.Skip"}, {"tools.object", tools}}}), "1:14 unknown-method");
    EXPECT_EQ(played({{{"me.object", "import tool.Hop"}, {"tools.object", tools}}}), "1:8 unknown-name");
    EXPECT_EQ(played({{{"me.object", "import tools.Hop\nfunction Hop() {}"}, {"tools.object", tools}}}),
              "1:14 redefined");
}

TEST(Imports, MayGoBothWays) {
    EXPECT_EQ(played({{{"a.object",
                        "import b.Odd\nfunction Even(n: int): bool { return n == 0 or Odd(n - 1) }\nPrint(Even(4))"},
                       {"b.object",
                        "import a.Even\nfunction Odd(n: int): bool { return n > 0 and Even(n - 1) }\nPrint(Odd(4))"}}}),
              "true|false");
}

} // namespace
} // namespace cantrip
