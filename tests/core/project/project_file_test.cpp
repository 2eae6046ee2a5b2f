#include "core/project/glob.h"
#include "core/project/project_file.h"
#include "tests/support/damage.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

const std::string sample = R"({"format": 1, "name": "Keep", "catalogues": ["./gen\\catalogue.json"],
    "modules": [{"file": "a.pseudo"}, {"file": "b.pseudo", "enabled": false}],
    "scripts": [{"files": "**", "domain": "Actor"}, {"files": "skills/", "domain": "Skill"},
                {"files": "**/can_*.pseudo", "returns": "bool"}],
    "tables": [{"name": "Item", "file": "Item.csv"}], "studio": {"theme": 3}})";

TEST(Glob, MatchesNamesAndFolders) {
    EXPECT_TRUE(matchesGlob("skills/**/*.pseudo", "skills/a.pseudo"));
    EXPECT_TRUE(matchesGlob("skills/**/*.pseudo", "Skills/fire/big/A.PSEUDO"));
    EXPECT_TRUE(matchesGlob("**/a/b", "a/a/b"));
    EXPECT_TRUE(matchesGlob("火?[1].*", "火球[1].pseudo"));
    EXPECT_FALSE(matchesGlob("skills/*.pseudo", "skills/fire/a.pseudo"));
    EXPECT_FALSE(matchesGlob("skills/**/*.pseudo", "old/skills/a.pseudo"));
    EXPECT_FALSE(matchesGlob("*.pseudo", "a.pseudo.bak"));
    EXPECT_FALSE(matchesGlob("a?", "a"));
    EXPECT_FALSE(matchesGlob("*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*b", std::string(200, 'a')));
}

TEST(ProjectFile, ReadsItsKeysAndAllowsOthers) {
    Diagnostics problems;
    const ProjectSettings settings = readProjectFile(makeSource("cantrip.json", sample), problems);
    EXPECT_TRUE(problems.empty());
    EXPECT_EQ(settings.name, "Keep");
    EXPECT_EQ(settings.catalogues.at(0).document, "gen/catalogue.json");
    EXPECT_FALSE(settings.modules.at(1).enabled);
    EXPECT_EQ(settings.optionsFor("a.pseudo").domain, "Actor");
    EXPECT_EQ(settings.optionsFor("skills/x/can_cast.pseudo").domain, "Skill");
    EXPECT_EQ(settings.optionsFor("skills/x/can_cast.pseudo").returns, "bool");
}

TEST(ProjectFile, ABadEntrySpoilsOnlyItself) {
    for (const std::string entry : {R"("a.pseudo")", "{}", R"({"file": ""})", R"({"file": "modules\new.pseudo"})",
                                    R"({"file": "./good.pseudo"})"}) {
        Diagnostics problems;
        const ProjectSettings settings = readProjectFile(
            makeSource("cantrip.json", "{\"format\": 1, \"modules\": [{\"file\": \"good.pseudo\"},\n" + entry + "]}"),
            problems);
        ASSERT_EQ(problems.size(), 1U) << entry;
        EXPECT_EQ(problems[0].position().line, 2U);
        EXPECT_EQ(settings.modules.size(), 1U);
        EXPECT_FALSE(settings.complete);
    }
}

TEST(ProjectFile, AnyBytesAreReadOrExplained) {
    Random random(4);
    for (int pass = 0; pass < 5000; ++pass) {
        Diagnostics problems;
        const ProjectSettings settings = readProjectFile(makeSource("cantrip.json", damaged(sample, random)), problems);
        ASSERT_TRUE(settings.complete || hasErrors(problems));
        for (const Diagnostic& problem : problems) {
            ASSERT_THAT(render(problem, Language::Chinese), testing::StartsWith("cantrip.json:"));
        }
    }
}

} // namespace
} // namespace cantrip
