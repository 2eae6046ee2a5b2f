// Times one skill through C++ and through C. With --agree, it only checks that both do the same to the game.
#include "tests/bench_bindings/casters.h"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <vector>

using namespace cantrip::bench;

namespace {

constexpr std::size_t castsARound = 10'000;

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

} // namespace

int main(int argc, char** argv) {
    const bool onlyAgrees = argc == 2 && std::string_view(argv[1]) == "--agree";
    Arena arena;
    const std::array casters{makeCppCaster(arena), makeCCaster(arena)};
    std::array<std::vector<double>, 2> times;
    std::vector<double> ratios;
    // Many short rounds by turns, so that whatever else the computer does slows both alike.
    for (int round = 0; round < (onlyAgrees ? 1 : 1001); ++round) {
        std::array<std::uint64_t, 2> checksums{};
        for (std::size_t index = 0; index < casters.size(); ++index) {
            arena.reset();
            const auto start = std::chrono::steady_clock::now();
            casters[index](castsARound);
            const std::chrono::duration<double, std::nano> taken = std::chrono::steady_clock::now() - start;
            times[index].push_back(taken.count() / castsARound);
            checksums[index] = arena.checksum();
        }
        if (checksums[0] != checksums[1]) {
            std::puts("C++ and C did different things to the game.");
            return 1;
        }
        ratios.push_back(times[1].back() / times[0].back());
    }
    if (!onlyAgrees) {
        std::printf("%-12s %8.1f ns a run\n", "C++", median(times[0]));
        std::printf("%-12s %8.1f ns a run, %.2f times C++\n", "C", median(times[1]), median(ratios));
    }
}
