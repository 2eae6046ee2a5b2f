// The player's quests. The folder quests/NAME holds start.pseudo, the condition is_done.pseudo and reward.pseudo.
#pragma once

#include "scripts.h"
#include "unit.h"

#include <set>

namespace ember {

class Quests {
public:
    Quests(Scripts& scripts, Journal& journal) : scripts_(scripts), journal_(journal) {}

    /// Runs its start script. Does nothing for a quest that was offered before.
    void offer(const std::string& name, Unit& hero);
    bool isDone(const std::string& name) const;
    /// 0 until a script sets it.
    int stage(const std::string& name) const;
    void setStage(const std::string& name, int stage);

    void talkTo(int npc);
    bool hasTalkedTo(int npc) const { return talkedTo_.contains(npc); }
    void chat(const Unit& speaker, const std::string& line);
    bool hasChatted(const std::string& line) const { return chatLines_.contains(line); }

    /// Tests the condition of each quest whose start script has finished, and rewards those that are done.
    void tick();

private:
    struct Quest {
        Unit* hero = nullptr;
        cantrip::Run start;
        int stage = 0;
        bool done = false;
        /// Its condition failed once, and would only fail again on every tick.
        bool broken = false;
    };

    Scripts& scripts_;
    Journal& journal_;
    std::map<std::string, Quest> quests_;
    std::set<int> talkedTo_;
    std::set<std::string> chatLines_;
};

} // namespace ember
