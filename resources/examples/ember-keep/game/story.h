// Stands in for a player: takes the quests, fights off a raid with every skill, and collects the rewards.
#pragma once

#include "game.h"

namespace ember {

void playStory(Game& game);

} // namespace ember
