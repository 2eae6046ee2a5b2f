// All that designers may use, one topic a file. These registrations are the only description of it: catalogue.json is
// written from them. The methods keep a reference to the game, and none is called while registering.
#pragma once

#include "../game.h"

namespace ember {

cantrip::Registry registerEverything(Game& game);

void registerTypes(cantrip::Registry& registry, Game& game);
void registerTargeting(cantrip::Registry& registry, Game& game);
void registerStats(cantrip::Registry& registry, Game& game);
void registerCombat(cantrip::Registry& registry, Game& game);
void registerMissiles(cantrip::Registry& registry, Game& game);
void registerEffects(cantrip::Registry& registry, Game& game);
void registerBuffs(cantrip::Registry& registry, Game& game);
void registerMovement(cantrip::Registry& registry, Game& game);
void registerInventory(cantrip::Registry& registry, Game& game);
void registerQuests(cantrip::Registry& registry, Game& game);
void registerPresentation(cantrip::Registry& registry, Game& game);

/// A unit as a method's example gives it, where there is no game.
cantrip::Value exampleUnit(const char* name, int hp, Vector position);

/// For amounts that a script may make as large as it likes: never below 0, and never overflowing.
int addClamped(int total, int change);

} // namespace ember
