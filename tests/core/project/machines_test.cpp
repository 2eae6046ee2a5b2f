#include "core/project/project_checker.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Lines = std::vector<std::string>;

std::string machine(const std::string& enter, const std::string& subMachine = {}) {
    return R"({"format": 1, "start": "A", "states": [{"name": "A", "enter": ")" + enter + R"(", "machine": ")" +
           subMachine + R"("}]})";
}

class ProjectMachines : public testing::Test {
public:
    ProjectMachines() {
        folder.write("cantrip.json", R"({"format": 1, "modules": [{"file": "math.pseudo"}]})");
        folder.write("math.pseudo", "function Twice(n) { return n * 2 }");
        folder.write("ai/boss.fsm.json", machine("", "../shared/phase.fsm.json"));
        folder.write("shared/phase.fsm.json", machine("Twice(1)"));
        folder.write("任务.FSM.json", machine(""));
    }

    ProjectPtr open() const { return *Project::open(folder.path()); }

    /// Each as "place code". Counts in `checked` the scripts and machines that needed checking.
    Lines problems(const ProjectPtr& project) {
        checked = 0;
        const Diagnostics found =
            checker.check(*project, {[&](std::size_t done, std::size_t) { checked = done; }}).value();
        Lines lines;
        for (const Diagnostic& each : found) {
            lines.push_back(each.source->id().label() + ' ' + std::string(each.code()));
        }
        return lines;
    }

    static Lines documents(const ProjectPtr& project) {
        Lines lines;
        for (const ProjectMachine& each : project->machines()) {
            lines.push_back(each.document());
        }
        return lines;
    }

    ScratchFolder folder;
    ProjectChecker checker;
    std::size_t checked = 0;
};

TEST_F(ProjectMachines, BelongToTheProjectButAreNoScripts) {
    folder.write(".cantrip/old.fsm.json", "");
    const ProjectPtr project = open();
    EXPECT_THAT(documents(project), ElementsAre("ai/boss.fsm.json", "shared/phase.fsm.json", "任务.FSM.json"));
    EXPECT_EQ(project->scripts().size(), 1U);
    EXPECT_THAT(problems(project), IsEmpty());
}

TEST_F(ProjectMachines, BringTheirSubMachinesFromOutsideThePath) {
    const ProjectPtr project = *Project::open(folder / "ai", {.scripts = OpenOptions::Scripts::UnderPath});
    EXPECT_THAT(documents(project), ElementsAre("ai/boss.fsm.json", "shared/phase.fsm.json"));
    EXPECT_THAT(problems(project), IsEmpty());
}

TEST_F(ProjectMachines, AreCheckedAgainOnlyWhenTheyOrWhatTheyUseChange) {
    const ProjectPtr project = open();
    EXPECT_THAT(problems(project), IsEmpty());
    EXPECT_EQ(checked, 4U);
    EXPECT_THAT(problems(project->reloaded()), IsEmpty());
    EXPECT_EQ(checked, 0U);
    EXPECT_THAT(problems(project->withUnsaved({{"shared/phase.fsm.json", machine("Thrice(1)")}})),
                ElementsAre("shared/phase.fsm.json[A.enter] unknown-method"));
    EXPECT_EQ(checked, 2U);
    EXPECT_THAT(problems(project), IsEmpty());
    EXPECT_THAT(problems(project->withUnsaved({{"ai/boss.fsm.json", machine("1", "../shared/phase.fsm.json")}})),
                IsEmpty());
    EXPECT_EQ(checked, 1U);
    EXPECT_THAT(problems(project->withUnsaved({{"math.pseudo", ""}})),
                ElementsAre("shared/phase.fsm.json[A.enter] unknown-method"));
}

TEST_F(ProjectMachines, NoticeASubMachineThatGoesAndComesBack) {
    EXPECT_THAT(problems(open()), IsEmpty());
    const ProjectPtr before = open();
    std::filesystem::remove(folder / "shared/phase.fsm.json");
    const ProjectPtr after = before->reloaded();
    EXPECT_THAT(problems(after), ElementsAre("ai/boss.fsm.json machine"));
    EXPECT_THAT(problems(after->withUnsaved({{"shared/phase.fsm.json", machine("")}})), IsEmpty());
    EXPECT_THAT(problems(after), ElementsAre("ai/boss.fsm.json machine"));
}

TEST_F(ProjectMachines, ReportACycleOnceUntilEitherEndIsMended) {
    folder.write("shared/phase.fsm.json", machine("", "../ai/boss.fsm.json"));
    const ProjectPtr project = open();
    EXPECT_THAT(problems(project), ElementsAre("shared/phase.fsm.json machine"));
    EXPECT_THAT(problems(project->withUnsaved({{"ai/boss.fsm.json", machine("")}})), IsEmpty());
}

TEST_F(ProjectMachines, ForgetNestingThatIsNoLongerTooDeep) {
    const auto name = [](std::size_t level) { return std::to_string(100 + level) + ".fsm.json"; };
    for (std::size_t level = 0; level <= deepestMachines; ++level) {
        folder.write(name(level), machine("", level < deepestMachines ? name(level + 1) : ""));
    }
    const ProjectPtr project = open();
    EXPECT_THAT(problems(project), ElementsAre("131.fsm.json limit"));
    EXPECT_THAT(problems(project->withUnsaved({{name(0), machine("")}})), IsEmpty());
}

TEST_F(ProjectMachines, EndAtALinkThatLeadsBack) {
    std::filesystem::create_directory_symlink(".", folder / "ai/again");
    folder.write("ai/boss.fsm.json", machine("", "again/boss.fsm.json"));
    EXPECT_THAT(problems(open()), testing::Contains(testing::EndsWith(" limit")));
}

TEST_F(ProjectMachines, SayWhyAFileCannotBeRead) {
    folder.write("shared/phase.fsm.json", "{\"start\": \"\xBB\xF0\"}");
    EXPECT_THAT(problems(open()), ElementsAre("shared/phase.fsm.json encoding"));
}

TEST_F(ProjectMachines, ReportNoUnknownNamesWhileTheLibraryIsIncomplete) {
    folder.write("cantrip.json", R"({"format": 1, "catalogues": ["gone.json"]})");
    folder.write("任务.FSM.json",
                 R"~({"format": 1, "domain": "Quest", "start": "B", "onStart": "Give()", "onStop": "1 +",
        "variables": [{"name": "giver", "type": "Unit"}], "states": [{"name": "A"}]})~");
    EXPECT_THAT(problems(open()),
                ElementsAre("cantrip.json cannot-read", "任务.FSM.json unknown-state", "任务.FSM.json[onStop] syntax"));
}

} // namespace
} // namespace cantrip
