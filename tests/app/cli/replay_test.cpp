// Records, replays and tests with the real program, as a shell would.
#include "tests/support/shell.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

using testing::AllOf;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::StartsWith;

class CliReplay : public testing::Test {
public:
    CliReplay() {
        folder.write("game/cantrip.json", R"({"format": 1, "catalogues": ["catalogue.json"]})");
        writeCatalogue("int");
        folder.write("game/fire.pseudo", fire("30"));
        recorded = shell("cantrip run game/fire.pseudo --seed 5 --dt 0.5 --record game/tests/fire.run.jsonl");
    }

    static std::string fire(const std::string& amount) {
        return "Print(RandomRange(0, 1000000)); Wait(1); Damage(" + amount + "); Power()";
    }

    void writeCatalogue(const std::string& amountType) const {
        folder.write("game/catalogue.json", R"({"format": 1, "methods": [
            {"name": "Power", "parameters": [], "returns": {"type": "int", "example": 7}},
            {"name": "Damage", "parameters": [{"name": "amount", "type": ")" +
                                                amountType + R"("}]}]})");
    }

    ShellOutcome shell(const std::string& command) const {
        return runShell(folder, std::filesystem::read_symlink("/proc/self/exe").parent_path() / "../bin", command);
    }

    ScratchFolder folder;
    ShellOutcome recorded;
};

TEST_F(CliReplay, PrintsWhatRunPrintedWithNoProject) {
    ASSERT_THAT(recorded, FieldsAre(0, testing::EndsWith("\n=> 7\n"), ""));
    EXPECT_EQ(shell("mv game/tests/fire.run.jsonl . && rm -r game && cantrip replay fire.run.jsonl"), recorded);
    folder.write("copy.pseudo", fire("10 * 3"));
    EXPECT_EQ(shell("cantrip replay fire.run.jsonl --script copy.pseudo"), recorded);
}

TEST_F(CliReplay, TheTraceGoesToStderr) {
    EXPECT_EQ(shell("cd game && cantrip run --trace --dt 1 -e 'Wait(2); Damage(Power()); 1'"),
              (ShellOutcome{0, "=> 1\n",
                            "       0  Wait(2)  [until 2]\n"
                            "       2  Damage(7)  [skipped]\n"
                            "       2    Power() => 7  [example]\n"}));
    EXPECT_THAT(shell("cantrip replay game/tests/fire.run.jsonl --trace"),
                FieldsAre(0, recorded.out, HasSubstr("  [recorded]\n       0  Wait(1)")));
}

TEST_F(CliReplay, AnEditedScriptGivesTheFirstDifference) {
    const std::string replay = "cd game && cantrip replay tests/fire.run.jsonl --script fire.pseudo";
    folder.write("game/fire.pseudo", fire("45"));
    EXPECT_EQ(shell(replay), (ShellOutcome{1, recorded.out,
                                           "tests/fire.run.jsonl: The first difference is at 1 s: Damage 30 → 45\n"}));
    EXPECT_THAT(shell(replay + " --language zh").err, HasSubstr("第一处差异"));
    EXPECT_EQ(shell("cantrip replay game/tests/fire.run.jsonl"), recorded);
    folder.write("game/fire.pseudo", "Nope()");
    EXPECT_THAT(shell(replay), FieldsAre(1, "", StartsWith("fire.pseudo:1:1: error: ")));
}

TEST_F(CliReplay, FailedAndCancelledRunsReplayAsTheyRan) {
    for (const std::string run : {"-e 'Print(1); At(List(), 0)'", "--ticks 3 -e 'Finally(Wait(9), Print(Time()))'"}) {
        const ShellOutcome ran = shell("cantrip run --record a.run.jsonl " + run);
        EXPECT_NE(ran.out, "");
        EXPECT_EQ(shell("cantrip replay a.run.jsonl"), ran);
    }
}

TEST_F(CliReplay, TestReplaysAgainstTodaysScripts) {
    EXPECT_EQ(shell("cantrip test game"), ShellOutcome());
    folder.write("game/fire.pseudo", fire("45"));
    const ShellOutcome differs{1, "", "tests/fire.run.jsonl: The first difference is at 1 s: Damage 30 → 45\n"};
    for (const char* command : {"cantrip test game", "cantrip test game/cantrip.json", "cd game/tests && cantrip test",
                                "cantrip test game/tests/", "cantrip test game/tests/fire.run.jsonl"}) {
        EXPECT_EQ(shell(command), differs) << command;
    }
    writeCatalogue("bool");
    EXPECT_THAT(shell("cantrip test game"),
                FieldsAre(1, "", AllOf(HasSubstr("is now Damage(amount: bool)"), HasSubstr("[type]"))));
    EXPECT_THAT(shell("rm game/fire.pseudo && cantrip test game"), FieldsAre(1, "", HasSubstr("is not a script")));
    EXPECT_THAT(shell("rm -r game/tests && cantrip test game"), FieldsAre(0, "", HasSubstr("no recordings in tests")));
}

TEST_F(CliReplay, TestReplaysATextFromTheCommandLineAgainstTodaysModules) {
    folder.write("game/cantrip.json",
                 R"({"format": 1, "catalogues": ["catalogue.json"], "modules": [{"file": "m.pseudo"}]})");
    folder.write("game/m.pseudo", "function Scaled(n) { return n * 10 }");
    ASSERT_EQ(shell("cd game && cantrip run -e 'Damage(Scaled(3))' --record tests/x.run.jsonl").status, 0);
    EXPECT_EQ(shell("cantrip test game"), ShellOutcome());
    folder.write("game/m.pseudo", "function Scaled(n) { return n * 15 }");
    EXPECT_EQ(shell("cantrip test game"),
              (ShellOutcome{1, "", "tests/x.run.jsonl: The first difference is at 0 s: Damage 30 → 45\n"}));
}

TEST_F(CliReplay, TestReportsAProblemThatRunsShareOnce) {
    folder.write("game/tests/again.run.jsonl", folder.read("game/tests/fire.run.jsonl"));
    folder.write("game/fire.pseudo", "Chill()");
    EXPECT_EQ(shell("cantrip test game 2>&1 | grep -c ': error'").out, "1\n");
}

TEST_F(CliReplay, ACutRecordingReplaysUpToTheCutAndSaysSo) {
    const std::string whole = folder.read("game/tests/fire.run.jsonl");
    folder.write("game/tests/fire.run.jsonl", whole.substr(0, whole.rfind("Damage")));
    const std::string firstLine = recorded.out.substr(0, recorded.out.find('\n') + 1);
    EXPECT_THAT(shell("cantrip replay game/tests/fire.run.jsonl"),
                FieldsAre(0, StartsWith(firstLine), HasSubstr("warning")));
    EXPECT_THAT(shell("cantrip test game"), FieldsAre(0, "", HasSubstr("warning")));
}

TEST_F(CliReplay, WhatIsNoRecordingIsAnError) {
    for (const char* text : {"", "hello\n", "{\"name\": \"log\"}\n"}) {
        folder.write("game/tests/bad.run.jsonl", text);
        EXPECT_THAT(shell("cantrip replay game/tests/bad.run.jsonl"), FieldsAre(1, "", HasSubstr("error: "))) << text;
        EXPECT_THAT(shell("cantrip test game"), FieldsAre(1, "", StartsWith("tests/bad.run.jsonl:1:"))) << text;
    }
}

TEST_F(CliReplay, WrongUsageIsStatusTwoAndHarmsNoFile) {
    for (const auto& [arguments, words] : std::initializer_list<std::pair<std::string, std::string>>{
             {"replay", "RECORDING"},
             {"replay lost.run.jsonl", "is not there"},
             {"replay game", "is a folder"},
             {"replay game/tests/fire.run.jsonl --script lost.pseudo", "is not there"},
             {"test nowhere", "is not there"},
             {"test", "no cantrip.json"},
             {"run -e '' --record game/fire.pseudo", "ends in .jsonl"},
             {"run -e '' --record game/fire.pseudo/a.run.jsonl", "cannot be made"}}) {
        EXPECT_THAT(shell("cantrip " + arguments), FieldsAre(2, "", HasSubstr(words))) << arguments;
    }
    EXPECT_EQ(folder.read("game/fire.pseudo"), fire("30"));
    EXPECT_EQ(shell("cantrip run -e 'Nope()' --record game/tests/fire.run.jsonl").status, 1);
    EXPECT_EQ(shell("cantrip replay game/tests/fire.run.jsonl"), recorded);
}

} // namespace
} // namespace cantrip
