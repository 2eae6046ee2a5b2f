#include "tests/support/shell.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::FieldsAre;
using testing::HasSubstr;

class CliFormat : public testing::Test {
public:
    CliFormat() {
        folder.write("game/cantrip.json", R"({"format": 1, "modules": [{"file": "math.pseudo"}]})");
        folder.write("game/math.pseudo", "function Twice(n){return n*2}");
        folder.write("game/skills/a.pseudo", "\xEF\xBB\xBFPrint（1）\r\nPrint( 2 )\r\n");
    }

    ShellOutcome shell(const std::string& command) const {
        return runShell(folder, std::filesystem::read_symlink("/proc/self/exe").parent_path() / "../bin", command);
    }

    ScratchFolder folder;
};

TEST_F(CliFormat, CheckNamesTheFilesAndWritesNothing) {
    EXPECT_THAT(shell("cd game/skills && cantrip format --check"), FieldsAre(1, "math.pseudo\nskills/a.pseudo\n", ""));
    EXPECT_EQ(folder.read("game/math.pseudo"), "function Twice(n){return n*2}");
    EXPECT_THAT(shell("cantrip format game"), FieldsAre(0, "math.pseudo\nskills/a.pseudo\n", ""));
    EXPECT_EQ(folder.read("game/math.pseudo"), "function Twice(n) { return n * 2 }");
    EXPECT_EQ(shell("cantrip format game --check"), ShellOutcome());
}

TEST_F(CliFormat, KeepsEncodingsAndLineEndsAndStaysInsideThePath) {
    folder.write("game/skills/b.pseudo", "\xFF\xFE"
                                         "a\0=\0b\0"s);
    EXPECT_THAT(shell("cantrip format game/skills"), FieldsAre(0, "skills/a.pseudo\nskills/b.pseudo\n", ""));
    EXPECT_EQ(folder.read("game/skills/a.pseudo"), "\xEF\xBB\xBFPrint(1)\r\nPrint(2)\r\n");
    EXPECT_EQ(folder.read("game/skills/b.pseudo"), "\xFF\xFE"
                                                   "a\0 \0=\0 \0b\0"s);
    EXPECT_EQ(folder.read("game/math.pseudo"), "function Twice(n){return n*2}");
    EXPECT_THAT(shell("cantrip format game/math.pseudo"), FieldsAre(0, "math.pseudo\n", ""));
}

TEST_F(CliFormat, ChangesOnlyTheSoundScriptsOfAMachine) {
    const auto machine = [](const std::string& enter) {
        return "{ \"format\":1,\"start\":\"A\",\"mine\":[1 ,2],\r\n\t\"states\":[{\"name\":\"A\",\"enter\":\"" + enter +
               "\",\"exit\":\"Print( \"}]}";
    };
    folder.write("game/m.fsm.json", machine("Print（“a”）;Print( 2 )"));
    EXPECT_THAT(shell("cantrip format game/m.fsm.json"),
                FieldsAre(1, "m.fsm.json\n", HasSubstr("m.fsm.json[A.exit] is not formatted")));
    EXPECT_EQ(folder.read("game/m.fsm.json"), machine(R"(Print(\"a\"); Print(2))"));
}

TEST_F(CliFormat, LeavesWhatItCannotReadAndGoesOn) {
    folder.write("game/broken.pseudo", "Print( 1");
    folder.write("game/gbk.pseudo", "a=\"\xBB\xF0\"");
    folder.write("game/newer.fsm.json", R"({"format": 99, "onStart": "a=1"})");
    EXPECT_THAT(shell("cantrip format game"),
                FieldsAre(1, "math.pseudo\nskills/a.pseudo\n",
                          AllOf(HasSubstr("broken.pseudo:1:6: error"), HasSubstr("broken.pseudo is not formatted"),
                                HasSubstr("gbk.pseudo"), HasSubstr("newer.fsm.json is not formatted"))));
    EXPECT_EQ(folder.read("game/broken.pseudo"), "Print( 1");
    EXPECT_EQ(folder.read("game/gbk.pseudo"), "a=\"\xBB\xF0\"");
    EXPECT_THAT(shell("cantrip format nowhere"), FieldsAre(2, "", HasSubstr("nowhere")));
    EXPECT_THAT(shell("cantrip format game/cantrip.json"), FieldsAre(2, "", HasSubstr("no script or machine")));
}

} // namespace
} // namespace cantrip
