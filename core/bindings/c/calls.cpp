#include "core/bindings/c/calls.h"

#include "core/bindings/c/messages.h"
#include "core/bindings/c/session.h"
#include "core/vm/messages.h"

#include <algorithm>

namespace cantrip::c {
namespace {

using vm::Slot;

/// Converts the operands and calls the game. Gives the result, which is unset if the call was deferred.
template <class OperandAt>
Slot perform(Call& call, const OperandAt& operandAt) {
    const Callable& callable = call.callable;
    Session& session = *callable.session;
    const std::size_t single = callable.operands.size() - (callable.spreadsLast ? 1 : 0);
    const std::span<const Slot> spread = callable.spreadsLast ? itemsOf(operandAt(single)) : std::span<const Slot>();
    const std::size_t count = single + spread.size();

    std::array<CantripValue, 8> few; // NOLINT(*-member-init): only those that are passed are read
    std::vector<CantripValue> many(count > few.size() ? count : 0);
    CantripValue* const arguments = many.empty() ? few.data() : many.data();
    Loan loan(session);
    for (std::size_t index = 0; index < single; ++index) {
        const Callable::Operand& operand = callable.operands[index];
        arguments[index] = loan.of(operandAt(index));
        if (arguments[index].kind == CANTRIP_NULL && operand.type.is(TypeKind::Object) && !operand.takesNull) {
            failNullOperand(callable, index);
        }
    }
    std::ranges::transform(spread, arguments + single, [&](const Slot& item) { return loan.of(item); });

    CantripValue result{};
    Call* const outer = std::exchange(session.call, &call);
    const CantripStatus status =
        callable.function(callable.runtime, callable.user, arguments, static_cast<std::int32_t>(count), &result);
    session.call = outer;
    if (status != CANTRIP_OK) {
        failWithStatus(callable, status);
    }
    return call.pending ? Slot::unset() : resultOf(callable, result);
}

/// See `vm::Binding` for its fields.
vm::Code generalThunk(vm::Vm& machine, Slot* frame, vm::Code pc) {
    machine.pc = pc;
    const Callable& callable = *vm::field<const Callable*>(pc, 0);
    const std::size_t first = (callable.waits ? 6 : 3) + (callable.usesVariables ? 1 : 0);
    const vm::Code next = vm::after(pc, first + callable.operands.size());
    Call call{callable, machine.activation, pc};
    if (callable.usesVariables) {
        call.variables = vm::operandAt(frame, pc, first - 1);
    }
    const Slot result = perform(call, [&](std::size_t index) { return vm::operandAt(frame, pc, first + index); });
    if (call.pending) {
        return vm::awaitCall(*call.pending, next);
    }
    if (!result.is(vm::Tag::Unset)) {
        vm::registerAt(frame, pc, 2).assign(result);
    }
    // By way of the plain loop, so that this large frame is off the C++ stack.
    return machine.attention ? machine.attend(next) : next;
}

Slot accessField(void* callable, std::array<Slot, 2> operands) {
    Call call{*static_cast<const Callable*>(callable)};
    return perform(call, [&](std::size_t index) { return operands[index]; });
}

} // namespace

vm::Binding bindMethod(Callable callable, const vm::Bindings& types) {
    const vm::Handler quick = quickThunk(callable, types);
    const bool waits = callable.waits;
    return {quick != nullptr ? quick : generalThunk, std::make_shared<Callable>(std::move(callable)), waits};
}

vm::FieldBinding bindField(Callable getter, Callable setter, const vm::Bindings& types) {
    vm::FieldBinding bound{.getter = bindMethod(std::move(getter), types)};
    bound.access.get = [](vm::Vm& /*machine*/, void* callable, const Slot& object) {
        return accessField(callable, {object});
    };
    if (setter.function != nullptr) {
        bound.setter = bindMethod(std::move(setter), types);
        bound.access.set = [](vm::Vm& /*machine*/, void* callable, const Slot& object, const Slot& value) {
            accessField(callable, {object, value});
        };
    }
    return bound;
}

Slot resultOf(const Callable& callable, const CantripValue& result) {
    Session& session = *callable.session;
    session.objects.mention({&result, 1});
    if (callable.result.is(TypeKind::Nothing)) {
        return Slot::unset();
    }
    if (result.kind == CANTRIP_NOTHING && !callable.result.is(TypeKind::Any)) {
        vm::fail(c_messages::noResult);
    }
    return vm::convertFromGame(session.vm, toSlot(session, result), callable.result);
}

void failNullOperand(const Callable& callable, std::size_t index) {
    if (callable.isField) {
        vm::fail(vm_messages::fieldOfNull);
    }
    vm::failNull(callable.session->vm, callable.operands[index].type.id);
}

void failWithStatus(const Callable& callable, CantripStatus status) {
    vm::fail(status == CANTRIP_OVERFLOW ? c_messages::doesNotFit : vm_messages::gameFailed,
             {takeReason(status, callable.session->language)});
}

} // namespace cantrip::c
