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

/// A guard for each unit, which patrols, fights until it is hurt, flees for two seconds and may be stunned.
class Crowd {
public:
    static constexpr double dt = 1.0 / 64;

    virtual ~Crowd() = default;
    virtual void tick() = 0;
};

std::unique_ptr<Crowd> makeCantripCrowd(Arena& arena, std::span<Unit> units);
std::unique_ptr<Crowd> makeRecordingCantripCrowd(Arena& arena, std::span<Unit> units);
/// The same machine written by hand, as a table of functions for each state.
std::unique_ptr<Crowd> makeLuaJitCrowd(Arena& arena, std::span<Unit> units);

using EngineMaker = std::unique_ptr<Engine> (*)(Arena& arena, const std::vector<ScriptPair>& scripts);

std::unique_ptr<Engine> makeCantrip(Arena& arena, const std::vector<ScriptPair>& scripts);
/// Keeping the most recent runs in a ring.
std::unique_ptr<Engine> makeRecordingCantrip(Arena& arena, const std::vector<ScriptPair>& scripts);
/// With its JIT off, as consoles and iOS require.
std::unique_ptr<Engine> makeLuaJit(Arena& arena, const std::vector<ScriptPair>& scripts);

} // namespace cantrip::bench
