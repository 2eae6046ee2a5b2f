// Ember Keep's state machines, run by its game.
#include "resources/examples/ember-keep/game/game.h"

#include "tests/example/example_folder.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

using namespace ember;

class EmberMachines : public testing::Test {
protected:
    void SetUp() override { ASSERT_TRUE(openExported(game.scripts)); }
    void TearDown() override { EXPECT_THAT(game.scripts.problems(), testing::IsEmpty()); }

    std::ostringstream log;
    Game game{log};
    Unit& hero = game.world.spawn(Species::Human, Team::Keep, {});
};

TEST_F(EmberMachines, TheGuardReturnsToItsFightAfterAStunAndThenRests) {
    Machine& guard = game.minds.makeGuard(hero);
    game.play(1);
    EXPECT_EQ(guard.currentState(), "Patrol");
    Unit& ogre = game.world.spawn(Species::Ogre, Team::Raiders, {4, 0, 0});
    game.play(0.5);
    game.combat.stun(hero, 2);
    game.play(1.5);
    EXPECT_EQ(guard.currentState(), "Stunned");
    game.play(1);
    EXPECT_EQ(guard.currentState(), "Fight");
    hero.hp = 10;
    game.combat.setHp(ogre, 0);
    game.play(1);
    EXPECT_EQ(guard.currentState(), "Rest");
    EXPECT_EQ(hero.hp, 10 + hero.maxHp / 4);
}

TEST_F(EmberMachines, TheBossesPhasesShareItsCount) {
    Unit& ogre = game.world.spawn(Species::Ogre, Team::Raiders, {1, 0, 0});
    Machine& boss = game.minds.give(ogre, "boss");
    ASSERT_TRUE(boss.start());
    game.play(3);
    game.combat.setHp(ogre, 100);
    game.play(1);
    EXPECT_EQ(boss.currentState(), "Furious");
    EXPECT_EQ(boss.blackboard().get("blows", 0), 2);
    game.combat.setHp(ogre, 0);
    game.play(1);
    EXPECT_FALSE(boss.isRunning());
}

TEST_F(EmberMachines, TheEscortsTimeoutSurvivesASavedGameAndPaysOnce) {
    Unit& merchant = game.world.spawn(Species::Human, Team::Keep, {});
    merchant.speed = 1;
    Machine& before = game.minds.give(hero, "escort");
    before.blackboard().set("merchant", &merchant);
    ASSERT_TRUE(before.start());
    game.play(10);
    const Result<std::string> saved = saveMachine(before, game.minds.objectIds());
    before.stop();
    Machine& after = game.minds.give(hero, "escort");
    ASSERT_TRUE(restoreMachine(after, *saved, game.minds.objectIds()));
    game.play(4);
    EXPECT_EQ(after.currentState(), "Escort");
    game.play(2);
    EXPECT_THAT(log.str(), testing::HasSubstr("The escort has failed"));
    EXPECT_EQ(hero.gold, 10);
}

} // namespace
} // namespace cantrip
