// cantrip-bench [--seed=N] [--agree] [Google Benchmark's flags]
// With --agree it only checks that the engines do the same work, which it always does before timing them,
// and that a trace stays within its memory.
#include "tests/bench/comparison.h"
#include "tests/bench/crowds.h"
#include "tests/bench/engine.h"
#include "tests/bench/scenes.h"
#include "tests/bench/stepping.h"

#include <filesystem>
#include <format>
#include <optional>
#include <print>
#include <stdexcept>

namespace cantrip::bench {
namespace {

Comparison compareScripts(std::string work, const std::vector<ScriptPair>& scripts, std::uint64_t seed) {
    const auto arena = std::make_shared<Arena>();
    const auto casts = std::make_shared<std::vector<Cast>>(makeCasts(*arena, scripts.size(), seed));
    Comparison comparison{std::move(work), casts->size()};
    std::optional<std::pair<std::size_t, std::uint64_t>> agreed;
    for (const auto& [name, make] : {std::pair<const char*, EngineMaker>{"Cantrip", makeCantrip},
                                     {"LuaJIT, JIT off", makeLuaJit},
                                     {"Cantrip, ring on", makeRecordingCantrip}}) {
        const std::shared_ptr<Engine> engine = make(*arena, scripts);
        arena->reset();
        const std::size_t passed = engine->run(*casts);
        if (agreed && *agreed != std::pair(passed, arena->checksum())) {
            throw std::runtime_error(std::format("{}: {} did not do the same as Cantrip", comparison.work, name));
        }
        agreed = {passed, arena->checksum()};
        comparison.contenders.push_back({name, [arena, casts, engine] { engine->run(*casts); }});
    }
    return comparison;
}

Comparison compareBuilds(const std::filesystem::path& folder, std::uint64_t seed) {
    const auto command = [&](const char* program) { return std::format("'{}' {}", (folder / program).string(), seed); };
    return {
        "100 skills, recording off",
        1,
        {{"built without it", {}, command("cantrip-bench-bare")}, {"usual build", {}, command("cantrip-bench-alone")}}};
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
        compareBuilds(std::filesystem::path(values[0]).parent_path(), seed),
        compareCrowds("100 machines, each", 100, seed),
        compareCrowds("10,000 machines, each", 10'000, seed),
        compareSteps(seed),
        compareScenes(seed),
    };
    if (!onlyAgree) {
        measure(comparisons, arguments);
    }
    return 0;
} catch (const std::exception& exception) {
    std::print(stderr, "{}\n", exception.what());
    return 1;
}
