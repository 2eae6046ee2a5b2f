#include "tests/core/stage/stage_fixture.h"

namespace cantrip {
namespace {

using Submitting = StageTest;

TEST_F(Submitting, NowRunsForThatObjectAloneAndLeavesTheText) {
    startTwo("Once: Print(Name)\n");
    EXPECT_EQ(printed(), (Lines{"a", "b"}));
    ASSERT_TRUE(submit(2, "Once: Print(Name)\nup 2\n"));
    ASSERT_TRUE(submit(2, "Once: Print(Name)\nup 2\n"));
    EXPECT_EQ(seen(1).object.position.y, 0);
    EXPECT_EQ(seen(2).object.position.y, 4);
    EXPECT_EQ(stage->scriptOf(2)->text(), "Once: Print(Name)\n");
    EXPECT_EQ(printed(), Lines());
}

TEST_F(Submitting, OnlyChangedSectionsStartAgainAndVariablesStay) {
    startTwo(
        "Once: n = 5\nOnce: { wait 2; Print(\"kept\") }\nOnce: { wait 2; Print(\"old\") }\nLoop: Print(\"old loop\")");
    ASSERT_TRUE(
        submit(1, "[note]\nOnce:   n = 5\nOnce: { wait 2; Print(\"kept\") }\nOnce: n += 1\nLoop: Print(Name, n)"));
    tick(2);
    EXPECT_EQ(printed(), (Lines{"a6", "b6", "kept", "kept", "a6", "b6"}));
}

TEST_F(Submitting, TextWithErrorsChangesNothing) {
    startTwo("Loop: Print(Name)");
    EXPECT_FALSE(submit(1, "up 2\nLoop: Nope()"));
    tick();
    EXPECT_EQ(printed(), (Lines{"a", "b"}));
    EXPECT_EQ(seen(1).object.position.y, 0);
    EXPECT_EQ(stage->scriptOf(1)->text(), "Loop: Print(Name)");
}

TEST_F(Submitting, AChangeGivesASuspendedLoopAnotherTry) {
    const std::string script = "Loop: { Assert(Name == \"b\" or y > 0); x += 1 }\n";
    startTwo(script);
    tick(2);
    ASSERT_TRUE(submit(1, script));
    tick();
    EXPECT_EQ(printed(), Lines{"a fails: assert"});
    EXPECT_TRUE(seen(1).suspended);
    EXPECT_FALSE(seen(2).suspended);
    ASSERT_TRUE(submit(1, script + "up 1"));
    tick();
    EXPECT_FALSE(seen(1).suspended);
    EXPECT_EQ(seen(1).object.position.x, 1);
}

TEST_F(Submitting, OverridesComeAndGo) {
    start(R"({"name": "a"})", {});
    EXPECT_EQ(stage->scriptOf(1), nullptr);
    ASSERT_TRUE(submit(1, "OverrideFunction:{Move, {}, {}}\nup 2"));
    EXPECT_EQ(seen(1).object, (SceneObject{.name = "a", .script = "s.object"}));
    ASSERT_TRUE(submit(1, "up 2"));
    EXPECT_EQ(seen(1).object.position.y, 2);
}

TEST_F(Submitting, ImportersGetTheNewFunction) {
    start(R"({"name": "a", "script": "a.object"}, {"name": "t", "script": "tools.object"})",
          {{"a.object", "import tools.Say\nOnce: Print(\"once\")\nLoop: Say()"},
           {"tools.object", "function Say() { Print(1) }"}});
    tick();
    EXPECT_FALSE(submit(2, "function Say() { Nope() }", "tools.object"));
    tick();
    ASSERT_TRUE(submit(2, "function Say() { Print(2) }", "tools.object"));
    tick();
    EXPECT_EQ(printed(), (Lines{"once", "1", "1", "2"}));
}

TEST_F(Submitting, AStillStageRunsOnlyWhatIsSubmitted) {
    options.still = true;
    const std::string script = "Once: { n = 2; Move{east 5} }\nLoop: z += 1\n";
    start(R"({"name": "a", "mass": 1, "script": "s.object"}, {"name": "b", "velocity": [1, 0, 0]})",
          {{"s.object", script}});
    EXPECT_TRUE(stage->isAtRest());
    ASSERT_TRUE(submit(1, script + "Once: z = 9\nMove{up n, 3}"));
    tick(2);
    EXPECT_FALSE(stage->isAtRest());
    tick();
    EXPECT_TRUE(stage->isAtRest());
    EXPECT_EQ(seen(1).object.position, (Vector{0, 2, 0}));
    EXPECT_EQ(seen(2).object.position, Vector{});
}

} // namespace
} // namespace cantrip
