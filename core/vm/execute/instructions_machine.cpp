// What only a state machine's scripts do.
#include "core/vm/execute/instructions.h"
#include "core/vm/execute/vm.h"
#include "core/vm/messages.h"

namespace cantrip::vm::op {

namespace {

Cell& variableAt(Slot* frame, Code pc) {
    return *trailing<Slot>(registerAt(frame, pc, 0).as<Board>())[field(pc, 1)].as<Cell>();
}

} // namespace

Code loadVariable(Vm& vm, Slot* frame, Code pc) {
    registerAt(frame, pc, 2).assign(variableAt(frame, pc).value);
    return dispatch(vm, frame, after(pc, 3));
}

Code storeVariable(Vm& vm, Slot* frame, Code pc) {
    vm.store(variableAt(frame, pc), operandAt(frame, pc, 2));
    return dispatch(vm, frame, after(pc, 3));
}

Code bindBoard(Vm& vm, Slot* frame, Code pc) {
    Board& board = *registerAt(frame, pc, 0).as<Board>();
    const Slot* const cells = board.contents().data() + board.commonCount;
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

Code stateTime(Vm& vm, Slot* frame, Code pc) {
    const Slot& board = registerAt(frame, pc, 2);
    if (!board.is(Tag::Board) || !board.as<Board>()->timeRuns) [[unlikely]] {
        return askMachine(vm, frame, pc);
    }
    registerAt(frame, pc, 0).assign(Slot::real(static_cast<float>(vm.clock.now() - board.as<Board>()->enteredAt)));
    return dispatch(vm, frame, after(pc, 5));
}

Code enterLink(Vm& vm, Slot* frame, Code pc) {
    Slot& board = registerAt(frame, pc, 0);
    board.meta = boardSlot(*board.as<Board>(), {static_cast<Role>(field(pc, 1)), board.extra()}).meta;
    board.as<Board>()->link = field(pc, 2);
    vm.activation->cannotWait = field(pc, 3) != 0;
    if (vm.activation->outer == nullptr) {
        vm.renewBudget();
    }
    return dispatch(vm, frame, after(pc, 4));
}

} // namespace cantrip::vm::op
