#include "tests/core/vm/game_fixture.h"

#include <pthread.h>

namespace cantrip {
namespace {

class Lifetimes : public GameTest {
protected:
    Lifetimes() {
        game.method("OnHit", [this](const Action<Unit*, int>& then) { kept.push_back(then); })
            .parameter("then")
            .passes({"attacker", "amount"});
        game.method("Now", [](const Action<>& block) { block(); });
    }

    std::size_t liveBytes() {
        runtime().collectGarbage();
        return runtime().heapBytes();
    }

    std::vector<Action<Unit*, int>> kept;
};

TEST_F(Lifetimes, AKeptBlockRunsOftenAndOverlapsItself) {
    run(R"(total = 0; OnHit({ total += amount; Wait(1); Print(attacker.name, amount, " ", total, " ", target.name) }))");
    runtime().collectGarbage();
    kept.at(0)(&hero, 1);
    kept.at(0)(&slime, 20);
    runtime().tick(1);
    EXPECT_EQ(takeLog(), "hero1 21 slime|slime20 21 slime");
}

TEST_F(Lifetimes, ABlockOutlivesItsRuntimeHarmlessly) {
    run("OnHit(Print(1)); OnHit([NULL])");
    EXPECT_TRUE(kept.at(0));
    EXPECT_FALSE(kept.at(1));
    owned.reset();
    EXPECT_EQ(kept.at(0)(&hero, 1).state(), RunState::Cancelled);
    EXPECT_EQ(takeLog(), "");
}

TEST_F(Lifetimes, ADestroyedObjectIsNull) {
    game.method("NameOf", [](Unit& unit) { return unit.name; });
    game.method("IsThere", [](const Unit* unit) { return unit != nullptr; });
    auto doomed = std::make_unique<Unit>();
    load("all = List(target); Wait(1); Print(target == [NULL], all, IsThere(target)); NameOf(target)")
        .run(hero, *doomed, 1);
    load("Wait(1); target.hp").run(hero, *doomed, 1);
    doomed.reset();
    runtime().tick(1);
    EXPECT_EQ(takeLog(), "true[[NULL]]false|[null]|[null]");
}

TEST_F(Lifetimes, AMovedObjectKeepsItsIdentityAndARetiredOneLosesIt) {
    std::vector<Unit> units(1);
    units[0].name = "first";
    load("Wait(1); Print(target.name); Wait(1); Print(target)").run(hero, units[0], 1);
    units.resize(100);
    runtime().tick(1);
    units[0].retire();
    runtime().tick(1);
    EXPECT_EQ(takeLog(), "first|[NULL]");
}

TEST_F(Lifetimes, TwoRuntimesShareAnObject) {
    Runtime second(game, options);
    run("Wait(1); Print(self.hp)");
    second.load("b", "self.hp = 5; Wait(1); Print(self.hp)").run(hero);
    runtime().tick(1);
    owned.reset();
    second.tick(1);
    EXPECT_EQ(takeLog(), "5|5");
}

TEST_F(Lifetimes, ObjectsThatScriptsOwnAreDestroyed) {
    struct Spark {
        std::shared_ptr<int> heat;
    };
    const auto heat = std::make_shared<int>(7);
    game.type<Spark>("Spark").field("heat", [](const Spark& spark) { return *spark.heat; });
    game.method("NewSpark", [&](bool lit) { return lit ? std::optional(Spark{heat}) : std::nullopt; });
    run("s = NewSpark(true); Wait(1); Print(s.heat, s == s, s == NewSpark(true), NewSpark(false))");
    runtime().collectGarbage();
    EXPECT_EQ(heat.use_count(), 2);
    runtime().tick(1);
    runtime().collectGarbage();
    EXPECT_EQ(takeLog(), "7truefalse[NULL]");
    EXPECT_EQ(heat.use_count(), 1);
}

TEST_F(Lifetimes, NothingLeaksFromBlocksThatReferToThemselves) {
    const auto churn = [&] {
        run("me = NewAction(); me = NewAction(Invoke(me)); Race(Wait(99), Wait(0))"), runtime().tick(1);
    };
    churn();
    const std::size_t before = liveBytes();
    for (int pass = 0; pass < 50; ++pass) {
        churn();
    }
    EXPECT_EQ(liveBytes(), before);
}

TEST_F(Lifetimes, ARunFinishesOnItsOldCodeAfterAReload) {
    runtime().setModules({makeSource("m", R"(function Slow() { Wait(1); return "old" })")});
    run(R"(Print(Slow(), " script"))");
    runtime().setModules({makeSource("m", R"(function Slow() { return "new" })")});
    EXPECT_EQ(outputOf("Print(Slow())"), "new");
    runtime().collectGarbage();
    runtime().tick(1);
    EXPECT_EQ(takeLog(), "old script");
}

TEST_F(Lifetimes, ScriptsShareAnInstanceWithTheGame) {
    const Variables buff = runtime().makeInstance();
    EXPECT_TRUE(buff.set("rate", 2));
    load("stacks = 1; owner = self").runWith(buff, hero, slime, 1);
    const Script tick = load(R"(stacks += GetVar("rate"); Print(stacks, GetVar("owner").name))");
    tick.runWith(buff, hero, slime, 1);
    tick.runWith(buff, hero, slime, 1);
    EXPECT_EQ(buff.get("stacks"), Value(5));
    EXPECT_THAT(buff.names(), testing::ElementsAre("owner", "rate", "stacks"));
    tick.run(hero, slime, 1);
    EXPECT_EQ(takeLog(), "3hero|5hero|[unset-variable]");

    load("n = 1; Wait(1); Print(n + 1)").runWith(buff, hero, slime, 1);
    buff.set("n", "text");
    runtime().tick(1);
    EXPECT_EQ(takeLog(), "[type]");
}

TEST_F(Lifetimes, MethodsAndGlobalsReachVariables) {
    game.method("Double", [](const Variables& variables, std::string_view name) {
        variables.set(name, variables.get(name).value_or(0).asFloat() * 2);
    });
    runtime().globals().set("weather", "rain");
    EXPECT_EQ(outputOf(R"(x = 2; Now(Double("x")); Print(x, GetGlobal("weather")); SetGlobal("seen", x))"), "4rain");
    EXPECT_EQ(runtime().globals().get("seen"), Value(4.0F));
}

TEST_F(Lifetimes, TheHeapLimitFailsTheRunAndFreesItsMemory) {
    options.limits.heapBytes = 1U << 20U;
    options.garbageBytes = 1U << 16U;
    EXPECT_EQ(outputOf(R"(all = List(); Finally(While(true, { all = Append(all, Range(0, 100)) }), Print("cleaned")))"),
              "[limit]|cleaned");
    EXPECT_EQ(outputOf("Loop(-1, -1000, 0.001, Wait(1))"), "[limit]");
    EXPECT_EQ(outputOf("For(1000, Range(0, 1000)); Print(1)"), "1");
    EXPECT_LT(liveBytes(), 10'000U);
}

TEST_F(Lifetimes, CodeAndWorkGrowInStepWithTheText) {
    options.garbageBytes = 1U << 20U;
    std::string defaults = "function F(p = 1";
    std::string calls;
    std::string sum = R"(Print(Length("")";
    for (int index = 0; index < 3000; ++index) {
        defaults += ", p" + std::to_string(index) + " = 1";
        calls += "F();";
    }
    for (int index = 0; index < 200'000; ++index) {
        sum += R"(+"a")";
    }
    const Script script = load(defaults + ") {}\n" + calls);
    EXPECT_LT(runtime().heapBytes(), 2'000'000U);
    EXPECT_EQ(outputOf(sum + "))"), "200000");
}

TEST_F(Lifetimes, TheDeepestScriptsFitASmallStack) {
    options.garbageBytes = 1U << 16U;
    std::string nested = "Print(1)";
    std::string straight = "n = 0\n";
    for (int level = 0; level < 255; ++level) {
        nested = "Parallel(" + nested + ')';
    }
    for (int line = 0; line < 20'000; ++line) {
        straight += "if (n < 0) { n = 0; n = 0 }; n += 1\n";
    }
    std::function<void()> work = [&] {
        run(nested);
        run(straight + "Print(n)");
        run("function F() { Now(F()) }; F()");
        run("function F(n) { if (n > 0) { Race(F(n - 1)) } else { Wait(1) } }; F(199)").cancel();
    };
    pthread_attr_t small;
    pthread_attr_init(&small);
#ifndef __SANITIZE_ADDRESS__
    pthread_attr_setstacksize(&small, 512U << 10U);
#endif
    pthread_t thread{};
    const auto start = [](void* task) -> void* { return (*static_cast<std::function<void()>*>(task))(), nullptr; };
    ASSERT_EQ(pthread_create(&thread, &small, start, &work), 0);
    pthread_join(thread, nullptr);
    pthread_attr_destroy(&small);
    EXPECT_EQ(takeLog(), "1|20000|[depth]");
}

} // namespace
} // namespace cantrip
