// Anyone who fights. Deriving from GameObject is all that it takes for scripts to hold one safely.
#pragma once

#include "geometry.h"

#include "core/vm/runtime.h"

#include <map>

namespace ember {

enum class Team : std::uint8_t { Keep, Raiders };
enum class Element : std::uint8_t { Physical, Fire, Ice, Lightning, Poison };
/// Quests count kills by these numbers.
enum class Species : std::uint8_t { Human = 0, Goblin = 1, Wolf = 2, Ogre = 3 };

struct Unit : cantrip::GameObject {
    std::string name;
    Species species = Species::Human;
    Team team = Team::Keep;
    Vector position;
    int level = 1;
    int hp = 0;
    int maxHp = 0;
    int mana = 0;
    int attack = 0;
    /// Metres a second, before slows.
    float speed = 4;

    int shield = 0;
    int slows = 0;
    double stunnedUntil = 0;
    /// The skills that it is casting, which a stun or death interrupts.
    std::vector<cantrip::Run> casts;

    int gold = 0;
    int experience = 0;
    /// How many of each, by id.
    std::map<int, int> items;

    bool isAlive() const { return hp > 0; }
};

} // namespace ember
