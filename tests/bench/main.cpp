// cantrip-bench [--seed=N] [--agree] [Google Benchmark's flags]
// With --agree it only checks that the engines do the same work, which it always does before timing them,
// and that a trace stays within its memory.
#include "core/base/random.h"
#include "tests/bench/comparison.h"
#include "tests/bench/engine.h"
#include "tests/bench/stepping.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <stdexcept>

namespace cantrip::bench {
namespace {

/// Too many for a branch predictor to learn their order.
constexpr std::size_t castsInBatch = 50'000;

Comparison compareScripts(std::string work, const std::vector<ScriptPair>& scripts, std::uint64_t seed) {
    const auto arena = std::make_shared<Arena>();
    const auto casts = std::make_shared<std::vector<Cast>>(castsInBatch);
    Random random(seed);
    std::ranges::generate(*casts, [&] {
        return Cast{static_cast<std::uint32_t>(random.below(scripts.size())), &arena->unit(random.next()),
                    &arena->unit(random.next()), static_cast<int>(1 + random.below(9))};
    });

    Comparison comparison{std::move(work), castsInBatch};
    std::optional<std::pair<std::size_t, std::uint64_t>> agreed;
    for (const auto& [name, make] :
         {std::pair<const char*, EngineMaker>{"Cantrip", makeCantrip}, {"LuaJIT, JIT off", makeLuaJit}}) {
        const std::shared_ptr<Engine> engine = make(*arena, scripts);
        arena->reset();
        const std::size_t passed = engine->run(*casts);
        if (agreed && *agreed != std::pair(passed, arena->checksum())) {
            throw std::runtime_error(fmt::format("{}: {} did not do the same as Cantrip", comparison.work, name));
        }
        agreed = {passed, arena->checksum()};
        comparison.contenders.push_back({name, [arena, casts, engine] { engine->run(*casts); }});
    }
    return comparison;
}

} // namespace
} // namespace cantrip::bench

int main(int count, char** values) try {
    using namespace cantrip::bench;
    std::uint64_t seed = 1;
    bool onlyAgree = false;
    std::vector<char*> arguments;
    for (char* value : std::span(values, static_cast<std::size_t>(count))) {
        if (const std::string flag = value; flag.starts_with("--seed=")) {
            seed = std::stoull(flag.substr(flag.find('=') + 1));
        } else if (flag == "--agree") {
            onlyAgree = true;
        } else {
            arguments.push_back(value);
        }
    }
    const std::vector<Comparison> comparisons{
        compareScripts("100 skills", makeSkills(100, seed), seed),
        compareScripts("10,000 skills", makeSkills(10'000, seed), seed),
        compareScripts("100 quest conditions", makeConditions(100, seed), seed),
        compareSteps(seed),
    };
    if (!onlyAgree) {
        measure(comparisons, arguments);
    }
    return 0;
} catch (const std::exception& exception) {
    fmt::print(stderr, "{}\n", exception.what());
    return 1;
}
