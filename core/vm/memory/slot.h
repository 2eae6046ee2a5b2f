// A value inside the virtual machine: sixteen bytes that copy freely. Whatever one points to is kept alive only by
// the collector's roots, so a slot must not be kept in C++ past the instruction that uses it.
#pragma once

#include "core/base/value.h"
#include "core/catalogue/type.h"

#include <bit>

namespace cantrip::vm {

struct HeapObject;

enum class Tag : std::uint8_t {
    /// A variable with no value yet, or a call with no result.
    Unset,
    Null,
    Bool,
    Int,
    Float,
    Vector,
    Enum,
    /// The machine's own bookkeeping.
    Raw,
    // These point into the heap.
    String,
    List,
    Object,
    Block,
    Cell,
    Table,
    Board,
};

/// Both halves are always written whole: a wide read of narrow writes would stall the processor.
struct Slot {
    std::uint64_t bits;
    /// The tag in the low byte, a list's levels above it, and `extra` in the high half.
    std::uint64_t meta;

    static constexpr Slot of(Tag tag, std::uint64_t bits = 0, std::uint32_t extra = 0) {
        return {bits, static_cast<std::uint64_t>(tag) | (std::uint64_t{extra} << 32U)};
    }
    static constexpr Slot unset() { return of(Tag::Unset); }
    static constexpr Slot null() { return of(Tag::Null); }
    static constexpr Slot boolean(bool value) { return of(Tag::Bool, value ? 1 : 0); }
    static constexpr Slot integer(std::int64_t value) { return of(Tag::Int, static_cast<std::uint64_t>(value)); }
    static constexpr Slot real(float value) { return of(Tag::Float, std::bit_cast<std::uint32_t>(value)); }
    static constexpr Slot enumValue(TypeId type, std::uint64_t index) { return of(Tag::Enum, index, type); }
    static constexpr Slot vector(Vector value) {
        return of(Tag::Vector, real(value.x).bits | (real(value.y).bits << 32U), std::bit_cast<std::uint32_t>(value.z));
    }
    static Slot pointer(Tag tag, const void* target, std::uint32_t extra = 0) {
        return of(tag, reinterpret_cast<std::uintptr_t>(target), extra);
    }

    constexpr Tag tag() const { return static_cast<Tag>(meta & 0xFFU); }
    constexpr bool is(Tag wanted) const { return tag() == wanted; }
    constexpr bool isNumber() const { return is(Tag::Int) || is(Tag::Float); }
    constexpr bool isInHeap() const { return tag() >= Tag::String; }
    /// A list's length, an enum's type or a vector's z.
    constexpr std::uint32_t extra() const { return static_cast<std::uint32_t>(meta >> 32U); }

    constexpr bool asBool() const { return bits != 0; }
    constexpr std::int64_t asInt() const { return static_cast<std::int64_t>(bits); }
    constexpr float asFloat() const { return std::bit_cast<float>(static_cast<std::uint32_t>(bits)); }
    /// An int or a float, as a float.
    constexpr float asNumber() const { return is(Tag::Int) ? static_cast<float>(asInt()) : asFloat(); }
    constexpr Vector asVector() const {
        return {asFloat(), std::bit_cast<float>(static_cast<std::uint32_t>(bits >> 32U)),
                std::bit_cast<float>(extra())};
    }
    template <class T = HeapObject>
    T* as() const {
        return std::bit_cast<T*>(static_cast<std::uintptr_t>(bits));
    }

    /// Half by half, for the reason above.
    void assign(const Slot& other) {
        std::uint64_t otherBits = other.bits;
        std::uint64_t otherMeta = other.meta;
#ifdef __GNUC__
        // Hides the halves' origin from the vectoriser, whatever flags a game compiles its thunks with.
        asm("" : "+r"(otherBits), "+r"(otherMeta));
#endif
        bits = otherBits;
        meta = otherMeta;
    }
};

} // namespace cantrip::vm
