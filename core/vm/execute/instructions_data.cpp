#include "core/vm/execute/instructions.h"
#include "core/vm/execute/operations.h"
#include "core/vm/messages.h"

#include <algorithm>

namespace cantrip::vm::op {
namespace {

[[noreturn, gnu::noinline]] void failUnset(Vm& vm, Code pc, const Slot& name, bool common) {
    vm.pc = pc;
    fail(common ? vm_messages::unsetCommon : vm_messages::unsetVariable, {std::string(textOf(name))});
}

[[gnu::noinline]] Code convertAny(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    const Slot& value = operandAt(frame, pc, 1);
    registerAt(frame, pc, 0).assign(value.is(Tag::Unset) ? value : convert(vm, value, field<Type>(pc, 2)));
    return proceed(vm, frame, after(pc, 3));
}

template <TypeKind Kind>
Code convertScalar(Vm& vm, Slot* frame, Code pc) {
    const Slot& value = operandAt(frame, pc, 1);
    if (Kind == TypeKind::Float && value.isNumber()) {
        registerAt(frame, pc, 0).assign(Slot::real(value.asNumber()));
    } else if (Kind == TypeKind::Number ? value.isNumber()
                                        : isPlainly(value, Kind == TypeKind::Object ? field<Type>(pc, 2) : Kind)) {
        registerAt(frame, pc, 0).assign(value);
    } else {
        return convertAny(vm, frame, pc);
    }
    return dispatch(vm, frame, after(pc, 3));
}

} // namespace

Code move(Vm& vm, Slot* frame, Code pc) {
    registerAt(frame, pc, 0).assign(operandAt(frame, pc, 1));
    return dispatch(vm, frame, after(pc, 2));
}

Code unsetAll(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    workThroughText(vm, field(pc, 1) * sizeof(Slot));
    std::fill_n(&registerAt(frame, pc, 0), field(pc, 1), Slot::unset());
    return dispatch(vm, frame, after(pc, 2));
}

Handler convertTo(Type type) {
    switch (type.isList() ? TypeKind::Any : type.kind) {
    case TypeKind::Int: return convertScalar<TypeKind::Int>;
    case TypeKind::Float: return convertScalar<TypeKind::Float>;
    case TypeKind::Number: return convertScalar<TypeKind::Number>;
    case TypeKind::Bool: return convertScalar<TypeKind::Bool>;
    case TypeKind::Object: return convertScalar<TypeKind::Object>;
    default: return convertAny;
    }
}

Code requireSet(Vm& vm, Slot* frame, Code pc) {
    if (registerAt(frame, pc, 0).is(Tag::Unset)) [[unlikely]] {
        failUnset(vm, pc, operandAt(frame, pc, 1), field(pc, 2) != 0);
    }
    return dispatch(vm, frame, after(pc, 3));
}

Code newCell(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    auto* cell = vm.heap.make<Cell>();
    cell->value.assign(operandAt(frame, pc, 1));
    registerAt(frame, pc, 0).assign(Slot::pointer(Tag::Cell, cell));
    return proceed(vm, frame, after(pc, 2));
}

Code loadCell(Vm& vm, Slot* frame, Code pc) {
    const Slot& value = registerAt(frame, pc, 1).as<Cell>()->value;
    if (value.is(Tag::Unset)) [[unlikely]] {
        failUnset(vm, pc, operandAt(frame, pc, 2), false);
    }
    registerAt(frame, pc, 0).assign(value);
    return dispatch(vm, frame, after(pc, 3));
}

Code peekCell(Vm& vm, Slot* frame, Code pc) {
    registerAt(frame, pc, 0).assign(registerAt(frame, pc, 1).as<Cell>()->value);
    return dispatch(vm, frame, after(pc, 2));
}

Code storeCell(Vm& vm, Slot* frame, Code pc) {
    vm.store(*registerAt(frame, pc, 0).as<Cell>(), operandAt(frame, pc, 1));
    return dispatch(vm, frame, after(pc, 2));
}

Code newTable(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    registerAt(frame, pc, 0).assign(Slot::pointer(Tag::Table, vm.heap.make<Table>()));
    return proceed(vm, frame, after(pc, 1));
}

Code tableCell(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    const Cell& cell = registerAt(frame, pc, 1).as<Table>()->cell(vm.heap, textOf(operandAt(frame, pc, 2)));
    registerAt(frame, pc, 0).assign(Slot::pointer(Tag::Cell, &cell));
    return proceed(vm, frame, after(pc, 3));
}

Code newClosure(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    const std::uint32_t count = field(pc, 3);
    auto* closure = vm.heap.make<Closure>(count * sizeof(Slot));
    closure->routine = field<const Routine*>(pc, 0);
    closure->count = count;
    closure->log = vm.activation->log;
    if (closure->log != nullptr) [[unlikely]] {
        closure->log->shared = true;
    }
    for (std::size_t index = 0; index < count; ++index) {
        closure->captures()[index].assign(registerAt(frame, pc, 4 + index));
    }
    registerAt(frame, pc, 2).assign(Slot::pointer(Tag::Block, closure));
    return proceed(vm, frame, after(pc, 4 + count));
}

Code loadCommon(Vm& vm, Slot* frame, Code pc) {
    registerAt(frame, pc, 0).assign(registerAt(frame, pc, 1).as<Closure>()->captures()[field(pc, 2)]);
    return dispatch(vm, frame, after(pc, 3));
}

Code loadField(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    registerAt(frame, pc, 0).assign(readField(vm, operandAt(frame, pc, 1), field(pc, 2)));
    return proceed(vm, frame, after(pc, 3));
}

Code storeField(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    writeField(vm, operandAt(frame, pc, 0), field(pc, 2), operandAt(frame, pc, 1));
    return proceed(vm, frame, after(pc, 3));
}

Code loadNamedField(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    registerAt(frame, pc, 0).assign(readNamedField(vm, operandAt(frame, pc, 1), textOf(operandAt(frame, pc, 2))));
    return proceed(vm, frame, after(pc, 3));
}

Code storeNamedField(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    writeNamedField(vm, operandAt(frame, pc, 0), textOf(operandAt(frame, pc, 2)), operandAt(frame, pc, 1),
                    field(pc, 3) != 0);
    return proceed(vm, frame, after(pc, 4));
}

} // namespace cantrip::vm::op
