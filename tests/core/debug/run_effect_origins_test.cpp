#include "core/debug/run_comparison.h"
#include "core/debug/run_effect.h"
#include "tests/core/debug/debug_fixture.h"
#include "tests/core/debug/script_maker.h"

namespace cantrip {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class EffectOrigins : public DebugTest {
protected:
    EffectOrigins() {
        game.method("Twice",
                    [](int /*pause*/, const Action<>& block) {
                        block();
                        block();
                    })
            .parameter("pause")
            .parameter("block");
    }

    RehearsalResult replay(const RecordedRunPtr& run, const std::string& text, const std::string& module = {}) {
        Rehearsal again = asRecorded(run);
        again.library = std::make_shared<const Library>(CataloguePtr(CataloguePtr(), &runtime().catalogue()),
                                                        std::vector{makeSource("game.pseudo", module)});
        again.script = makeSource("test.pseudo", text);
        again.recordCapacity = again.traceCapacity = 100'000;
        RehearsalResult result = rehearse(again);
        EXPECT_FALSE(hasErrors(result.diagnostics)) << render(result.diagnostics.at(0), Language::English);
        return result;
    }

    /// They must be the same whether or not the trace is at hand.
    static std::vector<std::string> changes(const RecordedRunPtr& before, const RehearsalResult& after) {
        const auto summaries = [&](const Trace* trace) {
            const RunComparison comparison = compareRuns(before, after.recorded, trace);
            std::vector<std::string> found;
            for (const std::size_t row : comparison.differences) {
                found.push_back(comparison.line(row, Language::English).summary);
            }
            return found;
        };
        EXPECT_EQ(summaries(nullptr), summaries(&after.trace));
        return summaries(nullptr);
    }
};

constexpr const char* noisyGame = R"(
function Shout(text) { Print(text) }
function Bleed(unit: Unit) { unit.hp -= 1; Finally(Wait(0.25), Print("bled")) }
standin Damage(unit, amount) { Shout(amount); unit.hp -= 1; Parallel(Bleed(unit), Print("branch")); Hp(self) }
standin Twice(pause, block) { Print("first"); Invoke(block); Shout("second"); Invoke(block) }
)";

TEST_F(EffectOrigins, AStandInThatWaitsIsNoDifferenceButWhatRunsBesideItIs) {
    const auto script = [](const std::string& amount) {
        return "Parallel(Damage(target, " + amount + "), Print(" + amount + "), Wait(1)); target.hp = " + amount;
    };
    const RecordedRunPtr run = record(script("30"));
    EXPECT_THAT(changes(run, replay(run, script("45"), noisyGame)),
                ElementsAre("Damage 30 → 45", R"(Print "30" → "45")", testing::EndsWith(".hp 30 → 45")));
}

TEST_F(EffectOrigins, WhatAStandInMakesTheScriptsBlockDoIsTheScripts) {
    const RecordedRunPtr run = record("Twice(1, { Print(1) })");
    EXPECT_THAT(changes(run, replay(run, "Twice(2, { Shout(1) })", noisyGame)), ElementsAre("Twice 1 → 2"));
    EXPECT_THAT(changes(run, replay(run, "function Go() { Twice(2, { Print(3) }) }\nGo()", noisyGame)),
                ElementsAre("Twice 1 → 2", R"(Print "1" → "3")", R"(Print "1" → "3")"));
}

TEST_F(EffectOrigins, StandInsAreLeftOutAgainstAnEarlierReplayAndARunThatCalledNothing) {
    const RecordedRunPtr run = record("Wait(1)");
    const RehearsalResult first = replay(run, "Parallel(Damage(target, 45), Wait(1))", noisyGame);
    EXPECT_THAT(changes(run, first), ElementsAre(testing::EndsWith("45) is new")));
    EXPECT_THAT(changes(first.recorded, replay(first.recorded, "Parallel(Damage(target, 50), Wait(1))", noisyGame)),
                ElementsAre("Damage 45 → 50"));
    EXPECT_THAT(changes(first.recorded, replay(first.recorded, "Parallel(Damage(target, 45), Wait(1))",
                                               "standin Damage(unit, amount) { Print(0) }")),
                IsEmpty());
}

TEST_F(EffectOrigins, AGeneratedScriptNeverDiffersFromItsOwnReplayOnStandIns) {
    const RecordedRunPtr idle = record("Wait(2)");
    std::size_t standIns = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const std::string script = ScriptMaker(seed).script();
        const std::string module = noisyGame + std::string("standin Attack() { Print(7); return 20 }");
        const RecordedRunPtr first = replay(idle, script, module).recorded;
        standIns += std::ranges::count(first->calls, AnswerSource::StandIn, &RecordedCall::answeredBy);
        ASSERT_THAT(changes(first, replay(first, script, module)), IsEmpty()) << script;
    }
    EXPECT_GT(standIns, 100U);
}

TEST_F(EffectOrigins, EveryEffectOfAGeneratedScriptIsFoundAtItsOwnRow) {
    std::size_t effects = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        const std::string script = ScriptMaker(seed).script();
        const RehearsalResult result = replay(record(script), script);
        const std::vector<EffectOrigin> origins = findOrigins(*result.recorded, result.trace);
        std::set<RowId> used;
        for (std::uint32_t event = 0; event < origins.size(); ++event) {
            const std::optional<RunEffect> effect = effectOf(*result.recorded, event);
            if (!effect || effect->kind > RunEffect::Kind::Print) {
                continue;
            }
            const RowId row = origins[event].row;
            ASSERT_TRUE(row != noRow && used.insert(row).second && !origins[event].byStandIn) << script;
            ASSERT_EQ(result.trace.siteOf(row).method, effect->call != nullptr ? effect->name : "Print") << script;
            for (std::size_t at = 0; effect->name == "Damage" && at < effect->values.size(); ++at) {
                ASSERT_TRUE(sameValue(result.trace.argument(row, at).value().value, effect->values[at])) << script;
            }
            ++effects;
        }
    }
    EXPECT_GT(effects, 1'000U);
}

TEST_F(EffectOrigins, NestedCallsAssignmentsAndGlobalsLeadToTheirOwnCode) {
    const std::string script = "function U(n) { return target }\nDamage(U(Damage2()), 1); n = 1; target.hp += 2; "
                               "SetGlobal(\"g\", 1); Finally(Damage(self, 1 % (n - 1)), Damage(self, 4))\n"
                               "function Damage2() { Damage(self, 2); return 0 }";
    const RehearsalResult result = replay(record(script), script);
    std::vector<std::string> code;
    for (const EffectOrigin& origin : findOrigins(*result.recorded, result.trace)) {
        if (origin.row != noRow) {
            code.emplace_back(result.trace.siteOf(origin.row).source->text(result.trace.siteOf(origin.row).range));
        }
    }
    EXPECT_THAT(code, ElementsAre("Damage(self, 2)", "Damage(U(Damage2()), 1)", "target.hp += 2", "SetGlobal(\"g\", 1)",
                                  "Damage(self, 4)"));
}

} // namespace
} // namespace cantrip
