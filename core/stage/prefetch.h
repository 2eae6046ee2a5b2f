// A large scene outgrows the processor's cache. Asking early for what the next objects need keeps a step linear.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

namespace cantrip::stage {

/// How many objects ahead to ask.
inline constexpr std::size_t lookAhead = 6;

/// Only a hint, so the address may be null or stale.
inline void prefetch([[maybe_unused]] const void* address, [[maybe_unused]] std::uintptr_t lines = 1) {
#ifdef __GNUC__
    for (std::uintptr_t line = 0; line < lines; ++line) {
        __builtin_prefetch(std::bit_cast<const void*>(std::bit_cast<std::uintptr_t>(address) + (line * 64)));
    }
#endif
}

} // namespace cantrip::stage
