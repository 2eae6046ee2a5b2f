#include "core/bundle/hot_reload.h"

#include "core/bundle/gradual_reload.h"
#include "core/bundle/loaded_bundle.h"
#include "core/check/row.h"
#include "tests/core/fsm_running/machine_fixture.h"

namespace cantrip {
namespace {

class HotReload : public MachineTest {
protected:
    static BundledScript script(std::string text, std::string document = "test.pseudo") {
        return {makeSource(std::move(document), std::move(text)), {"Skill"}};
    }

    static BundledScript cell(int key, std::string text, int damage) {
        const SourceId id{"Skill.xlsx", "Skill/" + std::to_string(key) + "/OnCast"};
        return {std::make_shared<const Source>(id, std::move(text)),
                {.domain = "Skill", .row = rowOf({{"Damage", damage}}).value()}};
    }

    static SourcePtr module(const std::string& body) {
        return makeSource("rules.pseudo", "function Bonus() { " + body + " }");
    }

    /// Such as "+a.pseudo -b.pseudo !c.pseudo [unknown-name]": reloaded, removed, refused and why.
    std::string reload(const ReloadSet& set) {
        const ReloadReport report = *hotReload(runtime(), set);
        std::string text;
        for (const auto& [mark, ids] :
             {std::pair{" +", &report.reloaded}, {" -", &report.removed}, {" !", &report.refused}}) {
            for (const SourceId& id : *ids) {
                text += mark + (id.part.empty() ? id.document : id.part);
            }
        }
        EXPECT_EQ(report.errors.empty(), report.refused.empty());
        runtime().collectGarbage();
        text += report.restarted > 0 ? " restarted" : "";
        return text.empty() ? text : text.substr(1);
    }

    std::string reloadScripts(std::vector<BundledScript> scripts) {
        return reload({.changed = {.scripts = std::move(scripts)}, .hasModules = false});
    }

    std::string reloadMachine(std::string_view members, const std::string& document = "main.fsm.json") {
        return reload({.changed = {.machines = {file(document, members)}}, .hasModules = false});
    }

    std::string cast(const Script& skill) {
        skill.run(hero, slime, 2);
        return takeLog();
    }
};

TEST_F(HotReload, EveryHandleRunsTheNewCodeWhileOldRunsFinishOnTheOld) {
    const Script skill = load(R"(Print("old"); Wait(1); Print("old again"))");
    const Script idle = skill; // NOLINT(performance-unnecessary-copy-initialization): a second handle
    EXPECT_EQ(cast(skill), "old");
    for (const std::string number : {"1", "2", "3"}) {
        EXPECT_EQ(reloadScripts({script("Print(" + number + ")")}), "+test.pseudo");
        EXPECT_EQ(cast(skill), number);
    }
    EXPECT_EQ(tick(), "old again");
    runtime().collectGarbage();
    EXPECT_EQ(runtime().machine().programs().size(), 3U) << "the modules, the idle handle's code and the newest";
    idle.runWith(runtime().makeInstance(), hero, slime, 2);
    EXPECT_EQ(takeLog(), "3");
    EXPECT_EQ(skill.program()->diversion, nullptr) << "it is back on the quick way";
    EXPECT_EQ(skill.lastCommons().at(2), Value(2));
    EXPECT_EQ(reloadScripts({script("Print(3)")}), "");
}

TEST_F(HotReload, RefusesOnlyWhatHasErrorsAndMendsWhatHadThem) {
    const Script good = load("Print(1)");
    const Script broken = runtime().load("broken.pseudo", "Nope()", {"Skill"});
    EXPECT_EQ(reloadScripts({script("Nope()"), script("Print(2)", "broken.pseudo")}), "+broken.pseudo !test.pseudo");
    EXPECT_TRUE(broken);
    EXPECT_THAT(broken.diagnostics(), testing::IsEmpty());
    EXPECT_EQ(cast(good) + cast(broken), "12");
}

TEST_F(HotReload, KeepsTheDomainThatTheGameChose) {
    const Script skill = load("Print(1)", "Actor");
    EXPECT_EQ(reloadScripts({script("Print(level)")}), "!test.pseudo");
    EXPECT_EQ(reloadScripts({script("Print(self.name)")}), "+test.pseudo");
    skill.run(hero);
    EXPECT_EQ(takeLog(), "hero");
}

TEST_F(HotReload, IsRefusedFromInsideAScript) {
    game.method("Reload", [this] { log.emplace_back(hotReload(runtime(), {}) ? "done" : "refused"); });
    EXPECT_EQ(outputOf("Reload()"), "refused");
}

TEST_F(HotReload, ChangesAddsAndRemovesCellsOfABundle) {
    const std::string text = "Print(row.Damage)";
    LoadedBundle bundle(runtime(), {.name = "Keep", .scripts = {cell(1, text, 10), cell(2, text, 20)}});
    const Script* first = bundle.cell("Skill", 1, "OnCast");
    EXPECT_EQ(reloadScripts({cell(1, text, 11), cell(2, text, 21), cell(3, text, 31), cell(4, "Nope()", 0)}),
              "+Skill/1/OnCast +Skill/2/OnCast +Skill/3/OnCast !Skill/4/OnCast");
    EXPECT_EQ(cast(*first) + cast(*bundle.cell("Skill", 2, "OnCast")) + cast(*bundle.cell("Skill", 3, "OnCast")),
              "112131");
    EXPECT_EQ(bundle.cell("Skill", 4, "OnCast"), nullptr);

    const std::vector<SourceId> withErrors{cell(2, "", 0).source->id()};
    EXPECT_EQ(reload({.changed = {.name = "Other"}, .allOthers = withErrors}), "");
    EXPECT_EQ(reload({.changed = {.name = "Keep", .scripts = {cell(3, text, 31)}}, .allOthers = withErrors}),
              "-Skill/1/OnCast");
    EXPECT_EQ(bundle.cell("Skill", 1, "OnCast"), nullptr);
    EXPECT_EQ(cast(*first), "11");
    EXPECT_THAT(bundle.compileAll(), testing::IsEmpty());
    EXPECT_EQ(reloadScripts({cell(1, text, 12)}), "+Skill/1/OnCast");
    EXPECT_EQ(bundle.cell("Skill", 1, "OnCast"), first);
    EXPECT_EQ(cast(*first), "12");
}

TEST_F(HotReload, AGradualOneChangesEverythingAtOnceWhateverTheGameLoadsMeanwhile) {
    constexpr int rows = 60;
    const std::string text = "Print(row.Damage + Bonus())";
    Bundle contents{.modules = {module("return 1")}};
    for (int key = 0; key < rows; ++key) {
        contents.scripts.push_back(cell(key, text, 10));
    }
    LoadedBundle bundle(runtime(), contents);
    std::vector<Script> loose;
    for (int version = 2; version <= 3; ++version) {
        GradualReload gradual(runtime(), {.changed = {.modules = {module("return " + std::to_string(version))}}});
        int steps = 0;
        for (; !gradual.advance({}); ++steps) {
            ASSERT_LT(steps, 10'000);
            ASSERT_EQ(cast(*bundle.cell("Skill", steps / 4 % rows, "OnCast")), std::to_string(9 + version));
            if (steps % 10 == 0) {
                loose.push_back(load("Print(Bonus())"));
                runtime().collectGarbage();
            }
        }
        EXPECT_GT(steps, rows);
        for (int key = 0; key < rows; ++key) {
            EXPECT_EQ(cast(*bundle.cell("Skill", key, "OnCast")), std::to_string(10 + version));
        }
        for (const Script& each : loose) {
            EXPECT_EQ(cast(each), std::to_string(version));
        }
        while (!gradual.isDone()) {
            EXPECT_FALSE(gradual.advance({}));
        }
    }
}

TEST_F(HotReload, OneCellTakesAFewStepsHoweverManyAreCompiled) {
    Bundle contents;
    for (int key = 0; key < 500; ++key) {
        contents.scripts.push_back(cell(key, "Print(row.Damage)", 10));
    }
    std::optional<LoadedBundle> bundle(std::in_place, runtime(), contents);
    bundle->compileAll();
    const Script kept = *bundle->cell("Skill", 7, "OnCast");
    GradualReload gradual(runtime(), {.changed = {.scripts = {cell(7, "Print(row.Damage)", 11)}}});
    int steps = 0;
    while (!gradual.advance({}) && ++steps < 10) {
    }
    EXPECT_EQ(cast(kept), "11");

    bundle.emplace(runtime(), contents);
    EXPECT_EQ(reloadScripts({cell(7, "Print(row.Damage)", 12)}), "+Skill/7/OnCast");
    EXPECT_EQ(cast(kept), "12") << "even once its bundle is gone";
}

TEST_F(HotReload, AGradualOneBeginsAgainIfTheGameChangesItsModules) {
    const Script skill = load("Print(0)");
    GradualReload gradual(runtime(), {.changed = {.scripts = {script("Print(Bonus())")}}, .hasModules = false});
    std::optional<ReloadReport> report;
    int version = 0;
    for (; !report && version < 100; report = gradual.advance({})) {
        runtime().setModules({module("return " + std::to_string(++version))});
    }
    EXPECT_THAT(version, testing::AllOf(testing::Gt(1), testing::Lt(10)));
    EXPECT_EQ(cast(skill), std::to_string(version));
}

TEST_F(HotReload, AModuleReachesScriptsAndMachines) {
    runtime().setModules({makeSource("own.pseudo", "function Own() { return 7 }"), module("return 1")});
    const Script skill = load("Print(Bonus(), Own()); Wait(1); Print(Bonus())");
    start(R"json("start": "A", "states": [{"name": "A", "update": "Print('m', Bonus())"}])json");
    EXPECT_EQ(cast(skill), "m1|17");
    EXPECT_EQ(reload({.changed = {.modules = {module("return 2")}}}), "+rules.pseudo");
    EXPECT_EQ(tick(), "1|m2");
    EXPECT_EQ(cast(skill), "27");
    EXPECT_EQ(outputOf("Print(Bonus())"), "2");
}

TEST_F(HotReload, ModulesThatWouldBreakSomethingAreRefused) {
    LoadedBundle bundle(runtime(), {.modules = {module("return 1")},
                                    .scripts = {script("Print(Bonus())"), script("Print(0)", "other.pseudo")}});
    const SourcePtr renamed = makeSource("rules.pseudo", "function Extra() { return 5 }");
    EXPECT_EQ(reload({.changed = {.modules = {module("Nope()")}}}), "!rules.pseudo");
    EXPECT_EQ(reload({.changed = {.modules = {renamed}, .scripts = {script("Print(9)", "other.pseudo")}}}),
              "+other.pseudo !rules.pseudo");
    EXPECT_EQ(cast(*bundle.script("test.pseudo")), "1");
    EXPECT_EQ(reload({.changed = {.modules = {renamed}}}), "!rules.pseudo");
    EXPECT_EQ(reload({.changed = {.modules = {renamed}, .scripts = {script("Print(Extra())")}}}),
              "+rules.pseudo +test.pseudo");
    EXPECT_EQ(cast(*bundle.script("test.pseudo")), "5");
    EXPECT_EQ(reload({.removed = {{"test.pseudo"}}}), "+rules.pseudo -test.pseudo");
}

TEST_F(HotReload, AMachineKeepsItsStateStackAndVariablesByName) {
    start(
        R"json("start": "A", "variables": [{"name": "n", "type": "int", "value": 5}, {"name": "m", "type": "int", "value": 2},
        {"name": "word", "type": "string", "value": "x"}, {"name": "gone", "type": "int"}],
        "states": [{"name": "A", "transitions": [{"to": "B", "on": "Go", "mode": "stacked"}]},
                   {"name": "B", "enter": "Wait(2); n = n + 1; gone = m; Print('old ', StateTime(), word)"}])json");
    const Variables blackboard = machine.blackboard();
    ASSERT_TRUE(machine.send("Go"));
    tick(2);
    EXPECT_EQ(reloadMachine(R"json("start": "A", "variables": [{"name": "fresh", "type": "int", "value": 3},
        {"name": "word", "type": "int", "value": 4}, {"name": "m", "type": "float"}, {"name": "n", "type": "int"}],
        "states": [{"name": "B", "enter": "Print('again')"}, {"name": "New"},
                   {"name": "A", "enter": "Print(n, ' ', m / 4, ' ', word, ' ', fresh)", "transitions": [{"to": "B", "on": "Go"}]}])json"),
              "+main.fsm.json");
    EXPECT_EQ(machine.currentState(), "B");
    EXPECT_EQ(machine.stateTime(), 1);
    EXPECT_EQ(tick(), "old 2x|6 0.5 4 3");
    EXPECT_THAT(blackboard.names(), testing::ElementsAre("fresh", "m", "n", "word"));
}

TEST_F(HotReload, ACrowdGoesOnTickingSteadilyAndNewMachinesGetTheNewCode) {
    const auto counting = [](const std::string& variables, const std::string& step) {
        return R"("start": "A", "variables": [)" + variables + R"({"name": "n", "type": "int"}],
            "states": [{"name": "A", "update": "n = n + )" +
               step + R"("}])";
    };
    const MachineType type(runtime(), file("main.fsm.json", counting("", "1")));
    std::vector<Machine> crowd;
    for (int count = 0; count < 20; ++count) {
        ASSERT_TRUE(crowd.emplace_back(type.create(hero)).start());
    }
    tick();
    reloadMachine(counting("", "10"));
    tick();
    reloadMachine(counting(R"({"name": "first"},)", "100"));
    tick();
    for (const Machine& each : crowd) {
        EXPECT_EQ(each.blackboard().get("n"), Value(112));
    }
    machine = type.create(hero);
    ASSERT_TRUE(machine.start());
    EXPECT_EQ(machine.blackboard().get("n"), Value(100));
}

TEST_F(HotReload, AMachineWhoseStateIsGoneRestartsEvenWhilePaused) {
    start(R"json("start": "A", "onStart": "Print('start')", "variables": [{"name": "n", "type": "int"}],
        "concurrent": [{"name": "Kept", "run": "Wait(1); Print('kept')"}, {"name": "Cut", "run": "Wait(1); Print('cut')"}],
        "states": [{"name": "A", "enter": "n = 4; Wait(1); Print('never')", "exit": "Print('left')"}])json");
    machine.pause();
    EXPECT_EQ(
        reloadMachine(R"json("start": "B", "onStart": "Print('start')", "variables": [{"name": "n", "type": "int"}],
        "concurrent": [{"name": "Added", "run": "Print('added')"}, {"name": "Kept", "run": "Print('twice')"}],
        "states": [{"name": "B", "enter": "Print(n); Wait(1); Print('on')", "update": "n = 0"}])json"),
        "+main.fsm.json restarted");
    EXPECT_EQ(tick(2), "start|left|4");
    EXPECT_TRUE(machine.isPaused());
    machine.resume();
    EXPECT_EQ(tick(2), "kept|on|added");
}

TEST_F(HotReload, SubMachinesAreReloadedStoppedAndStarted) {
    const std::string shared = R"("variables": [{"name": "n", "type": "int", "value": 1}], )";
    const std::string outer = shared + R"("start": "A", "states": [{"name": "A", "update": "n = n + 1")";
    start(outer + R"(, "machine": "sub.fsm.json"}])",
          shared + R"json("start": "X", "states": [{"name": "X", "update": "Print('x', n)"}])json");
    takeLog();
    EXPECT_EQ(reloadMachine(shared + R"json("start": "X", "onStop": "Print('stop')",
        "states": [{"name": "X", "update": "Print('y', n)"}])json",
                            "sub.fsm.json"),
              "+sub.fsm.json");
    EXPECT_EQ(tick(2), "y2|y3");
    EXPECT_EQ(reloadMachine(outer + R"(, "machine": "none.fsm.json"}])"), "!main.fsm.json");
    EXPECT_EQ(reloadMachine(outer + "}]"), "+main.fsm.json");
    EXPECT_EQ(tick(), "stop");
    const SourcePtr other =
        file("other.fsm.json", shared + R"json("start": "Z", "states": [{"name": "Z", "enter": "Print('z', n)"}])json");
    reload({.changed = {.machines = {file("main.fsm.json", outer + R"(, "machine": "other.fsm.json"}])"), other}}});
    EXPECT_EQ(takeLog(), "z5");
}

TEST_F(HotReload, StatesInGameCodeStayWhereTheyAre) {
    struct Talker : StateObject {
        explicit Talker(std::vector<std::string>& lines) : out(lines) {}
        void update(std::span<const Value> /*arguments*/) override { out.emplace_back("object"); }
        std::vector<std::string>& out;
    };
    start(R"json("start": "A", "states": [{"name": "A"}, {"name": "Bound"}, {"name": "Banned"}])json");
    ASSERT_TRUE(machine.addState("Added", std::make_shared<Talker>(log)));
    ASSERT_TRUE(machine.bindState("Bound", std::make_shared<Talker>(log)));
    ASSERT_TRUE(machine.removeState("Banned"));
    ASSERT_TRUE(machine.changeState("Added"));
    reloadMachine(
        R"json("start": "A", "states": [{"name": "Banned"}, {"name": "P"}, {"name": "Q"}, {"name": "Bound"}, {"name": "A"}])json");
    EXPECT_EQ(machine.currentState(), "Added");
    EXPECT_EQ(tick(), "object|object");
    EXPECT_FALSE(machine.changeState("Banned"));
    EXPECT_TRUE(machine.changeState("Bound"));
    EXPECT_EQ(takeLog(), "object");
}

TEST_F(HotReload, AMachineMayStartToUseCommonParametersOnlyIfTheGameGaveThem) {
    const auto saying = [](const std::string& what) {
        return makeSource("main.fsm.json", R"({"format": 1, "start": "A", "states": [{"name": "A", "update": "Print()" +
                                               what + ")\"}]}");
    };
    LoadedBundle bundle(runtime(), {.machines = {saying("1")}});
    machine = bundle.machine("main.fsm.json")->create(hero);
    ASSERT_TRUE(machine.start());
    EXPECT_EQ(reload({.changed = {.machines = {saying("target.name")}}}), "!main.fsm.json");
    for (const char* what : {"self.name", "2", "self.hp"}) {
        EXPECT_EQ(reload({.changed = {.machines = {saying(what)}}}), "+main.fsm.json");
        runtime().tick(1);
    }
    EXPECT_EQ(takeLog(), "1|hero|2|100");
    const SourcePtr added = file("new.fsm.json", R"("start": "A", "states": [{"name": "A"}])");
    EXPECT_EQ(reload({.changed = {.machines = {added}}}), "+new.fsm.json");
    EXPECT_TRUE(*bundle.machine("new.fsm.json"));
}

} // namespace
} // namespace cantrip
