#include "tests/bench/crowds.h"

#include "core/base/random.h"
#include "tests/bench/engine.h"

#include <cstdlib>
#include <stdexcept>

namespace {

std::size_t allocations = 0;

} // namespace

// Counts for the whole program, which has one thread.
[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations;
    void* memory = std::malloc(size);
    return memory != nullptr ? memory : throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace cantrip::bench {
namespace {

/// Enough for every state to have come round, and the agents to be spread among them.
constexpr int ticksCompared = 600;

struct World {
    World(decltype(&makeCantripCrowd) make, std::size_t agents, std::uint64_t seed) : units(agents) {
        Random random(seed);
        for (Unit& unit : units) {
            unit.index = static_cast<int>(&unit - units.data());
            unit.hp = static_cast<int>(random.below(1024));
        }
        crowd = make(arena, units);
    }

    Arena arena;
    std::vector<Unit> units;
    std::unique_ptr<Crowd> crowd;
};

void tickAndCompare(World& world, const World& reference) {
    for (int tick = 0; tick < ticksCompared; ++tick) {
        world.crowd->tick();
    }
    if (world.arena.checksum() != reference.arena.checksum()) {
        throw std::runtime_error("The machine did not do the same in Cantrip, in Lua and while it was recorded");
    }
}

} // namespace

Comparison compareCrowds(std::string work, std::size_t agents, std::uint64_t seed) {
    // Recording a larger crowd for that long would make every test run wait.
    constexpr std::size_t mostComparedRecorded = 1000;
    const auto cantrip = std::make_shared<World>(makeCantripCrowd, agents, seed);
    const auto lua = std::make_shared<World>(makeLuaJitCrowd, agents, seed);
    const auto recorded = std::make_shared<World>(makeRecordingCantripCrowd, agents, seed);
    cantrip->crowd->tick();
    const std::size_t before = allocations;
    for (int tick = 1; tick < ticksCompared; ++tick) {
        cantrip->crowd->tick();
    }
    if (allocations != before) {
        throw std::runtime_error("A steady tick of Cantrip's machines allocates");
    }
    tickAndCompare(*lua, *cantrip);
    if (agents <= mostComparedRecorded) {
        tickAndCompare(*recorded, *cantrip);
    }
    return {std::move(work),
            agents,
            {{"Cantrip", [cantrip] { cantrip->crowd->tick(); }},
             {"LuaJIT, JIT off", [lua] { lua->crowd->tick(); }},
             {"Cantrip, ring on", [recorded] { recorded->crowd->tick(); }}}};
}

} // namespace cantrip::bench
