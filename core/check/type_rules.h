// Which types fit which, and what the operators make of them. `Unknown` fits everything and stays unknown.
#pragma once

#include "core/catalogue/catalogue.h"
#include "core/check/code.h"

namespace cantrip {

enum class Fit : std::uint8_t {
    Exact,
    /// Must be checked or converted while running.
    Converted,
    Never,
};

/// Of a sign such as `+`, `+=` or `<`.
Op operatorOf(TokenKind kind);
Fit fitOf(Type given, Type wanted, const Catalogue& catalogue);
/// The type of a variable that is given values of both types.
Type mixOf(Type left, Type right);
bool canBeEqual(Type left, Type right, const Catalogue& catalogue);
/// For `Add` to `Remainder`; nothing if the operator does not take these.
std::optional<Type> arithmeticOf(Op op, Type left, Type right);
/// An int if both are, and a float if either is.
Type numberOf(Type left, Type right);

} // namespace cantrip
