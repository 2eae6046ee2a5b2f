#include "core/vm/execute/instructions.h"
#include "core/vm/execute/operations.h"
#include "core/vm/execute/plain_value.h"
#include "core/vm/messages.h"
#include "core/vm/seam.h"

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

/// Gives where the called frame starts. The caller's frame is still the running one.
Slot* beginCall(Vm& vm, Slot* frame, Code next) {
    vm.step();
    if (vm.depth >= vm.limits().callDepth) [[unlikely]] {
        vm.failDepth();
    }
    ++vm.depth;
    Slot* const start = offsetBy(frame, fieldFromEnd(next, 1));
    start[-1].assign(Slot::pointer(Tag::Raw, next, static_cast<std::uint32_t>(vm.top - frame)));
    return start;
}

template <bool OnlyIfBlock>
Code invokeBlock(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    const Slot& block = operandAt(frame, pc, 0);
    if (block.is(Tag::Block)) [[likely]] {
        return vm.enterBlock(*block.as<Closure>(), beginCall(vm, frame, after(pc, 4)), field(pc, 1));
    }
    registerAt(frame, pc, 2).assign(OnlyIfBlock ? block : convert(vm, block, TypeKind::Action));
    return after(pc, 4);
}

const Routine* findStandIn(const Program& script, const Method* method) {
    for (const Program* program = &script; program != nullptr; program = program->details->modules) {
        if (const auto found = program->details->standIns.find(method); found != program->details->standIns.end()) {
            return found->second;
        }
    }
    return nullptr;
}

void traceAnswer(const Vm& vm, AnswerSource source) {
    if (vm.options.tracer != nullptr && vm.activation->traceRow != noRow) {
        vm.options.tracer->answered(vm.activation->traceRow, source);
    }
}

Slot askSeam(Vm& vm, const Method& method, std::span<const Slot> arguments, bool resultNeeded) {
    std::vector<ValueView> views;
    views.reserve(arguments.size());
    for (const Slot& argument : arguments) {
        views.emplace_back(vm, argument);
    }
    const Answer answer = vm.seam->call(method, views, resultNeeded);
    if (!answer.value && resultNeeded) {
        fail(vm_messages::noStandIn, {method.name});
    }
    traceAnswer(vm, answer.source);
    return answer.value ? convertFromGame(vm, toSlot(vm, *answer.value), method.resultType()) : Slot::unset();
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

Code call(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    const Routine& routine = *field<const Routine*>(pc, 0);
    vm.openFrame(beginCall(vm, frame, after(pc, 4)), routine.frameBytes);
    return routine.entry;
}

Handler invoke(bool onlyIfBlock) {
    return onlyIfBlock ? invokeBlock<true> : invokeBlock<false>;
}

Code callOutside(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    const Method& method = *field<const Method*>(pc, 0);
    const std::size_t given = field(pc, 2);
    Slot* const start = &registerAt(frame, pc, 5);
    const Program& script = *start[0].as<Closure>()->routine->program;
    const Routine* standIn = findStandIn(script, &method);
    if (standIn == nullptr) {
        const bool needed = static_cast<Use>(field(pc, 3)) == Use::Needed && method.result.has_value();
        registerAt(frame, pc, 4) = askSeam(vm, method, {start + 1, given}, needed);
        return proceed(vm, frame, after(pc, 6));
    }
    if (!vm.catalogue().serves(script.domain, standIn->domain)) {
        fail(vm_messages::standInDomain, {vm.catalogue().domain(standIn->domain).name});
    }
    traceAnswer(vm, AnswerSource::StandIn);
    vm.openFrame(beginCall(vm, frame, after(pc, 6)), standIn->frameBytes);
    for (std::size_t index = 1 + given; index < standIn->parameterCount; ++index) {
        start[index] = Slot::null();
    }
    return standIn->entry;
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
