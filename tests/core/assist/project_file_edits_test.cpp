#include "core/assist/project_file_edits.h"

#include <gtest/gtest.h>

namespace cantrip {
namespace {

std::string withModules(const std::string& list) {
    return R"({"format": 1, "modules": [)" + list + "]}";
}

TEST(ProjectFileEdits, ANewModuleFollowsTheFilesLayout) {
    EXPECT_EQ(withModule("{\r\n  \"format\": 1,\r\n  \"mine\": 1.50\r\n}\r\n", "伤害.pseudo"),
              "{\r\n  \"format\": 1,\r\n  \"mine\": 1.50,\r\n  \"modules\": [{\"file\": \"伤害.pseudo\"}]\r\n}\r\n");
    EXPECT_EQ(withModule(withModules(""), "a"), withModules(R"({"file": "a"})"));
    EXPECT_EQ(withModule(withModules(R"({"file": "a"})"), "b"), withModules(R"({"file": "a"}, {"file": "b"})"));
    EXPECT_EQ(withModule(withModules("\n\t{\"file\": \"a\"}\n"), "b"),
              withModules("\n\t{\"file\": \"a\"},\n\t{\"file\": \"b\"}\n"));
    EXPECT_EQ(withModule(withModules(R"({"file": "./a"})"), "a"), withModules(R"({"file": "./a"})"));
}

TEST(ProjectFileEdits, DroppingModulesLeavesValidJson) {
    const std::string three = withModules(R"({"file": "m/a"}, {"file": "mm"}, {"file": "m/c", "enabled": false})");
    EXPECT_EQ(withoutModules(three, "m"), withModules(R"({"file": "mm"})"));
    EXPECT_EQ(withoutModules(three, "mm"), withModules(R"({"file": "m/a"}, {"file": "m/c", "enabled": false})"));
    EXPECT_EQ(withoutModules(withModules(R"({"file": "m/a"}, {"file": "m/b"})"), "m"), withModules(""));
    EXPECT_EQ(withoutModules(three, "other"), three);
}

TEST(ProjectFileEdits, DroppingAFileDropsEachOfItsTables) {
    EXPECT_EQ(
        withoutTables(
            R"({"format": 1, "tables": [{"name": "A", "file": "t.xlsx"}, {"file": "u.csv"}, {"name": "B", "file": "t.xlsx"}]})",
            "t.xlsx"),
        R"({"format": 1, "tables": [{"file": "u.csv"}]})");
}

TEST(ProjectFileEdits, RenamingMovesEveryPathAndNothingElse) {
    EXPECT_EQ(withPathRenamed(R"({"format": 1, "name": "s", "scripts": [{"files": "s/**/*.pseudo", "domain": "s"},
        {"files": "s2/*"}], "catalogues": ["s/c.json"], "modules": [{"file": "s/m.pseudo"}]})",
                              "s", "技能"),
              R"({"format": 1, "name": "s", "scripts": [{"files": "技能/**/*.pseudo", "domain": "s"},
        {"files": "s2/*"}], "catalogues": ["技能/c.json"], "modules": [{"file": "技能/m.pseudo"}]})");
}

TEST(ProjectFileEdits, ABrokenOrNewerFileIsNeverRewritten) {
    for (const std::string_view text : {"", "[1]", "{", "{}", R"({"format": 2})", R"({"format": 1, "a": 1, "a": 2})"}) {
        EXPECT_EQ(withModule(text, "a"), std::nullopt) << text;
        EXPECT_EQ(withoutModules(text, "a"), std::nullopt) << text;
        EXPECT_EQ(withPathRenamed(text, "a", "b"), std::nullopt) << text;
    }
    EXPECT_EQ(withModule(R"({"format": 1, "modules": 3})", "a"), std::nullopt);
}

} // namespace
} // namespace cantrip
