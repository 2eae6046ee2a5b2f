#include "tests/bench/crowds.h"

#include "core/base/random.h"
#include "tests/bench/engine.h"

#include <cstdlib>
#include <stdexcept>

namespace {

std::size_t allocations = 0;

} // namespace

// Counts for the whole program, which has one thread.
void* operator new(std::size_t size) {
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

constexpr std::size_t agents = 10'000;
/// Enough for every state to have come round, and the agents to be spread among them.
constexpr int ticksCompared = 600;

struct World {
    World(decltype(&makeCantripCrowd) make, std::uint64_t seed) {
        Random random(seed);
        for (Unit& unit : units) {
            unit.index = static_cast<int>(&unit - units.data());
            unit.hp = static_cast<int>(random.below(1024));
        }
        crowd = make(arena, units);
    }

    Arena arena;
    std::vector<Unit> units{agents};
    std::unique_ptr<Crowd> crowd;
};

} // namespace

Comparison compareCrowds(std::uint64_t seed) {
    const auto cantrip = std::make_shared<World>(makeCantripCrowd, seed);
    const auto lua = std::make_shared<World>(makeLuaJitCrowd, seed);
    cantrip->crowd->tick();
    const std::size_t before = allocations;
    for (int tick = 1; tick < ticksCompared; ++tick) {
        cantrip->crowd->tick();
    }
    if (allocations != before) {
        throw std::runtime_error("A steady tick of Cantrip's machines allocates");
    }
    for (int tick = 0; tick < ticksCompared; ++tick) {
        lua->crowd->tick();
    }
    if (cantrip->arena.checksum() != lua->arena.checksum()) {
        throw std::runtime_error("The machine in Lua did not do the same as Cantrip's");
    }
    return {"10,000 machines, each",
            agents,
            {{"Cantrip", [cantrip] { cantrip->crowd->tick(); }}, {"LuaJIT, JIT off", [lua] { lua->crowd->tick(); }}}};
}

} // namespace cantrip::bench
