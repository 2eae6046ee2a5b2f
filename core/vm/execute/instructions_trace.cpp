#include "core/vm/execute/instructions.h"
#include "core/vm/execute/vm.h"

namespace cantrip::vm::op {

Code traceBegin(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    const Program& script = *field<const Routine*>(pc, 0)->program;
    vm.options.tracer->begin(vm, script.domain, {frame, script.commonTypes.size()});
    return after(pc, 2);
}

Code traceBoard(Vm& /*vm*/, Slot* frame, Code pc) {
    registerAt(frame, pc, 0) = Slot::of(Tag::Raw, registerAt(frame, pc, 1).as<Board>()->traceScope);
    return after(pc, 2);
}

Code traceEnter(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    Row& row = vm.activation->traceRow;
    registerAt(frame, pc, 1) = Slot::of(Tag::Raw, row);
    row = vm.options.tracer->enter(vm, row, field(pc, 0), static_cast<std::uint32_t>(operandAt(frame, pc, 2).bits));
    return after(pc, 3);
}

Code traceArgument(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    if (vm.activation->traceRow != noRow) {
        vm.options.tracer->argument(vm, vm.activation->traceRow, field(pc, 1), operandAt(frame, pc, 0));
    }
    return after(pc, 2);
}

Code traceLeave(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    const Row row = std::exchange(vm.activation->traceRow, static_cast<Row>(registerAt(frame, pc, 1).bits));
    if (row != noRow) {
        vm.options.tracer->leave(vm, row, operandAt(frame, pc, 0));
    }
    return after(pc, 2);
}

Code traceDeclare(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    const auto outer = static_cast<std::uint32_t>(operandAt(frame, pc, 1).bits);
    Cell& cell = *registerAt(frame, pc, 2).as<Cell>();
    registerAt(frame, pc, 0) = Slot::of(Tag::Raw, vm.options.tracer->declare(vm, outer, field(pc, 3), cell));
    return after(pc, 4);
}

} // namespace cantrip::vm::op
