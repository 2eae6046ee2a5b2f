// The changes that scripts make to where objects are: at once, over time, or by a velocity.
#pragma once

#include "core/stage/physics.h"

namespace cantrip::stage {

struct Change {
    Thing* thing = nullptr;
    /// While this one is disabled, the change stands still.
    const Thing* caller = nullptr;
    Aspect aspect = Aspect::Position;
    Vector by;
    Motion how = Motion::Instant;
    float seconds = 0;
};

class Mover {
public:
    Mover(Space& space, Physics& physics) : space_(space), physics_(physics) {}

    void change(const Change& change, const Completion<>& done);
    void place(Thing& thing, Aspect aspect, Vector value);
    void setVelocity(Thing& thing, Vector velocity);

    void advanceChanges(double seconds);
    /// Moves the objects that have a velocity and no mass.
    void advanceDrifters(double seconds);
    /// Lets the scripts go on whose changes have ended.
    void deliver();
    /// Before the cast's sweep.
    void forgetDeleted();
    bool anyDrifts() const;

private:
    struct Tween {
        Change change;
        Completion<> done;
        double elapsed = 0;
    };
    struct Drifter {
        Thing* thing = nullptr;
        /// What rounding has kept from its position so far.
        std::array<double, 3> owed{};
    };

    void stir(Thing& thing);
    /// Says whether it is over.
    bool advance(Tween& tween, double seconds);

    Space& space_;
    Physics& physics_;
    std::vector<Tween> tweens_;
    std::vector<Completion<>> ended_;
    std::vector<Drifter> drifters_;
};

} // namespace cantrip::stage
