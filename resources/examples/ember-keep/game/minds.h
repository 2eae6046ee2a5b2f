// The units that state machines drive, and how the game's own events reach those machines.
#pragma once

#include "combat.h"
#include "scripts.h"

#include "core/fsm/saved_game.h"

#include <list>

namespace ember {

class Minds {
public:
    Minds(Scripts& scripts, World& world, Combat& combat) : scripts_(scripts), world_(world), combat_(combat) {}

    /// A stopped machine of ai/NAME.fsm.json, with the unit as its `self`.
    cantrip::Machine& give(Unit& unit, const std::string& name);
    /// The guard's machine, started, with its state Rest written in C++.
    cantrip::Machine& makeGuard(Unit& unit);
    /// Sends Stun to the units that have been stunned since the last frame.
    void tick();

    /// For saved games, in which a unit is known by the order that it was spawned in.
    cantrip::ObjectIds objectIds();

private:
    struct Mind {
        Unit* unit;
        cantrip::Machine machine;
        double knownStunEnd = 0;
    };

    Scripts& scripts_;
    World& world_;
    Combat& combat_;
    /// A list, so that references to the machines stay good.
    std::list<Mind> minds_;
};

} // namespace ember
