// Pausing a run. Nothing is searched for: a fiber whose turn comes while its run is paused is parked, and one whose
// timer was set before a pause is put back for as long as the pause took.
#include "core/vm/execute/vm.h"

namespace cantrip::vm {

void Vm::pause(Fiber& root) {
    if (root.phase != Fiber::Phase::Ended && !root.extra().pausedSince) {
        root.extras->pausedSince = clock.now();
    }
}

void Vm::unpause(Fiber& root) {
    if (!root.extras || !root.extras->pausedSince) {
        return;
    }
    root.extras->pausedFor += clock.now() - *std::exchange(root.extras->pausedSince, std::nullopt);
    for (Fiber* fiber : std::exchange(root.extras->parked, {})) {
        if (fiber->phase != Fiber::Phase::Waiting) {
            continue;
        }
        if (fiber->extras && fiber->extras->pendingCall) {
            resumeSoon(*fiber);
        } else if (fiber->due == Fiber::everyTick) {
            clock.addCondition(*fiber, false);
        } else {
            clock.addTimer(*fiber, fiber->due + root.extras->pausedFor);
        }
    }
}

bool Vm::holdsBack(Fiber& root, Fiber& fiber) {
    FiberExtras& run = *root.extras;
    if (run.pausedSince) {
        run.parked.push_back(&fiber);
        return true;
    }
    const bool early =
        run.pausedFor > 0 && !(fiber.extras && fiber.extras->pendingCall) && !clock.isDue(fiber.due + run.pausedFor);
    if (early) {
        clock.addTimer(fiber, fiber.due + run.pausedFor);
    }
    return early;
}

double Vm::pausedFor() const {
    const Fiber* root = activation->root;
    return root != nullptr && root->extras ? root->extras->pausedFor : 0;
}

} // namespace cantrip::vm
