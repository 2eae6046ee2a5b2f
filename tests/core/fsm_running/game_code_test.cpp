#include "tests/core/fsm_running/machine_fixture.h"

namespace cantrip {
namespace {

using testing::HasSubstr;
using GameCode = MachineTest;

class LoggedState final : public StateObject {
public:
    LoggedState(std::vector<std::string>& log, std::string name) : log_(log), name_(std::move(name)) {}

    void enter(std::span<const Value> arguments) override { note("enter", arguments); }
    void update(std::span<const Value> arguments) override { note("update", arguments); }
    void exit(std::span<const Value> arguments) override { note("exit", arguments); }

private:
    void note(const char* what, std::span<const Value> arguments) {
        log_.push_back(name_ + ' ' + what + (arguments.empty() ? "" : ' ' + arguments[0].asString()));
    }

    std::vector<std::string>& log_;
    std::string name_;
};

constexpr std::string_view twoStates = R"json("start": "A", "states": [
    {"name": "A", "enter": "Print('A')", "exit": "Print('left A')", "transitions": [{"to": "B", "on": "Go"}]},
    {"name": "B", "enter": "Print('B ', Argument(0))", "update": "Wait(99)"}])json";

TEST_F(GameCode, EventsCarryArgumentsAndWaitForTheTick) {
    start(twoStates);
    EXPECT_TRUE(machine.send("Go", std::vector{&hero}));
    EXPECT_EQ(takeLog(), "A");
    EXPECT_EQ(tick(), "left A|B [Unit#1]");
    machine.stop();
    EXPECT_THAT(whyNot(machine.send("Go")), HasSubstr("not running"));
}

TEST_F(GameCode, ChangingStateFiresAtOnceOrSaysWhyNot) {
    start(twoStates);
    EXPECT_THAT(whyNot(machine.changeState("C")), HasSubstr("no state called C"));
    EXPECT_THAT(whyNot(machine.changeState("A")), HasSubstr("already the current"));
    EXPECT_TRUE(machine.reenterState("A"));
    EXPECT_TRUE(machine.changeState("B", 5));
    EXPECT_EQ(takeLog(), "A|left A|A|left A|B 5");
}

TEST_F(GameCode, FromInsideAChangeBecomesARequest) {
    game.method("Flee", [this] { EXPECT_TRUE(machine.changeState("B", "fled")); });
    start(
        R"json("start": "A", "states": [{"name": "A", "enter": "Wait(1); Flee(); Print('still ', CurrentState())", "update": "Wait(9)"},
        {"name": "B", "enter": "Print(Argument(0))"}])json");
    EXPECT_EQ(tick(), "still A|fled");
}

TEST_F(GameCode, PausingStopsWaitsAndStateTime) {
    Completion<> later;
    game.method("Later", [&](const Completion<>& done) { later = done; });
    start(
        R"json("start": "A", "concurrent": [{"name": "c", "run": "Later(); Print('called back')"}, {"name": "u", "run": "WaitUntil(Time() > 2); Print('until')"}],
        "states": [{"name": "A", "enter": "Loop(3, 2, 1, Print(StateTime(), '@', Time())); Wait(20); Print('late')", "transitions": [{"to": "A", "when": "StateTime() > 30"}]}])json");
    tick();
    machine.pause();
    later();
    EXPECT_EQ(tick(10), "");
    EXPECT_EQ(machine.stateTime(), 1);
    machine.resume();
    EXPECT_EQ(takeLog(), "called back");
    EXPECT_EQ(tick(3), "2@12|until|3@13|4@14");
    machine.pause();
    tick(2);
    machine.resume();
    EXPECT_EQ(tick(19), "");
    EXPECT_EQ(tick(), "late");
}

TEST_F(GameCode, TheBlackboardKeepsItsTypesAndTakesNewNames) {
    start(
        R"json("start": "A", "variables": [{"name": "rate", "type": "float", "value": 1}, {"name": "foe", "type": "Unit"}],
        "states": [{"name": "A", "update": "if (HasVar('added')) { Print(rate, foe.name, GetVar('added')); SetVar('ra' + 'te', 'x') }"}])json");
    const Variables board = machine.blackboard();
    EXPECT_TRUE(board.set("rate", 2));
    EXPECT_FALSE(board.set("rate", "fast"));
    EXPECT_TRUE(board.set("foe", &slime));
    EXPECT_TRUE(board.set("added", 7));
    board.remove("rate");
    EXPECT_EQ(tick(), "2slime7|[type]");
    EXPECT_EQ(board.get("rate"), Value(2.0F));
    EXPECT_EQ(board.get<Unit*>("foe", nullptr), &slime);
    EXPECT_EQ(board.get("missing", 4), 4);
    EXPECT_EQ(board.get("rate", 4), 4);
}

TEST_F(GameCode, AMachineCanBeAllObjects) {
    machine = MachineType(runtime()).create();
    EXPECT_TRUE(machine.addState("Idle", std::make_shared<LoggedState>(log, "Idle")));
    EXPECT_TRUE(machine.addState("Walk", std::make_shared<LoggedState>(log, "Walk")));
    EXPECT_THAT(whyNot(machine.addState("Walk", nullptr)), HasSubstr("already a state"));
    EXPECT_FALSE(machine.start());
    EXPECT_TRUE(machine.start("Idle"));
    EXPECT_TRUE(machine.changeState("Walk", "north"));
    EXPECT_EQ(tick(), "Idle enter|Idle update|Idle exit north|Walk enter north|Walk update north|Walk update north");
    EXPECT_THAT(whyNot(machine.removeState("Walk")), HasSubstr("current state"));
    EXPECT_TRUE(machine.removeState("Idle"));
    EXPECT_THAT(whyNot(machine.removeState("Idle")), HasSubstr("no state"));
}

TEST_F(GameCode, AnObjectReplacesAStatesScriptsAndARemovedStateIsPassedOver) {
    machine = create(
        R"json("start": "A", "states": [{"name": "A", "enter": "Print('script')", "transitions": [{"to": "B", "when": "true"}, {"to": "C", "when": "Time() > 1"}]},
        {"name": "B"}, {"name": "C", "enter": "Print('C')"}])json");
    EXPECT_TRUE(machine.bindState("A", std::make_shared<LoggedState>(log, "A")));
    EXPECT_TRUE(machine.removeState("B"));
    EXPECT_TRUE(machine.start());
    EXPECT_EQ(tick(2), "A enter|A update|A update|A exit|C");
}

TEST_F(GameCode, ListenersHearOfEverythingInOrder) {
    machine = create(
        R"json("start": "A", "states": [{"name": "A", "enter": "Print('script')", "machine": "sub.fsm.json"}])json",
        R"json("start": "S", "states": [{"name": "S", "update": "Time()", "transitions": [{"to": "S", "when": "false"}]}])json");
    machine.listen([this](const MachineEvent& event) {
        log.push_back(std::array{"+", "~", "-", "?"}[static_cast<std::size_t>(event.kind)] + std::string(event.name));
    });
    EXPECT_TRUE(machine.start());
    EXPECT_TRUE(machine.send("Nothing"));
    EXPECT_EQ(tick(), "+A|script|+S|~S|?Nothing|~S");
    machine.stop();
    EXPECT_EQ(takeLog(), "-S|-A");
}

TEST_F(GameCode, AStateMayDestroyItsMachine) {
    Action<> kept;
    game.method("Keep", [&](const Action<>& block) { kept = block; });
    game.method("Vanish", [this] { machine = {}; });
    start(R"json("start": "A", "onStop": "Print('no')", "states": [{"name": "A", "exit": "Print('no')",
        "enter": "Keep(Send('x')); Finally({ Wait(2); Print('no') }, Print('cleaned'))", "update": "if (Time() == 1) { Vanish(); Wait(0); Print('no') }"}])json");
    EXPECT_EQ(tick(4), "cleaned");
    kept();
    EXPECT_EQ(takeLog(), "[domain]");
}

TEST_F(GameCode, AStateMayDestroyTheRuntime) {
    game.method("Quit", [this] { owned.reset(); });
    start(
        R"json("start": "A", "states": [{"name": "A", "exit": "Quit()", "transitions": [{"to": "B"}]}, {"name": "B", "enter": "Print('no')"}])json");
    EXPECT_EQ(tick(), "");
    EXPECT_FALSE(machine);
    EXPECT_FALSE(machine.send("x"));
}

TEST_F(GameCode, MistakesOfTheGamesAreReported) {
    const MachineType type(runtime(), file("m", twoStates));
    EXPECT_FALSE(type.create("not a unit"));
    EXPECT_FALSE(MachineType(runtime(), file("m", R"("start": "Nope", "states": [{"name": "A"}])")).create(hero));
    machine = type.create(hero);
    machine.listen([](const MachineEvent&) { throw std::runtime_error("oops"); });
    EXPECT_TRUE(machine.start());
    EXPECT_EQ(takeLog(), "[domain]|[unknown-state]|[game]|A");
}

TEST_F(GameCode, ASteadyTickAllocatesNothingInTheScriptsHeap) {
    options.garbageBytes = 1U << 20U;
    start(R"json("start": "A", "variables": [{"name": "n", "type": "int"}], "anyState": [{"to": "A", "when": "n < 0"}],
        "states": [{"name": "A", "update": "n += 1", "transitions": [{"to": "B", "when": "n % 3 == 0"}]}, {"name": "B", "enter": "n += 1", "transitions": [{"to": "A"}]}])json");
    const std::size_t before = runtime().heapBytes();
    tick(50);
    EXPECT_EQ(runtime().heapBytes(), before);
    EXPECT_GT(machine.blackboard().get("n", 0), 40);
}

} // namespace
} // namespace cantrip
