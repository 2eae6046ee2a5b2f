// What only a state machine's scripts do.
#include "core/vm/execute/instructions.h"
#include "core/vm/execute/vm.h"
#include "core/vm/messages.h"

namespace cantrip::vm::op {

Code bindBoard(Vm& vm, Slot* frame, Code pc) {
    Board& board = *registerAt(frame, pc, 0).as<Board>();
    const Slot* const cells = board.slots().data() + board.commonCount;
    const std::uint32_t count = field(pc, 2);
    for (std::size_t index = 0; index < count; ++index) {
        (&registerAt(frame, pc, 1))[index].assign(cells[field(pc, 3 + index)]);
    }
    return dispatch(vm, frame, after(pc, 3 + count));
}

Code newMachineTable(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    auto* table = vm.heap.make<Table>();
    table->outer = registerAt(frame, pc, 1).as<Board>()->table;
    registerAt(frame, pc, 0).assign(Slot::pointer(Tag::Table, table));
    return proceed(vm, frame, after(pc, 2));
}

Code loadBoard(Vm& vm, Slot* frame, Code pc) {
    const std::span<const Slot> context = registerAt(frame, pc, 1).as<Closure>()->captures();
    registerAt(frame, pc, 0).assign(context.empty() ? Slot::unset() : context.back());
    return dispatch(vm, frame, after(pc, 2));
}

Code askMachine(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    const Slot& board = registerAt(frame, pc, 2);
    if (!board.is(Tag::Board) || board.as<Board>()->host == nullptr) [[unlikely]] {
        fail(vm_messages::noMachine);
    }
    const std::span<const Slot> arguments(&registerAt(frame, pc, 3), field(pc, 4));
    registerAt(frame, pc, 0)
        .assign(board.as<Board>()->host->serve(static_cast<BuiltIn>(field(pc, 1)), callerOf(board), arguments));
    return proceed(vm, frame, after(pc, 5));
}

Code leaveCondition(Vm& vm, Slot* frame, Code pc) {
    if (operandAt(frame, pc, 0).asBool() || vm.link + 1 == vm.chainEnd || vm.activation->fiber != nullptr) {
        return leave(vm, frame, pc);
    }
    const Link& next = *++vm.link;
    Slot& board = frame[next.program->commonTypes.size()];
    board.meta = boardSlot(*board.as<Board>(), {next.role, board.extra()}).meta;
    vm.pc = pc;
    vm.openFrame(frame, next.program->frameBytes);
    vm.activation->cannotWait = next.program->cannotWait;
    if (vm.activation->outer == nullptr) {
        vm.budget = vm.limits().steps;
    }
    return next.program->entry;
}

} // namespace cantrip::vm::op
