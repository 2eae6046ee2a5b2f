#pragma once

#include "tests/bench/comparison.h"

#include <cstdint>

namespace cantrip::bench {

/// A tick of 10,000 machines. Throws if the engines disagree, or if Cantrip's steady tick allocates.
Comparison compareCrowds(std::string work, std::size_t agents, std::uint64_t seed);

} // namespace cantrip::bench
