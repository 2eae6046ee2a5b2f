// What the language does with values whose types are only known while running. Each fails by throwing a `Fault`.
#pragma once

#include "core/check/code.h"
#include "core/vm/execute/vm.h"

#include <cmath>

namespace cantrip::vm {

/// A quick test that the value needs no conversion. If it says no, the value may still fit.
inline bool isPlainly(const Slot& value, Type type) {
    const auto is = [&](Type plain) {
        return std::bit_cast<std::uint32_t>(type) == std::bit_cast<std::uint32_t>(plain);
    };
    if (value.is(Tag::Object)) {
        return is({TypeKind::Object, value.as<Object>()->type});
    }
    return (is(TypeKind::Int) && value.is(Tag::Int)) || (is(TypeKind::Float) && value.is(Tag::Float)) ||
           (is(TypeKind::Bool) && value.is(Tag::Bool));
}

Slot convert(Vm& vm, const Slot& value, Type type);
/// The same, with a message that blames the game.
Slot convertFromGame(Vm& vm, const Slot& value, Type type);
/// For the game's own reading and setting, which spends no run's steps. Unset if the value does not fit.
Slot convertOutsideRun(Vm& vm, const Slot& value, Type type);
std::string typeNameOf(const Vm& vm, const Slot& value);

bool equal(Vm& vm, const Slot& left, const Slot& right);
/// Below, at or above zero.
int compareNumbers(const Vm& vm, const Slot& left, const Slot& right);
/// For `Add` to `Remainder`.
Slot arithmetic(Vm& vm, Op op, const Slot& left, const Slot& right);
Slot negate(const Vm& vm, const Slot& value);

template <Op Operator>
std::int64_t intArithmetic(std::int64_t left, std::int64_t right) {
    std::int64_t result = 0;
    bool overflowed = false;
    if constexpr (Operator == Op::Add) {
        overflowed = __builtin_add_overflow(left, right, &result);
    } else if constexpr (Operator == Op::Subtract) {
        overflowed = __builtin_sub_overflow(left, right, &result);
    } else if constexpr (Operator == Op::Multiply) {
        overflowed = __builtin_mul_overflow(left, right, &result);
    } else {
        if (right == 0) [[unlikely]] {
            failDivideByZero();
        }
        // The processor traps on the smallest int divided by -1.
        result = right == -1 ? 0 : left % right;
    }
    if (overflowed) [[unlikely]] {
        failIntOverflow();
    }
    return result;
}

template <Op Operator>
float floatArithmetic(float left, float right) {
    if constexpr (Operator == Op::Add) {
        return finite(left + right);
    } else if constexpr (Operator == Op::Subtract) {
        return finite(left - right);
    } else if constexpr (Operator == Op::Multiply) {
        return finite(left * right);
    } else {
        if (right == 0) [[unlikely]] {
            failDivideByZero();
        }
        return finite(Operator == Op::Divide ? left / right : std::fmod(left, right));
    }
}

template <Op Operator>
Slot numberArithmetic(const Slot& left, const Slot& right) {
    if constexpr (Operator != Op::Divide) {
        if (left.is(Tag::Int) && right.is(Tag::Int)) {
            return Slot::integer(intArithmetic<Operator>(left.asInt(), right.asInt()));
        }
    }
    return Slot::real(floatArithmetic<Operator>(left.asNumber(), right.asNumber()));
}

/// Counts a step for each kilobyte.
inline void workThroughText(Vm& vm, std::size_t bytes) {
    vm.step(static_cast<std::int64_t>(bytes >> 10U));
}

/// Within the limit on strings.
Slot makeText(Vm& vm, std::string_view text);
/// Makes room for a list's items, within the limit on them.
ListItems& beginList(Vm& vm, std::size_t capacity);
/// The list of the items that were put in, within the limit on levels.
Slot finishList(const Vm& vm, ListItems& items);
/// How many items `Range` gives, within the limit on them and at a step each.
std::uint32_t countRange(Vm& vm, std::int64_t from, std::int64_t to);
Slot append(Vm& vm, const Slot& list, const Slot& item);

/// Of an object or a vector.
Slot readNamedField(Vm& vm, const Slot& owner, std::string_view name);
void writeNamedField(Vm& vm, const Slot& owner, std::string_view name, const Slot& value, bool evenIfReadOnly);
Slot readField(Vm& vm, const Slot& object, std::uint32_t index);
void writeField(Vm& vm, const Slot& object, std::uint32_t index, const Slot& value);

} // namespace cantrip::vm
