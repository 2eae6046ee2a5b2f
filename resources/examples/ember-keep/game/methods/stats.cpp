#include "methods.h"

namespace ember {
namespace {

bool spendMana(Unit& self, unsigned short cost) {
    const bool affordable = self.mana >= cost;
    if (affordable) {
        self.mana -= cost;
    }
    return affordable;
}

} // namespace

void registerStats(cantrip::Registry& registry, Game& game) {
    registry.method("计算技能伤害", [](Unit& self, int level) { return self.attack + 10 * level; })
        .alias("SkillDamage")
        .path("Skill/Numbers")
        .help({"The usual damage of a skill: the caster's attack, plus 10 a level.",
               "技能的标准伤害：施法者的攻击力，每级再加 10。"})
        .domain("Skill", {"self", "level"})
        .returns({"The damage.", "伤害数值。"}, 45);

    registry.method("自身攻击力", [](Unit& self) { return self.attack; })
        .alias("OwnAttack")
        .path("Skill/Numbers")
        .help({"This unit's attack power, with buffs.", "自己的攻击力，含增益。"})
        .domain("Actor", {"self"})
        .returns({"The attack power.", "攻击力。"}, 25);

    registry
        .method("AddAttack",
                [&game](Unit& unit, int amount) {
                    unit.attack = addClamped(unit.attack, amount);
                    game.journal.write(unit.name, "'s attack is now ", unit.attack);
                })
        .alias("增加攻击力")
        .path("Skill/Numbers")
        .help({"Changes a unit's attack power until something changes it back.", "改变单位的攻击力，直到再被改回。"})
        .parameter("unit", {"The unit.", "单位。"})
        .parameter("amount", {"Negative to lower it.", "负数表示降低。"});

    registry.method("CritRate", [](Unit& self) { return 0.1F + 0.05F * static_cast<float>(self.level); })
        .alias("暴击率")
        .path("Skill/Numbers")
        .help({"This unit's chance of a critical hit, which grows with its level.", "自己的暴击几率，随等级提高。"})
        .domain("Actor", {"self"})
        .returns({"A probability, for Chance.", "概率，可传给 Chance。"}, 0.15);

    registry.method("HpRatio", [](Unit& unit) { return static_cast<float>(unit.hp) / static_cast<float>(unit.maxHp); })
        .alias("生命比例")
        .path("Skill/Numbers")
        .help({"How much of its life a unit has left.", "单位剩余生命的比例。"})
        .parameter("unit", {"The unit.", "单位。"})
        .returns({"From 0 to 1.", "0 到 1。"}, 0.5);

    // A pointer accepts [NULL]; with a reference, [NULL] would fail the script.
    registry.method("IsAlive", [](const Unit* unit) { return unit != nullptr && unit->isAlive(); })
        .alias("是否存活")
        .path("Skill/Numbers")
        .help({"Whether a unit is there and has hit points.", "单位是否存在且还有生命值。"})
        .parameter("unit", {"The unit, or [NULL].", "单位，或 [NULL]。"})
        .returns({"True if it lives.", "存活则为真。"}, true);

    registry.method("Mana", [](Unit& self) { return self.mana; })
        .alias("法力值")
        .path("Skill/Numbers")
        .help({"This unit's mana.", "自己的法力值。"})
        .domain("Actor", {"self"})
        .returns({"The mana left.", "剩余的法力。"}, 100);

    registry.method("SpendMana", spendMana)
        .alias("消耗法力")
        .path("Skill/Numbers")
        .help({"Pays mana, if this unit has enough.", "法力足够时扣除法力。"})
        .domain("Actor", {"self"})
        .parameter("cost", {"The mana to pay.", "要消耗的法力。"})
        .returns({"False if there was too little; none is spent then.", "法力不足则为假，此时不扣除。"}, true);
}

} // namespace ember
