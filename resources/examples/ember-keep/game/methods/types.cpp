#include "methods.h"

namespace ember {
namespace {

void registerObjects(cantrip::Registry& registry, Game& game) {
    registry.type<Unit>("Unit")
        .help({"Anyone who fights: a hero, a guard or a monster.", "参与战斗的单位：英雄、守卫或怪物。"})
        .field("name", &Unit::name, {"What the player sees it called.", "玩家看到的名字。"})
        .property(
            "hp", &Unit::hp, [&game](Unit& unit, int hp) { game.combat.setHp(unit, hp); },
            {"Hit points. Setting them passes by shields and hit triggers.", "生命值。直接赋值会绕过护盾和受击触发。"})
        .field("maxHp", &Unit::maxHp, {"Hit points when unhurt.", "最大生命值。"})
        .field("attack", &Unit::attack, {"Attack power, with buffs.", "攻击力，含增益。"})
        .writableField("position", &Unit::position, {"Where it stands, in metres.", "所在位置，单位为米。"});

    registry.type<Missile>("Missile")
        .help({"A missile that is ready to be launched.", "等待发射的飞弹。"})
        .field("name", &Missile::name, {"What the player sees it called.", "玩家看到的名字。"})
        .field("element", &Missile::element, {"The element of its damage.", "伤害的元素。"});

    registry.type<Effect>("Effect")
        .help({"A burn, poison or regeneration that is ready to be applied.", "等待施加的燃烧、中毒或回血效果。"})
        .field("kind", &Effect::kind, {"What it does.", "效果的种类。"});
}

void registerEnums(cantrip::Registry& registry) {
    registry.enumeration<Element>("Element",
                                  {{"Physical", Element::Physical},
                                   {"Fire", Element::Fire},
                                   {"Ice", Element::Ice},
                                   {"Lightning", Element::Lightning},
                                   {"Poison", Element::Poison}},
                                  {"A kind of damage.", "伤害的元素。"});
    registry.enumeration<EffectKind>("EffectKind",
                                     {{"Burning", EffectKind::Burning},
                                      {"Poisoned", EffectKind::Poisoned},
                                      {"Regenerating", EffectKind::Regenerating}},
                                     {"What an effect does each second.", "效果每秒做的事。"});
    registry.enumeration<Species>(
        "Species",
        {{"Human", Species::Human}, {"Goblin", Species::Goblin}, {"Wolf", Species::Wolf}, {"Ogre", Species::Ogre}},
        {"A kind of unit.", "单位的种族。"});
    registry.enumeration<Team>("Team", {{"Keep", Team::Keep}, {"Raiders", Team::Raiders}},
                               {"A side in the fight.", "战斗的阵营。"});
}

void registerDomains(cantrip::Registry& registry) {
    registry.domain("Actor")
        .help({"Any script that runs for a unit.", "为某个单位运行的脚本。"})
        .parameter<Unit*>(
            "self", {"The caster, the buff's carrier or the quest's hero.", "施法者、增益的携带者或任务的主角。"});
    registry.domain("Skill", "Actor")
        .help({"A skill being cast.", "正在释放的技能。"})
        .parameter<Unit*>("target", {"The unit that it is cast on.", "技能的目标。"})
        .parameter<int>("level", {"The skill's level, from 1.", "技能等级，从 1 开始。"});
    registry.domain("Buff", "Actor")
        .help({"The apply, tick or remove script of a buff.", "增益的施加、每秒或移除脚本。"})
        .parameter<Unit*>("source", {"Who gave the buff.", "增益的来源。"})
        .parameter<int>("stacks", {"How many times it has been given.", "叠加的层数。"});
    registry.domain("Quest", "Actor")
        .help({"The start, condition or reward of a quest.", "任务的开始、条件或奖励脚本。"})
        .parameter<std::string>("quest", {"The name of the quest's folder.", "任务文件夹的名字。"});
}

} // namespace

void registerTypes(cantrip::Registry& registry, Game& game) {
    registerObjects(registry, game);
    registerEnums(registry);
    registerDomains(registry);
}

} // namespace ember
