// One handler for each operator and each pair of known number types, and a general one for the rest.
#include "core/vm/execute/instructions.h"
#include "core/vm/execute/operations.h"

namespace cantrip::vm::op {
namespace {

template <TypeKind Kind>
float asFloat(const Slot& value) {
    return Kind == TypeKind::Int ? static_cast<float>(value.asInt()) : value.asFloat();
}

[[gnu::noinline]] Code calculateAnything(Vm& vm, Slot* frame, Code pc, Op op) {
    registerAt(frame, pc, 0).assign(arithmetic(vm, op, operandAt(frame, pc, 1), operandAt(frame, pc, 2)));
    return proceed(vm, frame, after(pc, 3));
}

template <Op Operator, TypeKind Left, TypeKind Right>
struct Calculate {
    static Code run(Vm& vm, Slot* frame, Code pc) {
        vm.pc = pc;
        const Slot& left = operandAt(frame, pc, 1);
        const Slot& right = operandAt(frame, pc, 2);
        Slot& dest = registerAt(frame, pc, 0);
        if constexpr (Left == TypeKind::Any) {
            if (!left.isNumber() || !right.isNumber()) {
                return calculateAnything(vm, frame, pc, Operator);
            }
            dest.assign(numberArithmetic<Operator>(left, right));
        } else if constexpr (Left == TypeKind::Int && Right == TypeKind::Int && Operator != Op::Divide) {
            dest.assign(Slot::integer(intArithmetic<Operator>(left.asInt(), right.asInt())));
        } else {
            dest.assign(Slot::real(floatArithmetic<Operator>(asFloat<Left>(left), asFloat<Right>(right))));
        }
        return dispatch(vm, frame, after(pc, 3));
    }
};

template <Op Operator, class T>
bool holds(T left, T right) {
    switch (Operator) {
    case Op::Equal: return left == right;
    case Op::NotEqual: return left != right;
    case Op::Less: return left < right;
    case Op::LessEqual: return left <= right;
    case Op::Greater: return left > right;
    default: return left >= right;
    }
}

template <Op Operator, TypeKind Left, TypeKind Right>
struct Compare {
    static bool test(Vm& vm, Code pc, const Slot& left, const Slot& right) {
        if constexpr (Left == TypeKind::Any) {
            if (left.is(Tag::Int) && right.is(Tag::Int)) {
                return holds<Operator>(left.asInt(), right.asInt());
            }
            vm.pc = pc;
            const bool equality = Operator == Op::Equal || Operator == Op::NotEqual;
            return holds<Operator>(
                equality ? static_cast<int>(!equal(vm, left, right)) : compareNumbers(vm, left, right), 0);
        } else if constexpr (Left == TypeKind::Int && Right == TypeKind::Int) {
            return holds<Operator>(left.asInt(), right.asInt());
        } else {
            return holds<Operator>(asFloat<Left>(left), asFloat<Right>(right));
        }
    }

    static Code run(Vm& vm, Slot* frame, Code pc) {
        if (test(vm, pc, operandAt(frame, pc, 0), operandAt(frame, pc, 1))) {
            return dispatch(vm, frame, jumpTarget(pc, 2));
        }
        return dispatch(vm, frame, after(pc, 3));
    }
};

template <bool When>
Code jumpIfNull(Vm& vm, Slot* frame, Code pc) {
    if (isNull(operandAt(frame, pc, 0)) == When) {
        return dispatch(vm, frame, jumpTarget(pc, 2));
    }
    return dispatch(vm, frame, after(pc, 3));
}

template <template <Op, TypeKind, TypeKind> class Family, Op Operator>
Handler forTypes(Type left, Type right) {
    using enum TypeKind;
    const auto known = [](Type type) { return type.is(Int) || type.is(Float); };
    if (!known(left) || !known(right)) {
        return Family<Operator, Any, Any>::run;
    }
    if (left.is(Int)) {
        return right.is(Int) ? Family<Operator, Int, Int>::run : Family<Operator, Int, Float>::run;
    }
    return right.is(Int) ? Family<Operator, Float, Int>::run : Family<Operator, Float, Float>::run;
}

} // namespace

Handler arithmeticOn(Op op, Type left, Type right) {
    switch (op) {
    case Op::Add: return forTypes<Calculate, Op::Add>(left, right);
    case Op::Subtract: return forTypes<Calculate, Op::Subtract>(left, right);
    case Op::Multiply: return forTypes<Calculate, Op::Multiply>(left, right);
    case Op::Divide: return forTypes<Calculate, Op::Divide>(left, right);
    default: return forTypes<Calculate, Op::Remainder>(left, right);
    }
}

Code negative(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    registerAt(frame, pc, 0).assign(negate(vm, operandAt(frame, pc, 1)));
    return dispatch(vm, frame, after(pc, 2));
}

Handler jumpIfCompared(Op op, Type left, Type right) {
    if (right.is(TypeKind::Null)) {
        return op == Op::Equal ? jumpIfNull<true> : jumpIfNull<false>;
    }
    if (left == right && (left.is(TypeKind::Bool) || left.is(TypeKind::Enum))) {
        left = right = TypeKind::Int;
    }
    switch (op) {
    case Op::Equal: return forTypes<Compare, Op::Equal>(left, right);
    case Op::NotEqual: return forTypes<Compare, Op::NotEqual>(left, right);
    case Op::Less: return forTypes<Compare, Op::Less>(left, right);
    case Op::LessEqual: return forTypes<Compare, Op::LessEqual>(left, right);
    case Op::Greater: return forTypes<Compare, Op::Greater>(left, right);
    default: return forTypes<Compare, Op::GreaterEqual>(left, right);
    }
}

} // namespace cantrip::vm::op
