// Ember Keep's scripts, run by its game.
#include "resources/examples/ember-keep/game/story.h"

#include "core/project/table_files.h"
#include "tests/example/example_folder.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

using namespace ember;
using testing::HasSubstr;
using testing::IsEmpty;

class EmberGame : public testing::Test {
protected:
    void SetUp() override { ASSERT_TRUE(openExported(game.scripts)); }
    void TearDown() override { EXPECT_THAT(game.scripts.problems(), IsEmpty()); }

    Unit& raider(Species species, float x) { return game.world.spawn(species, Team::Raiders, {x, 0, 0}); }
    Unit& defender() { return game.world.spawn(Species::Human, Team::Keep, {}); }

    std::ostringstream log;
    Game game{log};
};

TEST_F(EmberGame, TheCatalogueIsNotStale) {
    Diagnostics mistakes;
    const std::string registered = game.registry.catalogueFile(mistakes);
    EXPECT_THAT(mistakes, IsEmpty());
    const Result<std::string> saved = readFile(exampleFolder() / "catalogue.json", 2 * registered.size());
    EXPECT_TRUE(saved && *saved == registered)
        << "catalogue.json differs from what the game registers. Write it again with:\n"
           "    build/release/bin/ember-keep catalogue resources/examples/ember-keep";
}

TEST_F(EmberGame, TheFireballFliesThenDamagesThenBurns) {
    Unit& ogre = raider(Species::Ogre, 12);
    const cantrip::Run run = game.cast(defender(), "fireball", ogre, 2);
    game.play(0.25);
    EXPECT_TRUE(run.isWaiting());
    EXPECT_EQ(game.missiles.inFlight(), 1U);
    EXPECT_EQ(ogre.hp, 600);

    game.play(0.5);
    EXPECT_EQ(run.state(), RunState::Finished);
    EXPECT_EQ(ogre.hp, 600 - 45);
    EXPECT_TRUE(game.effects.has(ogre, EffectKind::Burning));

    game.play(2);
    EXPECT_EQ(ogre.hp, 600 - 45 - 2 * 20);
    game.play(10);
    EXPECT_EQ(ogre.hp, 600 - 45 - 5 * 20);
    EXPECT_FALSE(game.effects.has(ogre, EffectKind::Burning));
}

TEST_F(EmberGame, AMissileLandsEvenIfItsCasterIsStunned) {
    Unit& hero = defender();
    Unit& ogre = raider(Species::Ogre, 12);
    const cantrip::Run run = game.cast(hero, "fireball", ogre);
    game.combat.stun(hero, 1);
    game.scripts.runtime().collectGarbage();
    game.play(1);
    EXPECT_EQ(run.state(), RunState::Cancelled);
    EXPECT_EQ(ogre.hp, 600 - 35);
    EXPECT_TRUE(game.effects.has(ogre, EffectKind::Burning));
}

TEST_F(EmberGame, ChainLightningWeakensAndHitsNobodyTwice) {
    const std::vector<Unit*> goblins{&raider(Species::Goblin, 5), &raider(Species::Goblin, 9),
                                     &raider(Species::Goblin, 6), &raider(Species::Goblin, 20)};
    game.cast(defender(), "chain_lightning", *goblins[0]);
    game.play(2);
    EXPECT_EQ(goblins[0]->hp, 160 - 40);
    EXPECT_EQ(goblins[2]->hp, 160 - 28);
    EXPECT_EQ(goblins[1]->hp, 160 - 20);
    EXPECT_EQ(goblins[3]->hp, 160);
}

TEST_F(EmberGame, AShieldAbsorbsAndItsRemainsHeal) {
    Unit& hero = defender();
    hero.hp = 100;
    game.cast(hero, "shield", hero);
    game.combat.damage(raider(Species::Wolf, 1), hero, 30, Element::Physical);
    EXPECT_EQ(hero.hp, 100);
    game.play(11);
    EXPECT_EQ(hero.shield, 0);
    EXPECT_EQ(hero.hp, 110);
}

TEST_F(EmberGame, AStunLiftsTheSlowOfABlizzard) {
    Unit& hero = defender();
    Unit& ogre = raider(Species::Ogre, 5);
    game.cast(hero, "blizzard", ogre);
    game.play(1.5);
    EXPECT_EQ(ogre.slows, 1);
    game.combat.stun(hero, 1);
    EXPECT_EQ(ogre.slows, 0);
    game.play(5);
    EXPECT_EQ(ogre.hp, 600 - 15);
}

TEST_F(EmberGame, TwoUnitsWithThornsDoNotStrikeBackForEver) {
    Unit& hero = defender();
    Unit& ogre = raider(Species::Ogre, 1);
    game.cast(hero, "thorns", hero);
    game.cast(ogre, "thorns", ogre);
    game.combat.damage(ogre, hero, 50, Element::Physical);
    EXPECT_EQ(ogre.hp, 600 - 15);
    EXPECT_EQ(hero.hp, 300 - 50 - 5);
}

TEST_F(EmberGame, EachBuffHasItsOwnVariables) {
    Unit& hero = defender();
    Unit& ogre = raider(Species::Ogre, 1);
    game.buffs.add("fury", hero, hero, 1);
    game.buffs.add("fury", hero, hero, 1);
    game.buffs.add("fury", ogre, ogre, 3);
    EXPECT_EQ(hero.attack, 25 + 5 + 6);
    game.play(2);
    EXPECT_EQ(hero.attack, 25);
    EXPECT_EQ(ogre.attack, 48);
    game.play(2);
    EXPECT_EQ(ogre.attack, 40);
}

TEST_F(EmberGame, TheScriptsOfABuffShareTheirVariables) {
    Unit& hero = defender();
    Unit& ogre = raider(Species::Ogre, 1);
    hero.hp = 100;
    game.buffs.add("bleed", hero, ogre, 3);
    game.play(4);
    EXPECT_EQ(ogre.hp, 600 - 12);
    EXPECT_EQ(hero.hp, 106);
}

TEST_F(EmberGame, AQuestNeedsEveryPartOfItsCondition) {
    Unit& hero = defender();
    game.quests.offer("sunflower_manual", hero);
    game.quests.talkTo(1);
    game.quests.chat(hero, "葵花宝典,123");
    for (int kills = 0; kills < 3; ++kills) {
        game.play(1);
        EXPECT_FALSE(game.quests.isDone("sunflower_manual"));
        game.combat.damage(hero, raider(Species::Goblin, 1), 999, Element::Physical);
    }
    game.play(1);
    EXPECT_TRUE(game.quests.isDone("sunflower_manual"));
    EXPECT_EQ(hero.gold, 30);
}

TEST_F(EmberGame, TheStoryRunsEveryScriptAndEndsWell) {
    playStory(game);
    Diagnostics stale;
    const std::size_t scripts = bundleOf(**Project::open(exampleFolder()), stale).scripts.size();
    EXPECT_GE(scripts, 30U);
    EXPECT_EQ(game.scripts.usedCount(), scripts);
    EXPECT_THAT(game.world.living(Team::Raiders), IsEmpty());
    EXPECT_THAT(game.scripts.runtime().waiting(), IsEmpty());
    for (const char* quest : {"goblin_hunt", "ember_shards", "sunflower_manual"}) {
        EXPECT_TRUE(game.quests.isDone(quest)) << quest;
    }
}

/// A copy of the example, to edit.
class EditedEmberGame : public testing::Test {
protected:
    void SetUp() override {
        std::filesystem::copy(exampleFolder(), folder.path(), std::filesystem::copy_options::recursive);
    }

    void setCell(std::string_view cell, const std::string& text) const {
        const Path file = folder / "tables/Skill.xlsx";
        const WorkbookPtr workbook = *readTableFile(file, "Skill.xlsx");
        ASSERT_TRUE(saveTableFile(file, "Skill.xlsx", *workbook->withEdits({{{0, *parseCellAddress(cell)}, {text}}})));
    }

    ScratchFolder folder;
    std::ostringstream log;
    Game game{log};
    Unit& hero = game.world.spawn(Species::Human, Team::Keep, {});
};

TEST_F(EditedEmberGame, HardModeHalvesHealingOnceEnabled) {
    std::string settings = folder.read("cantrip.json");
    folder.write("cantrip.json", settings.replace(settings.find("false"), 5, "true"));
    ASSERT_TRUE(openExported(game.scripts, folder.path()));
    hero.hp = 100;
    game.cast(hero, "healing_rain", hero);
    EXPECT_EQ(hero.hp, 115);
}

TEST_F(EditedEmberGame, ANumberInTheRowChangesTheSkill) {
    setCell("C6", "100");
    ASSERT_TRUE(openExported(game.scripts, folder.path()));
    Unit& ogre = game.world.spawn(Species::Ogre, Team::Raiders, {5, 0, 0});
    game.cast(hero, "chain_lightning", ogre);
    EXPECT_EQ(ogre.hp, 600 - 100);
}

TEST_F(EditedEmberGame, MistakesAreReportedWithTheirPlaces) {
    setCell("E4", "\nAddBuff(target, \"nothing\", 1)");
    ASSERT_TRUE(openExported(game.scripts, folder.path()));
    game.cast(hero, "fireball", hero);
    game.cast(hero, "absent", hero);
    EXPECT_THAT(game.scripts.problems(),
                testing::ElementsAre(HasSubstr("tables/Skill.xlsx[Skill/fireball/OnCast]:2:1: failure"),
                                     HasSubstr("no OnCast for absent")));
}

TEST_F(EditedEmberGame, ABundleThatDoesNotFitTheGameIsRefused) {
    setCell("E4", "Damag(target, 1)");
    EXPECT_FALSE(openExported(game.scripts, folder.path()));
    EXPECT_THAT(game.scripts.problems(), testing::ElementsAre(HasSubstr("[Skill/fireball/OnCast]:1:1: error")));
}

} // namespace
} // namespace cantrip
