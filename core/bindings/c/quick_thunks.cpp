// A thunk for each shape of a short signature, so that a call of C tests little that was known when it was declared.
#include "core/bindings/c/calls.h"
#include "core/bindings/c/session.h"

namespace cantrip::c {
namespace {

using vm::Slot;
using vm::Tag;

enum class Gives : std::uint8_t { Nothing, Int, Float, Bool, Object, Other };
constexpr std::size_t kindsOfResult = 6;
constexpr std::size_t mostOperands = 5;

/// Has a bit for each operand that is an object, below one that marks their number.
using Shape = std::size_t;
constexpr std::size_t shapes = std::size_t{2} << mostOperands;

[[gnu::noinline, gnu::cold]] void passNull(const Callable& callable, std::size_t index, CantripValue& argument) {
    if (!callable.operands[index].takesNull) {
        failNullOperand(callable, index);
    }
    argument = cantrip_null();
}

template <bool IsObject>
[[gnu::always_inline]] inline void pass(const Callable& callable, std::size_t index, const Slot& operand,
                                        CantripValue& argument) {
    if constexpr (IsObject) {
        if (vm::isLiveObject(operand)) [[likely]] {
            argument = objectValue(*operand.as<vm::Object>());
        } else {
            passNull(callable, index, argument);
        }
    } else if (operand.is(Tag::String)) [[unlikely]] {
        argument = textValue(operand);
    } else {
        argument = plainValue(operand);
    }
}

template <Gives What>
[[gnu::always_inline]] inline Slot take(const Callable& callable, const CantripValue& result) {
    if constexpr (What == Gives::Int) {
        if (result.kind == CANTRIP_INT) [[likely]] {
            return Slot::integer(result.as.integer);
        }
    } else if constexpr (What == Gives::Float) {
        if (result.kind == CANTRIP_FLOAT) [[likely]] {
            return Slot::real(vm::finite(result.as.number));
        }
    } else if constexpr (What == Gives::Bool) {
        if (result.kind == CANTRIP_BOOL) [[likely]] {
            return Slot::boolean(result.as.integer != 0);
        }
    } else if constexpr (What == Gives::Object) {
        if (const vm::Object* object = callable.objects->findExactly(result, callable.result.id)) [[likely]] {
            return Slot::pointer(Tag::Object, object);
        }
    }
    return resultOf(callable, result);
}

template <Gives What, Shape Operands, std::size_t... Index>
[[gnu::always_inline]] inline void call(Slot* frame, vm::Code pc, std::index_sequence<Index...> /*indices*/) {
    const Callable& callable = *vm::field<const Callable*>(pc, 0);
    // NOLINTBEGIN(*-member-init): only what is written is read
    std::array<CantripValue, sizeof...(Index)> arguments;
    CantripValue result;
    // NOLINTEND(*-member-init)
    (pass<(Operands >> Index & 1U) != 0>(callable, Index, vm::operandAt(frame, pc, 3 + Index), arguments[Index]), ...);
    result.kind = CANTRIP_NOTHING;
    const CantripStatus status =
        callable.function(callable.runtime, callable.user, arguments.data(), sizeof...(Index), &result);
    if (status != CANTRIP_OK) [[unlikely]] {
        failWithStatus(*vm::field<const Callable*>(pc, 0), status);
    }
    if constexpr (What != Gives::Nothing) {
        const Slot given = take<What>(*vm::field<const Callable*>(pc, 0), result);
        vm::registerAt(frame, pc, 2).assign(given);
    }
}

template <Gives What, Shape Operands>
vm::Code thunk(vm::Vm& machine, Slot* frame, vm::Code pc) {
    constexpr auto count = static_cast<std::size_t>(std::bit_width(Operands | 1U) - 1);
    machine.pc = pc;
    call<What, Operands>(frame, pc, std::make_index_sequence<count>());
    return vm::proceed(machine, frame, vm::after(pc, 3 + count));
}

template <std::size_t... Index>
constexpr auto makeThunks(std::index_sequence<Index...> /*indices*/) {
    return std::array<vm::Handler, sizeof...(Index)>{thunk<static_cast<Gives>(Index / shapes), Index % shapes>...};
}

Gives whatItGives(Type result) {
    switch (result.isList() ? TypeKind::Any : result.kind) {
    case TypeKind::Nothing: return Gives::Nothing;
    case TypeKind::Int: return Gives::Int;
    case TypeKind::Float: return Gives::Float;
    case TypeKind::Bool: return Gives::Bool;
    case TypeKind::Object: return Gives::Object;
    default: return Gives::Other;
    }
}

bool isCopied(Type type, const vm::Bindings& types) {
    if (type.is(TypeKind::Enum)) {
        // Unless one of its values was left out, so that those after it have moved.
        const std::vector<std::int64_t>& values = types.types[type.id].values;
        return values.empty() || std::cmp_equal(values.back(), values.size() - 1);
    }
    return type.isNumeric() || type.is(TypeKind::Bool) || type.is(TypeKind::Vector) || type.is(TypeKind::String);
}

} // namespace

vm::Handler quickThunk(const Callable& callable, const vm::Bindings& types) {
    static constexpr auto thunks = makeThunks(std::make_index_sequence<kindsOfResult * shapes>());
    if (callable.waits || callable.usesVariables || callable.operands.size() > mostOperands) {
        return nullptr;
    }
    Shape shape = Shape{1} << callable.operands.size();
    for (std::size_t index = 0; index < callable.operands.size(); ++index) {
        const Type type = callable.operands[index].type;
        if (type.is(TypeKind::Object)) {
            shape |= Shape{1} << index;
        } else if (!isCopied(type, types)) {
            return nullptr;
        }
    }
    return thunks[(static_cast<std::size_t>(whatItGives(callable.result)) * shapes) + shape];
}

} // namespace cantrip::c
