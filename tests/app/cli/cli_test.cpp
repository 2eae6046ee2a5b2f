// Runs the real program, as a shell would.
#include "core/json/json.h"
#include "tests/support/shell.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::StartsWith;

auto exitsSaying(int status, const std::string& words) {
    return testing::FieldsAre(status, "", HasSubstr(words));
}

class Cli : public testing::Test {
public:
    Cli() {
        folder.write("game/cantrip.json", R"({"format": 1, "catalogues": ["catalogue.json"],
            "modules": [{"file": "math.pseudo"}]})");
        folder.write("game/catalogue.json", R"({"format": 1,
            "types": [{"name": "Unit", "fields": [{"name": "hp", "type": "int"}]}],
            "domains": [{"name": "Skill", "parameters": [{"name": "target", "type": "Unit"}]},
                        {"name": "Quest", "parameters": [{"name": "stage", "type": "int"}]}],
            "methods": [{"name": "创建火球", "parameters": [], "returns": {"type": "int", "example": 7}},
                        {"name": "Old", "parameters": [], "deprecated": "Use 创建火球"}]})");
        folder.write("game/math.pseudo", "function Twice(n) { return n * 2 }");
    }

    ShellOutcome shell(const std::string& command) const {
        const fs::path programs = fs::read_symlink("/proc/self/exe").parent_path() / "../bin";
        return runShell(folder, programs, command);
    }

    ScratchFolder folder;
};

TEST_F(Cli, NewMakesAProjectThatChecksAndRuns) {
    EXPECT_THAT(shell("cantrip new '我的 游戏'"), exitsSaying(0, "Made the project 我的 游戏"));
    EXPECT_EQ(shell("cantrip check '我的 游戏'"), ShellOutcome());
    EXPECT_THAT(shell("cantrip run '我的 游戏/scripts/hello.pseudo'"),
                testing::FieldsAre(0, StartsWith("Spark 1\n"), ""));
    EXPECT_THAT(shell("cantrip new game"), exitsSaying(2, "already a project"));
}

TEST_F(Cli, CheckPointsAtTheMistakeRelativeToTheProject) {
    folder.write("game/skills/fire.pseudo", "// 火\r\nTwice(创建火求())");
    folder.write("game/quests/fine.pseudo", "Twice(1)");
    const ShellOutcome outcome = shell("cd game/quests && cantrip check");
    EXPECT_THAT(outcome, testing::FieldsAre(1, "", StartsWith("skills/fire.pseudo:2:7: error: ")));
    EXPECT_THAT(outcome.err, HasSubstr("[unknown-method]\n    Twice(创建火求())\n"));
    EXPECT_EQ(shell("cantrip check game/cantrip.json"), outcome);
    EXPECT_EQ(shell("cantrip check game/skills/fire.pseudo"), outcome);
    EXPECT_EQ(shell("cantrip check game/quests"), ShellOutcome());
}

TEST_F(Cli, RenameListsItsPlacesAndChangesAllOrNothing) {
    folder.write("game/a.pseudo", "Twice(创建火球())\r\n");
    folder.write("game/ai/b.fsm.json", R"({"format": 1, "onStart": "创建火球"})");
    const std::string places = "a.pseudo:1:7: 创建火球 -> Fireball\nai/b.fsm.json[onStart]:1:1: 创建火球 -> Fireball\n";
    EXPECT_THAT(shell("cantrip rename 创建火球 Fireball game --dry-run"),
                testing::FieldsAre(0, places, HasSubstr("no Fireball yet")));
    EXPECT_THAT(shell("cantrip rename 创建火球 if game"), exitsSaying(2, "cannot be a name"));
    EXPECT_THAT(shell("cantrip rename Twice Old game"), exitsSaying(1, "already a method"));
    EXPECT_THAT(shell("cantrip rename Twice Double game/a.pseudo"), exitsSaying(1, "outside a.pseudo"));
    EXPECT_THAT(shell("cantrip rename Nothing Double game"), exitsSaying(1, "not a method"));
    EXPECT_EQ(folder.read("game/a.pseudo"), "Twice(创建火球())\r\n");

    EXPECT_EQ(shell("cd game/ai && cantrip rename 创建火球 Fireball").out, places);
    EXPECT_EQ(shell("cantrip rename Fireball 创建火球 game/ai").status, 0);
    EXPECT_EQ(folder.read("game/a.pseudo"), "Twice(Fireball())\r\n");
    EXPECT_EQ(folder.read("game/ai/b.fsm.json"), R"({"format": 1, "onStart": "创建火球"})");
}

TEST_F(Cli, DocsWritesASiteOnlyOfAWholeCatalogue) {
    EXPECT_EQ(shell("cantrip docs game -o out/site"), ShellOutcome());
    const std::string site = folder.read("out/site/index.html");
    EXPECT_THAT(site, HasSubstr("Deprecated. Use 创建火球"));
    folder.write("game/catalogue.json", "{");
    EXPECT_THAT(shell("cantrip docs game -o out/site"), exitsSaying(1, "catalogue.json"));
    EXPECT_EQ(folder.read("out/site/index.html"), site);
}

TEST_F(Cli, CheckWritesJsonAndAllowsWarnings) {
    EXPECT_EQ(shell("cantrip check game --format json"), (ShellOutcome{0, "[]\n", ""}));
    folder.write("game/a.pseudo", "\n  Old()");
    const ShellOutcome outcome = shell("cantrip check --format json game");
    EXPECT_THAT(outcome, testing::FieldsAre(0,
                                            HasSubstr(R"({"file": "a.pseudo", "sheet": null, "cell": null, "line": 2, )"
                                                      R"("column": 3, "severity": "warning", "code": ")"),
                                            ""));
    Diagnostics problems;
    EXPECT_THAT(parseJson(makeSource("out", outcome.out), problems).value().items.at(0).find("message")->text,
                HasSubstr("Use 创建火球"));
}

TEST_F(Cli, RunPrintsOutputThenTheResult) {
    folder.write("game/a.pseudo", "Print(\"hi\"); Twice(创建火球())");
    EXPECT_EQ(shell("cantrip run game/a.pseudo"), (ShellOutcome{0, "hi\n=> 14\n", ""}));
    EXPECT_EQ(shell("cd game && cantrip run -e '-Twice(2)'").out, "=> -4\n");
    EXPECT_EQ(shell("cantrip run --catalogue game/catalogue.json -e 创建火球").out, "=> 7\n");
    EXPECT_EQ(shell("cantrip run -e '[NULL] == null'").out, "=> true\n");
    EXPECT_EQ(shell("cantrip run -e ''"), ShellOutcome());
}

TEST_F(Cli, RunReportsErrorsAndFailures) {
    EXPECT_THAT(shell("cantrip run -e 'Print(1); Nope()'"), exitsSaying(1, "-e:1:11: error: "));
    EXPECT_THAT(shell("cantrip run -e 'Print(1); n = 0; 1 / n'"),
                testing::FieldsAre(1, "1\n", StartsWith("-e:1:20: failure: ")));
}

TEST_F(Cli, RunKeepsVirtualTime) {
    EXPECT_EQ(shell("cantrip run --dt 1/4 -e 'Wait(0.3); Time()'").out, "=> 0.5\n");
    EXPECT_EQ(shell("cantrip run --dt 1 --ticks 2 -e 'while (true) { Print(Time()); Wait(1) }'"),
              (ShellOutcome{0, "0\n1\n2\n", ""}));
    EXPECT_THAT(shell("cantrip run -e 'Wait(601)'"), exitsSaying(1, "[budget]"));
    const std::string roll = "cantrip run -e 'RandomRange(0, 1000000000)' --seed ";
    EXPECT_EQ(shell(roll + "10"), shell(roll + "010"));
    EXPECT_NE(shell(roll + "10"), shell(roll + "11"));
}

TEST_F(Cli, CommonParametersFollowTheScriptsDomain) {
    const std::string run = "cd game && cantrip run -e target.hp --common ";
    EXPECT_EQ(shell(run + R"('target={"hp": 80}' --common stage=2)"), (ShellOutcome{0, "=> 80\n", ""}));
    EXPECT_THAT(shell(run + "traget=null"), exitsSaying(2, "Did you mean target?"));
    EXPECT_THAT(shell(run + R"('target={"hp": 0.5}')"), exitsSaying(2, "--common target: hp: 0.5 is not of type int"));
    EXPECT_THAT(shell(run + "target"), exitsSaying(2, "level=2"));
    EXPECT_THAT(shell(run + "stage=1"), exitsSaying(1, "[unset-variable]"));
}

TEST_F(Cli, WrongUsageIsStatusTwo) {
    for (const auto& [arguments, words] : std::initializer_list<std::pair<std::string, std::string>>{
             {"", "Give a command"},
             {"chek", "Did you mean check?"},
             {"new", "DIR"},
             {"check --format xml", "xml"},
             {"check game more", "more was not expected"},
             {"check nowhere", "nowhere is not there"},
             {"check game --catalogue lost.json", "lost.json is not there"},
             {"run", "either"},
             {"run a.pseudo -e 1", "either"},
             {"run game", "not a script"},
             {"run game/math.pseudo", "is a module"},
             {"run -e 1 --sede 1", "Did you mean --seed?"},
             {"run -e 1 --ticks -1", "whole number"},
             {"run -e 1 --dt 0", "--dt"},
             {"run -e 1 --dt nan", "--dt"},
             {"run -e 1 --dt 0,5", "--dt"},
             {"run -e 1 >/dev/full", "could not be written"}}) {
        EXPECT_THAT(shell("cantrip " + arguments), exitsSaying(2, words)) << arguments;
    }
}

TEST_F(Cli, ABadCatalogueEntrySpoilsOnlyItselfButABadFileStopsTheRun) {
    folder.write("extra.json", R"({"format": 1, "methods": [{"name": "a b"}]})");
    EXPECT_THAT(shell("cantrip run -e 1 --catalogue extra.json"),
                testing::FieldsAre(1, "=> 1\n", StartsWith("extra.json:1:36: error: ")));
    folder.write("extra.json", R"({"format": 2})");
    EXPECT_THAT(shell("cantrip run -e 1 --catalogue extra.json"), exitsSaying(1, "Update Cantrip"));
    folder.write("gbk.pseudo", "Print(\"\xBB\xF0\")");
    EXPECT_THAT(shell("cantrip run gbk.pseudo"), exitsSaying(1, "gbk.pseudo:1:8: error: "));
}

TEST_F(Cli, SpeaksChineseWhenAsked) {
    EXPECT_THAT(shell("cantrip check nowhere --language zh"), exitsSaying(2, "找不到"));
    EXPECT_THAT(shell("LC_ALL=zh_CN.UTF-8 cantrip check nowhere"), exitsSaying(2, "找不到"));
    EXPECT_THAT(shell("LC_ALL=zh_CN.UTF-8 cantrip --language=en check nowhere"), exitsSaying(2, "is not there"));
    EXPECT_THAT(shell("cantrip --language zh run --help"), testing::FieldsAre(0, HasSubstr("随机数种子"), ""));
    EXPECT_THAT(shell("cantrip --version"), testing::FieldsAre(0, StartsWith("cantrip "), ""));
}

TEST_F(Cli, CheckSaysWhenItListsOnlySomeProblemsOrHadNothingToCheck) {
    std::string noise;
    for (int line = 0; line < 500; ++line) {
        noise += "Nope()\n";
    }
    folder.write("game/noise.pseudo", noise);
    EXPECT_THAT(shell("cantrip check game"), exitsSaying(1, "noise.pseudo: and more may follow; only its first 200"));
    EXPECT_THAT(shell("mkdir empty && cd empty && cantrip check"), exitsSaying(0, "nothing to check"));
}

TEST_F(Cli, RunWarnsOnceBeforeItsOutput) {
    const std::string both = shell("cd game && cantrip run -e 'Print(6 * 7); Old()' 2>&1").out;
    EXPECT_THAT(both, testing::AllOf(StartsWith("-e:1:15: warning"), testing::EndsWith("\n42\n")));
}

TEST_F(Cli, FailuresSpeakPlainlyAndNameTheOptionThatHelps) {
    EXPECT_THAT(shell("cantrip run -e 'Wait(1000)'"), exitsSaying(1, "--ticks"));
    EXPECT_THAT(shell("cd game && cantrip run -e target.hp"), exitsSaying(1, "--common 'target="));
    EXPECT_THAT(shell("cantrip run -e 'Wait(At(List(true), 0))'"), exitsSaying(1, "turned out to be true or false"));
    EXPECT_THAT(shell("cantrip run --language zh -e 'Wait(At(List(true), 0))'"), exitsSaying(1, "实际上是真假值"));
}

} // namespace
} // namespace cantrip
