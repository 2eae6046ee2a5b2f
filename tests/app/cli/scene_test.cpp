// Runs and replays scenes with the real program.
#include "tests/support/shell.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

using testing::AllOf;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::Not;

class CliScenes : public testing::Test {
public:
    CliScenes() {
        folder.write("rooms/a.scene.json", R"({"format": 1, "objects": [{"name": "one", "script": "s.object"},
                                                                        {"name": "two", "script": "s.object"}]})");
        folder.write("rooms/s.object", "Once: while (y < 2) { Move{up 1}; Print(Name, \" \", y, \" \", Time) }");
    }

    ShellOutcome shell(const std::string& command) const {
        return runShell(folder, std::filesystem::read_symlink("/proc/self/exe").parent_path() / "../bin", command);
    }

    ScratchFolder folder;
    const std::string whole = "one 1 1\ntwo 1 1\none 2 2\ntwo 2 2\n";
};

TEST_F(CliScenes, RunEndsAtRestOrAfterTheTicksWithOrWithoutAProject) {
    EXPECT_THAT(shell("cantrip run rooms/a.scene.json"), FieldsAre(0, whole, ""));
    folder.write("cantrip.json", R"({"format": 1})");
    folder.write("unused.object", "Nope()");
    EXPECT_THAT(shell("cantrip run rooms/a.scene.json --dt 0.5 --ticks 3"), FieldsAre(0, "one 1 1\ntwo 1 1\n", ""));
}

TEST_F(CliScenes, AnObjectScriptRunsOnAnObjectOfItsName) {
    EXPECT_THAT(shell("cantrip run rooms/s.object"), FieldsAre(0, "s 1 1\ns 2 2\n", ""));
}

TEST_F(CliScenes, TheSeedDecidesTheRandomNumbers) {
    folder.write("r.object", "Print(RandomRange(0, 1000000))");
    EXPECT_EQ(shell("cantrip run r.object --seed 1"), shell("cantrip run r.object --seed 1"));
    EXPECT_NE(shell("cantrip run r.object --seed 1"), shell("cantrip run r.object --seed 2"));
}

TEST_F(CliScenes, AReplayPrintsInTheSameOrder) {
    EXPECT_THAT(shell("cantrip run rooms/a.scene.json --record a.run.jsonl"), FieldsAre(0, whole, ""));
    EXPECT_THAT(shell("cantrip replay a.run.jsonl"), FieldsAre(0, whole, ""));
    folder.write("rooms/s.object", "Once: Move{up 3}");
    EXPECT_THAT(shell("cantrip replay a.run.jsonl --script rooms/s.object"),
                FieldsAre(1, "", HasSubstr("first difference")));
}

TEST_F(CliScenes, ARecordingWithWrittenTextIsATest) {
    folder.write("cantrip.json", R"({"format": 1})");
    folder.write("tests/.keep", "");
    folder.write("rooms/s.object", R"(Once: Write """Move{up, 缓动}""" to this)");
    EXPECT_THAT(shell("cantrip run rooms/a.scene.json --record tests/a.run.jsonl"), FieldsAre(0, "", ""));
    EXPECT_THAT(shell("cantrip test"), FieldsAre(0, testing::_, testing::Not(HasSubstr("warning"))));
}

TEST_F(CliScenes, AScriptInAnotherEncodingIsNotCalledMissing) {
    folder.write("rooms/s.object", "Print(\"\xC3\xC5\")");
    EXPECT_THAT(shell("cantrip run rooms/a.scene.json"),
                FieldsAre(1, "", AllOf(HasSubstr("[encoding]"), testing::Not(HasSubstr("no such file")))));
}

TEST_F(CliScenes, ATraceGoesToStandardError) {
    EXPECT_THAT(shell("cantrip run rooms/a.scene.json --trace"),
                FieldsAre(0, whole, AllOf(HasSubstr("s.object\n"), HasSubstr("Move"))));
}

TEST_F(CliScenes, FailuresAndMistakesSetTheStatus) {
    folder.write("rooms/s.object", "Loop: Assert(Name == \"one\")");
    EXPECT_THAT(
        shell("cantrip run rooms/a.scene.json --ticks 5"),
        FieldsAre(1, "", AllOf(HasSubstr("s.object:1:"), HasSubstr("in the object two"), Not(HasSubstr("[budget]")))));
    EXPECT_THAT(shell("cantrip run rooms/a.scene.json"), FieldsAre(1, "", HasSubstr("[budget]")));
    EXPECT_THAT(shell("cantrip run rooms/a.scene.json --common a=1"), FieldsAre(2, "", HasSubstr("--common")));
    EXPECT_THAT(shell("cantrip run rooms/none.scene.json"), FieldsAre(2, "", HasSubstr("none.scene.json")));
    folder.write("rooms/s.object", "Nope()");
    EXPECT_THAT(shell("cantrip run rooms/a.scene.json"), FieldsAre(1, "", HasSubstr("[unknown-method]")));
    folder.write("rooms/a.scene.json", R"({"format": 2})");
    EXPECT_THAT(shell("cantrip run rooms/a.scene.json"), FieldsAre(1, "", HasSubstr("[format]")));
}

} // namespace
} // namespace cantrip
