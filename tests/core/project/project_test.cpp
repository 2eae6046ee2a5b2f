#include "core/project/project_checker.h"
#include "core/project/project_folder.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

#include <sys/stat.h>

namespace cantrip {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::IsEmpty;
using Lines = std::vector<std::string>;

class Projects : public testing::Test {
public:
    Projects() {
        folder.write("cantrip.json", R"({"format": 1, "catalogues": ["catalogue.json"],
            "modules": [{"file": "on.pseudo"}, {"file": "off.pseudo", "enabled": false}],
            "scripts": [{"files": "skills/*.pseudo", "domain": "Skill"}]})");
        folder.write("catalogue.json", R"({"format": 1, "methods": [{"name": "Hit", "parameters": []}],
            "domains": [{"name": "Skill", "parameters": [{"name": "level", "type": "int"}]}]})");
        folder.write("on.pseudo", "function Twice(n) { return n * 2 }");
        folder.write("off.pseudo", "override function Twice(n) { return base(n) + 1 }");
        folder.write("skills/火球.PSEUDO", "Hit(); Twice(level)");
        folder.write("main.pseudo", "Hit()");
    }

    ProjectPtr open() const { return *Project::open(folder.path()); }

    /// Each as "document:line code". Counts in `checked` the scripts that needed checking.
    Lines problems(const ProjectPtr& project) {
        checked = 0;
        const Diagnostics found =
            checker.check(*project, {[&](std::size_t done, std::size_t) { checked = done; }}).value();
        Lines lines;
        for (const Diagnostic& each : found) {
            lines.push_back(each.source->id().label() + ':' + std::to_string(each.position().line) + ' ' +
                            std::string(each.code()));
        }
        return lines;
    }

    static Lines documents(const ProjectPtr& project) {
        Lines lines;
        for (const ProjectScript& script : project->scripts()) {
            lines.push_back(script.id().document);
        }
        return lines;
    }

    ScratchFolder folder;
    ProjectChecker checker;
    std::size_t checked = 0;
};

TEST_F(Projects, OpensFromAnyFileInside) {
    const ProjectPtr project = *Project::open(folder / "skills/火球.PSEUDO");
    EXPECT_EQ(project->folder(), folder.path());
    EXPECT_THAT(documents(project), ElementsAre("main.pseudo", "off.pseudo", "on.pseudo", "skills/火球.PSEUDO"));
    EXPECT_EQ(project->find({"skills/火球.PSEUDO"})->options.domain, "Skill");
    EXPECT_EQ(project->find({"off.pseudo"})->role, ProjectScript::Role::DisabledModule);
    EXPECT_THAT(problems(project), IsEmpty());
    EXPECT_FALSE(Project::open(folder / "none"));
}

TEST_F(Projects, CanReadOnlyWhatIsUnderThePath) {
    const ProjectPtr project = *Project::open(folder / "skills/", {.scripts = OpenOptions::Scripts::UnderPath});
    EXPECT_THAT(documents(project), ElementsAre("on.pseudo", "skills/火球.PSEUDO"));
}

TEST_F(Projects, AVariableIsUnusedUntilSomeScriptAsksForIt) {
    folder.write("skills/apply.pseudo", "stacks = 0");
    const ProjectPtr project = open();
    EXPECT_THAT(problems(project), ElementsAre("skills/apply.pseudo:1 unused-variable"));
    EXPECT_THAT(problems(project->withUnsaved({{"main.pseudo", "GetVar（“stacks”）"}})), IsEmpty());
    EXPECT_EQ(checked, 2U);
    EXPECT_THAT(problems(project), ElementsAre("skills/apply.pseudo:1 unused-variable"));

    const ProjectPtr part = *Project::open(folder / "skills", {.scripts = OpenOptions::Scripts::UnderPath});
    EXPECT_THAT(problems(part), IsEmpty()) << "a script that was not read may ask for it";
}

TEST_F(Projects, ACatalogueNamedTwiceIsReadOnce) {
    EXPECT_THAT(problems(*Project::open(folder.path(), {{folder / "skills/../catalogue.json"}})), IsEmpty());
}

TEST_F(Projects, ListingEndsAndLeavesOutWhatIsNotOurs) {
    const ScratchFolder shared;
    shared.write("linked.pseudo", "1");
    fs::create_directory_symlink(shared.path(), folder / "shared");
    fs::create_directory_symlink("..", folder / "up");
    fs::create_directory_symlink(".", folder / "skills/again");
    fs::create_directory_symlink("skills", folder / "alias");
    folder.write(".cantrip/recovered.pseudo", "(");
    folder.write("._main.pseudo", "(");
    folder.write("inner/cantrip.json", "{}");
    folder.write("inner/theirs.pseudo", "(");
    EXPECT_THAT(documents(open()),
                ElementsAre("main.pseudo", "off.pseudo", "on.pseudo", "shared/linked.pseudo", "skills/火球.PSEUDO"));
}

TEST_F(Projects, AnUnreadableScriptGetsOneMessage) {
    ASSERT_EQ(mkfifo((folder / "a.pseudo").c_str(), 0600), 0);
    folder.write("b.pseudo", "1\nPrint(\"\xBB\xF0\")");
    folder.write("c.pseudo", std::string(Limits().scriptBytes + 1, ' '));
    EXPECT_THAT(problems(open()), ElementsAre("a.pseudo:1 cannot-read", "b.pseudo:2 encoding", "c.pseudo:1 limit"));
}

TEST_F(Projects, ALostCatalogueOrModuleIsOneMessageNotOneAUse) {
    const ProjectPtr project = open();
    EXPECT_THAT(problems(project->withUnsaved({{"catalogue.json", "<<<<<<<"}, {"main.pseudo", "Hit("}})),
                ElementsAre("catalogue.json:1 json", "main.pseudo:1 syntax"));
    const ProjectPtr newer = project->withUnsaved({{"cantrip.json", R"({"format": 2})"}});
    EXPECT_THAT(problems(newer), ElementsAre("cantrip.json:1 format"));
    EXPECT_FALSE(newer->libraryIsComplete());
    fs::remove(folder / "on.pseudo");
    EXPECT_THAT(problems(project->reloaded()), ElementsAre("cantrip.json:2 cannot-read"));
}

TEST_F(Projects, AnUnknownDomainIsReportedWhereItIsNamed) {
    folder.write("cantrip.json", R"({"format": 1, "catalogues": ["catalogue.json"], "modules": [{"file": "on.pseudo"}],
        "scripts": [{"files": "**", "domain": "Skil"}]})");
    fs::remove(folder / "off.pseudo");
    EXPECT_THAT(problems(open()), ElementsAre("cantrip.json:2 domain"));
    EXPECT_THAT(open()->problems().at(0).text(Language::English), testing::HasSubstr("Did you mean Skill?"));
}

TEST_F(Projects, EditingAScriptRechecksOnlyIt) {
    const ProjectPtr saved = open();
    EXPECT_THAT(problems(saved), IsEmpty());
    EXPECT_EQ(checked, 4U);
    const ProjectPtr edited = saved->withUnsaved({{"main.pseudo", "Hot()"}});
    EXPECT_THAT(problems(edited), ElementsAre("main.pseudo:1 unknown-method"));
    EXPECT_EQ(checked, 1U);
    EXPECT_EQ(saved->find({"main.pseudo"})->source->text(), "Hit()");
    EXPECT_THAT(problems(edited->withUnsaved({{"new.pseudo", "Twice(1)"}})), IsEmpty());
    EXPECT_EQ(checked, 2U);
}

TEST_F(Projects, EditingAModuleRechecksAllButSavingItNothing) {
    const ProjectPtr saved = open();
    problems(saved);
    const std::string text = "function Twice(n, m) { return n * m }";
    const ProjectPtr edited = saved->withUnsaved({{"on.pseudo", text}});
    EXPECT_THAT(problems(edited), testing::Contains("skills/火球.PSEUDO:1 argument-count"));
    EXPECT_EQ(&edited->library()->catalogue(), &saved->library()->catalogue());
    folder.write("on.pseudo", text);
    EXPECT_THAT(problems(edited->reloaded()->withUnsaved({})),
                testing::Contains("skills/火球.PSEUDO:1 argument-count"));
    EXPECT_EQ(checked, 0U);
}

TEST_F(Projects, ChecksAModuleWithAnotherTextInItsOwnPlace) {
    const ProjectPtr project = open();
    ProjectScript module = *project->find({"on.pseudo"});
    module.source = makeSource("on.pseudo", "function Twice(n) { return Thrice(n) }\nfunction Thrice(n) { return n }");
    const CheckedSource result = project->check(module);
    EXPECT_THAT(result.diagnostics, IsEmpty());
    EXPECT_TRUE(std::ranges::any_of(
        result.names, [](const NameUse& use) { return use.method != nullptr && use.method->name == "Thrice"; }));
}

TEST_F(Projects, AStoppedCheckGoesOnWhereItWas) {
    const ProjectPtr project = open();
    std::atomic<bool> stop = false;
    EXPECT_FALSE(checker.check(*project, {[&](std::size_t, std::size_t) { stop = true; }, &stop}));
    EXPECT_THAT(problems(project), IsEmpty());
    EXPECT_EQ(checked, 3U);
}

TEST_F(Projects, ANewProjectChecksCleanAndOverwritesNothing) {
    for (const Language language : {Language::English, Language::Chinese}) {
        const ScratchFolder parent;
        ASSERT_TRUE(createProject(parent / "a/新 \"游戏\"/", language));
        const ProjectPtr project = *Project::open(parent / "a/新 \"游戏\"");
        EXPECT_EQ(project->name(), "新 \"游戏\"");
        EXPECT_THAT(problems(project), IsEmpty());
        EXPECT_EQ(checked, 1U);
    }
    EXPECT_FALSE(createProject(folder.path(), Language::English));
    folder.write("used/scripts/hello.pseudo", "mine");
    EXPECT_TRUE(createProject(folder / "used", Language::English));
    EXPECT_EQ(folder.read("used/scripts/hello.pseudo"), "mine");
}

TEST_F(Projects, ThePrivateFolderIgnoresItself) {
    EXPECT_EQ(*makePrivateFolder(folder.path()), folder / ".cantrip");
    EXPECT_EQ(folder.read(".cantrip/.gitignore"), "*\n");
    EXPECT_FALSE(makePrivateFolder(folder / "deleted"));
}

} // namespace
} // namespace cantrip
