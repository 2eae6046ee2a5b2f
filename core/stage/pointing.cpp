#include "core/stage/pointing.h"

namespace cantrip::stage {

void Pointing::point(const Pointer& pointer) {
    const bool moved = pointer.position != mouse_.position;
    mouse_.moved = pointer.action == Pointer::Action::Move ? pointer.position - mouse_.position : Vector{};
    mouse_.position = pointer.position;
    mouse_.over = pointer.over;
    switch (pointer.action) {
    case Pointer::Action::Move:
        if (mouse_.held && moved) {
            fireForPress(PointerEvent::Drag, PointerEvent::DragOutside);
        }
        break;
    case Pointer::Action::PressLeft:
        mouse_.held = pressIsNew_ = true;
        pressedOn_ = pointer.over;
        fire(cast_.find(pointer.over), PointerEvent::ClickLeft);
        break;
    case Pointer::Action::ReleaseLeft: mouse_.held = false; break;
    case Pointer::Action::PressRight: fire(cast_.find(pointer.over), PointerEvent::ClickRight); break;
    }
}

void Pointing::hold() {
    if (isHeld()) {
        pressIsNew_ = false;
        fireForPress(PointerEvent::Hold, PointerEvent::HoldOutside);
    }
}

void Pointing::fireForPress(PointerEvent inside, PointerEvent outside) {
    for (Thing* thing : cast_.all()) {
        if (thing->id == pressedOn_) {
            fire(thing, inside);
        }
        if (thing->id != pressedOn_ || thing->id != mouse_.over) {
            fire(thing, outside);
        }
    }
}

void Pointing::fire(Thing* thing, PointerEvent event) {
    const bool listens = thing != nullptr && !thing->deleted && thing->enabled;
    const HandlerPtr handler = listens ? thing->handlerOf(event) : nullptr;
    if (!handler) {
        return;
    }
    // The other events repeat, and so go as a `Loop` does.
    const bool isClick = event == PointerEvent::ClickLeft || event == PointerEvent::ClickRight;
    if (isClick || (!handler->run.isWaiting() && handler->run.state() != RunState::Failed)) {
        handler->run = handler->body();
        director_.watch(*thing, handler->run);
    }
}

} // namespace cantrip::stage
