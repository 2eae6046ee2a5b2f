#include "core/debug/catalogue_changes.h"
#include "core/debug/recorded_tests.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

using enum TestResult::Outcome;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view catalogue = R"({"format": 1,
    "types": [{"name": "Element", "values": ["Fire", "Ice"]}],
    "domains": [{"name": "Skill", "parameters": [{"name": "level", "type": "int"}]}],
    "methods": [{"name": "Damage", "help": "Hurts.", "parameters": [{"name": "amount", "type": "int"}]},
                {"name": "Burn", "aliases": ["燃烧"], "parameters": [{"name": "with", "type": "Element"}]},
                {"name": "Luck", "parameters": [], "returns": {"type": "int"}}]})";

std::string replaced(std::string_view text, std::string_view old, std::string_view now) {
    return std::string(text).replace(text.find(old), old.size(), now);
}

class Kept : public testing::Test {
protected:
    Kept() {
        folder.write("cantrip.json",
                     R"({"format": 1, "catalogues": ["catalogue.json"], "modules": [{"file": "m.pseudo"}]})");
        folder.write("catalogue.json", catalogue);
        folder.write("m.pseudo", "function Scaled(n: int): int { return n * 10 }");
    }

    ProjectPtr project() const { return *Project::open(folder.path()); }

    RecordedRunPtr record(const std::string& text, const std::string& document = "skills/火球.pseudo") const {
        folder.write(document, text);
        const ProjectPtr now = project();
        return rehearse({.library = now->library(),
                         .script = now->find({document, {}})->source,
                         .commonParameters = {{"level", 3}},
                         .recordCapacity = 1000})
            .recorded;
    }

    void keep(const std::string& text) const {
        const RecordedRunPtr run = record(text);
        ASSERT_TRUE(keepAsTest(*project(), run));
    }

    std::vector<TestResult> results() const { return runTests(*project()).value().results; }
    std::vector<TestResult::Outcome> outcomes() const {
        std::vector<TestResult::Outcome> all;
        std::ranges::transform(results(), std::back_inserter(all), &TestResult::outcome);
        return all;
    }

    std::string refusalOf(const TestResult& result) const {
        const std::string before = folder.read(result.file.document);
        const Result<> accepted = acceptDifference(*project(), result);
        EXPECT_EQ(folder.read(result.file.document), before);
        return accepted ? "accepted" : accepted.refusal().text(Language::English);
    }

    ScratchFolder folder;
};

TEST_F(Kept, RunsAreFoundAndNeverReplaceEachOther) {
    const RecordedRunPtr run = record("Damage(1)");
    folder.write("logs/fight.run.jsonl", "");
    ASSERT_TRUE(keepAsTest(*project(), run) && keepAsTest(*project(), run) && saveRecentRun(*project(), run));
    std::vector<std::pair<std::string, RecordingFile::Kind>> found;
    for (const RecordingFile& file : findRecordings(*project())) {
        found.emplace_back(file.document, file.kind);
    }
    using enum RecordingFile::Kind;
    EXPECT_THAT(found, ElementsAre(std::pair(".cantrip/runs/000001-火球.run.jsonl", Recent),
                                   std::pair("logs/fight.run.jsonl", Other), std::pair("tests/火球-2.run.jsonl", Test),
                                   std::pair("tests/火球.run.jsonl", Test)));
    std::filesystem::remove(folder / "skills/火球.pseudo");
    EXPECT_FALSE(keepAsTest(*project(), run));
    EXPECT_THAT(outcomes(), ElementsAre(ScriptMissing, ScriptMissing));
}

TEST_F(Kept, OnlyTheNewestRecentRunsStay) {
    const RecordedRunPtr run = record("Damage(1)");
    const ProjectPtr now = project();
    for (std::size_t count = 0; count < mostRecentRuns + 2; ++count) {
        ASSERT_TRUE(saveRecentRun(*now, run));
    }
    const std::vector<RecordingFile> files = findRecordings(*now);
    ASSERT_EQ(files.size(), mostRecentRuns);
    EXPECT_THAT(files.back().document, HasSubstr("000003-"));
    EXPECT_EQ(loadRecording(files.front().path, "newest")->runs.size(), 1U);
}

TEST_F(Kept, TheOriginalOfARecentReplayOutstaysIt) {
    const RecordedRunPtr run = record("Damage(1)");
    const ProjectPtr now = project();
    ASSERT_TRUE(saveRecentRun(*now, run) && saveRecentRun(*now, run));
    for (std::size_t count = 0; count < mostRecentRuns + 2; ++count) {
        ASSERT_TRUE(saveRecentReplay(*now, run));
    }
    const std::vector<RecordingFile> files = findRecordings(*now);
    ASSERT_EQ(files.size(), mostRecentRuns + 1);
    EXPECT_TRUE(isRecentReplay(files.front(), *run));
    EXPECT_FALSE(isRecentReplay(files.back(), *run));
    EXPECT_THAT(files.back().document, HasSubstr("000002-"));
    ASSERT_TRUE(saveRecentRun(*now, run));
    EXPECT_EQ(findRecordings(*now).size(), mostRecentRuns);
}

TEST_F(Kept, AChangedModuleFailsATestUntilItIsAccepted) {
    EXPECT_THAT(outcomes(), IsEmpty());
    keep("Wait(1); Damage(Scaled(level)); RandomRange(0, 1000000)");
    EXPECT_THAT(outcomes(), ElementsAre(Passed));
    folder.write("m.pseudo", "function Scaled(n: int): int { return n * 15 }");
    const TestResult result = results().at(0);
    EXPECT_EQ(result.summary(Language::English), "The first difference is at 1 s: Damage 30 → 45");
    ASSERT_TRUE(acceptDifference(*project(), result));
    EXPECT_THAT(outcomes(), ElementsAre(Passed));
    EXPECT_THAT(refusalOf(result), HasSubstr("has changed since"));
}

TEST_F(Kept, AcceptingRefusesWhatCannotRunOrWasNotSeen) {
    keep("Damage(1)");
    folder.write("skills/火球.pseudo", "Damage(2)");
    const TestResult seen = results().at(0);
    folder.write("skills/火球.pseudo", "Damage(3)");
    EXPECT_THAT(refusalOf(seen), HasSubstr("has changed since"));
    folder.write("skills/火球.pseudo", "Damage(");
    EXPECT_THAT(outcomes(), ElementsAre(HasErrors));
    EXPECT_THAT(refusalOf(results().at(0)), HasSubstr("has errors"));
    folder.write("skills/火球.pseudo", "Damage(Luck())");
    EXPECT_THAT(outcomes(), ElementsAre(NeedsAnswer));
    EXPECT_THAT(refusalOf(results().at(0)), HasSubstr("nothing gives"));
}

TEST_F(Kept, AcceptingOneRunOfAFileLeavesTheOthersAsTheyWere) {
    const RecordedRunPtr first = record("Damage(level)");
    RecordedRun second = *first;
    second.commons[0] = 4;
    second.calls[0].arguments[0] = 4;
    const std::vector runs{first, std::make_shared<const RecordedRun>(second)};
    folder.write("tests/both.run.jsonl", writeRecording(runs));
    folder.write("skills/火球.pseudo", "Damage(level + 1)");
    const TestResult result = results().at(1);
    EXPECT_EQ(result.name(), "tests/both.run.jsonl #2");
    ASSERT_TRUE(acceptDifference(*project(), result));
    ASSERT_THAT(outcomes(), ElementsAre(Differs, Passed));
    EXPECT_THAT(results()[0].summary(Language::English), HasSubstr("Damage 3 → 4"));
}

TEST_F(Kept, ABadFileFailsAloneAndTestingCanBeStopped) {
    keep("Damage(1)");
    folder.write("tests/a.run.jsonl", "");
    folder.write("tests/deep/b.run.jsonl", "{\"hello\": 1}\n");
    EXPECT_THAT(outcomes(), ElementsAre(Unreadable, Unreadable, Passed));
    EXPECT_THAT(refusalOf(results().at(1)), HasSubstr("cannot be read"));
    std::atomic<bool> stop = false;
    std::vector<std::size_t> seen;
    const auto progress = [&](std::size_t done, std::size_t total) {
        seen.insert(seen.end(), {done, total});
        stop = done == 2;
    };
    EXPECT_FALSE(runTests(*project(), {.progress = progress, .stop = &stop}));
    EXPECT_THAT(seen, ElementsAre(1, 3, 2, 3));
}

TEST_F(Kept, CallsThatNoTestReachesAreListed) {
    folder.write("m.pseudo", "function Scaled(n: int): int { return Abs(n) }\nfunction Spare() { Time() }\nstandin "
                             "Luck() { return Floor(1) }");
    folder.write("idle.pseudo", "Damage(Luck)");
    keep("If(level > 5, NewAction(Burn(Fire)), Damage(Scaled(GetVar(\"level\"))))");
    const ProjectPtr now = project();
    const Coverage coverage = runTests(*now, {.withCoverage = true}).value().coverage;
    const auto unreached = [&](const std::string& document) {
        const CheckedSource checked = now->check(*now->find({document, {}}));
        const std::vector<Range> ranges = coverage.unreachedCalls(checked).value();
        std::vector<std::string> names;
        for (const Range range : ranges) {
            names.emplace_back(checked.source->text(range));
        }
        return names;
    };
    EXPECT_THAT(unreached("skills/火球.pseudo"), ElementsAre("Burn"));
    EXPECT_THAT(unreached("m.pseudo"), ElementsAre("Time"));
    EXPECT_THAT(unreached("idle.pseudo"), ElementsAre("Damage", "Luck"));
    EXPECT_FALSE(coverage.unreachedCalls(checkScript(makeSource("skills/火球.pseudo", "Time()"), *now->library())));
}

TEST_F(Kept, AnotherCatalogueIsReportedOnlyWhereTheRunUsedIt) {
    const RecordedRunPtr run = record("Damage(level); Damage(1); 燃烧(Ice)");
    const auto changes = [&](std::string_view old, std::string_view now) {
        folder.write("catalogue.json", replaced(catalogue, old, now));
        std::vector<std::string> texts;
        for (const Diagnostic& change : catalogueChanges(*run, project()->library()->catalogue())) {
            texts.push_back(change.text(Language::English));
        }
        return texts;
    };
    EXPECT_THAT(changes("Hurts.", "Harms."), IsEmpty());
    EXPECT_THAT(changes("Luck", "Fate"), IsEmpty());
    EXPECT_THAT(changes(R"("Fire", "Ice")", R"("Ice", "Wind")"), IsEmpty());
    EXPECT_THAT(
        changes(R"(amount", "type": "int)", R"(amount", "type": "float)"),
        ElementsAre("This run was recorded with another catalogue: Damage(amount: int) is now Damage(amount: float)."));
    EXPECT_THAT(changes("燃烧", "点燃"), ElementsAre(HasSubstr("has no 燃烧")));
    EXPECT_THAT(changes("Ice", "Frost"), ElementsAre(HasSubstr("has no Element.Ice")));
    EXPECT_THAT(changes("level", "rank"), ElementsAre(HasSubstr("Skill(level: int) is now Skill(rank: int)")));
}

} // namespace
} // namespace cantrip
