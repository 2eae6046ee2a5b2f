// Runs the bootstrap script in a checkout whose package manager, build tools and studio only say how they were called.
#include "tests/support/shell.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;

class Bootstrap : public testing::Test {
public:
    void SetUp() override {
        const char* const root = std::getenv("CANTRIP_SOURCE_DIR");
        ASSERT_NE(root, nullptr) << "run this through ctest";
        fs::create_directory(folder / "packaging");
        fs::copy(fs::path(root) / "packaging/bootstrap.sh", folder / "packaging");
        folder.write("resources/examples/ember-keep/a.pseudo", "original");
        for (const char* name : {"bin/apt-get", "bin/cmake", "bin/ctest", "build/release/bin/cantrip-studio"}) {
            addProgram(name, R"(echo "${0##*/} $*")");
        }
        addProgram("bin/sudo", R"(exec "$@")");
        addProgram("bin/dpkg-query", "echo installed");
    }

    void addProgram(std::string_view name, const std::string& body) const {
        fs::permissions(folder.write(name, "#!/bin/sh\n" + body + '\n'), fs::perms::owner_all);
    }

    ShellOutcome bootstrap(const std::string& command) const {
        return runShell(folder, folder / "bin", R"(XDG_DATA_HOME="$PWD/data" packaging/bootstrap.sh )" + command);
    }

    ScratchFolder folder;
};

TEST_F(Bootstrap, InstallsOnlyWhatIsMissing) {
    EXPECT_THAT(bootstrap("test").out, Not(HasSubstr("apt-get")));
    addProgram("bin/dpkg-query",
               "case $3 in ccache) exit 1;; libicu-dev) echo not-installed;; *) echo installed;; esac");
    EXPECT_THAT(bootstrap("test").out, HasSubstr("apt-get install -y --no-install-recommends ccache libicu-dev\n"));
}

TEST_F(Bootstrap, FailsWhenTheTestsDo) {
    EXPECT_EQ(bootstrap("test").status, 0);
    addProgram("bin/ctest", "exit 8");
    EXPECT_EQ(bootstrap("test").status, 8);
    EXPECT_EQ(bootstrap("tset").status, 2);
}

TEST_F(Bootstrap, OpensACopyOfTheExampleAndKeepsItsEdits) {
    EXPECT_THAT(bootstrap("run").out, HasSubstr("cantrip-studio " + (folder / "data/cantrip/ember-keep").string()));
    EXPECT_EQ(folder.read("data/cantrip/ember-keep/a.pseudo"), "original");
    folder.write("data/cantrip/ember-keep/a.pseudo", "edited");
    EXPECT_EQ(bootstrap("run").status, 0);
    EXPECT_EQ(folder.read("data/cantrip/ember-keep/a.pseudo"), "edited");
}

} // namespace
} // namespace cantrip
