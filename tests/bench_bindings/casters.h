// One skill, cast in the same game through each binding.
#pragma once

#include "tests/bench/arena.h"

#include <functional>

namespace cantrip::bench {

inline constexpr std::string_view skillText = R"(
Cast(CreateMissile(3), NearestEnemy(self), SkillDamage(), CreateBurn(5, 20))
if (HpRatio(target) < 0.25) { Damage(target, SkillDamage() * 2); PlayEffect(target, "execute") }
else { Damage(target, Round(30 + self.attack * 0.75)) })";

/// Cast `i` is by unit `i` on unit `i + 5`, at level `1 + i % 5`. It throws unless each finishes.
using Caster = std::function<void(std::size_t casts)>;

Caster makeCppCaster(Arena& arena);
Caster makeCCaster(Arena& arena);

} // namespace cantrip::bench
