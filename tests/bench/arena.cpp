#include "tests/bench/arena.h"

#include <algorithm>
#include <cstdlib>

namespace cantrip::bench {
namespace {

constexpr int fullHp = 1024;

} // namespace

void Arena::reset() {
    checksum_ = 0;
    for (int index = 0; Unit& each : units_) {
        each.index = index++;
        each.hp = 60 * index;
        each.attack = 20 + index;
    }
}

Missile* Arena::createMissile(int kind) {
    Missile& missile = missiles_[static_cast<std::size_t>(kind) % missiles_.size()];
    missile.kind = kind;
    return &missile;
}

Effect* Arena::createBurn(int seconds, int damage) {
    effect_.strength = seconds * damage;
    return &effect_;
}

Unit* Arena::nearestEnemy(const Unit& to) {
    return &unit(static_cast<std::size_t>(to.index) + 5);
}

int Arena::skillDamage(const Unit& caster, int level) {
    fold(level);
    return caster.attack + (level * 5);
}

float Arena::hpRatio(const Unit& unit) {
    fold(unit.index);
    return static_cast<float>(unit.hp) / fullHp;
}

float Arena::distance(const Unit& from, const Unit& to) {
    fold(to.index);
    return static_cast<float>(std::abs(from.index - to.index));
}

bool Arena::hasBuff(const Unit& unit, int buff) {
    fold(buff);
    return (unit.index + buff) % 3 == 0;
}

int Arena::itemCount(const Unit& owner, int item) {
    fold(item);
    return (owner.index + item) % 8;
}

int Arena::kills(const Unit& hunter, int monster) {
    fold(monster);
    return (hunter.index * monster) % 12;
}

void Arena::cast(const Unit& caster, const Missile& missile, Unit& target, int damage, const Effect& effect) {
    fold(caster.index + missile.kind + effect.strength);
    this->damage(target, damage);
}

void Arena::damage(Unit& target, int amount) {
    target.hp = (target.hp - amount) & (fullHp - 1);
    fold(target.hp);
}

void Arena::heal(Unit& target, int amount) {
    target.hp = std::min(target.hp + amount, fullHp - 1);
    fold(target.hp);
}

void Arena::addBuff(Unit& target, int buff, float seconds) {
    fold(target.index + buff + static_cast<int>(seconds * 4));
}

void Arena::playEffect(const Unit& at, std::string_view name) {
    fold(at.index + static_cast<int>(name.size()));
}

} // namespace cantrip::bench
