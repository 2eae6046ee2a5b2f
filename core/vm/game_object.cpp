#include "core/vm/game_object.h"

#include "core/vm/memory/objects.h"

namespace cantrip {

void GameObject::retire() noexcept {
    while (handles_ != nullptr) {
        vm::Object* handle = std::exchange(handles_, handles_->nextHandle);
        handle->target = nullptr;
        if (handle->heap != nullptr) {
            ++handle->heap->retirements;
        }
        handle->release();
    }
}

void GameObject::takeIdentity(GameObject& other) noexcept {
    vm::Object* taken = std::exchange(other.handles_, nullptr);
    retire();
    handles_ = taken;
    for (; taken != nullptr; taken = taken->nextHandle) {
        taken->target = this;
    }
}

} // namespace cantrip
