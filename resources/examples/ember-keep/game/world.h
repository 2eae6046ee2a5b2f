// The units and the clock: who is where, and what is due.
#pragma once

#include "journal.h"
#include "unit.h"

#include <deque>

namespace ember {

class World {
public:
    explicit World(Journal& journal) : journal_(journal) {}

    /// A unit stays in the world when it dies, so references to it stay good.
    Unit& spawn(Species species, Team team, Vector position, std::string name = {});
    std::deque<Unit>& units() { return units_; }
    /// In the order that they were spawned.
    std::vector<Unit*> living(Team team);
    std::vector<Unit*> enemiesOf(const Unit& unit);
    /// Null if there is none.
    Unit* nearestEnemy(const Unit& unit, Vector position, const std::vector<Unit*>& except = {});

    /// Cancelling the script that waits stops the unit where it is.
    void walk(Unit& unit, Vector goal, cantrip::Completion<> arrived);
    void after(double seconds, std::function<void()> action);

    double now() const { return now_; }
    void tick(double dt);

private:
    struct Walk {
        Unit* unit;
        Vector goal;
        cantrip::Completion<> arrived;
    };

    void moveWalkers(double dt);

    Journal& journal_;
    double now_ = 0;
    std::deque<Unit> units_;
    std::vector<Walk> walks_;
    std::multimap<double, std::function<void()>> timers_;
};

} // namespace ember
