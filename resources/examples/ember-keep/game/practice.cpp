#ifndef CANTRIP_NO_LINK

#include "practice.h"

#include "core/link/link.h"

#include <chrono>
#include <iostream>
#include <thread>

namespace ember {
namespace {

constexpr long framesPerSecond = 64;

class Yard {
public:
    explicit Yard(Game& game)
        : game_(game), hero_(game.world.spawn(Species::Human, Team::Keep, {0, 0, 0}, "Aria")),
          dummy_(game.world.spawn(Species::Ogre, Team::Raiders, {3, 0, 0}, "Dummy")),
          goblin_(game.world.spawn(Species::Goblin, Team::Raiders, {106, 0, 0})) {
        dummy_.maxHp = 10'000;
        goblin_.hp = 0;
        game.minds.makeGuard(game.world.spawn(Species::Human, Team::Keep, {100, 0, 0}, "Gate sentry"));
        game.minds.makeGuard(game.world.spawn(Species::Human, Team::Keep, {200, 0, 0}, "Tower sentry"));
    }

    void playSecond(long second) {
        constexpr std::array skills{"chain_lightning", "strike", "ignite", "fireball"};
        constexpr long secondsBetweenGoblins = 8;
        dummy_.hp = dummy_.maxHp;
        game_.cast(hero_, skills.at(static_cast<std::size_t>(second) % skills.size()), dummy_);
        if (second % secondsBetweenGoblins == secondsBetweenGoblins / 2) {
            goblin_.hp = goblin_.maxHp;
        }
    }

private:
    Game& game_;
    Unit& hero_;
    Unit& dummy_;
    Unit& goblin_;
};

} // namespace

void practise(Game& game, const std::filesystem::path& project) {
    const auto noteReload = [&game](const cantrip::SourceId& id) { game.journal.write("Reloaded ", id.label()); };
    cantrip::Link link(game.scripts.runtime(), {.project = project, .name = "Ember Keep", .onReload = noteReload});
    Yard yard(game);
    bool wasAttached = false;
    auto due = std::chrono::steady_clock::now();
    for (long frame = 0;; ++frame) {
        link.update();
        if (std::exchange(wasAttached, link.isAttached()) != link.isAttached()) {
            game.journal.write(link.isAttached() ? "The studio is attached" : "The studio is gone");
        }
        if (frame % framesPerSecond == 0) {
            yard.playSecond(frame / framesPerSecond);
        }
        game.tick(1.0 / framesPerSecond);
        for (const std::string& problem : game.scripts.takeProblems()) {
            std::cerr << problem;
        }
        std::cout.flush();
        // Frames that were missed are not made up for.
        due = std::max(due + (std::chrono::nanoseconds(std::chrono::seconds(1)) / framesPerSecond),
                       std::chrono::steady_clock::now());
        std::this_thread::sleep_until(due);
    }
}

} // namespace ember

#endif
