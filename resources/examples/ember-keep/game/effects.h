// Burns, poisons and regeneration: effects that the game itself pulses once a second. For those that scripts
// drive, see buffs.h.
#pragma once

#include "combat.h"

namespace ember {

enum class EffectKind : std::uint8_t { Burning, Poisoned, Regenerating };

/// A plain value, like a missile.
struct Effect {
    EffectKind kind = EffectKind::Burning;
    int seconds = 0;
    int perSecond = 0;
};

class Effects {
public:
    Effects(Combat& combat, Journal& journal) : combat_(combat), journal_(journal) {}

    /// Replaces any effect of the same kind on the unit.
    void apply(const Effect& effect, Unit& source, Unit& unit);
    bool has(const Unit& unit, EffectKind kind) const;
    /// Ends the harmful ones, and says how many there were.
    int cleanse(const Unit& unit);
    void tick(double dt);

private:
    struct Active {
        /// Its seconds count down.
        Effect effect;
        Unit* source;
        Unit* unit;
        double sincePulse = 0;

        bool lasts() const { return effect.seconds > 0 && unit->isAlive(); }
    };

    void pulse(const Active& active);

    Combat& combat_;
    Journal& journal_;
    /// A pulse can run a script that applies or cleanses, so an effect ends by running out, and only `tick` erases.
    std::list<Active> active_;
};

} // namespace ember
