#include "methods.h"

namespace ember {
namespace {

cantrip::Value exampleEffect(const char* kind) {
    return cantrip::Record{"Effect", {{"kind", kind}}};
}

} // namespace

void registerEffects(cantrip::Registry& registry, Game& game) {
    registry
        .method("创建燃烧负面效果",
                [](int seconds, int perSecond) { return Effect{EffectKind::Burning, seconds, perSecond}; })
        .alias("CreateBurn")
        .path("Skill/Effects")
        .help({"Makes a burn, which deals fire damage once a second.", "创建燃烧效果，每秒造成一次火焰伤害。"})
        .parameter("秒数", {"How many seconds it lasts.", "持续的秒数。"})
        .parameter("每秒伤害", {"The damage each second.", "每秒造成的伤害。"})
        .returns({"The effect, not yet applied.", "尚未施加的效果。"}, exampleEffect("Burning"));

    registry
        .method("创建中毒负面效果",
                [](int seconds, int perSecond) { return Effect{EffectKind::Poisoned, seconds, perSecond}; })
        .alias("CreatePoison")
        .path("Skill/Effects")
        .help({"Makes a poison, which deals poison damage once a second.", "创建中毒效果，每秒造成一次毒素伤害。"})
        .parameter("秒数", {"How many seconds it lasts.", "持续的秒数。"})
        .parameter("每秒伤害", {"The damage each second.", "每秒造成的伤害。"})
        .returns({"The effect, not yet applied.", "尚未施加的效果。"}, exampleEffect("Poisoned"));

    registry
        .method("创建回血正面效果",
                [](int seconds, int perSecond) { return Effect{EffectKind::Regenerating, seconds, perSecond}; })
        .alias("CreateRegeneration")
        .path("Skill/Effects")
        .help({"Makes a regeneration, which heals once a second.", "创建回血效果，每秒恢复一次生命。"})
        .parameter("秒数", {"How many seconds it lasts.", "持续的秒数。"})
        .parameter("每秒治疗", {"The healing each second.", "每秒恢复的生命值。"})
        .returns({"The effect, not yet applied.", "尚未施加的效果。"}, exampleEffect("Regenerating"));

    registry
        .method("ApplyEffect",
                [&game](Unit& self, Unit& unit, const Effect& effect) { game.effects.apply(effect, self, unit); })
        .alias("施加效果")
        .path("Skill/Effects")
        .help({"Puts an effect on a unit, in place of any of the same kind.", "对单位施加效果，替换已有的同类效果。"})
        .domain("Actor", {"self"})
        .parameter("unit", {"The unit.", "单位。"})
        .parameter("effect", {"The effect.", "要施加的效果。"});

    registry.method("HasEffect", [&game](Unit& unit, EffectKind kind) { return game.effects.has(unit, kind); })
        .alias("拥有效果")
        .path("Skill/Effects")
        .help({"Whether a unit is under an effect.", "单位身上是否有某种效果。"})
        .parameter("unit", {"The unit.", "单位。"})
        .parameter("kind", {"The kind of effect.", "效果的种类。"})
        .returns({"True while it lasts.", "效果持续期间为真。"}, true);

    registry.method("Cleanse", [&game](Unit& unit) { return game.effects.cleanse(unit); })
        .alias("驱散")
        .path("Skill/Effects")
        .help({"Ends a unit's burns and poisons.", "结束单位身上的燃烧和中毒。"})
        .parameter("unit", {"The unit.", "单位。"})
        .returns({"How many effects it ended.", "结束的效果数量。"}, 1);
}

} // namespace ember
