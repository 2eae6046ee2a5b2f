#include "core/vm/runtime.h"
#include "tests/bench_bindings/casters.h"

#include <stdexcept>

namespace cantrip::bench {

Caster makeCppCaster(Arena& arena) {
    Registry game;
    game.type<Unit>("Unit").field("attack", &Unit::attack);
    game.type<Missile>("Missile");
    game.type<Effect>("Effect");
    game.domain("Skill").parameter<Unit*>("self").parameter<Unit*>("target").parameter<int>("level");
    game.method("CreateMissile", [&](int kind) { return arena.createMissile(kind); });
    game.method("CreateBurn", [&](int seconds, int damage) { return arena.createBurn(seconds, damage); });
    game.method("NearestEnemy", [&](Unit& to) { return arena.nearestEnemy(to); });
    game.method("HpRatio", [&](Unit& unit) { return arena.hpRatio(unit); });
    game.method("Damage", [&](Unit& target, int amount) { arena.damage(target, amount); });
    game.method("PlayEffect", [&](Unit& at, std::string_view name) { arena.playEffect(at, name); });
    game.method("SkillDamage", [&](Unit& self, int level) { return arena.skillDamage(self, level); })
        .domain("Skill", {"self", "level"});
    game.method("Cast", [&](Unit& self, Missile& missile, Unit& target, int damage,
                            Effect& effect) { arena.cast(self, missile, target, damage, effect); })
        .domain("Skill", {"self"});

    const auto runtime = std::make_shared<Runtime>(game);
    const Script skill = runtime->load("skill", std::string(skillText), {.domain = "Skill"});
    return [&arena, runtime, skill](std::size_t casts) {
        for (std::size_t index = 0; index < casts; ++index) {
            const Run run = skill.run(arena.unit(index), arena.unit(index + 5), static_cast<int>(1 + (index % 5)));
            if (run.state() != RunState::Finished) {
                throw std::runtime_error("The skill did not finish through C++");
            }
        }
    };
}

} // namespace cantrip::bench
