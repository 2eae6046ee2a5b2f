#include "combat.h"

#include <algorithm>
#include <array>

namespace ember {
namespace {

const char* nameOf(Element element) {
    constexpr std::array names{"physical", "fire", "ice", "lightning", "poison"};
    return names.at(static_cast<std::size_t>(element));
}

/// Cancelling a run lifts whatever its `Finally` blocks hold.
void interrupt(Unit& unit) {
    for (const cantrip::Run& cast : std::exchange(unit.casts, {})) {
        cast.cancel();
    }
}

} // namespace

int Combat::damage(Unit& attacker, Unit& victim, int amount, Element element) {
    if (!victim.isAlive() || amount <= 0) {
        return 0;
    }
    const int absorbed = std::min(amount, victim.shield);
    const int lost = std::min(amount - absorbed, victim.hp);
    victim.shield -= absorbed;
    victim.hp -= lost;
    if (absorbed > 0) {
        journal_.write(victim.name, "'s shield absorbs ", absorbed);
    }
    if (lost > 0) {
        const std::string blame = &attacker == &victim ? "" : " from " + attacker.name;
        journal_.write(victim.name, " takes ", lost, ' ', nameOf(element), " damage", blame, " (", victim.hp, " left)");
    }
    if (victim.isAlive()) {
        runHitTriggers(attacker, victim, amount);
    } else {
        die(victim, &attacker);
    }
    return lost;
}

int Combat::heal(Unit& unit, int amount) {
    const int gained = unit.isAlive() ? std::clamp(amount, 0, unit.maxHp - unit.hp) : 0;
    if (gained > 0) {
        unit.hp += gained;
        journal_.write(unit.name, " heals ", gained, " (", unit.hp, " now)");
    }
    return gained;
}

void Combat::setHp(Unit& unit, int hp) {
    const bool wasAlive = unit.isAlive();
    unit.hp = std::clamp(hp, 0, unit.maxHp);
    journal_.write(unit.name, " now has ", unit.hp, " hp");
    if (wasAlive && !unit.isAlive()) {
        die(unit, nullptr);
    }
}

void Combat::stun(Unit& unit, double seconds) {
    if (unit.isAlive()) {
        journal_.write(unit.name, " is stunned for ", seconds, " s");
        unit.stunnedUntil = std::max(unit.stunnedUntil, world_.now() + seconds);
        interrupt(unit);
    }
}

void Combat::onHit(Unit& unit, double seconds, HitBlock block) {
    hitTriggers_.remove_if([&](const HitTrigger& each) { return each.until < world_.now() && !each.running; });
    hitTriggers_.push_back({&unit, world_.now() + seconds, std::move(block)});
}

void Combat::onDeath(Unit& unit, DeathBlock block) {
    deathTriggers_[&unit].push_back(std::move(block));
}

int Combat::kills(const Unit& killer, Species species) const {
    const auto found = kills_.find({&killer, species});
    return found == kills_.end() ? 0 : found->second;
}

void Combat::runHitTriggers(Unit& attacker, Unit& victim, int amount) {
    for (HitTrigger& trigger : hitTriggers_) {
        if (trigger.unit == &victim && world_.now() <= trigger.until && !trigger.running) {
            trigger.running = true;
            trigger.block(&attacker, amount);
            trigger.running = false;
        }
    }
}

void Combat::die(Unit& unit, Unit* killer) {
    journal_.write(unit.name, " dies");
    if (killer != nullptr) {
        ++kills_[{killer, unit.species}];
    }
    interrupt(unit);
    for (const DeathBlock& block : std::exchange(deathTriggers_[&unit], {})) {
        block(killer);
    }
}

} // namespace ember
