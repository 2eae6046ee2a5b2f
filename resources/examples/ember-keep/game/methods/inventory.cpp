#include "methods.h"

namespace ember {
namespace {

/// Narrow on purpose: a script that passes a negative or huge count fails before the game sees it.
using Count = std::uint16_t;

bool takeItem(Game& game, Unit& unit, int item, Count count) {
    const bool hasEnough = unit.items[item] >= count;
    if (hasEnough) {
        unit.items[item] -= count;
        game.journal.write(unit.name, " hands over ", count, " of item ", item);
    }
    return hasEnough;
}

void giveExperience(Game& game, Unit& unit, Count amount) {
    constexpr int experiencePerLevel = 100;
    unit.experience = addClamped(unit.experience, amount);
    if (const int earned = 1 + unit.experience / experiencePerLevel; earned > unit.level) {
        unit.level = earned;
        game.journal.write(unit.name, " reaches level ", unit.level);
    }
}

} // namespace

void registerInventory(cantrip::Registry& registry, Game& game) {
    registry.method("ItemCount", [](Unit& self, int item) { return self.items[item]; })
        .alias("物品数量")
        .path("Quest/Inventory")
        .help({"How many of an item this unit carries.", "自己携带的某种物品的数量。"})
        .domain("Actor", {"self"})
        .parameter("item", {"The item's id, such as 1001 for an ember shard.", "物品编号，例如余烬碎片是 1001。"})
        .refersTo("Item")
        .returns({"0 if none.", "没有则为 0。"}, 3);

    registry.method("HasItem", [](Unit& self, int item, int count) { return self.items[item] >= count; })
        .alias("拥有物品")
        .path("Quest/Inventory")
        .help({"Whether this unit carries at least that many of an item.", "自己是否至少带有这么多该物品。"})
        .domain("Actor", {"self"})
        .parameter("item", {"The item's id, such as 1001 for an ember shard.", "物品编号，例如余烬碎片是 1001。"})
        .refersTo("Item")
        .parameter("count", {"How many.", "数量。"})
        .defaultsTo(1)
        .returns({"True if so.", "是则为真。"}, true);

    registry
        .method("GiveItem",
                [&game](Unit& self, int item, Count count) {
                    self.items[item] = addClamped(self.items[item], count);
                    game.journal.write(self.name, " gets ", count, " of item ", item);
                })
        .alias("给予物品")
        .path("Quest/Inventory")
        .help({"Puts items into this unit's bag.", "把物品放进自己的背包。"})
        .domain("Actor", {"self"})
        .parameter("item", {"The item's id, such as 1001 for an ember shard.", "物品编号，例如余烬碎片是 1001。"})
        .refersTo("Item")
        .parameter("count", {"How many.", "数量。"})
        .defaultsTo(1);

    registry
        .method("TakeItem", [&game](Unit& self, int item, Count count) { return takeItem(game, self, item, count); })
        .alias("扣除物品")
        .path("Quest/Inventory")
        .help({"Takes items out of this unit's bag, if it has enough.", "数量足够时，从自己的背包里扣除物品。"})
        .domain("Actor", {"self"})
        .parameter("item", {"The item's id, such as 1001 for an ember shard.", "物品编号，例如余烬碎片是 1001。"})
        .refersTo("Item")
        .parameter("count", {"How many.", "数量。"})
        .defaultsTo(1)
        .returns({"False if there were too few; none is taken then.", "数量不足则为假，此时不扣除。"}, true);

    registry.method("Gold", [](Unit& self) { return self.gold; })
        .alias("金币")
        .path("Quest/Inventory")
        .help({"The gold that this unit carries.", "自己携带的金币。"})
        .domain("Actor", {"self"})
        .returns({"The number of coins.", "金币数量。"}, 50);

    registry
        .method("GiveGold",
                [&game](Unit& self, int amount) {
                    self.gold = addClamped(self.gold, amount);
                    game.journal.write(self.name, " now has ", self.gold, " gold");
                })
        .alias("给予金币")
        .path("Quest/Inventory")
        .help({"Pays this unit.", "给自己金币。"})
        .domain("Actor", {"self"})
        .parameter("amount", {"Negative to charge it.", "负数表示扣除。"});

    registry.method("Level", [](Unit& self) { return self.level; })
        .alias("等级")
        .path("Quest/Progress")
        .help({"This unit's own level, which is not a skill's.", "自己的角色等级，不是技能等级。"})
        .domain("Actor", {"self"})
        .returns({"From 1.", "从 1 开始。"}, 2);

    registry.method("GiveExperience", [&game](Unit& self, Count amount) { giveExperience(game, self, amount); })
        .alias("给予经验")
        .path("Quest/Progress")
        .help({"Gives this unit experience. Every 100 make a level.", "给自己经验，每 100 点升一级。"})
        .domain("Actor", {"self"})
        .parameter("amount", {"The experience.", "经验值。"});
}

} // namespace ember
