#include "core/record/recorder.h"
#include "core/vm/runtime.h"
#include "tests/bench/engine.h"

#include <stdexcept>

namespace cantrip::bench {
namespace {

Registry bindArena(Arena& arena) {
    Registry game;
    game.type<Unit>("Unit").field("hp", &Unit::hp).field("attack", &Unit::attack);
    game.type<Missile>("Missile");
    game.type<Effect>("Effect");
    game.domain("Skill").parameter<Unit*>("self").parameter<Unit*>("target").parameter<int>("level");

    game.method("CreateMissile", [&](int kind) { return arena.createMissile(kind); });
    game.method("CreateBurn", [&](int seconds, int damage) { return arena.createBurn(seconds, damage); });
    game.method("NearestEnemy", [&](Unit& to) { return arena.nearestEnemy(to); });
    game.method("HpRatio", [&](Unit& unit) { return arena.hpRatio(unit); });
    game.method("Distance", [&](Unit& from, Unit& to) { return arena.distance(from, to); });
    game.method("HasBuff", [&](Unit& unit, int buff) { return arena.hasBuff(unit, buff); });
    game.method("Damage", [&](Unit& target, int amount) { arena.damage(target, amount); });
    game.method("Heal", [&](Unit& target, int amount) { arena.heal(target, amount); });
    game.method("AddBuff", [&](Unit& target, int buff, float seconds) { arena.addBuff(target, buff, seconds); });
    game.method("PlayEffect", [&](Unit& at, std::string_view name) { arena.playEffect(at, name); });
    game.method("SkillDamage", [&](Unit& self, int level) { return arena.skillDamage(self, level); })
        .domain("Skill", {"self", "level"});
    game.method("ItemCount", [&](Unit& self, int item) { return arena.itemCount(self, item); })
        .domain("Skill", {"self"});
    game.method("Kills", [&](Unit& self, int monster) { return arena.kills(self, monster); }).domain("Skill", {"self"});
    game.method("Cast", [&](Unit& self, Missile& missile, Unit& target, int damage,
                            Effect& effect) { arena.cast(self, missile, target, damage, effect); })
        .domain("Skill", {"self"});
    return game;
}

class CantripEngine final : public Engine {
public:
    CantripEngine(Arena& arena, const std::vector<ScriptPair>& scripts) : runtime_(bindArena(arena)) {
        for (const ScriptPair& script : scripts) {
            scripts_.push_back(runtime_.load("skill", script.cantrip, {.domain = "Skill"}));
        }
    }

    void keepRecentRuns() { recorder_.emplace(runtime_, RecorderOptions()); }

    std::size_t run(std::span<const Cast> casts) override {
        std::size_t passed = 0;
        for (const Cast& cast : casts) {
            const Run run = scripts_[cast.script].run(cast.self, cast.target, cast.level);
            if (run.state() != RunState::Finished) {
                throw std::runtime_error("A Cantrip script did not finish");
            }
            passed += run.isTrue() ? 1 : 0;
        }
        return passed;
    }

private:
    Runtime runtime_;
    std::vector<Script> scripts_;
    std::optional<Recorder> recorder_;
};

} // namespace

std::unique_ptr<Engine> makeCantrip(Arena& arena, const std::vector<ScriptPair>& scripts) {
    return std::make_unique<CantripEngine>(arena, scripts);
}

std::unique_ptr<Engine> makeRecordingCantrip(Arena& arena, const std::vector<ScriptPair>& scripts) {
    auto engine = std::make_unique<CantripEngine>(arena, scripts);
    engine->keepRecentRuns();
    return engine;
}

} // namespace cantrip::bench
