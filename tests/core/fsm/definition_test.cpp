#include "core/fsm/file_places.h"
#include "core/fsm/script_places.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

MachineDefinition read(std::string text) {
    return readMachine(makeSource("ai/guard.fsm.json", std::move(text)));
}

std::vector<std::string> partsOf(const MachineDefinition& machine) {
    std::vector<std::string> parts;
    for (const ScriptPlace& place : scriptPlaces(machine)) {
        parts.push_back(place.script->id().part);
    }
    return parts;
}

TEST(MachineDefinitions, HoldEveryPartWithItsPlace) {
    const MachineDefinition machine =
        read(R"~({"format": 1, "domain": "Actor", "start": "A", "onStart": "1", "onStop": "2",
        "variables": [{"name": "path", "type": "list", "value": [1,  2]}],
        "states": [{"name": "A", "enter": ["3", "", "4"], "update": "5", "exit": "6", "resume": "7", "check": "manually",
                    "transitions": [{"to": "B"}, {"on": "Hit", "when": "8", "do": "9"}]},
                   {"name": "B", "final": true, "machine": "inner.fsm.json"}],
        "anyState": [{"to": "B", "when": "10", "mode": "clean", "retrigger": true}],
        "concurrent": [{"name": "Heal", "when": "11", "run": "12", "repeat": true}]})~");
    EXPECT_THAT(machine.problems, IsEmpty());
    EXPECT_THAT(partsOf(machine),
                ElementsAre("onStart", "onStop", "A.enter", "A.update", "A.exit", "A.resume", "A.transitions[1].when",
                            "A.transitions[1].do", "anyState[0].when", "Heal.when", "Heal.run"));
    const State& first = machine.states.at(0);
    EXPECT_EQ(first.enter->text(), "3\n\n4");
    EXPECT_EQ(first.enter->id().label(), "ai/guard.fsm.json[A.enter]");
    EXPECT_EQ(first.check, State::Check::Manually);
    EXPECT_EQ(machine.file->text(first.transitions.at(0).range), R"({"to": "B"})");
    EXPECT_EQ(machine.file->text(machine.domain.range), R"("Actor")");
    EXPECT_EQ(machine.variables.at(0).value.text, "[1,  2]");
    EXPECT_TRUE(machine.states.at(1).isFinal);
    EXPECT_EQ(machine.anyState.at(0).mode, Transition::Mode::Clean);
    EXPECT_TRUE(machine.anyState.at(0).retrigger && machine.concurrent.at(0).repeats);
}

TEST(MachineDefinitions, PlaceAScriptsTextInTheFileAcrossEscapesAndLines) {
    const MachineDefinition machine = read(R"~({"format": 1, "start": "A", "states": [
        {"name": "A", "enter": ["Print(\"\u706b\ud83d\udd25火\"); One", "", "\tTwo"]}]})~");
    const SourcePtr& script = machine.states.at(0).enter;
    for (const std::string_view word : {"Print", "One", "Two"}) {
        const auto begin = static_cast<std::uint32_t>(script->text().find(word));
        Diagnostic inScript;
        inScript.source = script;
        inScript.range = {begin, begin + static_cast<std::uint32_t>(word.size())};
        const Diagnostic placed = placedInFile(inScript, machine);
        EXPECT_EQ(placed.source, machine.file);
        EXPECT_EQ(machine.file->text(placed.range), word);
    }
}

TEST(MachineDefinitions, KeepWhatIsWrongAndNameEachScriptOnce) {
    const MachineDefinition machine = read(R"~({"format": 1, "start": "Nowhere", "states": [
        {"name": "A", "enter": "Broken(", "update": "\u3000", "exit": 5}, {"name": "A", "enter": "2"}]})~");
    EXPECT_TRUE(machine.readable);
    EXPECT_EQ(machine.start.text, "Nowhere");
    EXPECT_THAT(partsOf(machine), ElementsAre("A.enter", "A.enter#2"));
    EXPECT_EQ(machine.problems.size(), 1U);
}

TEST(MachineDefinitions, HaveOnlyAProblemIfTheFileIsNoMachine) {
    for (const char* text :
         {"", "[]", "{\"format\": 1,\n<<<<<<< HEAD", R"({"format": 2, "states": [{"name": "A"}]})"}) {
        const MachineDefinition machine = read(text);
        EXPECT_FALSE(machine.readable) << text;
        EXPECT_EQ(machine.problems.size(), 1U) << text;
        EXPECT_THAT(machine.states, IsEmpty());
    }
}

TEST(MachineDefinitions, RefuseTooManyEntries) {
    std::string states;
    for (std::size_t index = 0; index < mostMachineEntries; ++index) {
        states += R"(, {"name": "S"})";
    }
    const MachineDefinition machine = read(R"({"format": 1, "start": "A", "states": [{"name": "A"})" + states + "]}");
    EXPECT_THAT(machine.problems, ElementsAre(testing::Property(&Diagnostic::code, "limit")));
}

TEST(MachineDefinitions, FindSubMachinesFromTheirOwnFolder) {
    const auto resolve = [](const char* path) { return subMachineDocument(read("{}"), {.machine = {path}}); };
    EXPECT_EQ(resolve("a.fsm.json"), "ai/a.fsm.json");
    EXPECT_EQ(resolve("./x//../y/a.fsm.json"), "ai/y/a.fsm.json");
    EXPECT_EQ(resolve("..\\shared\\a.fsm.json"), "shared/a.fsm.json");
    EXPECT_EQ(resolve("../../../a.fsm.json"), "../../a.fsm.json");
    EXPECT_EQ(resolve(""), "");
}

} // namespace
} // namespace cantrip
