#include "tests/core/vm/game_fixture.h"

#include <thread>

namespace cantrip {
namespace {

class Waiting : public GameTest {
protected:
    Waiting() {
        game.method("Ask", [this](const Completion<std::string>& done) {
            done.onCancel([this] { log.emplace_back("told"); });
            asked.push_back(done);
        });
        game.method("Echo", [](const Completion<int>& done, int value) { done(value); });
        game.method("Answer", [this](const std::string& text) { asked.at(0)(text); });
        game.method("CancelFirst", [this] { first.cancel(); });
    }

    std::vector<Completion<std::string>> asked;
    cantrip::Run first;
};

TEST_F(Waiting, GoesOnFromInsideAnArgument) {
    first = run(R"(function F(a) { return a + Ask() }; Print("<", F("x" + level), Echo(1), ">"); 7)");
    EXPECT_TRUE(first.isWaiting());
    runtime().collectGarbage();
    asked.at(0)("y");
    EXPECT_EQ(takeLog(), "<x2y1>");
    EXPECT_EQ(first.value(), Value(7));
}

TEST_F(Waiting, ASecondCallbackIsReportedAndIgnored) {
    run("Print(Ask()); Print(Ask())");
    asked.at(0)("a");
    asked.at(0)("b");
    EXPECT_EQ(takeLog(), "a|[second-callback]");
    EXPECT_EQ(reports.at(0).diagnostic.severity, Severity::Warning);
    asked.at(1)("c");
    EXPECT_EQ(takeLog(), "c");
}

TEST_F(Waiting, CancellingTellsTheMethodAndCleansUp) {
    first = run(R"(Finally(Parallel(Print(Ask()), Finally(Wait(1), Print("inner"))), Print("outer")))");
    first.onEnd(
        [this](const cantrip::Run& ended) { log.emplace_back(ended.state() == RunState::Cancelled ? "end" : "?"); });
    first.cancel();
    first.cancel();
    EXPECT_TRUE(asked.at(0).isCancelled());
    asked.at(0)("late");
    runtime().tick(5);
    EXPECT_EQ(takeLog(), "told|inner|outer|end");
}

TEST_F(Waiting, ARaceTellsTheMethodThatLost) {
    run(R"(Race(Print(Ask()), Wait(1)); Print("on"))");
    runtime().tick(1);
    EXPECT_EQ(takeLog(), "told|on");
}

TEST_F(Waiting, TheGameCanFailACall) {
    first = run(R"(Finally(Ask(), Print("cleaned")))");
    asked.at(0).fail("timed out");
    EXPECT_EQ(takeLog(), "[game]|cleaned");
    EXPECT_EQ(first.failure()->diagnostic.position(), (Position{1, 9}));
}

TEST_F(Waiting, AnotherThreadsCallbackWaitsForTheTick) {
    run("Print(Ask())");
    std::thread([this] { asked.at(0)("far"); }).join();
    EXPECT_EQ(takeLog(), "");
    runtime().tick(0);
    EXPECT_EQ(takeLog(), "far");
}

TEST_F(Waiting, ACallbackFromAnotherScriptWaitsForThatScript) {
    run("Print(Ask())");
    EXPECT_EQ(outputOf(R"(Answer("woken"); Print("answering"))"), "answering|woken");
}

TEST_F(Waiting, ABranchCanAnswerItsRival) {
    EXPECT_EQ(outputOf(R"(Race(Print(Ask()), { Answer("won"); Wait(1); Print("never") }); Print("on"))"), "won|on");
    runtime().tick(2);
    EXPECT_EQ(takeLog(), "");
}

TEST_F(Waiting, AMethodMayCancelItsOwnRun) {
    first = run(
        R"(Parallel(Finally(Wait(9), Print("a")), Finally({ Wait(1); CancelFirst(); Print("never") }, Print("b"))))");
    runtime().tick(1);
    EXPECT_EQ(takeLog(), "a|b");
    EXPECT_EQ(first.state(), RunState::Cancelled);
}

TEST_F(Waiting, AMethodMayCancelAnotherRun) {
    first = run(R"(Finally(Wait(9), Print("lifted")))");
    EXPECT_EQ(outputOf(R"(x = "kept" + level; CancelFirst(); Print(x))"), "lifted|kept2");
}

TEST_F(Waiting, AMethodMayDestroyTheRuntime) {
    game.method("Quit", [this] { owned.reset(); });
    const Script script = load(R"(Finally({ Wait(1); Quit(); Print("never") }, Print("no cleanup")))");
    first = script.run(hero, slime, 1);
    const cantrip::Run other = run("Ask()");
    runtime().tick(1);
    asked.at(0)("late");
    EXPECT_EQ(takeLog(), "");
    EXPECT_EQ(first.state(), RunState::Cancelled);
    EXPECT_EQ(other.state(), RunState::Cancelled);
    EXPECT_EQ(script.run(hero, slime, 1).state(), RunState::Cancelled);
}

TEST_F(Waiting, ACleanupThatHasToWaitFails) {
    run(R"(later = NewAction(Ask()); Finally(Finally(Print("body"), Invoke(later)), Print("outer")))");
    EXPECT_EQ(takeLog(), "body|[cannot-wait]|told|outer");
}

TEST_F(Waiting, TheGameCanListWhatWaits) {
    runtime().tick(2);
    first = run("Parallel(Ask(), { Wait(1); WaitUntil(false) })");
    runtime().tick(1);
    runtime().tick(1);
    const std::vector<WaitingRun> waiting = runtime().waiting();
    ASSERT_EQ(waiting.size(), 2U);
    EXPECT_EQ(std::tie(waiting[0].method, waiting[0].since), std::tuple("Ask", 2.0));
    EXPECT_EQ(std::tie(waiting[1].method, waiting[1].since), std::tuple("WaitUntil", 3.0));
    runtime().cancelAll();
    EXPECT_EQ(first.state(), RunState::Cancelled);
    EXPECT_TRUE(runtime().waiting().empty());
}

TEST_F(Waiting, TheBudgetIsForOneRunInOneTick) {
    options.limits.steps = 100;
    run("For(3, { For(80, {}); Wait(0) }); Print(1)");
    for (int tick = 0; tick < 3; ++tick) {
        runtime().tick(1);
    }
    EXPECT_EQ(takeLog(), "1");
    run("Parallel({ Wait(0); For(80, {}) }, { Wait(0); For(80, {}) })");
    runtime().tick(1);
    EXPECT_EQ(takeLog(), "[budget]");
}

TEST_F(Waiting, CleanupsThatMultiplyStillEnd) {
    options.limits.steps = 10'000;
    options.garbageBytes = 4096;
    EXPECT_EQ(run("function F() { Finally(F(), F()) }; F()").state(), RunState::Failed);
    EXPECT_EQ(run("while (true) { Finally({}, For(9000, {})) }").state(), RunState::Failed);
    EXPECT_LE(reports.size(), 4U);
}

} // namespace
} // namespace cantrip
