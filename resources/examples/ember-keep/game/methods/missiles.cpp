#include "methods.h"

namespace ember {
namespace {

cantrip::Value exampleMissile(const char* name, const char* element) {
    return cantrip::Record{"Missile", {{"name", name}, {"element", element}}};
}

void castMissile(Game& game, const cantrip::Completion<>& done, Unit& caster, const Missile& missile, Unit& target,
                 int damage, const Effect* effect) {
    // The script owns the missile and the effect, and may be cancelled in mid-flight, so the landing keeps copies.
    const std::optional<Effect> carried = effect != nullptr ? std::optional(*effect) : std::nullopt;
    game.missiles.launch(missile, caster, target,
                         [&game, &caster, &target, element = missile.element, damage, carried, done] {
                             game.combat.damage(caster, target, damage, element);
                             if (carried) {
                                 game.effects.apply(*carried, caster, target);
                             }
                             done();
                         });
}

} // namespace

void registerMissiles(cantrip::Registry& registry, Game& game) {
    registry.method("创建火球", [] { return Missile{"fireball", Element::Fire, 24}; })
        .alias("CreateFireball")
        .path("Skill/Missiles")
        .help({"Makes a fireball, which flies 24 metres a second.", "创建火球，每秒飞行 24 米。"})
        .returns({"The missile, not yet launched.", "尚未发射的飞弹。"}, exampleMissile("fireball", "Fire"));

    registry.method("创建冰晶", [] { return Missile{"ice shard", Element::Ice, 18}; })
        .alias("CreateIceShard")
        .path("Skill/Missiles")
        .help({"Makes an ice shard, which flies 18 metres a second.", "创建冰晶，每秒飞行 18 米。"})
        .returns({"The missile, not yet launched.", "尚未发射的飞弹。"}, exampleMissile("ice shard", "Ice"));

    registry.method("创建能量球", [] { return Missile{"energy orb", Element::Lightning, 30}; })
        .alias("CreateEnergyOrb")
        .path("Skill/Missiles")
        .help({"Makes an orb of lightning, which flies 30 metres a second.", "创建能量球，每秒飞行 30 米。"})
        .returns({"The missile, not yet launched.", "尚未发射的飞弹。"}, exampleMissile("energy orb", "Lightning"));

    registry.method("CreateArrow", [] { return Missile{"arrow", Element::Physical, 40}; })
        .alias("创建箭矢")
        .path("Skill/Missiles")
        .help({"Makes an arrow, which flies 40 metres a second.", "创建箭矢，每秒飞行 40 米。"})
        .returns({"The missile, not yet launched.", "尚未发射的飞弹。"}, exampleMissile("arrow", "Physical"));

    // Taking a completion first makes scripts wait until it is called.
    registry
        .method("角色释放飞弹类法术",
                [&game](const cantrip::Completion<>& done, Unit& self, const Missile& missile, Unit& target, int damage,
                        const Effect* effect) { castMissile(game, done, self, missile, target, damage, effect); })
        .alias("CastMissile")
        .path("Skill/Missiles")
        .help({"Launches a missile and waits until it lands, damages the target and applies the effect.",
               "发射飞弹并等待它命中，命中时对目标造成伤害并施加效果。"})
        .domain("Actor", {"self"})
        .parameter("飞弹", {"The missile, whose element the damage has.", "要发射的飞弹，伤害的元素由它决定。"})
        .parameter("目标", {"The unit that it flies at.", "飞弹飞向的单位。"})
        .parameter("伤害", {"The damage on landing.", "命中时的伤害。"})
        .parameter("效果", {"An effect to apply on landing, or [NULL].", "命中时施加的效果，或 [NULL]。"})
        .defaultsTo({});

    registry
        .method("Launch",
                [&game](Unit& self, const Missile& missile, Unit& target, const cantrip::Action<Unit*>& onLanding) {
                    game.missiles.launch(missile, self, target, [onLanding, &target] { onLanding(&target); });
                })
        .alias("发射")
        .path("Skill/Missiles")
        .help({"Launches a missile and goes on at once. The missile does only what the block says.",
               "发射飞弹后立即继续。飞弹的作用完全由代码块决定。"})
        .domain("Actor", {"self"})
        .parameter("missile", {"The missile.", "要发射的飞弹。"})
        .parameter("unit", {"The unit that it flies at.", "飞弹飞向的单位。"})
        .parameter("onLanding",
                   {"Runs when it lands, and sees the victim.", "命中时执行，可以使用 victim（被命中的单位）。"})
        .passes({"victim"});
}

} // namespace ember
