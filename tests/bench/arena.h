// The game that every engine in the benchmark drives. Its functions are in their own source file, so no binding can
// inline them, and each folds its arguments into a checksum, so no engine can skip one.
#pragma once

#include "core/vm/game_object.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace cantrip::bench {

struct Unit : GameObject {
    int index = 0;
    int hp = 0;
    int attack = 0;
};

struct Missile : GameObject {
    int kind = 0;
};

struct Effect : GameObject {
    int strength = 0;
};

class Arena {
public:
    Arena() { reset(); }

    void reset();
    std::uint64_t checksum() const { return checksum_; }
    Unit& unit(std::size_t index) { return units_[index % units_.size()]; }

    Missile* createMissile(int kind);
    Effect* createBurn(int seconds, int damage);
    Unit* nearestEnemy(const Unit& to);
    int skillDamage(const Unit& caster, int level);
    float hpRatio(const Unit& unit);
    float distance(const Unit& from, const Unit& to);
    bool hasBuff(const Unit& unit, int buff);
    int itemCount(const Unit& owner, int item);
    int kills(const Unit& hunter, int monster);
    void cast(const Unit& caster, const Missile& missile, Unit& target, int damage, const Effect& effect);
    void damage(Unit& target, int amount);
    void heal(Unit& target, int amount);
    void addBuff(Unit& target, int buff, float seconds);
    void playEffect(const Unit& at, std::string_view name);

private:
    void fold(std::int64_t value) { checksum_ = (checksum_ * 31) + static_cast<std::uint64_t>(value); }

    std::uint64_t checksum_ = 0;
    std::array<Unit, 16> units_;
    std::array<Missile, 4> missiles_;
    Effect effect_;
};

} // namespace cantrip::bench
