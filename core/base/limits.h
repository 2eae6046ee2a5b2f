// The bounds that keep any script from hanging a game or exhausting it. A game may change each.
#pragma once

#include <cstddef>
#include <cstdint>

namespace cantrip {

struct Limits {
    std::uint32_t nesting = 256;
    std::size_t scriptBytes = std::size_t{4} << 20U;
    /// For one run in one tick.
    std::int64_t steps = 10'000'000;
    std::uint32_t callDepth = 200;
    std::size_t stringBytes = std::size_t{16} << 20U;
    std::uint32_t listItems = 1'000'000;
    std::uint32_t listLevels = 64;
    /// Held by all scripts together.
    std::size_t heapBytes = std::size_t{256} << 20U;
    /// The variables of all calls under way. Reserved when a runtime is made, and touched only as far as it is used.
    std::size_t stackBytes = std::size_t{16} << 20U;
};

} // namespace cantrip
