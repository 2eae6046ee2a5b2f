// The debugger in a trace of 1,000,000 calls beside one of 1,000.
#pragma once

#include "tests/bench/comparison.h"

#include <cstdint>

namespace cantrip::bench {

/// Steps either way, each with all that the debugger shows there. Prints the long trace's bytes a call, and throws if
/// they are 300 or more.
Comparison compareSteps(std::uint64_t seed);

} // namespace cantrip::bench
