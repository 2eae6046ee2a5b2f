#include "core/vm/execute/instructions.h"
#include "core/vm/execute/vm.h"

namespace cantrip::vm::op {

Code traceEnter(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    TraceRow& row = vm.activation->traceRow;
    registerAt(frame, pc, 2) = Slot::of(Tag::Raw, row);
    row = vm.options.tracer->enter(row, *field<const TraceSite*>(pc, 0), vm.clock.now());
    return after(pc, 3);
}

Code traceArgument(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    if (vm.activation->traceRow != noRow) {
        vm.options.tracer->argument(vm.activation->traceRow, field(pc, 1), {vm, operandAt(frame, pc, 0)});
    }
    return after(pc, 2);
}

Code traceLeave(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    const TraceRow row = std::exchange(vm.activation->traceRow, static_cast<TraceRow>(registerAt(frame, pc, 1).bits));
    if (row != noRow) {
        const Slot& result = operandAt(frame, pc, 0);
        const ValueView view(vm, result);
        vm.options.tracer->leave(row, result.is(Tag::Unset) ? nullptr : &view, vm.clock.now());
    }
    return after(pc, 2);
}

} // namespace cantrip::vm::op
