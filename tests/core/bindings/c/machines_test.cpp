// State machines, saved games, bundles and recordings.
#include "core/bundle/bundle.h"
#include "core/record/recording_file.h"
#include "tests/core/bindings/c/c_fixture.h"

namespace cantrip {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class CMachines : public CTest {
protected:
    std::string stateOf(CantripMachine machine) const {
        CantripMachineInfo info{};
        EXPECT_OK(cantrip_machine_info(runtime, machine, &info));
        return info.state.data + std::string(info.paused != 0 ? " paused" : "");
    }

    static CantripStatus tell(CantripRuntime runtime, void* user, int32_t event, const CantripValue* arguments,
                              int32_t count) {
        auto& game = *static_cast<CMachines*>(user);
        const std::string given = game.format(cantrip_list(arguments, static_cast<std::uint32_t>(count)));
        game.printed.push_back(std::array{"enter", "update", "exit"}.at(static_cast<std::size_t>(event)) + given);
        return given == "[fail]" ? cantrip_fail(runtime, "the state broke") : CANTRIP_OK;
    }
};

using CBundles = CTest;
using CRecording = CTest;

TEST_F(CMachines, HaveStatesInGameCode) {
    const CantripMachine ai = machine("");
    const CantripValue one = cantrip_int(1);
    const CantripValue fail = cantrip_string("fail");
    EXPECT_OK(cantrip_add_state(runtime, ai, "Idle", nullptr, nullptr));
    EXPECT_OK(cantrip_add_state(runtime, ai, "Walk", tell, this));
    EXPECT_EQ(cantrip_add_state(runtime, ai, "Walk", tell, this), CANTRIP_REFUSED);
    EXPECT_OK(cantrip_start(runtime, ai, "Idle"));
    EXPECT_OK(cantrip_change_state(runtime, ai, "Walk", &one, 1, 0));
    tick();
    EXPECT_EQ(cantrip_change_state(runtime, ai, "Walk", nullptr, 0, 0), CANTRIP_REFUSED);
    EXPECT_EQ(cantrip_change_state(runtime, ai, "Fly", nullptr, 0, 0), CANTRIP_REFUSED);
    EXPECT_THAT(cantrip_last_error(), HasSubstr("Fly"));
    EXPECT_EQ(cantrip_remove_state(runtime, ai, "Walk"), CANTRIP_REFUSED);
    EXPECT_OK(cantrip_change_state(runtime, ai, "Walk", nullptr, 0, 1));
    EXPECT_OK(cantrip_change_state(runtime, ai, "Idle", &fail, 1, 0));
    EXPECT_OK(cantrip_remove_state(runtime, ai, "Walk"));
    EXPECT_THAT(printed,
                ElementsAre("enter[1]", "update[1]", "update[1]", "exit[]", "enter[]", "update[]", "exit[fail]"));
    EXPECT_THAT(rendered, HasSubstr("the state broke"));
    EXPECT_EQ(stateOf(ai), "Idle");
}

TEST_F(CMachines, TakeEventsPausesListenersAndVariables) {
    const CantripMachine ai = machine(R"json({"format": 1, "start": "A", "variables": [{"name": "hp", "type": "float"}],
        "states": [{"name": "A", "transitions": [{"to": "B", "on": "Hit", "do": "hp -= Argument(0)"}]},
                   {"name": "B", "enter": "Print(\"script\")"}]})json");
    const auto listener = [](CantripRuntime, void* lines, int32_t event, const CantripText* name, const CantripText*) {
        static_cast<Lines*>(lines)->push_back(std::to_string(event) + name->data);
        return CantripStatus{CANTRIP_OK};
    };
    Lines heard;
    CantripVariables board = 0;
    CantripValue value = cantrip_int(10);
    const CantripValue word = cantrip_string("a");
    const CantripValue nothing{};
    EXPECT_OK(cantrip_listen(runtime, ai, listener, &heard));
    EXPECT_OK(cantrip_bind_state(runtime, ai, "B", tell, this));
    EXPECT_OK(cantrip_blackboard(runtime, ai, &board));
    EXPECT_OK(cantrip_set_variable(runtime, board, "hp", &value));
    EXPECT_EQ(cantrip_set_variable(runtime, board, "hp", &word), CANTRIP_REFUSED);
    EXPECT_EQ(cantrip_set_variable(runtime, board, "hp", &nothing), CANTRIP_REFUSED);
    EXPECT_OK(cantrip_start(runtime, ai, nullptr));
    value = cantrip_float(2.5);
    EXPECT_OK(cantrip_send(runtime, ai, "Miss", nullptr, 0));
    EXPECT_OK(cantrip_send(runtime, ai, "Hit", &value, 1));
    EXPECT_OK(cantrip_pause(runtime, ai));
    tick();
    EXPECT_EQ(stateOf(ai), "A paused");
    EXPECT_OK(cantrip_resume(runtime, ai));
    tick();
    EXPECT_OK(cantrip_stop(runtime, ai));
    EXPECT_OK(cantrip_get_variable(runtime, board, "hp", &value));
    EXPECT_EQ(format(value), "7.5");
    EXPECT_THAT(heard, testing::IsSupersetOf({"0A", "3Miss", "2A", "0B", "2B"}));
    EXPECT_THAT(printed, ElementsAre("enter[2.5]", "update[2.5]", "exit[]"));
}

TEST_F(CMachines, GiveTheirContextToEveryScript) {
    addWho();
    const std::string file = R"json({"format": 1, "start": "A", "states": [
        {"name": "A", "enter": "Finally(Parallel({ Wait(1); Print(\"branch \", Who()) }, { Wait(9) }), Print(\"cleanup \", Who()))",
         "transitions": [{"to": "B", "when": "StateTime() > 1 and Who() > 0"}]},
        {"name": "B", "update": "Print(\"update \", Who())"}]})json";
    const CantripMachine first = machine(file, 1);
    EXPECT_OK(cantrip_start(runtime, first, nullptr));
    EXPECT_OK(cantrip_start(runtime, machine(file, 2), nullptr));
    EXPECT_OK(cantrip_start(runtime, machine(file, 0), nullptr));
    tick();
    tick();
    tick();
    EXPECT_EQ(evaluate("Who()"), "0");
    EXPECT_OK(cantrip_release(runtime, first));
    tick();
    EXPECT_THAT(printed, ElementsAre("branch 1", "branch 2", "branch 0", "cleanup 1", "update 1", "cleanup 2",
                                     "update 2", "update 1", "update 2", "update 2"));
    EXPECT_THAT(released, ElementsAre(1));
}

TEST_F(CMachines, AreSavedAndRestoredWithTheGamesIds) {
    const std::string file = R"json({"format": 1, "start": "A", "states": [{"name": "A", "enter": "Wait(9)"}],
        "variables": [{"name": "foe", "type": "Unit"}, {"name": "gone", "type": "Unit"}]})json";
    const CantripType unit = type(R"({"name": "Unit"})");
    const CantripMachine ai = machine(file);
    const std::array objects{cantrip_object(unit, 1), cantrip_object(unit, 2)};
    CantripVariables board = 0;
    EXPECT_OK(cantrip_blackboard(runtime, ai, &board));
    EXPECT_OK(cantrip_set_variable(runtime, board, "foe", &objects[0]));
    EXPECT_OK(cantrip_set_variable(runtime, board, "gone", &objects[1]));
    EXPECT_OK(cantrip_start(runtime, ai, nullptr));
    run("SetGlobal(\"boss\", 3)");
    tick(2);
    CGame later;
    const CantripSaveOptions options{[](void*, const CantripValue* object, uint64_t* saved) {
                                         return *saved = object->as.id + 100, CantripStatus{};
                                     },
                                     [](void*, CantripValue* object) { object->as.id = object->as.id == 101 ? 7 : 0; },
                                     [](void* lines, int32_t what, const char* text, size_t) {
                                         static_cast<Lines*>(lines)->push_back(std::to_string(what) + text);
                                     },
                                     &later.printed};

    later.type(R"({"name": "Unit"})");
    const CantripMachine restored = later.machine(file);
    CantripText json{};
    EXPECT_OK(cantrip_save_runtime(runtime, nullptr, &json));
    EXPECT_OK(cantrip_restore_runtime(later.runtime, json.data, json.size, nullptr));
    EXPECT_OK(cantrip_save_machine(runtime, ai, &options, &json));
    EXPECT_EQ(cantrip_restore_machine(later.runtime, restored, json.data, json.size / 2, &options), CANTRIP_REFUSED);
    EXPECT_OK(cantrip_restore_machine(later.runtime, restored, json.data, json.size, &options));
    EXPECT_THAT(later.printed,
                ElementsAre("0test.fsm.json[A.enter]", AllOf(testing::StartsWith("1"), HasSubstr("102"))));
    EXPECT_EQ(later.evaluate("List(Time(), GetGlobal(\"boss\"))"), "[2, 3]");
    CantripValue foe{};
    EXPECT_OK(cantrip_blackboard(later.runtime, restored, &board));
    EXPECT_OK(cantrip_get_variable(later.runtime, board, "foe", &foe));
    EXPECT_EQ(foe.as.id, 7U);

    const CantripSaveOptions refusing{
        [](void*, const CantripValue*, uint64_t*) { return CantripStatus{CANTRIP_FAILED}; }};
    EXPECT_EQ(cantrip_save_machine(runtime, ai, &refusing, &json), CANTRIP_REFUSED);
}

TEST_F(CBundles, LendTheirScriptsCellsAndMachines) {
    const auto cell = [](const char* part, const char* text) {
        return BundledScript{std::make_shared<const Source>(SourceId{"Skill.csv", part}, text, "Skill!B2")};
    };
    const std::string bytes = writeBundle(
        {"game",
         {makeSource("m.pseudo", "function Twice(x) { return x * 2 }")},
         {{makeSource("a.pseudo", "Twice(4)")}, cell("Skill/7,a\\,b/OnCast", "5"), cell("Skill/8/OnCast", "Gone()")},
         {makeSource("a.fsm.json", R"({"format": 1, "start": "A", "states": [{"name": "A"}]})")}});
    CantripBundle bundle = 0;
    EXPECT_EQ(cantrip_load_bundle(runtime, bytes.data(), bytes.size() / 2, &bundle), CANTRIP_REFUSED);
    EXPECT_OK(cantrip_load_bundle(runtime, bytes.data(), bytes.size(), &bundle));
    const auto resultOf = [&](CantripScript script) {
        CantripOutcome outcome{};
        return cantrip_run(runtime, script, nullptr, 0, nullptr, &outcome) == CANTRIP_OK ? show(outcome) : "refused";
    };
    CantripScript script = 0;
    CantripHandle other = 0;
    EXPECT_OK(cantrip_bundle_script(runtime, bundle, "a.pseudo", &script));
    EXPECT_OK(cantrip_bundle_script(runtime, bundle, "a.pseudo", &other));
    EXPECT_EQ(other, script);
    EXPECT_EQ(cantrip_release(runtime, script), CANTRIP_BAD_HANDLE);
    EXPECT_EQ(resultOf(script), "8");
    const std::array key{cantrip_int(7), cantrip_string("a,b"), cantrip_int(8)};
    EXPECT_OK(cantrip_bundle_cell(runtime, bundle, "Skill", key.data(), 2, "OnCast", &other));
    EXPECT_EQ(resultOf(other), "5");
    EXPECT_EQ(cantrip_bundle_cell(runtime, bundle, "Skill", key.data(), 1, "OnCast", &other), CANTRIP_NOT_FOUND);
    EXPECT_EQ(cantrip_bundle_cell(runtime, bundle, "Skill", &key[2], 1, "OnCast", &other), CANTRIP_HAS_ERRORS);
    EXPECT_EQ(cantrip_bundle_cell(runtime, bundle, nullptr, key.data(), 1, "OnCast", &other), CANTRIP_BAD_ARGUMENT);
    EXPECT_OK(cantrip_bundle_machine(runtime, bundle, "a.fsm.json", &other));
    EXPECT_OK(cantrip_create_machine(runtime, other, nullptr, 0, 0, &other));
    EXPECT_EQ(cantrip_compile_bundle(runtime, bundle), CANTRIP_HAS_ERRORS);
    EXPECT_OK(cantrip_release(runtime, bundle));
    EXPECT_EQ(resultOf(script), "refused");
    EXPECT_OK(cantrip_start(runtime, other, nullptr));
}

void append(void* file, const char* text, size_t size) {
    static_cast<std::string*>(file)->append(text, size);
}

TEST_F(CRecording, WritesCallsObjectsAndWhatWasDeclaredLater) {
    std::string file;
    const CantripRecordOptions options{.write = append, .user = &file};
    addAsk();
    simple(R"({"name": "Loose"})", [](Arguments given) { return given[1]; });
    EXPECT_OK(cantrip_record(runtime, &options));
    run("Loose(1, 2); Ask()");

    const CantripType unit = type(R"({"name": "Unit"})");
    EXPECT_OK(cantrip_add_field(runtime, unit, R"({"name": "hp", "type": "int"})", call, nullptr,
                                keep([](Arguments, auto& result) { return result = cantrip_int(77), CANTRIP_OK; })));
    EXPECT_OK(cantrip_add_domain(runtime, R"({"name": "A", "parameters": [{"name": "self", "type": "Unit"}]})"));
    run("Wait(1); self", {cantrip_object(unit, 5)});
    EXPECT_OK(cantrip_object_destroyed(runtime, 5));
    tick();
    EXPECT_OK(cantrip_finish(runtime, asked[0], nullptr));
    EXPECT_OK(cantrip_record(runtime, nullptr));

    const Recording recording = readRecording(makeSource("a.run.jsonl", file));
    EXPECT_EQ(recording.problems.size(), 0U) << file;
    ASSERT_EQ(recording.runs.size(), 2U);
    EXPECT_EQ(recording.runs[0]->outcome(), RunState::Finished);
    EXPECT_NE(recording.runs[1]->script->catalogue->findDomain("A"), noDomain);
    EXPECT_THAT(file, AllOf(HasSubstr("[1,2]"), HasSubstr(R"("hp":77)"), HasSubstr(R"("is":"destroyed")")));
}

TEST_F(CRecording, HandsOverRecentRunsWhenOneFails) {
    std::string file;
    const CantripRecordOptions options{.failed = append, .user = &file, .recent_runs = 2};
    EXPECT_OK(cantrip_record(runtime, &options));
    run("1");
    run("2");
    EXPECT_EQ(file, "");
    run("Assert(false)");
    EXPECT_EQ(readRecording(makeSource("a.run.jsonl", std::exchange(file, {}))).runs.size(), 2U);

    const CantripRecordOptions none{[](void*, const char*, const char*) { return 0; }, nullptr, append, &file};
    EXPECT_OK(cantrip_record(runtime, &none));
    run("Assert(false)");
    EXPECT_EQ(file, "");
}

} // namespace
} // namespace cantrip
