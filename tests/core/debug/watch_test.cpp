#include "core/debug/breakpoint_hits.h"
#include "core/debug/describe.h"
#include "tests/core/debug/debug_fixture.h"

namespace cantrip {
namespace {

using enum Direction;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Kind = Breakpoint::Kind;
using HitRule = Breakpoint::HitRule;

class Watches : public DebugTest {
protected:
    void open(const std::string& script) {
        debug(script);
        evaluator.emplace(index, rehearsal.library, rehearsal.script, rehearsal.options, &stopped);
    }

    /// The value, or the problem's code and the text that it points at.
    std::string watch(const std::string& expression, StepId step, RowId frame = noRow) {
        const WatchResult result = evaluator->evaluate(expression, step, frame);
        return result.value ? describe(*result.value)
                            : '[' + std::string(result.problem->code()) + "] " +
                                  std::string(result.problem->source->text(result.problem->range));
    }

    std::atomic<bool> stopped = false;
    std::optional<WatchEvaluator> evaluator;
};

TEST_F(Watches, SeeTheVariablesFieldsAndTimeOfTheirStep) {
    open("n = 1; e = Element.Ice; Print(1); Wait(1); n = 2.5; target.hp = 7; let u = target; Print(2)");
    for (int round = 0; round < 2; ++round) {
        EXPECT_EQ(watch("List(n * level, target.hp, Time(), e == Ice)", stop("Print")), "[2, 100, 0, true]");
        EXPECT_EQ(watch("List(n * level, target.hp, Time(), e == Ice)", stop("Print", 1)), "[5, 7, 1, true]");
    }
    EXPECT_EQ(watch("u == target 且 u != self // same", stop("Print", 1)), "true");
    EXPECT_EQ(watch("u", stop("Print")), "[unknown-name] u");
}

TEST_F(Watches, CallTheScriptsFunctionsAndLookAtOuterFrames) {
    open("function Twice(a) { Print(a); return a * 2 }\nlet a = 5; let level = 9; SetVar(\"odd name\", 3); Twice(1)");
    const StepId step = stop("Print");
    const RowId outer = index->pausingParent(trace().step(step).row);
    EXPECT_EQ(watch("Twice(a) + level", step), "4");
    EXPECT_EQ(watch("Twice(a) + level + GetVar(\"odd name\")", step, outer), "22");
}

TEST_F(Watches, AGameMethodGivesItsLastAnswerAndSaysSo) {
    open("Print(1); Hp(target); Damage(target, 30); Hp(target); SetGlobal(\"wave\", 4); Print(2)");
    EXPECT_EQ(watch("Hp(target)", stop("Print")), "[watch] Hp");
    EXPECT_EQ(watch("Hp(target)", stop("/Damage")), "100");
    EXPECT_EQ(watch("Hp(target) + GetGlobal(\"wave\")", stop("Print", 1)), "74");
    EXPECT_EQ(watch("Hp(self)", stop("Print", 1)), "[watch] Hp");
    EXPECT_EQ(watch("GetGlobal(\"wave\", 0)", stop("Print")), "[watch] GetGlobal");
    EXPECT_TRUE(evaluator->evaluate("Hp(target)", stop("/Damage")).mayBeStale);
    EXPECT_FALSE(evaluator->evaluate("level", stop("/Damage")).mayBeStale);
}

TEST_F(Watches, SayWhatIsWrongAndNeverGuess) {
    open("function Slow() { Wait(1); return 1 }\nlong = Range(0, 100000); code = NewFunc(1); Print(1); n = 1");
    const StepId step = stop("Print");
    EXPECT_EQ(watch("  1 + n", step), "[unset-variable] n");
    EXPECT_EQ(watch("HasVar(\"n\")", step), "false");
    EXPECT_EQ(watch("level + true", step), "[type] +");
    EXPECT_EQ(watch("1 / (level - 2)", step), "[divide-by-zero] /");
    EXPECT_EQ(watch("Count(long)", step), "[watch] Count(long)");
    EXPECT_EQ(watch("code == null", step), "[watch] code == null");
    EXPECT_EQ(watch("Chance(0.5)", step), "[watch] Chance");
    EXPECT_EQ(watch("Slow()", step), "[cannot-wait] Slow()");
    for (const char* notOne : {"", "n = 2", "1; 2", "1) } (", "level +"}) {
        EXPECT_THAT(watch(notOne, step), HasSubstr("[syntax]")) << notOne;
    }
    EXPECT_EQ(watch("level", step), "2");
}

class StandInWatches : public Watches {
protected:
    /// Runs it with no game.
    void play(const std::string& script) {
        const std::string module = R"(
            standin Hp(unit) { SetGlobal("asked", GetGlobal("asked", 0) + 1); unit.hp -= 1; return unit.hp + 1 }
            standin Attack() { return GetGlobal("asked", 0) + target.hp })";
        rehearsal = {.library = std::make_shared<const Library>(CataloguePtr(CataloguePtr(), &runtime().catalogue()),
                                                                std::vector{makeSource("game.pseudo", module)}),
                     .script = makeSource("test.pseudo", script),
                     .options = {"Skill"},
                     .commonParameters = {{"target", Record{"Unit", {{"hp", 80}}}}},
                     .traceCapacity = 1000};
        index = std::make_shared<const TraceIndex>(rehearse(rehearsal).trace);
        evaluator.emplace(index, rehearsal.library, rehearsal.script, rehearsal.options);
    }
};

TEST_F(StandInWatches, RunOnTheFieldsAndGlobalsOfTheirStepAndChangeNeither) {
    play("Print(1); Hp(target); target.hp = 7; Print(2)");
    for (int round = 0; round < 2; ++round) {
        EXPECT_EQ(watch("Hp(target)", stop("Print", 1)), "7");
        EXPECT_EQ(watch("List(Attack(), target.hp)", stop("Print", 1)), "[8, 7]");
        EXPECT_EQ(watch("Hp(target)", stop("Print")), "80");
        EXPECT_EQ(watch("List(Attack(), target.hp)", stop("Print")), "[80, 80]");
    }
    EXPECT_FALSE(evaluator->evaluate("Hp(target)", stop("Print", 1)).mayBeStale);
    const Breakpoint onPrint{.kind = Kind::Method, .method = "Print", .condition = "Hp(target) < 10"};
    const BreakpointHits found = findHits({onPrint}, *evaluator).value();
    ASSERT_EQ(found.hits.size(), 1U);
    EXPECT_EQ(found.hits[0].step, stop("Print", 1));
}

TEST_F(StandInWatches, OneThatCannotRunInAWatchGivesItsLastAnswer) {
    play("standin Attack() { Wait(1); return RandomRange(5, 6) }\nPrint(1); Attack(); Print(2)");
    EXPECT_THAT(watch("Attack()", stop("Print")), HasSubstr("[cannot-wait]"));
    EXPECT_EQ(watch("Attack() >= 5", stop("Print", 1)), "true");
    EXPECT_TRUE(evaluator->evaluate("Attack()", stop("Print", 1)).mayBeStale);
}

class Hits : public Watches {
protected:
    Hits() {
        open("for (i in Range(0, 6)) {\n  n = i\n  Damage(target, Abs(i)); 伤害(self, 1)\n}\n// none\nAt(List(), 0)");
    }

    /// The value of `i` at each pause, which must be the same in both directions.
    std::vector<std::string> pauses(const Breakpoint& breakpoint) {
        found = findHits({breakpoint}, *evaluator).value();
        std::vector<std::string> forwards;
        std::vector<std::string> backwards;
        for (const BreakpointHit* hit = found.next(0, Forwards); hit != nullptr;
             hit = found.next(hit->step, Forwards)) {
            forwards.push_back(nameOf(hit->step) + ' ' + watch("i", hit->step));
        }
        for (const BreakpointHit* hit = found.next(noStep, Backwards); hit != nullptr;
             hit = found.next(hit->step, Backwards)) {
            backwards.insert(backwards.begin(), nameOf(hit->step) + ' ' + watch("i", hit->step));
        }
        EXPECT_EQ(forwards, backwards);
        return forwards;
    }

    Breakpoint on(Kind kind, std::string_view place, std::string condition, HitRule rule = HitRule::Always,
                  std::uint32_t count = 1) {
        return {kind, scriptId, offsetOf(place), std::string(place), std::move(condition), rule, count};
    }

    BreakpointHits found;
};

TEST_F(Hits, AreOnALineACallOrAMethod) {
    EXPECT_THAT(pauses(on(Kind::Line, "= i", "i > 3")), ElementsAre("n = i 4", "n = i 5"));
    EXPECT_THAT(pauses(on(Kind::Line, "伤害", "i == 2")), ElementsAre("Damage 2"));
    EXPECT_THAT(pauses(on(Kind::Call, "Abs", "n == 2")), ElementsAre("Abs 2"));
    EXPECT_THAT(pauses(on(Kind::Method, "Damage", "i == 2")), ElementsAre("Damage 2", "伤害 2"));
    EXPECT_THAT(pauses(on(Kind::Method, "Damage", "unit == target and amount == 1")), ElementsAre("Damage 1"));
    EXPECT_THAT(pauses(on(Kind::Line, "none", "")), IsEmpty());
    EXPECT_FALSE(found.statuses[0].hasCode);
}

TEST_F(Hits, AreCountedWhereTheConditionHolds) {
    EXPECT_THAT(pauses(on(Kind::Call, "Abs", "", HitRule::Exactly, 3)), ElementsAre("Abs 2"));
    EXPECT_THAT(pauses(on(Kind::Call, "Abs", "i % 2 == 1", HitRule::AtLeast, 2)), ElementsAre("Abs 3", "Abs 5"));
    EXPECT_THAT(pauses(on(Kind::Call, "Abs", " ", HitRule::Every, 3)), ElementsAre("Abs 2", "Abs 5"));
    EXPECT_EQ(found.hits.back().count, 6U);
}

TEST_F(Hits, AConditionThatCannotBeWorkedOutPausesAndSaysWhy) {
    EXPECT_THAT(pauses(on(Kind::Call, "Abs", "6 / i > 99")), ElementsAre("Abs 0"));
    EXPECT_EQ(found.statuses[0].problem.value().code(), "divide-by-zero");
    EXPECT_EQ(pauses(on(Kind::Call, "Abs", "i")).size(), 6U);
    EXPECT_EQ(found.statuses[0].problem.value().code(), "type");
}

TEST_F(Hits, AConditionPassesOverACallWhoseArgumentFailed) {
    open("for (i in Range(0, 3)) { Damage(target, IntDivide(4, 2 - i)) }");
    EXPECT_THAT(pauses(on(Kind::Method, "Damage", "amount == 4")), ElementsAre("Damage 1"));
    EXPECT_FALSE(found.statuses[0].problem);
}

TEST_F(Hits, ContinuingStopsAtHitsThenTheFailureOrTheStart) {
    Breakpoint off = on(Kind::Line, "n = i", "");
    off.enabled = false;
    found = findHits({off, on(Kind::Call, "Abs", "i == 1")}, *evaluator).value();
    const StepId hit = stop("Abs", 1);
    EXPECT_EQ(continueFrom(*index, found, 0, Forwards), hit);
    EXPECT_EQ(found.at(hit)->breakpoint, 1U);
    EXPECT_EQ(continueFrom(*index, found, hit, Forwards), stop("/At"));
    EXPECT_EQ(continueFrom(*index, found, stop("/At"), Backwards), hit);
    EXPECT_EQ(continueFrom(*index, found, hit, Backwards), index->stops().front());
    EXPECT_EQ(continueFrom(*index, found, index->stops().front(), Backwards), std::nullopt);
    stopped = true;
    EXPECT_FALSE(findHits({on(Kind::Call, "Abs", "i == 1")}, *evaluator));
}

} // namespace
} // namespace cantrip
