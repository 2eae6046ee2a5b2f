// Buffs that designers write: the folder buffs/NAME holds apply.pseudo and, if the buff needs them, tick.pseudo and
// remove.pseudo. The three share one instance of variables for as long as the buff is on a unit.
#pragma once

#include "scripts.h"
#include "unit.h"

#include <list>

namespace ember {

class Buffs {
public:
    Buffs(Scripts& scripts, Journal& journal) : scripts_(scripts), journal_(journal) {}

    /// On a unit that has it already, adds a stack, renews it and runs the apply script again.
    void add(const std::string& name, Unit& source, Unit& unit, double seconds);
    /// False if the unit did not have it.
    bool remove(std::string_view name, const Unit& unit);
    int stacks(std::string_view name, const Unit& unit);
    /// Runs each tick script once a second.
    void tick(double dt);

private:
    struct Buff {
        std::string name;
        Unit* source;
        Unit* unit;
        cantrip::Variables instance;
        /// 0 once it has ended. Any script may end a buff, so only `tick` erases.
        int stacks = 0;
        double secondsLeft = 0;
        double sinceTick = 0;
        /// Its scripts that may still be waiting.
        std::vector<cantrip::Run> runs;
    };

    Buff* find(std::string_view name, const Unit& unit);
    cantrip::Run run(const Buff& buff, const std::string& file, int stacks);
    void start(Buff& buff, const std::string& file);
    void end(Buff& buff);

    Scripts& scripts_;
    Journal& journal_;
    std::list<Buff> buffs_;
};

} // namespace ember
