#include "core/vm/execute/instructions.h"
#include "core/vm/execute/vm.h"
#include "core/vm/messages.h"

#include <algorithm>

namespace cantrip::vm::op {
namespace {

enum LoopRegister : std::uint8_t { Count, Start, Interval, Starts, Current };

Code waitUntilTime(Vm& vm, double due, Code next, std::uint32_t live) {
    Fiber& fiber = vm.suspend(next, live);
    fiber.due = due - vm.pausedFor();
    vm.clock.addTimer(fiber, due);
    return vm.yield(fiber);
}

template <bool Racing>
Code forkBranch(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    return vm.fork(after(pc, 4), field(pc, 2), *registerAt(frame, pc, 0).as<Closure>(), operandAt(frame, pc, 1),
                   Racing);
}

} // namespace

Code wait(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    const float seconds = std::max(operandAt(frame, pc, 0).asFloat(), 0.0F);
    return waitUntilTime(vm, vm.clock.now() + seconds, after(pc, 2), field(pc, 1));
}

Code waitForCondition(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    const bool again = std::exchange(registerAt(frame, pc, 0), Slot::boolean(true)).asBool();
    const double since = again ? vm.currentFiber().waitingSince : vm.clock.now();
    Fiber& fiber = vm.suspend(after(pc, 2), field(pc, 1));
    fiber.waitingSince = since;
    fiber.due = Fiber::everyTick;
    vm.clock.addCondition(fiber, again);
    return vm.yield(fiber);
}

Code beginLoop(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    Slot* const state = &registerAt(frame, pc, 0);
    if (state[Interval].asFloat() <= 0) {
        fail(vm_messages::badInterval);
    }
    state[Start] =
        Slot::of(Tag::Raw, std::bit_cast<std::uint64_t>(vm.clock.now() - vm.pausedFor() + state[Start].asFloat()));
    state[Starts] = Slot::integer(0);
    return dispatch(vm, frame, after(pc, 1));
}

Code awaitLoopStart(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    Slot* const state = &registerAt(frame, pc, 0);
    const std::int64_t start = state[Starts].asInt();
    if (state[Count].asInt() != -1 && start >= state[Count].asInt()) {
        return dispatch(vm, frame, jumpTarget(pc, 2));
    }
    state[Current].assign(Slot::integer(start));
    ++state[Starts].bits;
    const double due = std::bit_cast<double>(state[Start].bits) + vm.pausedFor() +
                       (static_cast<double>(start) * state[Interval].asFloat());
    if (vm.clock.isDue(due)) {
        return dispatch(vm, frame, after(pc, 3));
    }
    return waitUntilTime(vm, due, after(pc, 3), field(pc, 1));
}

Handler fork(bool racing) {
    return racing ? forkBranch<true> : forkBranch<false>;
}

Code join(Vm& vm, Slot* /*frame*/, Code pc) {
    vm.pc = pc;
    return vm.join(after(pc, 2), field(pc, 0));
}

Code pushCleanup(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    vm.pushCleanup(*registerAt(frame, pc, 0).as<Closure>());
    return proceed(vm, frame, after(pc, 1));
}

Code popCleanup(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    vm.popCleanup();
    return proceed(vm, frame, after(pc, 0));
}

} // namespace cantrip::vm::op
