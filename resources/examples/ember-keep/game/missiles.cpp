#include "missiles.h"

namespace ember {

void Missiles::launch(const Missile& missile, const Unit& caster, const Unit& target, std::function<void()> landed) {
    journal_.write(caster.name, "'s ", missile.name, " flies at ", target.name);
    flights_.push_back({caster.position, missile.speed, &target, std::move(landed)});
}

void Missiles::tick(double dt) {
    // A landing runs script code, which may launch more.
    for (Flight& flight : std::exchange(flights_, {})) {
        flight.position = stepToward(flight.position, flight.target->position, flight.speed * static_cast<float>(dt));
        if (flight.position == flight.target->position) {
            flight.landed();
        } else {
            flights_.push_back(std::move(flight));
        }
    }
}

} // namespace ember
