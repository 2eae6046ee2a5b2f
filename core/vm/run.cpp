#include "core/vm/run.h"

#include "core/vm/execute/value_text.h"

namespace cantrip {

RunState Run::fiberState() const {
    const vm::Fiber& fiber = *fiber_.remains();
    return fiber.orphaned && fiber.state == RunState::Waiting ? RunState::Cancelled : fiber.state;
}

vm::Slot Run::fiberResult() const {
    const vm::Fiber* fiber = fiber_.get();
    return fiber != nullptr && fiber->extras ? fiber->extras->result : vm::Slot::unset();
}

Value Run::heldValue() const {
    return vm::toValue(*fiber_.get()->vm, result());
}

std::string Run::text() const {
    return fiber_.get() != nullptr ? vm::plainText(*fiber_.get()->vm, result()) : vm::scalarText(result());
}

const Failure* Run::failure() const {
    const vm::Fiber* fiber = fiber_.get();
    return fiber != nullptr && fiber->extras && fiber->extras->failure ? &*fiber->extras->failure : nullptr;
}

void Run::cancel() const {
    // A cleanup may lead the game to destroy this handle.
    const vm::Pin<vm::Fiber> kept = fiber_;
    if (vm::Fiber* fiber = kept.get()) {
        const vm::Vm::Visit visit(*fiber->vm);
        fiber->vm->cancel(*fiber);
    }
}

void Run::onEnd(std::function<void(const Run&)> callback) const {
    if (!isWaiting()) {
        return callback(*this);
    }
    std::function<void(const Run&)>& waiting = fiber_.get()->extra().onEnd;
    if (waiting) {
        callback = [first = std::move(waiting), second = std::move(callback)](const Run& run) {
            first(run);
            second(run);
        };
    }
    waiting = std::move(callback);
}

} // namespace cantrip
