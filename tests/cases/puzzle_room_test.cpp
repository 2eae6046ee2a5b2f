// Plays the second example as a player would, with the pointer alone.
#include "core/project/project_checker.h"
#include "core/project/project_stage.h"
#include "tests/cases/case_file.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

namespace cantrip {
namespace {

using testing::ElementsAre;

class PuzzleRoom : public testing::Test {
public:
    void start(bool icy = false) {
        StageFiles files = stageFilesOf(*project);
        if (icy) {
            files.modules.push_back(project->find({"modules/icy_floor.pseudo"})->source);
        }
        stage =
            std::make_unique<Stage>(*project->findScene("room.scene.json")->scene, files,
                                    StageOptions{.print = [this](std::string_view line) { printed.emplace_back(line); },
                                                 .report =
                                                     [](const Failure& failure, std::string_view /*object*/) {
                                                         ADD_FAILURE() << render(failure, Language::English);
                                                     }});
        ASSERT_FALSE(hasErrors(stage->problems()));
        stage->start();
    }

    ThingView seen(std::string_view name) const {
        const std::vector<ThingView> things = stage->view().things;
        const auto found = std::ranges::find(things, name, [](const ThingView& each) { return each.object.name; });
        return found != things.end() ? *found : ThingView{};
    }
    Vector placeOf(std::string_view name) const { return seen(name).object.position; }

    void play(double seconds) {
        for (long ticks = std::lround(seconds * 60); ticks > 0; --ticks) {
            stage->tick();
            if (const std::string state = seen("guard").states.at(0); states.empty() || states.back() != state) {
                states.push_back(state);
            }
        }
    }
    void walk(float x, float z, double seconds) {
        stage->point({Pointer::Action::PressLeft, {x, 0, z}, seen("floor").id});
        stage->point({Pointer::Action::ReleaseLeft, {x, 0, z}, seen("floor").id});
        play(seconds);
    }

    ProjectPtr project = *Project::open(casesFolder() / "../../resources/examples/puzzle-room", {});
    std::unique_ptr<Stage> stage;
    std::vector<std::string> printed;
    std::vector<std::string> states;
};

TEST_F(PuzzleRoom, ChecksWithNoProblem) {
    for (const Diagnostic& each : ProjectChecker().check(*project).value()) {
        ADD_FAILURE() << render(each, Language::English);
    }
}

TEST_F(PuzzleRoom, LeftAloneTheGuardOnlyPatrols) {
    start();
    play(3);
    const float before = placeOf("guard").x;
    play(4);
    EXPECT_LT(placeOf("guard").x, before);
    play(30);
    EXPECT_THAT(states, ElementsAre("Patrol"));
    EXPECT_THAT(printed, testing::IsEmpty());
    EXPECT_NEAR(placeOf("crate").x, -4, 0.01);
}

TEST_F(PuzzleRoom, CanBeSolved) {
    start();
    walk(-1.9F, -3, 4);
    EXPECT_NEAR(placeOf("crate").x, -1, 0.4);
    EXPECT_LT(placeOf("门").y, 0);
    walk(-2, -4.3F, 0.8);
    walk(0.5F, -4.3F, 1.1);
    walk(0.5F, 0, 1.7);
    walk(4.5F, 0, 4);
    EXPECT_NEAR(placeOf("player").y, 2.5, 0.1);
    walk(6.75F, 0, 4);
    EXPECT_THAT(printed, testing::IsSupersetOf({"门开了。", "宝石到手了！"}));
    EXPECT_EQ(seen("宝石").id, noThing);
}

TEST_F(PuzzleRoom, TheGuardNoticesChasesAndSendsThePlayerBack) {
    start();
    walk(-6, 1, 10);
    EXPECT_THAT(states, ElementsAre("Patrol", "Notice", "Chase", "Catch", "Patrol"));
    EXPECT_NEAR(placeOf("player").z, -3, 0.1);
}

TEST_F(PuzzleRoom, OnIceOneShoveIsEnoughAndTheIronCrateStillStays) {
    start(true);
    walk(-4, -3, 3);
    EXPECT_NEAR(placeOf("crate").x, -1, 0.2);
    walk(-3, -1.2F, 1.5);
    walk(0, -1.2F, 1);
    EXPECT_THAT(printed, testing::Contains("The iron crate does not budge."));
    EXPECT_EQ(placeOf("iron crate"), (Vector{-1, 0.5F, -1.2F}));
}

} // namespace
} // namespace cantrip
