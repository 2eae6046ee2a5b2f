// Waiting and branching. Frames are copied off the shared stack only when they wait. Starting a branch or ending one
// switches fibers inside the same plain loop, so nested branches use no C++ stack.
#include "core/vm/execute/vm.h"
#include "core/vm/messages.h"
#include "core/vm/run.h"

#include <algorithm>

namespace cantrip::vm {

Fiber& Vm::currentFiber() {
    if (activation->fiber == nullptr) {
        auto* fiber = heap.make<Fiber>();
        fiber->vm = this;
        fiber->baseRow = activation->baseRow;
        fiber->part = activation->part;
        fiber->log = activation->log;
        if (fiber->log != nullptr) {
            fiber->log->shared = true;
        }
        fiber->joinRing(firstRun_);
        activation->fiber = activation->root = fiber;
    }
    return *activation->fiber;
}

Fiber& Vm::suspend(Code next, std::uint32_t live, Fiber::Phase phase) {
    if (phase == Fiber::Phase::Waiting && activation->cannotWait) {
        fail(vm_messages::cannotWait);
    }
    Fiber& fiber = currentFiber();
    Slot* const base = activation->base;
    const auto count = static_cast<std::uint32_t>(offsetBy(frame, live) - base);
    if (fiber.frames == nullptr || fiber.frames->capacity < count) {
        fiber.frames = &makeListItems(heap, count);
    }
    fiber.frames->used = count;
    for (std::uint32_t index = 0; index < count; ++index) {
        fiber.frames->data()[index].assign(base[index]);
    }
    fiber.phase = phase;
    fiber.pc = next;
    fiber.frameStart = static_cast<std::uint32_t>(frame - base);
    fiber.frameEnd = static_cast<std::uint32_t>(top - base);
    fiber.depth = depth;
    fiber.traceRow = activation->traceRow;
    fiber.waitingSince = clock.now();
    activation->openCall = noCall;
    return fiber;
}

Code Vm::restore(Fiber& fiber) {
    // A fiber is resumed at the bottom of the stack or where it was suspended, so all its frames fit as they did.
    Slot* const base = activation->base;
    for (std::uint32_t index = 0; index < fiber.frames->used; ++index) {
        base[index].assign(fiber.frames->data()[index]);
    }
    fiber.frames->used = 0;
    fiber.phase = Fiber::Phase::Running;
    frame = base + fiber.frameStart;
    top = base + fiber.frameEnd;
    pc = fiber.pc - 1;
    depth = fiber.depth;
    activation->fiber = &fiber;
    activation->traceRow = fiber.traceRow;
    return fiber.pc;
}

Code Vm::yield(Fiber& fiber) {
    if (!std::exchange(fiber.starting, false)) {
        return nullptr;
    }
    const Code next = restore(*fiber.parent);
    return attention ? attend(next) : next;
}

Code Vm::fork(Code next, std::uint32_t live, Closure& block, Slot argument, bool racing) {
    Fiber& parent = suspend(next, live, Fiber::Phase::Forking);
    parent.racing = racing;
    auto* branch = heap.make<Fiber>();
    branch->parent = &parent;
    branch->starting = true;
    branch->baseRow = parent.traceRow;
    branch->joinRing(parent.firstBranch);
    activation->fiber = branch;
    *activation->base = argument;
    return enterBlock(block, activation->base, 1);
}

Code Vm::join(Code next, std::uint32_t live) {
    if (activation->fiber == nullptr || activation->fiber->firstBranch == nullptr) {
        return next;
    }
    return yield(suspend(next, live, Fiber::Phase::Joining));
}

Code Vm::endFiber(const Slot& result) {
    Fiber& fiber = *activation->fiber;
    if (fiber.parent == nullptr) {
        activation->result = result;
        endRun(RunState::Finished);
        return nullptr;
    }
    Fiber& parent = *fiber.parent;
    fiber.leaveRing(parent.firstBranch);
    fiber.phase = Fiber::Phase::Ended;
    if (!parent.racing && !fiber.starting && (parent.phase != Fiber::Phase::Joining || parent.firstBranch != nullptr)) {
        activation->fiber = nullptr;
        return nullptr;
    }
    Code next = restore(parent);
    if (std::exchange(parent.racing, false)) {
        // The last field of the instruction that it stopped at says how far the end of the race is.
        next += fieldFromEnd(next, 1);
        cancelBranches(parent);
        if (activation->state == RunState::Failed) {
            throw Stop{RunState::Failed};
        }
    }
    return attention ? attend(next) : next;
}

void Vm::endRun(RunState state) {
    activation->state = state;
    Fiber* root = activation->root;
    if (root == nullptr) {
        return;
    }
    root->leaveRing(firstRun_);
    root->phase = Fiber::Phase::Ended;
    root->state = state;
    root->frames = nullptr;
    if (!activation->result.is(Tag::Unset)) {
        root->extra().result = activation->result;
    }
    if (root->extras && root->extras->onEnd && !halted_) {
        const auto onEnd = std::exchange(root->extras->onEnd, nullptr);
        guard([&] { onEnd(Run(root, state)); }, root->pc - 1);
    }
}

} // namespace cantrip::vm
