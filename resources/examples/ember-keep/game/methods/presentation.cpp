#include "methods.h"

namespace ember {
namespace {

/// Nobody is at the keyboard, so the first answer is chosen after a moment's thought.
void ask(Game& game, const cantrip::Completion<int>& answered, std::string_view question,
         const std::vector<std::string>& choices) {
    if (choices.empty()) {
        return answered.fail("a question needs at least one answer");
    }
    game.journal.write(question);
    answered.onCancel([&game] { game.journal.write("The question is withdrawn"); });
    game.world.after(1, [&game, answered, choice = choices.front()] {
        if (!answered.isCancelled()) {
            game.journal.write("The player answers: ", choice);
            answered(0);
        }
    });
}

} // namespace

void registerPresentation(cantrip::Registry& registry, Game& game) {
    registry
        .method("Say",
                [&game](std::string_view speaker, std::string_view line) { game.journal.write(speaker, ": ", line); })
        .alias("说")
        .path("Presentation")
        .help({"Shows a line of dialogue.", "显示一句台词。"})
        .parameter("speaker", {"Who says it.", "说话的人。"})
        .parameter("line", {"What they say.", "台词。"});

    registry
        .method("Ask", [&game](const cantrip::Completion<int>& answered, std::string_view question,
                               const cantrip::Rest<std::string>& choices) { ask(game, answered, question, choices); })
        .alias("询问")
        .path("Presentation")
        .help({"Shows a question, and waits for the player to choose an answer.", "显示问题，并等待玩家选择回答。"})
        .parameter("question", {"The question.", "问题。"})
        .parameter("choices", {"One or more answers.", "一个或多个选项。"})
        .returns({"Which answer was chosen, from 0.", "所选选项的序号，从 0 开始。"}, 0);

    registry
        .method("PlayAnimation",
                [&game](const cantrip::Completion<>& done, Unit& self, std::string_view name, float seconds) {
                    game.journal.write(self.name, " plays the animation ", name);
                    game.world.after(seconds, done);
                })
        .alias("播放动作")
        .path("Presentation")
        .help({"Plays an animation on this unit, and waits until it ends.", "让自己播放动作，并等待它结束。"})
        .domain("Actor", {"self"})
        .parameter("name", {"The animation's name.", "动作的名字。"})
        .parameter("seconds", {"How long it takes.", "动作的时长，单位为秒。"})
        .defaultsTo(0.25);

    registry
        .method("PlayParticles",
                [&game](std::string_view name, Vector at) {
                    game.journal.write("Particles: ", name, " at ", at.x, ", ", at.z);
                })
        .alias("播放特效")
        .path("Presentation")
        .help({"Shows particles at a place, and goes on at once.", "在某个位置播放特效，然后立即继续。"})
        .parameter("name", {"The particles' name.", "特效的名字。"})
        .parameter("position", {"Where they appear.", "出现的位置。"});
}

} // namespace ember
