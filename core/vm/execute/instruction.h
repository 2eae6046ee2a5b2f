// The shape of compiled code. An instruction is the address of its handler followed by 32-bit fields. A handler ends
// by calling the next one, which an optimiser turns into a jump. Nothing relies on that: code returns to a plain loop
// at every call and backward jump, and the assembler bounds the chain in between.
#pragma once

#include "core/vm/memory/slot.h"

#include <cstddef>
#include <cstring>

namespace cantrip::vm {

class Vm;

using Code = const std::byte*;
/// Gives the instruction at which the plain loop goes on, or null if there is nothing more to run for now.
using Handler = Code (*)(Vm& vm, Slot* frame, Code pc);

/// A register's byte offset in the frame or, with the low bit set, a constant's from the instruction.
using Operand = std::uint32_t;
inline constexpr Operand constantBit = 1;
inline constexpr Operand noRegister = ~Operand{0};
inline constexpr std::size_t handlerBytes = 8;

constexpr std::size_t instructionBytes(std::size_t fields) {
    return handlerBytes + ((fields + 1) / 2 * 8);
}

/// A pointer takes two fields.
template <class T = std::uint32_t>
T field(Code pc, std::size_t index) {
    T value;
    std::memcpy(static_cast<void*>(&value), pc + handlerBytes + (index * 4), sizeof value);
    return value;
}

/// Of the instruction that ends at `next`, which must have an even number of fields: 1 is its last.
inline std::uint32_t fieldFromEnd(Code next, std::size_t index) {
    return field(next - handlerBytes - (index * 4), 0);
}

inline Slot* offsetBy(Slot* frame, std::ptrdiff_t bytes) {
    return reinterpret_cast<Slot*>(reinterpret_cast<std::byte*>(frame) + bytes);
}

inline Slot& registerAt(Slot* frame, Code pc, std::size_t index) {
    return *offsetBy(frame, field(pc, index));
}

inline const Slot& operandAt(const Slot* frame, Code pc, std::size_t index) {
    const Operand operand = field(pc, index);
    const Code base = (operand & constantBit) != 0 ? pc - constantBit : reinterpret_cast<Code>(frame);
    return *reinterpret_cast<const Slot*>(base + operand);
}

inline Code after(Code pc, std::size_t fields) {
    return pc + instructionBytes(fields);
}

inline Code jumpTarget(Code pc, std::size_t index) {
    return pc + field<std::int32_t>(pc, index);
}

/// The slot before a called frame holds where to return to and the size of the caller's frame. A call's last two
/// fields are the register for its result and where the called frame starts. Visits each call, innermost first.
template <class Visit>
void forEachCaller(const Slot* first, Slot* frame, const Visit& visit) {
    while (frame > first) {
        const Code returnTo = frame[-1].as<const std::byte>();
        visit(returnTo - 1);
        frame = offsetBy(frame, -static_cast<std::ptrdiff_t>(fieldFromEnd(returnTo, 1)));
    }
}

inline Code dispatch(Vm& vm, Slot* frame, Code pc) {
    Handler handler = nullptr;
    std::memcpy(static_cast<void*>(&handler), pc, sizeof handler);
    return handler(vm, frame, pc);
}

} // namespace cantrip::vm
