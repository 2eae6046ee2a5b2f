#include "quests.h"

namespace ember {

void Quests::offer(const std::string& name, Unit& hero) {
    if (const auto [entry, isNew] = quests_.try_emplace(name, Quest{&hero}); isNew) {
        journal_.write("Quest offered: ", name);
        entry->second.start = scripts_.cell("Quest", name, "Start").run(&hero, name);
    }
}

bool Quests::isDone(const std::string& name) const {
    return quests_.contains(name) && quests_.at(name).done;
}

int Quests::stage(const std::string& name) const {
    return quests_.contains(name) ? quests_.at(name).stage : 0;
}

void Quests::setStage(const std::string& name, int stage) {
    quests_.at(name).stage = stage;
}

void Quests::talkTo(int npc) {
    journal_.write("The player talks to villager ", npc);
    talkedTo_.insert(npc);
}

void Quests::chat(const Unit& speaker, const std::string& line) {
    journal_.write(speaker.name, " types: ", line);
    chatLines_.insert(line);
}

void Quests::tick() {
    for (auto& [name, quest] : quests_) {
        if (quest.done || quest.broken || quest.start.state() != cantrip::RunState::Finished) {
            continue;
        }
        const cantrip::Run test = scripts_.cell("Quest", name, "IsDone").run(quest.hero, name);
        quest.broken = test.state() != cantrip::RunState::Finished;
        if (test.isTrue()) {
            quest.done = true;
            journal_.write("Quest done: ", name);
            scripts_.cell("Quest", name, "Reward").run(quest.hero, name);
        }
    }
}

} // namespace ember
