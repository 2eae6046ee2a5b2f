// The whole game: its systems, joined to the scripts that drive them.
#pragma once

#include "buffs.h"
#include "effects.h"
#include "minds.h"
#include "missiles.h"
#include "quests.h"

#include "core/base/random.h"

namespace ember {

struct Game {
    /// Ready to play once `scripts.open` has been given the project.
    explicit Game(std::ostream& out);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    /// Runs skills/NAME.pseudo, unless the caster is dead or stunned.
    cantrip::Run cast(Unit& caster, const std::string& skill, Unit& target, int level = 1);
    /// One frame.
    void tick(double dt);
    /// That many seconds of frames.
    void play(double seconds);

    Journal journal;
    cantrip::Random random{1};
    World world{journal};
    Combat combat{world, journal};
    Missiles missiles{journal};
    Effects effects{combat, journal};
    const cantrip::Registry registry;
    Scripts scripts{registry, journal};
    Buffs buffs{scripts, journal};
    Quests quests{scripts, journal};
    Minds minds{scripts, world, combat};
};

} // namespace ember
