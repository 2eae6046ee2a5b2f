#include "methods.h"

namespace ember {

void registerMovement(cantrip::Registry& registry, Game& game) {
    registry.method("Distance", [](Unit& from, Unit& to) { return distance(from.position, to.position); })
        .alias("距离")
        .path("Movement")
        .help({"How far apart two units stand.", "两个单位之间的距离。"})
        .parameter("from", {"One unit.", "一个单位。"})
        .parameter("to", {"The other.", "另一个单位。"})
        .returns({"In metres.", "单位为米。"}, 12);

    registry
        .method("MoveTo", [&game](const cantrip::Completion<>& arrived, Unit& unit,
                                  Vector position) { game.world.walk(unit, position, arrived); })
        .alias("移动到")
        .path("Movement")
        .help({"Walks a unit to a place, and waits until it arrives or dies. Cancelling stops it.",
               "让单位走到某个位置，等到它到达或死亡。被取消时会停下。"})
        .parameter("unit", {"The unit.", "单位。"})
        .parameter("position", {"Where to go.", "目的地。"});

    registry
        .method("KnockBack",
                [&game](Unit& unit, Vector from, float metres) {
                    unit.position = stepToward(unit.position, from, -metres);
                    game.journal.write(unit.name, " is knocked back");
                })
        .alias("击退")
        .path("Movement")
        .help({"Throws a unit straight away from a place. One that stands right there stays.",
               "把单位从某个位置向外击退。正好站在该位置的单位不动。"})
        .parameter("unit", {"The unit.", "单位。"})
        .parameter("from", {"Where the blow comes from.", "冲击的来源。"})
        .parameter("metres", {"How far.", "击退的距离，单位为米。"});
}

} // namespace ember
