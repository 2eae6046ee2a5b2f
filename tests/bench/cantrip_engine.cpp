#include "core/fsm/machine.h"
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

constexpr const char* guardMachine = R"json({"format": 1, "domain": "Skill", "start": "Patrol",
  "variables": [{"name": "blows", "type": "int"}],
  "anyState": [{"to": "Stunned", "when": "self.hp == 7"}],
  "states": [
    {"name": "Patrol", "update": "Heal(self, 3)", "transitions": [{"to": "Fight", "when": "HpRatio(self) > 0.875"}]},
    {"name": "Fight", "enter": "blows = 0", "update": "blows += 1; Damage(self, 5)",
     "transitions": [{"to": "Flee", "when": "HpRatio(self) < 0.25"}, {"to": "Patrol", "when": "blows > 400"}]},
    {"name": "Flee", "enter": "AddBuff(self, 2, 2)", "update": "Heal(self, 1)", "transitions": [{"to": "Patrol", "when": "StateTime() > 2"}]},
    {"name": "Stunned", "enter": "Heal(self, 1)", "transitions": [{"to": "Patrol", "when": "StateTime() > 1"}]}]})json";

class CantripCrowd final : public Crowd {
public:
    CantripCrowd(Arena& arena, std::span<Unit> units, bool recorded) : runtime_(bindArena(arena)) {
        if (recorded) {
            recorder_.emplace(runtime_, RecorderOptions());
        }
        const MachineType guard(runtime_, makeSource("guard", guardMachine));
        for (Unit& unit : units) {
            if (!machines_.emplace_back(guard.create(unit, nullptr, 1)).start()) {
                throw std::runtime_error("A Cantrip machine did not start");
            }
        }
    }

    void tick() override { runtime_.tick(dt); }

private:
    Runtime runtime_;
    std::optional<Recorder> recorder_;
    std::vector<Machine> machines_;
};

} // namespace

std::unique_ptr<Crowd> makeCantripCrowd(Arena& arena, std::span<Unit> units) {
    return std::make_unique<CantripCrowd>(arena, units, false);
}

std::unique_ptr<Crowd> makeRecordingCantripCrowd(Arena& arena, std::span<Unit> units) {
    return std::make_unique<CantripCrowd>(arena, units, true);
}

std::unique_ptr<Engine> makeCantrip(Arena& arena, const std::vector<ScriptPair>& scripts) {
    return std::make_unique<CantripEngine>(arena, scripts);
}

std::unique_ptr<Engine> makeRecordingCantrip(Arena& arena, const std::vector<ScriptPair>& scripts) {
    auto engine = std::make_unique<CantripEngine>(arena, scripts);
    engine->keepRecentRuns();
    return engine;
}

} // namespace cantrip::bench
