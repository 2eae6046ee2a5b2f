// A tick of the stage with 10,000 scripted objects beside one with 1,000.
#pragma once

#include "tests/bench/comparison.h"

#include <cstdint>

namespace cantrip::bench {

/// Throws if a script fails, or an object has not done what its script says.
Comparison compareScenes(std::uint64_t seed);

} // namespace cantrip::bench
