#include "core/vm/execute/instructions.h"
#include "core/vm/execute/logging.h"
#include "core/vm/execute/operations.h"
#include "core/vm/messages.h"

namespace cantrip::vm::op {
namespace {

template <bool When>
Code jumpIfTrue(Vm& vm, Slot* frame, Code pc) {
    if (registerAt(frame, pc, 0).asBool() == When) {
        return dispatch(vm, frame, jumpTarget(pc, 1));
    }
    return dispatch(vm, frame, after(pc, 2));
}

template <bool When>
Code jumpIfHasValue(Vm& vm, Slot* frame, Code pc) {
    return dispatch(vm, frame, registerAt(frame, pc, 0).is(Tag::Unset) != When ? jumpTarget(pc, 1) : after(pc, 2));
}

Code anotherPass(Vm& vm, Code pc, std::size_t targetField) {
    vm.pc = pc;
    vm.step();
    return jumpTarget(pc, targetField);
}

template <bool OnlyIfBlock>
Code invokeBlock(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    const Slot& block = operandAt(frame, pc, 0);
    if (block.is(Tag::Block)) [[likely]] {
        if (block.as<Closure>()->log != vm.activation->log) [[unlikely]] {
            // One run's block inside another run: neither can be replayed without the other.
            logging::gap(vm, block.as<Closure>()->log, GapReason::SharedBlock);
            logging::gap(vm, vm.activation->log, GapReason::SharedBlock);
        }
        return vm.enterBlock(*block.as<Closure>(), vm.beginCall(after(pc, 4)), field(pc, 1));
    }
    registerAt(frame, pc, 2).assign(OnlyIfBlock ? block : convert(vm, block, TypeKind::Action));
    return after(pc, 4);
}

} // namespace

Code jump(Vm& vm, Slot* frame, Code pc) {
    return dispatch(vm, frame, jumpTarget(pc, 0));
}

Code repeat(Vm& vm, Slot* /*frame*/, Code pc) {
    return anotherPass(vm, pc, 0);
}

Code breathe(Vm& /*vm*/, Slot* /*frame*/, Code pc) {
    return after(pc, 0);
}

Handler jumpIfBool(bool when) {
    return when ? jumpIfTrue<true> : jumpIfTrue<false>;
}

Handler jumpIfSet(bool when) {
    return when ? jumpIfHasValue<true> : jumpIfHasValue<false>;
}

Code nextCount(Vm& vm, Slot* frame, Code pc) {
    Slot& counter = registerAt(frame, pc, 0);
    if (counter.asInt() <= 0) {
        return dispatch(vm, frame, after(pc, 2));
    }
    --counter.bits;
    return anotherPass(vm, pc, 1);
}

Code nextItem(Vm& vm, Slot* frame, Code pc) {
    Slot* const state = &registerAt(frame, pc, 0);
    const std::span<const Slot> items = itemsOf(state[0]);
    if (state[1].bits == items.size()) {
        return dispatch(vm, frame, after(pc, 3));
    }
    registerAt(frame, pc, 1).assign(items[state[1].bits++]);
    return anotherPass(vm, pc, 2);
}

Code nextInRange(Vm& vm, Slot* frame, Code pc) {
    Slot* const state = &registerAt(frame, pc, 0);
    if (state[0].asInt() >= state[1].asInt()) {
        return dispatch(vm, frame, after(pc, 3));
    }
    registerAt(frame, pc, 1).assign(Slot::of(Tag::Int, state[0].bits++));
    return anotherPass(vm, pc, 2);
}

Code beginRange(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    const Slot* const state = &registerAt(frame, pc, 0);
    countRange(vm, state[0].asInt(), state[1].asInt());
    return dispatch(vm, frame, after(pc, 1));
}

Code call(Vm& vm, Slot* /*frame*/, Code pc) {
    vm.pc = pc;
    const Routine& routine = *field<const Routine*>(pc, 0);
    vm.openFrame(vm.beginCall(after(pc, 4)), routine.frameBytes);
    return routine.entry;
}

Handler invoke(bool onlyIfBlock) {
    return onlyIfBlock ? invokeBlock<true> : invokeBlock<false>;
}

Code leave(Vm& vm, Slot* frame, Code pc) {
    const Slot& result = operandAt(frame, pc, 0);
    const Code next = frame[-1].as<const std::byte>();
    if (next != nullptr) {
        Slot* const caller = offsetBy(frame, -static_cast<std::ptrdiff_t>(fieldFromEnd(next, 1)));
        vm.frame = caller;
        vm.top = caller + frame[-1].extra();
        --vm.depth;
        offsetBy(caller, fieldFromEnd(next, 2))->assign(result);
        return next;
    }
    if (vm.activation->fiber != nullptr) {
        return vm.endFiber(result);
    }
    vm.activation->result.assign(result);
    vm.activation->state = RunState::Finished;
    return nullptr;
}

Code failNoResult(Vm& vm, Slot* /*frame*/, Code pc) {
    vm.pc = pc;
    fail(vm_messages::noResult);
}

} // namespace cantrip::vm::op
