// Prints the seconds that one of 100 skills takes. It is built twice, with and without recording, and cantrip-bench
// runs the two in turn: one program cannot hold both builds.
#include "tests/bench/engine.h"

#include <algorithm>
#include <chrono>
#include <cstdio>

int main(int count, char** values) {
    using namespace cantrip::bench;
    const std::uint64_t seed = count > 1 ? std::stoull(values[1]) : 1;
    Arena arena;
    const std::unique_ptr<Engine> engine = makeCantrip(arena, makeSkills(100, seed));
    const std::vector<Cast> casts = makeCasts(arena, 100, seed);
    std::vector<double> seconds(15);
    for (double& taken : seconds) {
        const auto start = std::chrono::steady_clock::now();
        engine->run(casts);
        taken = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }
    std::ranges::sort(seconds);
    std::printf("%.12g\n", seconds[seconds.size() / 2] / static_cast<double>(casts.size()));
    return 0;
}
