#include "story.h"

namespace ember {
namespace {

constexpr int steward = 1;

void takeQuests(Game& game, Unit& hero) {
    for (const char* quest : {"goblin_hunt", "ember_shards", "sunflower_manual"}) {
        game.quests.offer(quest, hero);
        game.play(2);
    }
}

/// With plain strikes, while both sides stand.
void finishOff(Game& game, Unit& hero) {
    constexpr int mostRounds = 30;
    for (int round = 0; round < mostRounds && hero.isAlive(); ++round) {
        Unit* enemy = game.world.nearestEnemy(hero, hero.position);
        if (enemy == nullptr) {
            return;
        }
        game.cast(hero, "strike", *enemy, 3);
        game.play(1);
    }
}

void fightGoblins(Game& game, Unit& hero) {
    Unit& scout = game.world.spawn(Species::Goblin, Team::Raiders, {12, 0, 0}, "Goblin scout");
    Unit& archer = game.world.spawn(Species::Goblin, Team::Raiders, {14, 0, 3}, "Goblin archer");
    Unit& chief = game.world.spawn(Species::Goblin, Team::Raiders, {15, 0, -2}, "Goblin chief");
    game.cast(hero, "fireball", scout, 2);
    game.cast(archer, "poison_arrow", hero);
    game.play(3);
    game.cast(hero, "cleanse", hero);
    game.cast(hero, "chain_lightning", archer, 2);
    game.play(2);
    game.cast(hero, "ice_lance", chief);
    game.play(2);
    game.cast(hero, "arcane_volley", chief);
    game.play(2);
    finishOff(game, hero);
}

void fightOgre(Game& game, Unit& hero, Unit& guard) {
    Unit& ogre = game.world.spawn(Species::Ogre, Team::Raiders, {5, 0, 0});
    game.cast(hero, "shield", guard, 2);
    game.cast(guard, "thorns", guard);
    game.cast(ogre, "war_cry", guard);
    game.cast(hero, "blizzard", ogre);
    game.play(1);
    game.cast(ogre, "charge", hero); // Its stun cuts the blizzard short.
    game.play(4);
    game.cast(ogre, "strike", guard);
    game.cast(guard, "rend", ogre);
    game.play(1);
    game.cast(guard, "rend", ogre);
    game.cast(hero, "healing_rain", hero);
    game.cast(hero, "summon_wolves", ogre);
    game.play(3);
    game.cast(hero, "ignite", ogre);
    game.cast(hero, "meteor", ogre, 3);
    game.play(3);
    game.cast(guard, "execute", ogre);
    game.play(1);
    finishOff(game, hero);
}

void holdTheGate(Game& game) {
    Unit& sentry = game.world.spawn(Species::Human, Team::Keep, {100, 0, 0}, "Sentry");
    cantrip::Machine& guard = game.minds.makeGuard(sentry);
    game.play(2);
    Unit& warlord = game.world.spawn(Species::Ogre, Team::Raiders, {105, 0, 0}, "Warlord");
    cantrip::Machine& boss = game.minds.give(warlord, "boss");
    game.scripts.expect(boss.start());
    game.play(30);
    guard.stop();
    boss.stop();
}

/// The game is saved and loaded on the way.
void escortTheMerchant(Game& game, Unit& hero) {
    cantrip::Machine& quest = game.minds.give(hero, "escort");
    quest.blackboard().set("merchant", &game.world.spawn(Species::Human, Team::Keep, {}, "Merchant"));
    game.scripts.expect(quest.start());
    game.play(4);
    const cantrip::Result<std::string> saved = saveMachine(quest, game.minds.objectIds());
    quest.stop();
    if (game.scripts.expect(saved)) {
        game.scripts.expect(restoreMachine(game.minds.give(hero, "escort"), *saved, game.minds.objectIds()));
    }
    game.play(12);
}

} // namespace

void playStory(Game& game) {
    Unit& hero = game.world.spawn(Species::Human, Team::Keep, {0, 0, 0}, "Aria");
    Unit& guard = game.world.spawn(Species::Human, Team::Keep, {2, 0, 2});
    takeQuests(game, hero);
    fightGoblins(game, hero);
    fightOgre(game, hero, guard);
    game.quests.talkTo(steward);
    game.play(1);
    game.quests.chat(hero, "葵花宝典,123");
    game.play(5);
    holdTheGate(game);
    escortTheMerchant(game, hero);
    game.journal.write(hero.name, " ends the day at level ", hero.level, " with ", hero.gold, " gold");
}

} // namespace ember
