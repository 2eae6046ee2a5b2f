// Turns what the pointer does into runs of the objects' blocks.
#pragma once

#include "core/stage/director.h"

namespace cantrip::stage {

struct Mouse : GameObject {
    Vector position;
    Vector moved;
    ThingId over = noThing;
    bool held = false;
};

class Pointing {
public:
    Pointing(const Cast& cast, Director& director) : cast_(cast), director_(director) {}

    Mouse& mouse() { return mouse_; }
    void point(const Pointer& pointer);
    /// Once in each step.
    void hold();
    bool isHeld() const { return mouse_.held || pressIsNew_; }

private:
    void fire(Thing* thing, PointerEvent event);
    void fireForPress(PointerEvent inside, PointerEvent outside);

    const Cast& cast_;
    Director& director_;
    Mouse mouse_;
    ThingId pressedOn_ = noThing;
    /// So that a press which is over before the next step is still held in one.
    bool pressIsNew_ = false;
};

} // namespace cantrip::stage
