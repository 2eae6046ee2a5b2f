#include "methods.h"

namespace ember {

void registerCombat(cantrip::Registry& registry, Game& game) {
    registry
        .method("Damage", [&game](Unit& self, Unit& unit, int amount,
                                  Element element) { return game.combat.damage(self, unit, amount, element); })
        .alias("造成伤害")
        .path("Combat")
        .help({"Hurts a unit. Its shield is used up first.", "对单位造成伤害，先消耗护盾。"})
        .domain("Actor", {"self"})
        .parameter("unit", {"The victim.", "受伤的单位。"})
        .parameter("amount", {"The damage before shields.", "扣除护盾之前的伤害。"})
        .parameter("element", {"The kind of damage.", "伤害的元素。"})
        .defaultsTo("Physical")
        .returns({"The hit points that it lost.", "实际损失的生命值。"}, 30);

    registry
        .method("Hurt", [&game](Unit& self, Unit& unit,
                                int amount) { game.combat.damage(self, unit, amount, Element::Physical); })
        .path("Combat")
        .help({"Hurts a unit with physical damage.", "对单位造成物理伤害。"})
        .domain("Actor", {"self"})
        .parameter("unit", {"The victim.", "受伤的单位。"})
        .parameter("amount", {"The damage before shields.", "扣除护盾之前的伤害。"})
        .deprecated("Use Damage, which also takes an element.");

    registry.method("Heal", [&game](Unit& unit, int amount) { return game.combat.heal(unit, amount); })
        .alias("治疗")
        .path("Combat")
        .help({"Gives a living unit hit points back, up to its most.", "为存活的单位恢复生命，不超过上限。"})
        .parameter("unit", {"The unit.", "单位。"})
        .parameter("amount", {"The hit points to give.", "要恢复的生命值。"})
        .returns({"The hit points that it gained.", "实际恢复的生命值。"}, 30);

    registry
        .method("AddShield",
                [&game](Unit& unit, int amount) {
                    unit.shield = addClamped(unit.shield, amount);
                    game.journal.write(unit.name, " has a shield of ", unit.shield);
                })
        .alias("添加护盾")
        .path("Combat/Shields")
        .help({"Gives a unit a shield, which takes damage in its place.", "为单位添加护盾，代替它承受伤害。"})
        .parameter("unit", {"The unit.", "单位。"})
        .parameter("amount",
                   {"The damage that it can absorb. Negative to take some away.", "可吸收的伤害，负数表示减少。"});

    registry.method("ShieldLeft", [](Unit& unit) { return unit.shield; })
        .alias("剩余护盾")
        .path("Combat/Shields")
        .help({"How much more damage a unit's shield can absorb.", "单位的护盾还能吸收多少伤害。"})
        .parameter("unit", {"The unit.", "单位。"})
        .returns({"0 if it has no shield.", "没有护盾则为 0。"}, 40);

    registry.method("Stun", [&game](Unit& unit, float seconds) { game.combat.stun(unit, seconds); })
        .alias("眩晕")
        .path("Combat/Control")
        .help({"Interrupts what a unit is casting, and keeps it from casting or moving.",
               "打断单位正在释放的技能，并使它无法施法和移动。"})
        .parameter("unit", {"The unit.", "单位。"})
        .parameter("seconds", {"How long it lasts.", "持续的秒数。"});

    registry
        .method("AddSlow",
                [&game](Unit& unit) {
                    if (++unit.slows == 1) {
                        game.journal.write(unit.name, " is slowed");
                    }
                })
        .alias("添加减速")
        .path("Combat/Control")
        .help({"Halves a unit's speed until RemoveSlow. Pair the two with Finally.",
               "使单位的速度减半，直到调用移除减速。请用 Finally 配对。"})
        .parameter("unit", {"The unit.", "单位。"});

    registry
        .method("RemoveSlow",
                [&game](Unit& unit) {
                    if (unit.slows > 0 && --unit.slows == 0) {
                        game.journal.write(unit.name, " is no longer slowed");
                    }
                })
        .alias("移除减速")
        .path("Combat/Control")
        .help({"Takes back one AddSlow.", "撤销一次添加减速。"})
        .parameter("unit", {"The unit.", "单位。"});

    registry
        .method("OnHit", [&game](Unit& unit, float seconds,
                                 const Combat::HitBlock& then) { game.combat.onHit(unit, seconds, then); })
        .alias("受击时")
        .path("Combat/Triggers")
        .help({"For a while, runs a block whenever a unit is hit and survives.",
               "一段时间内，单位每次受击且未死亡时执行代码块。"})
        .parameter("unit", {"The unit.", "单位。"})
        .parameter("seconds", {"How long to watch.", "持续的秒数。"})
        .parameter("then", {"Sees the attacker, and the amount before shields.",
                            "可以使用 attacker（攻击者）和 amount（扣除护盾之前的伤害）。"})
        .passes({"attacker", "amount"});

    registry.method("OnDeath", [&game](Unit& unit, const Combat::DeathBlock& then) { game.combat.onDeath(unit, then); })
        .alias("死亡时")
        .path("Combat/Triggers")
        .help({"Runs a block when a unit dies.", "单位死亡时执行代码块。"})
        .parameter("unit", {"The unit.", "单位。"})
        .parameter("then", {"Sees the killer, which is [NULL] if there was none.",
                            "可以使用 killer（击杀者），没有则为 [NULL]。"})
        .passes({"killer"});

    registry
        .method("Summon",
                [&game](Unit& self, Species species, Vector position) -> Unit& {
                    return game.world.spawn(species, self.team, position);
                })
        .alias("召唤")
        .path("Combat")
        .help({"Brings a new ally into the fight.", "召唤一个新的友方单位。"})
        .domain("Actor", {"self"})
        .parameter("species", {"What to summon.", "召唤的种族。"})
        .parameter("position", {"Where it appears.", "出现的位置。"})
        .returns({"The new unit.", "新的单位。"}, exampleUnit("Wolf", 120, {1, 0, 1}));
}

} // namespace ember
