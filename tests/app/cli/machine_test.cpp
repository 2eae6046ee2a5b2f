// Checks and runs state machines with the real program.
#include "tests/support/shell.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

using testing::FieldsAre;
using testing::HasSubstr;
using testing::StartsWith;

class CliMachines : public testing::Test {
public:
    CliMachines() {
        folder.write("cantrip.json", R"({"format": 1, "catalogues": ["catalogue.json"]})");
        folder.write(
            "catalogue.json",
            R"({"format": 1, "domains": [{"name": "Actor", "parameters": [{"name": "level", "type": "int"}]}]})");
        folder.write("ai/guard.fsm.json", R"~({"format": 1, "start": "Patrol", "onStop": "Print(\"gone \", Time())",
            "variables": [{"name": "speed", "type": "float", "value": 1}],
            "states": [{"name": "Patrol", "update": "Print(level / speed)", "transitions": [{"to": "Fight", "on": "Alarm"}]},
                       {"name": "Fight", "machine": "../combat.fsm.json"}]})~");
        writeCombat("Print(RandomRange(0, 1000000))");
    }

    void writeCombat(const std::string& enter) const {
        folder.write("combat.fsm.json",
                     R"({"format": 1, "start": "Aim", "states": [{"name": "Aim", "enter": ")" + enter + R"("}]})");
    }

    ShellOutcome shell(const std::string& command) const {
        return runShell(folder, std::filesystem::read_symlink("/proc/self/exe").parent_path() / "../bin", command);
    }

    ShellOutcome run(const std::string& options) const {
        return shell("cantrip run ai/guard.fsm.json --dt 1 --common level=6 " + options);
    }

    ScratchFolder folder;
};

TEST_F(CliMachines, CheckNamesTheScriptWithinTheMachine) {
    EXPECT_EQ(shell("cantrip check"), ShellOutcome());
    writeCombat("Print(1); Nope()");
    const ShellOutcome outcome = shell("cantrip check");
    EXPECT_THAT(outcome, FieldsAre(1, "", StartsWith("combat.fsm.json[Aim.enter]:1:11: error: ")));
    EXPECT_EQ(shell("cantrip check ai/guard.fsm.json"), outcome);
    EXPECT_EQ(run("--set 1:speed=2"), outcome);
    EXPECT_THAT(
        shell("cantrip check --format json").out,
        HasSubstr(R"({"file": "combat.fsm.json", "sheet": null, "cell": "Aim.enter", "line": 1, "column": 11,)"));
}

TEST_F(CliMachines, ARunIsTracedRecordedReplayedAndTested) {
    const ShellOutcome first = run("--send 1:Sneeze --send 2:Alarm --set 1:speed=2 --trace --record tests/a.run.jsonl");
    EXPECT_EQ(first.status, 0);
    EXPECT_THAT(first.err, testing::AllOf(HasSubstr("Sneeze  [nothing took it]"), HasSubstr("Patrol → Fight")));
    EXPECT_EQ(shell("cantrip replay tests/a.run.jsonl"), (ShellOutcome{0, first.out, ""}));
    EXPECT_EQ(shell("cantrip test"), ShellOutcome());
    writeCombat("Print(0)");
    EXPECT_THAT(shell("cantrip test"), FieldsAre(1, "", HasSubstr("The first difference is at 2 s: Print")));
    EXPECT_THAT(shell("cantrip replay tests/a.run.jsonl --script ai/guard.fsm.json"),
                FieldsAre(1, "6\n3\n0\ngone 3\n", HasSubstr("The first difference")));
    folder.write("other.pseudo", "1");
    EXPECT_THAT(shell("cantrip replay tests/a.run.jsonl --script other.pseudo"),
                FieldsAre(2, "", HasSubstr("holds only runs of state machines")));
}

TEST_F(CliMachines, RunTakesInputsInAnyOrder) {
    writeCombat("Print(CurrentState())");
    EXPECT_EQ(run("--send 3:Alarm --set 2:speed=3 --set 1:speed=2"), (ShellOutcome{0, "6\n3\n2\nAim\ngone 4\n", ""}));
    EXPECT_EQ(run("--ticks 1 --send 2:Alarm"), (ShellOutcome{0, "6\n6\ngone 1\n", ""}));
}

TEST_F(CliMachines, RunIsSeeded) {
    EXPECT_EQ(run("--send 1:Alarm --seed 1"), run("--send 1:Alarm --seed 1"));
    EXPECT_NE(run("--send 1:Alarm --seed 1"), run("--send 1:Alarm --seed 2"));
}

TEST_F(CliMachines, AFailureThatTheMachineSurvivesMakesTheStatusOne) {
    EXPECT_THAT(run("--ticks 2 --set 1:speed=0 --set 2:speed=2"),
                FieldsAre(1, "6\n3\ngone 2\n", StartsWith("ai/guard.fsm.json[Patrol.update]:1:13: failure: ")));
}

TEST_F(CliMachines, AWarningIsShownOnceAndStopsNothing) {
    folder.write("a.fsm.json", R"({"format": 1, "start": "A", "states": [{"name": "A"}, {"name": "B"}]})");
    const ShellOutcome outcome = shell("cantrip run a.fsm.json");
    EXPECT_THAT(outcome, FieldsAre(0, "", StartsWith("a.fsm.json:1:64: warning: ")));
    EXPECT_EQ(shell("cantrip check a.fsm.json"), outcome);
}

TEST_F(CliMachines, WrongUsageRunsNothing) {
    const auto refuses = [](const std::string& words) { return FieldsAre(2, "", HasSubstr(words)); };
    for (const std::string input : {"speed=2", "0:speed=2", "-1:speed=2", "1:speed", "1:=2"}) {
        EXPECT_THAT(run("--set=" + input), refuses("TICK:NAME=JSON")) << input;
    }
    EXPECT_THAT(run("--set 1:sped=2"), refuses("Did you mean speed?"));
    EXPECT_THAT(run("--set 1:speed=true"), refuses("float"));
    EXPECT_THAT(run("--send Alarm"), refuses("TICK:EVENT"));
    EXPECT_THAT(run("--send '1:Alarm(loud)'"), refuses("TICK:EVENT"));
    EXPECT_THAT(run("--send '1:Alarm(2, \"loud\")' --trace").err, HasSubstr(R"(Fight(2, "loud"))"));
    EXPECT_THAT(run("--send 1:"), refuses("TICK:EVENT"));
    EXPECT_THAT(shell("cantrip run -e 1 --send 1:Alarm"), refuses("--send works for machines only"));
}

} // namespace
} // namespace cantrip
