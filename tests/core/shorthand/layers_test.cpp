// Every operation on an object goes to its own overrides, then the modules, then the stage.
#include "tests/core/shorthand/played.h"

namespace cantrip {
namespace {

std::string doneToRock(const std::string& rock, const std::string& hand, const std::string& module = {}) {
    return played(
        {{{"hand.object", "Find R.Name = \"rock\"\n" + hand}, {"rock.object", rock}, {"rules.pseudo", module}}, "", 3});
}

TEST(Layers, AnEmptyOverrideStopsEveryWayOfMoving) {
    EXPECT_EQ(doneToRock("OverrideFunction:{Move, {}, {}}\nOnce: { up 2; x = 5; Move{north} }",
                         "R.x += 1; R.position = up; Move{R, up}; Push(R); function Any(t) { t.z = 1 }\nAny(R); wait "
                         "2; Print(R.position)",
                         "function Push(t: Thing) { t.x += 1; Move(t, Vector(1, 1, 1)) }"),
              "(0, 0, 0)");
}

TEST(Layers, AnOverrideIsForItsOwnObjectOnly) {
    EXPECT_EQ(
        doneToRock("OverrideFunction:{Move, {}, {}}\nOnce: { Find H.Name = \"hand\"; Move{H, up 2, Instant}; H.x = 1 }",
                   "wait 1; Print(x, y)"),
        "12");
}

TEST(Layers, TheObjectComesFirstThenTheModulesThenTheStage) {
    EXPECT_EQ(
        doneToRock(
            R"(OverrideFunction:{Move, {by(Vector3)}, { Print("own ", by.y); Move{by * 2} }})",
            "R.y += 1; Print(R.y, \" \", Time); up 1; Print(y)",
            R"(override function Move(object: Thing, by: vector) { Print("module ", by.y); base(object, by * 10) })"),
        "own 1|module 2|20 0|module 1|10");
}

TEST(Layers, AnOverridePassesOnWhatItDoesNotMention) {
    EXPECT_EQ(doneToRock("override function Move(object, by) { base(object, by * 2) }",
                         "Move{R, up, 2}; Print(R.y, \" \", Time)"),
              "2 2");
    EXPECT_EQ(
        doneToRock(R"(OverrideFunction:{Move, {d(Vector3), how(string)}, { if (how == "Instant") { Move{d, how} } }})",
                   "Move{R, up}; Move{R, east, Instant}; Print(R.position)"),
        "(1, 0, 0)");
}

TEST(Layers, CommasMaySeparateAnOverridesStatements) {
    EXPECT_EQ(played("OverrideFunction:{Move, {by(Vector3)}, {Move:{by}, Print(y)}}\nup 2"), "2");
}

TEST(Layers, AnOverrideWritesItsOwnPositionWithoutCallingItself) {
    EXPECT_EQ(doneToRock("OverrideFunction:{Move, {d(Vector3)}, { wait 1; x += d.y; up 5 }}",
                         "R.y = 2; Print(R.position, Time)"),
              "(2, 5, 0)1");
}

TEST(Layers, AnOverrideCannotMoveAnotherThatRefuses) {
    EXPECT_EQ(doneToRock("OverrideFunction:{Move, {}, {}}",
                         "up 1; Print(R.y, y)\nOverrideFunction:{Move, {d(Vector3)}, { "
                         "Find R.Name = \"rock\"; Move{R, d}; Move{d} }}"),
              "01");
}

TEST(Layers, AModulesOverrideIsNeverAppliedTwice) {
    const std::string module =
        "function Put(t, d) { t.y += d }\noverride function Move(object, by) { Put(object, by.y * 2) }";
    EXPECT_THAT(doneToRock("", "up 1; Print(\"moved\")", module),
                testing::AllOf(testing::StartsWith("fails 1:24 depth"), testing::Not(testing::HasSubstr("moved"))));
}

TEST(Layers, CoverTheOtherOperations) {
    const std::string rock =
        "OverrideFunction:{Rotate, {}, { Print(\"turn\") }}\nOverrideFunction:{Scale, {}, { Print(\"grow\") }}\n"
        "OverrideFunction:{Delete, {}, { Print(\"stay\") }}\nOverrideFunction:{Write, {t(string)}, { Print(t) }}\n"
        "OverrideFunction:{Disable, {}, { Print(\"awake\") }}\nOverrideFunction:{Generate, {}, {}}";
    EXPECT_EQ(doneToRock(rock, "R.rotate.x = 5; R.scale.x += 1; delete R; Write \"up\" to R.Script; R.enabled = false\n"
                               "Print(generate R at up, R.rotate.x, R.scale.x, R.enabled)"),
              "turn|grow|stay|up|awake|[NULL]01true");
}

TEST(Layers, AnOverridesHeadingMustFitTheOperation) {
    EXPECT_EQ(played("OverrideFunction:{Move, {n(bool)}, {}}"), "1:26 type");
    EXPECT_EQ(played("override function Move(o, by, how = Easing) {}"), "1:31 type");
    EXPECT_EQ(played("override function Move(o, by, how = Smooth, seconds = 1) {}\nPrint(1)"), "1");
    EXPECT_EQ(played("OverrideFunction:{Move, {}, {}}\nOverrideFunction:{移动, {}, {}}"), "2:19 redefined");
}

TEST(Layers, AnOverrideThatCallsItselfThroughAFunctionFails) {
    EXPECT_THAT(played("function Again() { up 1 }\nOverrideFunction:{Move, {}, { Again() }}\nup 1"),
                testing::StartsWith("fails"));
}

} // namespace
} // namespace cantrip
