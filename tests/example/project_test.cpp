// Ember Keep as a designer meets it: a project, with no game running.
#include "core/debug/rehearsal.h"
#include "core/project/common_parameters.h"
#include "core/project/project_checker.h"
#include "tests/example/example_folder.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class EmberProject : public testing::Test {
protected:
    RehearsalResult run(const ProjectScript& script) {
        Rehearsal rehearsal{project->library(), script.source, script.options};
        for (const char* given : {
                 R"(self={"name": "Aria", "hp": 200, "maxHp": 300, "attack": 25, "position": [0, 0, 0]})",
                 R"(target={"name": "Goblin", "hp": 160, "maxHp": 160, "attack": 12, "position": [13, 0, 0]})",
                 R"(source={"name": "Guard", "hp": 250, "maxHp": 300, "attack": 25, "position": [2, 0, 2]})",
                 "level=2",
                 "stacks=1",
                 R"(quest="goblin_hunt")",
             }) {
            EXPECT_TRUE(
                assignCommonParameter(given, project->check(script).domain, catalogue, rehearsal.commonParameters));
        }
        printed.clear();
        rehearsal.print = [&](std::string_view line, double /*time*/) { printed.emplace_back(line); };
        rehearsal.traceCapacity = 10'000;
        return rehearse(rehearsal);
    }

    const ProjectPtr project = *Project::open(exampleFolder());
    const Catalogue& catalogue = project->library()->catalogue();
    std::vector<std::string> printed;
};

bool inBothLanguages(const Help& help) {
    return !help.english.empty() && !help.chinese.empty();
}

TEST_F(EmberProject, HasNoErrorOrWarning) {
    const Diagnostics problems = ProjectChecker().check(*project).value();
    for (const Diagnostic& problem : problems) {
        ADD_FAILURE() << render(problem, Language::English);
    }
    EXPECT_TRUE(project->libraryIsComplete());
}

TEST_F(EmberProject, EveryMethodIsDocumentedInBothLanguages) {
    EXPECT_GE(catalogue.methods().size(), 60U);
    for (const Method& method : catalogue.methods()) {
        SCOPED_TRACE(method.name);
        EXPECT_TRUE(inBothLanguages(method.help));
        EXPECT_THAT(method.path.in(Language::English), testing::Not(IsEmpty()));
        for (const Parameter& parameter : method.parameters) {
            EXPECT_TRUE(inBothLanguages(parameter.help)) << parameter.name;
        }
        EXPECT_TRUE(!method.result || (inBothLanguages(method.result->help) && method.result->example));
    }
}

TEST_F(EmberProject, EveryScriptRunsWithNoGame) {
    for (const ProjectScript& script : project->scripts()) {
        if (!script.isModule()) {
            SCOPED_TRACE(script.id().label());
            const RehearsalResult result = run(script);
            EXPECT_EQ(result.outcome, RehearsalResult::Outcome::Finished)
                << (result.failures.empty() ? "" : render(result.failures.front(), Language::English));
            EXPECT_GT(result.trace.rowCount(), 0U);
        }
    }
}

TEST_F(EmberProject, TheFireballShowsItsFiveCalls) {
    const ProjectScript& fireball = *project->find({"tables/Skill.xlsx", "Skill/fireball/OnCast"});
    std::vector<std::string> calls;
    const Trace trace = run(fireball).trace;
    for (RowId row = 0; row < trace.rowCount(); ++row) {
        if (const TraceSite& call = trace.siteOf(row); call.source == fireball.source) {
            calls.push_back(call.name);
        }
    }
    EXPECT_THAT(calls,
                ElementsAre("角色释放飞弹类法术", "创建火球", "获取当前敌人", "计算技能伤害", "创建燃烧负面效果"));
    EXPECT_THAT(printed, ElementsAre("fireball hits Goblin for 45 (115 left)"));
}

TEST_F(EmberProject, TheStandInsEnemiesKeepTheirIdentityAndTheirWounds) {
    run(*project->find({"tables/Skill.xlsx", "Skill/blizzard/OnCast"}));
    EXPECT_THAT(printed, testing::Contains("Goblin scout takes 17 Ice damage (92 left)"));
    run(*project->find({"tables/Skill.xlsx", "Skill/chain_lightning/OnCast"}));
    EXPECT_THAT(printed, ElementsAre("Goblin takes 50 Lightning damage (110 left)",
                                     "Goblin scout takes 35 Lightning damage (125 left)",
                                     "Goblin archer takes 25 Lightning damage (135 left)",
                                     "Ogre takes 18 Lightning damage (582 left)"));
}

TEST_F(EmberProject, TheStandInsUseTheAttackThatWasGiven) {
    Rehearsal rehearsal{project->library(), makeSource("test", "List(300 + 自身攻击力 * 0.4, 计算技能伤害)")};
    for (const char* given : {R"(self={"attack": 1000})", "level=2"}) {
        ASSERT_TRUE(assignCommonParameter(given, catalogue.findDomain("Skill"), catalogue, rehearsal.commonParameters));
    }
    EXPECT_EQ(rehearse(rehearsal).result, "[700, 1020]");
}

TEST_F(EmberProject, ParametersAreNamedInTheLanguageOfTheirMethod) {
    const auto isEnglish = [](const std::string& name) { return countCodePoints(name) == name.size(); };
    for (const Method& method : catalogue.methods()) {
        for (const Parameter& parameter : method.parameters) {
            EXPECT_EQ(isEnglish(parameter.name), isEnglish(method.name)) << method.name << ' ' << parameter.name;
        }
    }
}

} // namespace
} // namespace cantrip
