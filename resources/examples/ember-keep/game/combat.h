// The rules of harm: damage, shields, healing, stuns, death, and the blocks that scripts hang on them.
#pragma once

#include "world.h"

#include <list>

namespace ember {

class Combat {
public:
    using HitBlock = cantrip::Action<Unit*, int>;
    using DeathBlock = cantrip::Action<Unit*>;

    Combat(World& world, Journal& journal) : world_(world), journal_(journal) {}

    /// Gives the hit points lost, which leaves out what a shield absorbed.
    int damage(Unit& attacker, Unit& victim, int amount, Element element);
    /// Gives the hit points gained. The dead gain none.
    int heal(Unit& unit, int amount);
    /// With no attacker, shield or hit trigger involved.
    void setHp(Unit& unit, int hp);
    void stun(Unit& unit, double seconds);

    void onHit(Unit& unit, double seconds, HitBlock block);
    void onDeath(Unit& unit, DeathBlock block);

    /// How many of that species the unit has killed.
    int kills(const Unit& killer, Species species) const;

private:
    struct HitTrigger {
        Unit* unit;
        double until;
        HitBlock block;
        /// Keeps two units that both strike back from doing so for ever.
        bool running = false;
    };

    void runHitTriggers(Unit& attacker, Unit& victim, int amount);
    void die(Unit& unit, Unit* killer);

    World& world_;
    Journal& journal_;
    /// A list, because a trigger's block may add another.
    std::list<HitTrigger> hitTriggers_;
    std::map<const Unit*, std::vector<DeathBlock>> deathTriggers_;
    std::map<std::pair<const Unit*, Species>, int> kills_;
};

} // namespace ember
