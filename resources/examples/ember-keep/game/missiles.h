// Missiles in flight. Each homes in on its target, and tells whoever launched it when it lands.
#pragma once

#include "journal.h"
#include "unit.h"

namespace ember {

/// A plain value: the script that makes one owns it, and launching copies it.
struct Missile {
    std::string name;
    Element element = Element::Physical;
    /// Metres a second.
    float speed = 0;
};

class Missiles {
public:
    explicit Missiles(Journal& journal) : journal_(journal) {}

    void launch(const Missile& missile, const Unit& caster, const Unit& target, std::function<void()> landed);
    std::size_t inFlight() const { return flights_.size(); }
    void tick(double dt);

private:
    struct Flight {
        Vector position;
        float speed;
        const Unit* target;
        std::function<void()> landed;
    };

    Journal& journal_;
    std::vector<Flight> flights_;
};

} // namespace ember
