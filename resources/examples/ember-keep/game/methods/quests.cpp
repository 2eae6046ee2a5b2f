#include "methods.h"

namespace ember {

void registerQuests(cantrip::Registry& registry, Game& game) {
    registry
        .method("KillCount",
                [&game](Unit& self, std::uint8_t monster) { return game.combat.kills(self, Species{monster}); })
        .alias("击杀数量")
        .path("Quest/Conditions")
        .help({"How many monsters of a kind this unit has killed.", "自己击杀某种怪物的数量。"})
        .domain("Actor", {"self"})
        .parameter("monster", {"1 for goblins, 2 for wolves, 3 for ogres.", "1 是哥布林，2 是狼，3 是食人魔。"})
        .returns({"The number killed.", "击杀的数量。"}, 3);

    registry
        .method("KillMonster", [&game](Unit& self, std::uint8_t monster,
                                       int count) { return game.combat.kills(self, Species{monster}) >= count; })
        .alias("击杀怪物")
        .path("Quest/Conditions")
        .help({"Whether this unit has killed that many monsters of a kind.", "自己是否已击杀这么多某种怪物。"})
        .domain("Actor", {"self"})
        .parameter("monster", {"1 for goblins, 2 for wolves, 3 for ogres.", "1 是哥布林，2 是狼，3 是食人魔。"})
        .parameter("count", {"How many are needed.", "需要的数量。"})
        .returns({"True once it has.", "达到数量后为真。"}, true);

    registry.method("TalkNpc", [&game](int npc) { return game.quests.hasTalkedTo(npc); })
        .alias("已对话")
        .path("Quest/Conditions")
        .help({"Whether the player has talked to a villager.", "玩家是否与某位村民对话过。"})
        .parameter("npc", {"The villager's id; the steward is 1.", "村民编号，总管是 1。"})
        .returns({"True once they have.", "对话过则为真。"}, true);

    registry.method("Chat", [&game](const std::string& line) { return game.quests.hasChatted(line); })
        .alias("已发言")
        .path("Quest/Conditions")
        .help({"Whether the player has typed a line into the chat.", "玩家是否在聊天里说过某句话。"})
        .parameter("line", {"The exact words.", "完整的原话。"})
        .returns({"True once they have.", "说过则为真。"}, true);

    registry.method("ConditionAnd", [](bool first, bool second) { return first && second; })
        .alias("条件与")
        .path("Quest/Conditions")
        .help({"Whether both conditions hold. Unlike the word and, it always tests both.",
               "两个条件是否都成立。与“且”不同，它总是判断两个条件。"})
        .parameter("first", {"A condition.", "一个条件。"})
        .parameter("second", {"Another.", "另一个条件。"})
        .returns({"True if both do.", "都成立则为真。"}, true);

    registry.method("ConditionOr", [](bool first, bool second) { return first || second; })
        .alias("条件或")
        .path("Quest/Conditions")
        .help({"Whether either condition holds. Unlike the word or, it always tests both.",
               "两个条件是否至少有一个成立。与“或”不同，它总是判断两个条件。"})
        .parameter("first", {"A condition.", "一个条件。"})
        .parameter("second", {"Another.", "另一个条件。"})
        .returns({"True if one does.", "有一个成立则为真。"}, true);

    registry.method("IsQuestDone", [&game](const std::string& name) { return game.quests.isDone(name); })
        .alias("任务已完成")
        .path("Quest/Conditions")
        .help({"Whether another quest has been completed.", "另一个任务是否已经完成。"})
        .parameter("name", {"The name of its folder under quests.", "quests 下的文件夹名。"})
        .returns({"True once it has.", "完成后为真。"}, true);

    registry.method("QuestStage", [&game](const std::string& quest) { return game.quests.stage(quest); })
        .alias("任务阶段")
        .path("Quest/Progress")
        .help({"How far this quest has come.", "当前任务进行到的阶段。"})
        .domain("Quest", {"quest"})
        .returns({"0 until SetQuestStage is called.", "调用设置任务阶段之前为 0。"}, 1);

    registry
        .method("SetQuestStage", [&game](const std::string& quest, int stage) { game.quests.setStage(quest, stage); })
        .alias("设置任务阶段")
        .path("Quest/Progress")
        .help({"Remembers how far this quest has come.", "记录当前任务进行到的阶段。"})
        .domain("Quest", {"quest"})
        .parameter("stage", {"Any number that the quest's scripts agree on.", "由任务的各个脚本自行约定的数字。"});
}

} // namespace ember
