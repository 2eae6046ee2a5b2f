#include "world.h"

#include <algorithm>
#include <array>

namespace ember {
namespace {

struct Stats {
    const char* name;
    int hp;
    int mana;
    int attack;
};

/// In the order of `Species`.
constexpr std::array<Stats, 4> statsOfSpecies{{
    {"Guard", 300, 100, 25},
    {"Goblin", 160, 0, 12},
    {"Wolf", 120, 0, 16},
    {"Ogre", 600, 0, 40},
}};

constexpr float speedLeftBySlow = 0.5F;

} // namespace

Unit& World::spawn(Species species, Team team, Vector position, std::string name) {
    const Stats& stats = statsOfSpecies.at(static_cast<std::size_t>(species));
    Unit& unit = units_.emplace_back();
    unit.name = name.empty() ? stats.name : std::move(name);
    unit.species = species;
    unit.team = team;
    unit.position = position;
    unit.hp = unit.maxHp = stats.hp;
    unit.mana = stats.mana;
    unit.attack = stats.attack;
    journal_.write(unit.name, " appears with ", unit.hp, " hp");
    return unit;
}

std::vector<Unit*> World::living(Team team) {
    std::vector<Unit*> found;
    for (Unit& unit : units_) {
        if (unit.team == team && unit.isAlive()) {
            found.push_back(&unit);
        }
    }
    return found;
}

std::vector<Unit*> World::enemiesOf(const Unit& unit) {
    return living(unit.team == Team::Keep ? Team::Raiders : Team::Keep);
}

Unit* World::nearestEnemy(const Unit& unit, Vector position, const std::vector<Unit*>& except) {
    std::vector<Unit*> enemies = enemiesOf(unit);
    std::erase_if(enemies, [&](const Unit* enemy) { return std::ranges::count(except, enemy) > 0; });
    const auto howFar = [&](const Unit* enemy) { return distance(enemy->position, position); };
    return enemies.empty() ? nullptr : std::ranges::min(enemies, {}, howFar);
}

void World::walk(Unit& unit, Vector goal, cantrip::Completion<> arrived) {
    walks_.push_back({&unit, goal, std::move(arrived)});
}

void World::after(double seconds, std::function<void()> action) {
    timers_.emplace(now_ + seconds, std::move(action));
}

void World::tick(double dt) {
    now_ += dt;
    moveWalkers(dt);
    // What is due comes out first, because an action resumes a script, which may set more timers.
    std::vector<std::function<void()>> due;
    while (!timers_.empty() && timers_.begin()->first <= now_) {
        due.push_back(std::move(timers_.extract(timers_.begin()).mapped()));
    }
    for (const std::function<void()>& action : due) {
        action();
    }
}

void World::moveWalkers(double dt) {
    for (Walk& walk : std::exchange(walks_, {})) {
        if (walk.arrived.isCancelled()) {
            continue;
        }
        Unit& unit = *walk.unit;
        if (unit.isAlive() && unit.stunnedUntil <= now_) {
            const float speed = unit.slows > 0 ? unit.speed * speedLeftBySlow : unit.speed;
            unit.position = stepToward(unit.position, walk.goal, speed * static_cast<float>(dt));
        }
        if (unit.position == walk.goal || !unit.isAlive()) {
            walk.arrived();
        } else {
            walks_.push_back(std::move(walk));
        }
    }
}

} // namespace ember
