// Falling and colliding, by Bullet. The objects' own fields are the truth, which each step reads and writes back. An
// object with no mass is in Bullet's world only while a body is near it, and a scene with no mass has no such world.
#pragma once

#include "core/stage/space.h"

namespace cantrip::stage {

class Physics {
public:
    Physics(Space& space, Vector gravity);
    Physics(const Physics&) = delete;
    Physics& operator=(const Physics&) = delete;
    ~Physics();

    void add(Thing& thing);
    void remove(Thing& thing);
    /// Something other than physics has changed an object.
    void disturb() { active_ = true; }
    void step(float seconds);

    Vector gravity() const { return gravity_; }
    std::size_t bodyCount() const { return massive_.size(); }
    bool isAtRest() const { return !active_ || massive_.empty(); }
    /// There have been more pairs than the limit, so some collisions were missed.
    bool wasCrowded() const { return crowded_; }

private:
    class World;

    Space& space_;
    Vector gravity_;
    std::vector<Thing*> massive_;
    std::unique_ptr<World> world_;
    bool active_ = false;
    bool crowded_ = false;
};

} // namespace cantrip::stage
