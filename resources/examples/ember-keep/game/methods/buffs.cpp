#include "methods.h"

namespace ember {

void registerBuffs(cantrip::Registry& registry, Game& game) {
    registry
        .method("AddBuff", [&game](Unit& self, Unit& unit, const std::string& buff,
                                   float seconds) { game.buffs.add(buff, self, unit, seconds); })
        .alias("添加增益")
        .path("Skill/Buffs")
        .help({"Gives a unit a buff. If it has that buff already, adds a stack and renews it.",
               "为单位添加增益。已有时叠加一层并刷新时间。"})
        .domain("Actor", {"self"})
        .parameter("unit", {"The unit.", "单位。"})
        .parameter("buff", {"The name of its folder under buffs.", "buffs 下的文件夹名。"})
        .parameter("seconds", {"How long it lasts.", "持续的秒数。"});

    registry.method("RemoveBuff", [&game](Unit& unit, std::string_view buff) { return game.buffs.remove(buff, unit); })
        .alias("移除增益")
        .path("Skill/Buffs")
        .help({"Ends a buff early: cancels its waiting scripts and runs its remove script.",
               "提前结束增益：取消它正在等待的脚本，并运行移除脚本。"})
        .parameter("unit", {"The unit.", "单位。"})
        .parameter("buff", {"The name of its folder under buffs.", "buffs 下的文件夹名。"})
        .returns({"False if the unit did not have it.", "单位没有该增益则为假。"}, true);

    registry.method("HasBuff", [&game](Unit& unit, std::string_view buff) { return game.buffs.stacks(buff, unit) > 0; })
        .alias("拥有增益")
        .path("Skill/Buffs")
        .help({"Whether a unit has a buff.", "单位是否有某个增益。"})
        .parameter("unit", {"The unit.", "单位。"})
        .parameter("buff", {"The name of its folder under buffs.", "buffs 下的文件夹名。"})
        .returns({"True while it lasts.", "增益持续期间为真。"}, true);

    registry.method("BuffStacks", [&game](Unit& unit, std::string_view buff) { return game.buffs.stacks(buff, unit); })
        .alias("增益层数")
        .path("Skill/Buffs")
        .help({"How many stacks of a buff a unit has.", "单位身上某个增益的层数。"})
        .parameter("unit", {"The unit.", "单位。"})
        .parameter("buff", {"The name of its folder under buffs.", "buffs 下的文件夹名。"})
        .returns({"0 if it has none.", "没有则为 0。"}, 2);
}

} // namespace ember
