// Generated state machines in a game that does all it can to them must replay call for call, and must do the same
// whether they are recorded or run at full speed.
#include "core/fsm/saved_game.h"
#include "core/json/json.h"
#include "tests/core/record/meddling_game.h"

namespace cantrip {
namespace {

class MachineMaker {
public:
    explicit MachineMaker(std::uint64_t seed) : random_(seed), scripts_(seed) {}

    std::string machine(bool outermost) {
        std::string states;
        for (const std::string name : {"A", "B", "C"}) {
            states += std::string(states.empty() ? "" : ",") + R"({"name": ")" + name + '"' +
                      maybe("enter", waiting()) + maybe("update", chance(2) ? waiting() : brief()) +
                      maybe("exit", brief()) + (chance(6) ? maybe("check", pick({"afterFinished", "manually"})) : "") +
                      (outermost && chance(4) ? R"(, "machine": "sub.fsm.json")" : "") + R"(, "transitions": [)" +
                      transition(false) + ',' + transition(false) + "]}";
        }
        const std::string endless = scripts_.expand("while (true) { $S; Wait(0.1); Print(n) }", 2) + slow();
        return R"({"format": 1, "domain": "Skill", "start": "A", "variables": [{"name": "n", "type": "int", "value": 4},
                   {"name": "held", "type": "Unit"}], "states": [)" +
               states + R"(], "anyState": [)" + transition(true) + ']' +
               maybe("onStart", "held = target; " + waiting()) + maybe("onStop", brief()) + R"(, "concurrent": [)" +
               (chance(2)
                    ? R"({"name": "Side", "repeat": true, "run": )" + quoteJson(chance(2) ? endless : waiting()) + '}'
                    : "") +
               "]}";
    }

private:
    static std::string slow() { return '\n' + std::string(ScriptMaker::slow); }
    bool chance(std::uint64_t inHowMany) { return random_.below(inHowMany) == 0; }
    std::string pick(const std::vector<std::string>& options) { return options[random_.below(options.size())]; }
    std::string maybe(const std::string& key, const std::string& text) {
        return chance(3) ? "" : ", \"" + key + "\": " + quoteJson(text);
    }
    std::string waiting() { return scripts_.expand("$S; $S; ", 2) + brief() + slow(); }

    std::string brief() {
        return pick({"n = (n + 1) % 50", "Hit(self, n)", "Print(n, CurrentState(), PreviousState(), StateTime())",
                     "Send(\"Go\", n)", "if (Chance(0.2)) { GoTo(\"B\", 7) }", "CheckTransitions()",
                     "Print(Argument(0))", "Meddle()", "For(2, { n += Roll(2) })",
                     "if (Roll(30) == 0) { StopMachine() }"});
    }

    std::string transition(bool ofAnyState) {
        const std::string when = pick({"StateTime() > 0.4", "Roll(9) == 0", "n % 7 == 0 and self.hp > 20",
                                       "10 / (n % 3) > 9", "x = 0; For(2, { x += Roll(4) }); x > 5",
                                       "Finally({}, Print(1 / (n % 2))); Chance(0.1)", "Hit(self, 1); false"});
        const bool onEvent = chance(2);
        return R"({"to": ")" + pick({"A", "B", "C"}) + '"' + (onEvent ? R"(, "on": "Go")" : "") +
               (ofAnyState || !chance(4) ? R"(, "when": )" + quoteJson(when) : "") + maybe("do", brief()) +
               maybe("mode", pick({"normal", "stacked", "clean"})) + '}';
    }

    Random random_;
    ScriptMaker scripts_;
};

class GeneratedMachines : public MeddlingGame {
protected:
    struct Meddler final : StateObject {
        explicit Meddler(GeneratedMachines& test) : owner(test) {}
        void enter(std::span<const Value> /*arguments*/) override { owner.meddle(); }
        void update(std::span<const Value> /*arguments*/) override { owner.meddle(); }
        void exit(std::span<const Value> /*arguments*/) override { owner.meddle(); }

        GeneratedMachines& owner;
    };

    void meddleMore() override {
        const std::string state = std::array{"A", "B", "C", "Own"}[static_cast<std::size_t>(roll(4))];
        const ObjectIds ids{[&](const GameObject& object) {
                                return static_cast<std::uint64_t>(static_cast<const Unit*>(&object) - units.data());
                            },
                            [&](std::string_view, std::uint64_t id) { return runtime().valueOf(units.at(id)); }};
        switch (roll(90)) {
        case 0:
        case 1:
        case 2: return static_cast<void>(machine.send(roll(4) == 0 ? "Nothing" : "Go", roll(9)));
        case 3:
        case 4: return static_cast<void>(machine.blackboard().set(roll(4) == 0 ? "extra" : "n", roll(20)));
        case 5: return static_cast<void>(machine.blackboard().set("held", &units[static_cast<std::size_t>(roll(4))]));
        case 6: return static_cast<void>(roll(2) == 0 ? machine.changeState(state, 3) : machine.reenterState(state));
        case 7: return machine.pause();
        case 8: return roll(4) == 0 ? machine.stop() : void();
        case 9: return static_cast<void>(machine.addState("Own", std::make_shared<Meddler>(*this)));
        case 10: return roll(6) == 0 ? static_cast<void>(machine.removeState(state)) : void();
        case 11:
            return roll(4) == 0 ? static_cast<void>(machine.bindState(state, std::make_shared<Meddler>(*this)))
                                : void();
        case 12:
            return roll(4) == 0 ? machine.listen([this](const MachineEvent&) { roll(4) == 0 ? meddleMore() : void(); })
                                : void();
        case 13:
            if (const Result<std::string> text = saveMachine(machine, ids); text && machine.isRunning()) {
                saved = *text;
            }
            return;
        default:
            if (roll(8) == 0) {
                machine.resume();
                static_cast<void>(roll(2) == 0 && restoreMachine(machine, saved, ids));
                static_cast<void>(machine.start());
            }
        }
    }

    /// Gives all that was printed and reported. `attach` is called at that frame.
    std::string play(std::uint64_t seed, int attachAt, const std::function<void()>& attach) {
        recorder.reset();
        file.clear();
        saved.clear();
        log.clear();
        owned.reset();
        std::destroy_at(&units);
        std::construct_at(&units);
        dice = Random(seed);
        MachineMaker maker(seed);
        const SourcePtr outer = makeSource("main.fsm.json", maker.machine(true));
        const SourcePtr inner = makeSource("sub.fsm.json", maker.machine(false));
        const MachineType type(runtime(), outer, [&](const std::string&) { return inner; });
        EXPECT_TRUE(type) << render(*std::ranges::find(type.diagnostics(), Severity::Error, &Diagnostic::severity),
                                    Language::English);
        machine = type.create(units[0], units[1], 2);
        for (int frame = 0; frame < 150; ++frame) {
            frame == attachAt ? attach() : void();
            frame == 0 ? static_cast<void>(machine.start()) : meddle();
            runtime().tick(0.01 * (1 + roll(12)));
            meddle();
        }
        endFight();
        machine = {};
        return takeLog();
    }

    Machine machine;
    std::string saved;
};

TEST_P(GeneratedMachines, ReplayCallForCallAndRunTheSameUnrecorded) {
    const bool inMemory = GetParam() % 2 == 1;
    std::size_t whole = 0;
    std::size_t fromCheckpoints = 0;
    for (std::uint64_t round = 0; round < 40; ++round) {
        const std::uint64_t seed = (static_cast<std::uint64_t>(GetParam()) * 1000) + round;
        const std::string unrecorded = play(seed, -1, {});
        const std::string recorded = play(seed, 0, [&] {
            inMemory ? void(recorder = std::make_unique<Recorder>(runtime(), RecorderOptions{.bytesPerRun = 16'000}))
                     : record({.bytesPerWrittenRun = round % 2 == 0 ? 2048 : SIZE_MAX});
        });
        ASSERT_EQ(unrecorded, recorded) << "seed " << seed;
        for (const RecordedRunPtr& each :
             inMemory ? read(writeRecording(recorder->recentRuns())).runs : closeAndRead()) {
            if (each->gap() == nullptr || each->gap()->text == gap_reasons::continued) {
                ASSERT_NO_FATAL_FAILURE(expectReplays(each, seed));
                ++(each->checkpoint ? fromCheckpoints : whole);
            }
        }
    }
    EXPECT_GT(fromCheckpoints, 10U);
    EXPECT_GT(whole + fromCheckpoints, 20U);
}

INSTANTIATE_TEST_SUITE_P(Seeds, GeneratedMachines, testing::Range(0, 6));

} // namespace
} // namespace cantrip
