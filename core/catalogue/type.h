// A type is four bytes. Object and enum types are numbered by the catalogue that declares them.
#pragma once

#include <cstdint>

namespace cantrip {

enum class TypeKind : std::uint8_t {
    Any,
    Int,
    Float,
    Bool,
    String,
    Vector,
    Action,
    Func,
    Object,
    Enum,
    // The rest are only ever worked out by the checker; nobody declares them.
    /// An int or a float.
    Number,
    Null,
    /// What a method with no result gives.
    Nothing,
    /// Not worked out, or already reported as a mistake. It fits everywhere, so one mistake gives one message.
    Unknown,
};

using TypeId = std::uint16_t;

struct Type {
    /// For a list, the kind of its innermost items; a plain `list` holds `any`.
    TypeKind kind = TypeKind::Any;
    std::uint8_t listLevels = 0;
    /// For objects and enums, the index in `Catalogue::types()`.
    TypeId id = 0;

    constexpr Type() = default;
    constexpr Type(TypeKind ofKind, TypeId declared = 0) : kind(ofKind), id(declared) {}

    constexpr bool isList() const { return listLevels > 0; }
    constexpr bool is(TypeKind wanted) const { return kind == wanted && !isList(); }
    constexpr bool isNumeric() const { return is(TypeKind::Int) || is(TypeKind::Float) || is(TypeKind::Number); }
    constexpr bool isBlock() const { return is(TypeKind::Action) || is(TypeKind::Func); }

    constexpr Type list() const {
        Type result = *this;
        ++result.listLevels;
        return result;
    }

    constexpr Type item() const {
        Type result = *this;
        --result.listLevels;
        return result;
    }

    constexpr bool operator==(const Type&) const = default;
};

} // namespace cantrip
