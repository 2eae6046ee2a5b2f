#include "core/base/random.h"
#include "core/debug/alignment.h"
#include "core/debug/run_comparison.h"
#include "core/record/recording_file.h"
#include "tests/core/debug/debug_fixture.h"
#include "tests/core/debug/script_maker.h"

namespace cantrip {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Keys = std::vector<std::uint64_t>;

class Comparing : public DebugTest {
protected:
    /// Replays the run with another text.
    std::vector<std::string> changes(const RecordedRunPtr& run, const std::string& text) {
        Rehearsal replay = asRecorded(run);
        replay.library = std::make_shared<const Library>(CataloguePtr(CataloguePtr(), &runtime().catalogue()), modules);
        replay.script = makeSource("test.pseudo", text);
        replay.recordCapacity = 100'000;
        comparison = compareRuns(run, rehearse(replay).recorded);
        std::vector<std::string> summaries;
        for (const std::size_t row : comparison.differences) {
            summaries.push_back(comparison.line(row, Language::English).summary);
        }
        return summaries;
    }
    std::vector<std::string> changes(const std::string& before, const std::string& after) {
        return changes(record(before), after);
    }

    std::vector<SourcePtr> modules;
    RunComparison comparison;
};

TEST_F(Comparing, LeavesOutWhatAStandInDoesInTheGamesPlace) {
    modules = {makeSource("game.pseudo", R"(standin Damage(unit, amount) { Print("ouch"); })")};
    EXPECT_THAT(changes("Damage(target, 30); Print(1)", "Damage(target, 45); Print(2)"),
                ElementsAre("Damage 30 → 45", HasSubstr("2")));
    EXPECT_EQ(comparison.after->calls.at(0).answeredBy, AnswerSource::StandIn);
}

TEST_F(Comparing, ShowsJustTheArgumentThatChanged) {
    EXPECT_THAT(changes("Wait(1); Damage(target, 30); Hp(target)", "Wait(1); Damage(target, 45); Hp(target)"),
                ElementsAre("Damage 30 → 45"));
    EXPECT_EQ(comparison.firstDifference(Language::English), "The first difference is at 1 s: Damage 30 → 45");
    EXPECT_EQ(comparison.firstDifference(Language::Chinese), "第一处差异在 1 秒：Damage 30 → 45");
    const ComparedLine later = comparison.line(1, Language::English);
    EXPECT_EQ(later.change, Change::Same);
    EXPECT_EQ(later.after.value().result, "70");
    EXPECT_EQ(later.after.value().answeredBy, AnswerSource::Stale);
}

TEST_F(Comparing, TellsTimesOnTheGamesClock) {
    runtime().tick(10);
    EXPECT_THAT(changes("Parallel(Delay(1, Attack()), Wait(2))", "Parallel(Delay(1.5, Attack()), Wait(2))"),
                ElementsAre("Attack() moves from 11 s to 11.5 s"));
    EXPECT_THAT(comparison.firstDifference(Language::English), HasSubstr("is at 11 s"));
}

TEST_F(Comparing, FindsCallsAddedGoneAndMoved) {
    EXPECT_THAT(changes("Parallel(Delay(1, Attack()), Wait(2))", "Parallel(Delay(1.5, Attack()), Wait(2))"),
                ElementsAre("Attack() moves from 1 s to 1.5 s"));
    EXPECT_THAT(changes("Print(1); Attack(); Print(2); Print(3)", "Print(1); Print(2); Print(9); Print(3)"),
                ElementsAre("Attack() is gone", R"(Print("9") is new)"));
}

TEST_F(Comparing, TellsALoopsNewIntervalFromAPassThatIsGone) {
    EXPECT_THAT(
        changes("Loop(3, 0, 0.5, Attack())", "Loop(3, 0, 1, Attack())"),
        ElementsAre("Attack() moves from 0.5 s to 1 s", "Attack() moves from 1 s to 2 s", HasSubstr("end moves")));
    EXPECT_THAT(changes("Loop(3, 0, 0.5, Attack())", "Loop(2, 0.5, 0.5, Attack())"), ElementsAre("Attack() is gone"));
}

TEST_F(Comparing, CoversFieldsGlobalsOutputResultsAndFailures) {
    EXPECT_THAT(changes("target.hp = 1; SetGlobal(\"g\", 1); Print(\"a\"); 1",
                        "target.hp = 2; SetGlobal(\"g\", 1.0); Print(\"b\"); 2"),
                ElementsAre(testing::EndsWith(".hp 1 → 2"), "SetGlobal 1 → 1.0", R"(Print "a" → "b")", "Result 1 → 2"));
    EXPECT_THAT(changes("1", "At(List(), 0)"),
                ElementsAre(testing::AllOf(HasSubstr("=> 1 → The failure"), HasSubstr("[range]"))));
    const std::string same(300, 'x');
    EXPECT_THAT(changes("Print(\"" + same + "1\")", "Print(\"" + same + "2\")"),
                ElementsAre(testing::EndsWith("x2\"")));
}

TEST_F(Comparing, IgnoresHowTheScriptGotThere) {
    EXPECT_THAT(
        changes("EachSecond({ Damage(target, target.hp % 7) }); At(List(), 0)",
                "spare = NewAction(Print(1))\nEachSecond({ let n = target.hp; 伤害(target, n % 7) })\nAt(List(1), 5)"),
        IsEmpty());
    EXPECT_EQ(comparison.rows.size(), 5U);
    EXPECT_EQ(comparison.firstDifference(Language::English), "");
}

TEST_F(Comparing, GoesOnlyAsFarAsACutOrGappedRecording) {
    const std::string script = "Print(1); Print(2); Print(3); Print(4)";
    for (const bool withGap : {false, true}) {
        RecordedRun part = *record(script);
        const auto third = std::ranges::find(part.events, "3", &RecordedEvent::text);
        if (withGap) {
            *third = {.kind = RecordedEvent::Kind::Gap, .time = third->time};
        } else {
            part.events.erase(third, part.events.end());
            part.cut = true;
        }
        const auto run = std::make_shared<const RecordedRun>(part);
        EXPECT_THAT(changes(run, "Print(1); Print(2); Print(7); 8"), IsEmpty());
        EXPECT_TRUE(comparison.partial);
        EXPECT_EQ(changes(run, "Print(0); Print(1); Print(2); Print(3)").at(0), R"(Print("0") is new)");
        EXPECT_THAT(changes(run, "Print(1); Print(5); Print(3)"), ElementsAre(R"(Print "2" → "5")"));
        EXPECT_THAT(changes(run, "Print(1)"), testing::Contains(R"(Print("2") is gone)"));
    }
}

TEST_F(Comparing, AScriptThatStillWaitedIsComparedUpToTheEnd) {
    EXPECT_THAT(changes("Print(1); Wait(99)", "Print(1); Wait(99)"), IsEmpty());
    EXPECT_THAT(changes("Print(1); Wait(99)", "Print(1); Print(2); Wait(99)"), ElementsAre(R"(Print("2") is new)"));
    EXPECT_THAT(changes("Print(1)", "Print(1); WaitUntil(false)"), testing::Not(IsEmpty()));
}

TEST_F(Comparing, AGeneratedScriptNeverDiffersFromItselfWhereverItsFileIsCut) {
    Random random(4);
    std::size_t rows = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        const std::string script = ScriptMaker(seed).script();
        const RecordedRunPtr whole = record(script);
        const std::string file = writeRecording({&whole, 1});
        for (int cuts = 0; cuts < 8; ++cuts) {
            const std::string text = file.substr(0, cuts == 0 ? file.size() : random.below(file.size()));
            for (const RecordedRunPtr& run : readRecording(makeSource("a.run.jsonl", text)).runs) {
                ASSERT_THAT(changes(run, script), IsEmpty()) << text;
                rows += comparison.rows.size();
            }
        }
    }
    EXPECT_GT(rows, 2'000U);
}

std::size_t longestCommon(const Keys& left, const Keys& right) {
    std::vector<std::size_t> best(right.size() + 1);
    for (const std::uint64_t key : left) {
        const std::vector<std::size_t> above = best;
        for (std::size_t at = 0; at < right.size(); ++at) {
            best[at + 1] = key == right[at] ? above[at] + 1 : std::max(above[at + 1], best[at]);
        }
    }
    return best.back();
}

std::size_t checkedMatches(const Keys& left, const Keys& right) {
    const std::vector<Match> matches = align(left, right);
    for (Match next; const Match& match : matches) {
        EXPECT_TRUE(match.left >= next.left && match.right >= next.right &&
                    left.at(match.left) == right.at(match.right));
        next = {match.left + 1, match.right + 1};
    }
    return matches.size();
}

Keys randomKeys(Random& random, std::size_t count, std::uint64_t kinds) {
    Keys keys(count);
    std::ranges::generate(keys, [&] { return random.below(kinds); });
    return keys;
}

TEST(Alignment, FindsTheLongestMatch) {
    Random random(1);
    for (int round = 0; round < 1000; ++round) {
        const Keys left = randomKeys(random, random.below(40), 1 + random.below(8));
        const Keys right = randomKeys(random, random.below(40), 1 + random.below(8));
        ASSERT_EQ(checkedMatches(left, right), longestCommon(left, right));
    }
}

TEST(Alignment, KeepsItsPlaceThroughThousandsOfChanges) {
    Random random(2);
    const Keys left = randomKeys(random, 100'000, 50);
    Keys right(5'000, 99);
    std::ranges::copy_if(left, std::back_inserter(right), [&](std::uint64_t /*key*/) { return random.below(10) != 0; });
    EXPECT_GT(checkedMatches(left, right), (right.size() - 5'000) * 99 / 100);
    EXPECT_GT(checkedMatches(randomKeys(random, 20'000, 4), randomKeys(random, 20'000, 4)), 12'000U);
}

} // namespace
} // namespace cantrip
