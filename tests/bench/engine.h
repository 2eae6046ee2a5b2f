// An interpreter that has been bound to the arena and has loaded a set of scripts.
#pragma once

#include "tests/bench/arena.h"
#include "tests/bench/scripts.h"

#include <memory>
#include <span>

namespace cantrip::bench {

struct Cast {
    std::uint32_t script = 0;
    Unit* self = nullptr;
    Unit* target = nullptr;
    int level = 0;
};

/// Too many for a branch predictor to learn their order.
std::vector<Cast> makeCasts(Arena& arena, std::size_t scripts, std::uint64_t seed);

class Engine {
public:
    virtual ~Engine() = default;

    /// Runs each in turn, and counts those that gave `true`. Throws if one fails.
    virtual std::size_t run(std::span<const Cast> casts) = 0;
};

using EngineMaker = std::unique_ptr<Engine> (*)(Arena& arena, const std::vector<ScriptPair>& scripts);

std::unique_ptr<Engine> makeCantrip(Arena& arena, const std::vector<ScriptPair>& scripts);
/// Keeping the most recent runs in a ring.
std::unique_ptr<Engine> makeRecordingCantrip(Arena& arena, const std::vector<ScriptPair>& scripts);
/// With its JIT off, as consoles and iOS require.
std::unique_ptr<Engine> makeLuaJit(Arena& arena, const std::vector<ScriptPair>& scripts);

} // namespace cantrip::bench
