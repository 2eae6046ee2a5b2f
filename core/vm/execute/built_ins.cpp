// The built-ins that work on values. The checker has made sure of their arguments' number and declared types.
#include "core/vm/execute/instructions.h"
#include "core/vm/execute/logging.h"
#include "core/vm/execute/operations.h"
#include "core/vm/execute/value_text.h"
#include "core/vm/messages.h"

#include <algorithm>
#include <cstdio>

namespace cantrip::vm::op {
namespace {

namespace say = vm_messages;

struct Call {
    Vm& vm;
    const Slot* frame;
    Code pc;

    bool resultNeeded() const { return static_cast<Use>(field(pc, 1)) == Use::Needed; }
    std::size_t size() const { return field(pc, 2); }
    const Slot& operator[](std::size_t index) const { return operandAt(frame, pc, 3 + index); }

    bool allAreInts() const {
        for (std::size_t index = 0; index < size(); ++index) {
            if (!(*this)[index].is(Tag::Int)) {
                return false;
            }
        }
        return true;
    }

    std::string_view text(std::size_t index) const {
        workThroughText(vm, textOf((*this)[index]).size());
        return textOf((*this)[index]);
    }
};

template <Slot (*Function)(Call)>
Code handler(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    registerAt(frame, pc, 0).assign(Function({vm, frame, pc}));
    return proceed(vm, frame, after(pc, 3 + field(pc, 2)));
}

Slot setVar(Call call) {
    Table& table = *call[0].as<Table>();
    const Parameter* declared = table.declaration(call.text(1));
    const Slot value = declared != nullptr ? convert(call.vm, call[2], declared->type) : call[2];
    call.vm.store(table.cell(call.vm.heap, textOf(call[1])), value);
    return value;
}

Slot variable(Call call, bool required) {
    const Slot value = call[0].as<Table>()->get(call.text(1));
    if (required && value.is(Tag::Unset)) {
        fail(say::unsetVariable, {std::string(textOf(call[1]))});
    }
    return value;
}

Slot getVar(Call call) {
    return variable(call, true);
}

Slot hasVar(Call call) {
    return Slot::boolean(!variable(call, false).is(Tag::Unset));
}

Slot removeVar(Call call) {
    if (call[0].as<Table>()->declaration(textOf(call[1])) != nullptr) {
        fail(say::blackboardRemoved, {std::string(textOf(call[1]))});
    }
    const Slot old = variable(call, call.resultNeeded());
    if (!old.is(Tag::Unset)) {
        call.vm.store(call[0].as<Table>()->cell(call.vm.heap, textOf(call[1])), Slot::unset());
    }
    return old;
}

Slot setGlobal(Call call) {
    return call.vm.globals->cell(call.vm.heap, call.text(0)).value = call[1];
}

Slot getGlobal(Call call) {
    const Slot value = call.vm.globals->get(call.text(0));
    if (value.is(Tag::Unset) && call.size() == 1) {
        fail(say::unsetGlobal, {std::string(textOf(call[0]))});
    }
    return value.is(Tag::Unset) ? call[1] : value;
}

Slot assertTrue(Call call) {
    if (!call[0].asBool()) {
        fail(call.size() == 1 ? say::assertion : say::assertionSaying, {plainText(call.vm, call[call.size() - 1])});
    }
    return Slot::unset();
}

Slot time(Call call) {
    return Slot::real(finite(static_cast<float>(call.vm.clock.now())));
}

/// Of a float with no fraction.
std::int64_t toInt(float whole) {
    if (whole < -0x1p63F || whole >= 0x1p63F) {
        failIntOverflow();
    }
    return static_cast<std::int64_t>(whole);
}

/// Rounds by truncating and then correcting, which needs no call into the maths library.
template <class Correction>
Slot toWhole(const Slot& number, const Correction& correction) {
    if (number.is(Tag::Int)) {
        return number;
    }
    const std::int64_t truncated = toInt(number.asFloat());
    return Slot::integer(truncated + correction(number.asFloat() - static_cast<float>(truncated)));
}

Slot round(Call call) {
    return toWhole(call[0],
                   [](float rest) { return static_cast<int>(rest >= 0.5F) - static_cast<int>(rest <= -0.5F); });
}

Slot floor(Call call) {
    return toWhole(call[0], [](float rest) { return -static_cast<int>(rest < 0); });
}

Slot roundUp(const Slot& number) {
    return toWhole(number, [](float rest) { return static_cast<int>(rest > 0); });
}

Slot ceil(Call call) {
    return roundUp(call[0]);
}

Slot intDivide(Call call) {
    if (!call.allAreInts()) {
        return Slot::integer(toInt(floatArithmetic<Op::Divide>(call[0].asNumber(), call[1].asNumber())));
    }
    const std::int64_t divisor = call[1].asInt();
    if (divisor == 0) {
        failDivideByZero();
    }
    return Slot::integer(divisor == -1 ? intArithmetic<Op::Subtract>(0, call[0].asInt()) : call[0].asInt() / divisor);
}

Slot abs(Call call) {
    return call[0].asNumber() < 0 ? negate(call.vm, call[0]) : call[0];
}

/// Works on the arguments as ints if all are, and otherwise as floats.
template <class Work>
Slot onNumbers(Call call, const Work& work) {
    if (call.allAreInts()) {
        return Slot::integer(work([&](std::size_t index) { return call[index].asInt(); }));
    }
    return Slot::real(work([&](std::size_t index) { return call[index].asNumber(); }));
}

template <bool Largest>
Slot extreme(Call call) {
    return onNumbers(call, [&](const auto& number) {
        auto best = number(0);
        for (std::size_t index = 1; index < call.size(); ++index) {
            best = Largest ? std::max(best, number(index)) : std::min(best, number(index));
        }
        return best;
    });
}

Slot clamp(Call call) {
    return onNumbers(call, [](const auto& number) { return std::min(std::max(number(0), number(1)), number(2)); });
}

Slot pow(Call call) {
    // In doubles and rounded once, so that the maths libraries of different platforms agree.
    return Slot::real(finite(static_cast<float>(std::pow(double{call[0].asFloat()}, double{call[1].asFloat()}))));
}

Slot sqrt(Call call) {
    return Slot::real(finite(std::sqrt(call[0].asFloat())));
}

Slot lerp(Call call) {
    const float from = call[0].asFloat();
    return Slot::real(finite(from + finite(finite(call[1].asFloat() - from) * call[2].asFloat())));
}

Slot vector(Call call) {
    return Slot::vector({call[0].asFloat(), call[1].asFloat(), call[2].asFloat()});
}

Slot dot(Call call) {
    const Vector a = call[0].asVector();
    const Vector b = call[1].asVector();
    return Slot::real(finite(static_cast<float>((double{a.x} * b.x) + (double{a.y} * b.y) + (double{a.z} * b.z))));
}

Slot randomRange(Call call) {
    const bool ascending = compareNumbers(call.vm, call[0], call[1]) <= 0;
    const Slot& low = call[ascending ? 0 : 1];
    const Slot& high = call[ascending ? 1 : 0];
    if (call.size() == 3 ? !call[2].asBool() : !call.allAreInts()) {
        const double from = low.asNumber();
        const auto drawn = static_cast<float>(from + ((high.asNumber() - from) * call.vm.random.unit()));
        return Slot::real(drawn < high.asNumber() ? drawn : std::nextafter(high.asNumber(), low.asNumber()));
    }
    const Slot first = roundUp(low);
    const std::uint64_t count = roundUp(high).bits - first.bits;
    if (count == 0 && compareNumbers(call.vm, first, low) != 0) {
        fail(say::noWholeNumber);
    }
    return count == 0 ? first : Slot::of(Tag::Int, first.bits + call.vm.random.below(count));
}

Slot chance(Call call) {
    return Slot::boolean(call.vm.random.unit() < call[0].asFloat());
}

Slot pick(Call call) {
    const std::span<const Slot> items = itemsOf(call[0]);
    if (items.empty()) {
        fail(say::emptyList);
    }
    return items[call.vm.random.below(items.size())];
}

std::string joined(Call call) {
    std::string text;
    for (std::size_t index = 0; index < call.size(); ++index) {
        joinText(call.vm, text, call[index]);
    }
    workThroughText(call.vm, text.size());
    return text;
}

Slot print(Call call) {
    std::string line = joined(call);
    logging::print(call.vm, line);
    if (call.vm.options.print) {
        call.vm.options.print(line);
    } else {
        line += '\n';
        static_cast<void>(std::fwrite(line.data(), 1, line.size(), stdout));
    }
    return Slot::unset();
}

Slot stringConnect(Call call) {
    return makeText(call.vm, joined(call));
}

Slot length(Call call) {
    return Slot::of(Tag::Int, countCodePoints(call.text(0)));
}

Slot list(Call call) {
    call.vm.step(static_cast<std::int64_t>(call.size()));
    ListItems& items = beginList(call.vm, call.size());
    for (; items.used < call.size(); ++items.used) {
        items.data()[items.used].assign(call[items.used]);
    }
    return finishList(call.vm, items);
}

Slot range(Call call) {
    ListItems& items = beginList(call.vm, countRange(call.vm, call[0].asInt(), call[1].asInt()));
    for (; items.used < items.capacity; ++items.used) {
        items.data()[items.used] = Slot::integer(call[0].asInt() + items.used);
    }
    return listOf(items, 1);
}

Slot count(Call call) {
    return Slot::integer(call[0].extra());
}

Slot at(Call call) {
    const std::span<const Slot> items = itemsOf(call[0]);
    if (call[1].bits >= items.size()) {
        fail(say::noSuchItem, {std::to_string(call[1].asInt()), std::to_string(items.size())});
    }
    return items[call[1].bits];
}

Slot contains(Call call) {
    return Slot::boolean(std::ranges::any_of(itemsOf(call[0]), [&](const Slot& item) {
        call.vm.step();
        return equal(call.vm, item, call[1]);
    }));
}

Slot appendItem(Call call) {
    return append(call.vm, call[0], call[1]);
}

} // namespace

Handler builtIn(BuiltIn id) {
    switch (id) {
    case BuiltIn::SetVar: return handler<setVar>;
    case BuiltIn::GetVar: return handler<getVar>;
    case BuiltIn::HasVar: return handler<hasVar>;
    case BuiltIn::RemoveVar: return handler<removeVar>;
    case BuiltIn::SetGlobal: return handler<setGlobal>;
    case BuiltIn::GetGlobal: return handler<getGlobal>;
    case BuiltIn::Assert: return handler<assertTrue>;
    case BuiltIn::Time: return handler<time>;
    case BuiltIn::IntDivide: return handler<intDivide>;
    case BuiltIn::Round: return handler<round>;
    case BuiltIn::Floor: return handler<floor>;
    case BuiltIn::Ceil: return handler<ceil>;
    case BuiltIn::Abs: return handler<abs>;
    case BuiltIn::Min: return handler<extreme<false>>;
    case BuiltIn::Max: return handler<extreme<true>>;
    case BuiltIn::Clamp: return handler<clamp>;
    case BuiltIn::Pow: return handler<pow>;
    case BuiltIn::Sqrt: return handler<sqrt>;
    case BuiltIn::Lerp: return handler<lerp>;
    case BuiltIn::Vector: return handler<vector>;
    case BuiltIn::Dot: return handler<dot>;
    case BuiltIn::RandomRange: return handler<randomRange>;
    case BuiltIn::Chance: return handler<chance>;
    case BuiltIn::Pick: return handler<pick>;
    case BuiltIn::Print: return handler<print>;
    case BuiltIn::StringConnect: return handler<stringConnect>;
    case BuiltIn::Length: return handler<length>;
    case BuiltIn::List: return handler<list>;
    case BuiltIn::Range: return handler<range>;
    case BuiltIn::Count: return handler<count>;
    case BuiltIn::At: return handler<at>;
    case BuiltIn::Contains: return handler<contains>;
    case BuiltIn::Append: return handler<appendItem>;
    // The checker lowers the others to control flow and operators.
    default: return nullptr;
    }
}

} // namespace cantrip::vm::op
