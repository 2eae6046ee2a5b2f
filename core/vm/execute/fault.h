// How an instruction fails. The machine catches a fault before it reaches any code of the game's.
#pragma once

#include "core/base/diagnostic.h"

#include <bit>

namespace cantrip::vm {

struct Fault {
    const Message* message = nullptr;
    /// From `{1}` on: the machine puts the text at the failing place first.
    std::vector<std::string> arguments;
};

[[noreturn]] void fail(const Message& message, std::vector<std::string> arguments = {});
[[noreturn]] void failWithNumber(const Message& message, std::uint64_t number);
[[noreturn]] void failIntOverflow();
[[noreturn]] void failFloatOverflow();
[[noreturn]] void failDivideByZero();

inline float finite(float value) {
    // Not std::isfinite, which a game's fast-math flags would make always true in the thunks that it compiles.
    constexpr std::uint32_t exponent = 0x7F800000;
    if ((std::bit_cast<std::uint32_t>(value) & exponent) == exponent) [[unlikely]] {
        failFloatOverflow();
    }
    return value;
}

} // namespace cantrip::vm
