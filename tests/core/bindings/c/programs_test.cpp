// The library as a file, and the C programs that use it.
#include "core/catalogue/catalogue_file.h"
#include "tests/support/shell.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

class CPrograms : public testing::Test {
protected:
    /// With $ROOT for the sources and $BIN for what was built.
    ShellOutcome shell(const std::string& command) const {
        const auto programs = std::filesystem::canonical("/proc/self/exe").parent_path().parent_path() / "bin";
        return runShell(folder, programs, "ROOT=${CANTRIP_SOURCE_DIR:?} BIN='" + programs.string() + "'; " + command);
    }

    ScratchFolder folder;
};

TEST_F(CPrograms, TheExamplePlaysAndItsCatalogueIsCurrent) {
    EXPECT_EQ(shell(R"(E=$ROOT/resources/examples/c-game
                       c-game "$E" >played && diff "$E/expected.txt" played &&
                       c-game "$E" --catalogue | diff "$E/catalogue.json" -)"),
              ShellOutcome());
}

TEST_F(CPrograms, TheManualsExampleRunsAndWritesACatalogue) {
    EXPECT_EQ(shell("c-manual-example"), (ShellOutcome{0, "The slime has 55 hp left.\n"}));
    CatalogueDraft draft;
    Diagnostics problems;
    EXPECT_TRUE(readCatalogue(makeSource("catalogue.json", folder.read("catalogue.json")), draft, problems));
    EXPECT_NE(buildCatalogue(draft, problems)->findMethod("打击"), nullptr);
    EXPECT_EQ(problems.size(), 0U);
}

TEST_F(CPrograms, TheLibraryExportsItsHeaderAndNothingElse) {
    EXPECT_EQ(shell(R"(grep -o 'CANTRIP_API [^(]* cantrip_[a-z_]*' "$ROOT/core/bindings/c/cantrip.h" |
                           sed 's/.* //' | sort >declared && test -s declared &&
                       nm -D --defined-only "$BIN/libcantrip.so" | sed 's/.* //' | sort | diff declared -)"),
              ShellOutcome());
}

TEST_F(CPrograms, TheLibraryNeedsNoCppRuntime) {
    const std::string needed = shell(R"(readelf -d "$BIN/libcantrip.so" | grep NEEDED)").out;
    EXPECT_THAT(needed, testing::HasSubstr("libc.so"));
    EXPECT_THAT(needed, testing::Not(testing::ContainsRegex("libstdc|libgcc")));
}

} // namespace
} // namespace cantrip
