// Seeded mixes of scripts, each written for Cantrip and as a Lua programmer would write it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace cantrip::bench {

/// Both see `self`, `target` and `level`. The Lua is the body of a function.
struct ScriptPair {
    std::string cantrip;
    std::string lua;
};

/// Each skill is one to three pieces such as a missile, a finisher or chain lightning, with numbers of its own.
std::vector<ScriptPair> makeSkills(std::size_t count, std::uint64_t seed);
/// Each joins two to four tests of kills, items, buffs and level.
std::vector<ScriptPair> makeConditions(std::size_t count, std::uint64_t seed);

} // namespace cantrip::bench
