#include "game.h"

#include "methods/methods.h"

namespace ember {
namespace {

/// A power of two, so that frames add up to whole seconds exactly.
constexpr double framesPerSecond = 64;

} // namespace

Game::Game(std::ostream& out) : journal(out), registry(registerEverything(*this)) {}

cantrip::Run Game::cast(Unit& caster, const std::string& skill, Unit& target, int level) {
    if (!caster.isAlive() || caster.stunnedUntil > world.now()) {
        journal.write(caster.name, " cannot cast ", skill);
        return {};
    }
    journal.write(caster.name, " casts ", skill);
    // The common parameters, in the order that the domain Skill lists them.
    cantrip::Run run = scripts.cell("Skill", skill, "OnCast").run(&caster, &target, level);
    std::erase_if(caster.casts, [](const cantrip::Run& earlier) { return !earlier.isWaiting(); });
    caster.casts.push_back(run);
    return run;
}

void Game::tick(double dt) {
    journal.advance(dt);
    // What a landing or a script starts must not get this frame's time as well, so those come after.
    buffs.tick(dt);
    effects.tick(dt);
    missiles.tick(dt);
    world.tick(dt);
    minds.tick();
    scripts.runtime().tick(dt);
    quests.tick();
}

void Game::play(double seconds) {
    for (long frames = std::lround(seconds * framesPerSecond); frames > 0; --frames) {
        tick(1 / framesPerSecond);
    }
}

} // namespace ember
