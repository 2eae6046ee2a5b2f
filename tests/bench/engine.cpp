#include "tests/bench/engine.h"

#include "core/base/random.h"

#include <algorithm>

namespace cantrip::bench {

std::vector<Cast> makeCasts(Arena& arena, std::size_t scripts, std::uint64_t seed) {
    std::vector<Cast> casts(50'000);
    Random random(seed);
    std::ranges::generate(casts, [&] {
        return Cast{static_cast<std::uint32_t>(random.below(scripts)), &arena.unit(random.next()),
                    &arena.unit(random.next()), static_cast<int>(1 + random.below(9))};
    });
    return casts;
}

} // namespace cantrip::bench
