#include "methods.h"

#include <algorithm>

namespace ember {
namespace {

std::vector<Unit*> within(std::vector<Unit*> units, Vector centre, float radius) {
    std::erase_if(units, [&](const Unit* unit) { return distance(unit->position, centre) > radius; });
    return units;
}

Unit* anyOf(const std::vector<Unit*>& units, cantrip::Random& random) {
    return units.empty() ? nullptr : units[random.below(units.size())];
}

Unit* weakest(const std::vector<Unit*>& units) {
    return units.empty() ? nullptr : std::ranges::min(units, {}, &Unit::hp);
}

} // namespace

void registerTargeting(cantrip::Registry& registry, Game& game) {
    const cantrip::Value guard = exampleUnit("Guard", 300, {2, 0, 2});
    const std::vector raiders{exampleUnit("Goblin scout", 160, {12, 0, 0}),
                              exampleUnit("Goblin archer", 160, {14, 0, 3}), exampleUnit("Ogre", 600, {15, 0, -2})};

    registry.method("获取当前敌人", [](Unit& target) -> Unit& { return target; })
        .alias("CurrentEnemy")
        .path("Skill/Targets")
        .help({"The unit that this skill is cast on.", "当前技能的目标。"})
        .domain("Skill", {"target"})
        .returns({"The target.", "目标单位。"}, exampleUnit("Goblin", 160, {12, 0, 0}));

    registry.method("自己", [](Unit& self) -> Unit& { return self; })
        .alias("Self")
        .path("Skill/Targets")
        .help({"The unit that this script runs for.", "脚本所属的单位。"})
        .domain("Actor", {"self"})
        .returns({"That unit.", "该单位。"}, exampleUnit("Aria", 300, {}));

    registry.method("UnitsOf", [&game](Team team) { return game.world.living(team); })
        .alias("阵营单位")
        .path("Skill/Targets")
        .help({"Everyone alive on one side.", "某一阵营所有存活的单位。"})
        .parameter("team", {"The side.", "阵营。"})
        .returns({"The units, oldest first.", "单位列表，先出现的在前。"}, raiders);

    registry.method("Enemies", [&game](Unit& self) { return game.world.enemiesOf(self); })
        .alias("所有敌人")
        .path("Skill/Targets")
        .help({"Every living enemy.", "所有存活的敌人。"})
        .domain("Actor", {"self"})
        .returns({"The enemies, oldest first.", "敌人列表，先出现的在前。"}, raiders);

    registry.method("Allies", [&game](Unit& self) { return game.world.living(self.team); })
        .alias("所有友方")
        .path("Skill/Targets")
        .help({"Every living ally, and this unit itself.", "所有存活的友方，包括自己。"})
        .domain("Actor", {"self"})
        .returns({"The allies, oldest first.", "友方列表，先出现的在前。"}, std::vector{guard});

    registry
        .method("EnemiesNear", [&game](Unit& self, Vector centre,
                                       float radius) { return within(game.world.enemiesOf(self), centre, radius); })
        .alias("范围内敌人")
        .path("Skill/Targets")
        .help({"The living enemies inside a circle.", "圆形范围内存活的敌人。"})
        .domain("Actor", {"self"})
        .parameter("centre", {"The middle of the circle.", "圆心。"})
        .parameter("radius", {"In metres.", "半径，单位为米。"})
        .returns({"The enemies, which may be none.", "敌人列表，可能为空。"}, raiders);

    registry
        .method("NearestEnemy",
                [&game](Unit& self, Vector position, const std::vector<Unit*>& except) {
                    return game.world.nearestEnemy(self, position, except);
                })
        .alias("最近的敌人")
        .path("Skill/Targets")
        .help({"The living enemy nearest to a place.", "离某个位置最近的存活敌人。"})
        .domain("Actor", {"self"})
        .parameter("position", {"Where to measure from.", "测量的起点。"})
        .parameter("except", {"Units to pass over, such as those already hit.", "要跳过的单位，例如已经命中过的。"})
        .defaultsTo(std::vector<cantrip::Value>())
        .returns({"The enemy, or [NULL] if there is none.", "该敌人；没有则为 [NULL]。"}, raiders.front());

    registry
        .method("随机周围一个敌人",
                [&game](Unit& self, float radius) {
                    return anyOf(within(game.world.enemiesOf(self), self.position, radius), game.random);
                })
        .alias("RandomEnemy")
        .path("Skill/Targets")
        .help({"One of the enemies around this unit, by chance.", "随机选出周围的一个敌人。"})
        .domain("Actor", {"self"})
        .parameter("半径", {"In metres.", "单位为米。"})
        .defaultsTo(20)
        .returns({"The enemy, or [NULL] if there is none.", "该敌人；没有则为 [NULL]。"}, raiders.front());

    registry.method("随机一名友方", [&game](Unit& self) { return anyOf(game.world.living(self.team), game.random); })
        .alias("RandomAlly")
        .path("Skill/Targets")
        .help({"One living ally, by chance. It may be this unit.", "随机选出一名存活的友方，可能是自己。"})
        .domain("Actor", {"self"})
        .returns({"The ally, or [NULL] if all are dead.", "该友方；全部阵亡则为 [NULL]。"}, guard);

    registry.method("WeakestAlly", [&game](Unit& self) { return weakest(game.world.living(self.team)); })
        .alias("最虚弱的友方")
        .path("Skill/Targets")
        .help(
            {"The living ally with the fewest hit points. It may be this unit.", "生命值最低的存活友方，可能是自己。"})
        .domain("Actor", {"self"})
        .returns({"The ally, or [NULL] if all are dead.", "该友方；全部阵亡则为 [NULL]。"}, guard);
}

} // namespace ember
