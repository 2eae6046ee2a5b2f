// Whatever a game gets wrong is an error code.
#include "tests/core/bindings/c/c_fixture.h"

#include <cmath>
#include <map>
#include <thread>

namespace cantrip {
namespace {

constexpr const char* idle = R"({"format": 1, "start": "A", "states": [{"name": "A", "update": "1"}]})";

class CMisuse : public CTest {
protected:
    using Use = std::function<CantripStatus(CantripRuntime, CantripHandle)>;

    /// One of each kind, by its name.
    static std::map<std::string, CantripHandle> handlesOf(CGame& game) {
        std::map<std::string, CantripHandle> made{{"runtime", game.runtime}, {"machine", game.machine(idle)}};
        game.method(R"({"name": "Hold"})", [&](Arguments given, auto&) {
            EXPECT_OK(cantrip_keep(game.runtime, given[0].as.block, &made["block"]));
            return cantrip_defer(game.runtime, nullptr, nullptr, &made["pending"]);
        });
        made["run"] = game.run("Hold(NewAction(1))").run;
        made["script"] = game.load("1");
        EXPECT_OK(cantrip_globals(game.runtime, &made["variables"]));
        EXPECT_OK(cantrip_load_machine(game.runtime, nullptr, nullptr, nullptr, &made["type"]));
        return made;
    }

    /// Every function that takes a handle, by the kind that it takes.
    std::multimap<std::string, Use> uses() {
#define USE(kind, function, ...)                                                                                       \
    {                                                                                                                  \
        kind, [this](CantripRuntime in, CantripHandle handle) {                                                        \
            return function(in, handle __VA_OPT__(, ) __VA_ARGS__);                                                    \
        }                                                                                                              \
    }
        return {USE("script", cantrip_run, nullptr, 0, nullptr, &outcome),
                USE("block", cantrip_run_block, nullptr, 0, &outcome),
                USE("block", cantrip_keep, &made),
                USE("run", cantrip_outcome, &outcome),
                USE("run", cantrip_cancel),
                USE(
                    "run", cantrip_on_end, [](void*, const CantripOutcome*) {}, nullptr),
                USE("pending", cantrip_finish, nullptr),
                USE("pending", cantrip_finish_failed, "why"),
                USE("variables", cantrip_get_variable, "x", &value),
                USE("variables", cantrip_set_variable, "x", &value),
                USE("variables", cantrip_variable_names, &value),
                USE("type", cantrip_create_machine, nullptr, 0, 0, &made),
                USE("machine", cantrip_start, nullptr),
                USE("machine", cantrip_stop),
                USE("machine", cantrip_pause),
                USE("machine", cantrip_resume),
                USE("machine", cantrip_machine_info, &info),
                USE("machine", cantrip_blackboard, &made),
                USE("machine", cantrip_send, "E", nullptr, 0),
                USE("machine", cantrip_change_state, "A", nullptr, 0, 0),
                USE("machine", cantrip_add_state, "B", nullptr, nullptr),
                USE("machine", cantrip_bind_state, "A", nullptr, nullptr),
                USE("machine", cantrip_remove_state, "A"),
                USE("machine", cantrip_listen, nullptr, nullptr),
                USE("machine", cantrip_save_machine, nullptr, &text),
                USE("machine", cantrip_restore_machine, "{}", 2, nullptr),
                USE("bundle", cantrip_compile_bundle),
                USE("bundle", cantrip_bundle_cell, "T", &value, 1, "C", &made),
                USE("bundle", cantrip_bundle_script, "a", &made),
                USE("bundle", cantrip_bundle_machine, "a", &made)};
#undef USE
    }

    CantripOutcome outcome{};
    CantripHandle made = 0;
    CantripValue value{};
    CantripText text{};
    CantripMachineInfo info{};
};

TEST_F(CMisuse, AHandleOfAnotherKindOrRuntimeIsRefused) {
    CGame other;
    const auto own = handlesOf(*this);
    const auto foreign = handlesOf(other);
    for (const auto& [wanted, use] : uses()) {
        for (const auto& [kind, handle] : own) {
            SCOPED_TRACE(kind + " for " + wanted);
            EXPECT_TRUE(kind == wanted || use(runtime, handle) == CANTRIP_BAD_HANDLE);
            EXPECT_EQ(use(runtime, foreign.at(kind)), CANTRIP_BAD_HANDLE);
            EXPECT_TRUE(kind == "runtime" || use(handle, handle) == CANTRIP_BAD_HANDLE);
        }
        for (const CantripHandle noise : {CantripHandle{0}, CantripHandle{1}, ~CantripHandle{0}}) {
            EXPECT_EQ(use(runtime, noise), CANTRIP_BAD_HANDLE);
            EXPECT_EQ(use(noise, own.at("script")), CANTRIP_BAD_HANDLE);
        }
    }
    const CantripRunOptions options{own.at("script")};
    EXPECT_EQ(cantrip_run(runtime, own.at("script"), nullptr, 0, &options, &outcome), CANTRIP_BAD_HANDLE);
    EXPECT_EQ(outcome.state, CANTRIP_RUN_FAILED);
    EXPECT_THAT(cantrip_last_error(), testing::HasSubstr("CantripVariables"));
}

TEST_F(CMisuse, AStaleHandleIsRefusedEvenAfterItsPlaceIsReused) {
    auto stale = handlesOf(*this);
    EXPECT_OK(cantrip_finish(runtime, stale["pending"], nullptr));
    for (const auto& [kind, handle] : stale) {
        const bool isReleased = kind != "runtime" && kind != "pending";
        EXPECT_EQ(cantrip_release(runtime, handle), isReleased ? CANTRIP_OK : CANTRIP_BAD_HANDLE) << kind;
        EXPECT_EQ(cantrip_release(runtime, handle), CANTRIP_BAD_HANDLE) << kind;
    }
    for (int count = 0; count < 10; ++count) {
        load("2");
    }
    for (const auto& [kind, use] : uses()) {
        EXPECT_EQ(use(runtime, stale[kind]), CANTRIP_BAD_HANDLE) << kind;
    }
}

TEST_F(CMisuse, ADestroyedRuntimeIsRefusedEvenAfterAnotherIsMade) {
    auto own = handlesOf(*this);
    EXPECT_OK(cantrip_destroy(runtime));
    const CGame next;
    for (const auto& [kind, use] : uses()) {
        EXPECT_EQ(use(runtime, own[kind]), CANTRIP_BAD_HANDLE) << kind;
    }
    EXPECT_EQ(cantrip_tick(runtime, 1), CANTRIP_BAD_HANDLE);
    EXPECT_EQ(cantrip_release(runtime, own["script"]), CANTRIP_BAD_HANDLE);
    EXPECT_EQ(cantrip_destroy(runtime), CANTRIP_BAD_HANDLE);
    EXPECT_EQ(next.evaluate("1"), "1");
}

TEST_F(CMisuse, NullPointersAndBadNumbersAreRefused) {
    auto own = handlesOf(*this);
    const CantripType unit = type(R"({"name": "Unit"})");
    const CantripSource good{"a", "1", 1};
    const CantripSource nameless{nullptr, "1", 1};
    const CantripSource textless{"a", nullptr, 1};
    const CantripOptions negative{.steps = -1};
    const CantripValue nonsense = cantrip_value(99, 0, 0);
    const std::array statuses{cantrip_create(nullptr, nullptr),
                              cantrip_create(&negative, &made),
                              cantrip_tick(runtime, -1),
                              cantrip_tick(runtime, NAN),
                              cantrip_time(runtime, nullptr),
                              cantrip_format(runtime, nullptr, &text),
                              cantrip_format(runtime, &value, nullptr),
                              cantrip_format(runtime, &nonsense, &text),
                              cantrip_add_method(runtime, nullptr, call, nullptr),
                              cantrip_add_method(runtime, R"({"name": "A"})", nullptr, nullptr),
                              cantrip_add_type(runtime, nullptr, nullptr),
                              cantrip_add_field(runtime, unit, R"({"name": "a"})", nullptr, nullptr, nullptr),
                              cantrip_add_field(runtime, unit + 1, R"({"name": "a"})", call, nullptr, nullptr),
                              cantrip_add_domain(runtime, nullptr),
                              cantrip_catalogue(runtime, nullptr),
                              cantrip_fail(runtime, nullptr),
                              cantrip_fail_overflow(runtime, nullptr),
                              cantrip_copy_result(runtime, nullptr),
                              cantrip_keep(runtime, own["block"], nullptr),
                              cantrip_caller_variables(runtime, nullptr),
                              cantrip_caller_context(runtime, nullptr),
                              cantrip_defer(runtime, nullptr, nullptr, nullptr),
                              cantrip_finish_failed(runtime, own["pending"], nullptr),
                              cantrip_set_modules(runtime, nullptr, 1),
                              cantrip_load(runtime, nullptr, nullptr, nullptr, &made),
                              cantrip_load(runtime, &nameless, nullptr, nullptr, &made),
                              cantrip_load(runtime, &textless, nullptr, nullptr, &made),
                              cantrip_load(runtime, &good, nullptr, nullptr, nullptr),
                              cantrip_domain_of(runtime, own["script"], nullptr),
                              cantrip_run(runtime, own["script"], nullptr, 1, nullptr, nullptr),
                              cantrip_run(runtime, own["script"], &value, -1, nullptr, nullptr),
                              cantrip_run_block(runtime, own["block"], nullptr, 1, nullptr),
                              cantrip_outcome(runtime, own["run"], nullptr),
                              cantrip_on_end(runtime, own["run"], nullptr, nullptr),
                              cantrip_list_waiting(runtime, nullptr, nullptr),
                              cantrip_create_variables(runtime, nullptr),
                              cantrip_globals(runtime, nullptr),
                              cantrip_get_variable(runtime, own["variables"], nullptr, &value),
                              cantrip_get_variable(runtime, own["variables"], "x", nullptr),
                              cantrip_set_variable(runtime, own["variables"], nullptr, &value),
                              cantrip_set_variable(runtime, own["variables"], "x", nullptr),
                              cantrip_variable_names(runtime, own["variables"], nullptr),
                              cantrip_variables_identity(runtime, own["variables"], nullptr),
                              cantrip_load_machine(runtime, &good, nullptr, nullptr, nullptr),
                              cantrip_create_machine(runtime, own["type"], nullptr, 0, 0, nullptr),
                              cantrip_machine_info(runtime, own["machine"], nullptr),
                              cantrip_blackboard(runtime, own["machine"], nullptr),
                              cantrip_send(runtime, own["machine"], nullptr, nullptr, 0),
                              cantrip_change_state(runtime, own["machine"], "A", nullptr, 1, 0),
                              cantrip_add_state(runtime, own["machine"], nullptr, nullptr, nullptr),
                              cantrip_bind_state(runtime, own["machine"], nullptr, nullptr, nullptr),
                              cantrip_remove_state(runtime, own["machine"], nullptr),
                              cantrip_listen(runtime, own["machine"], nullptr, nullptr),
                              cantrip_save_machine(runtime, own["machine"], nullptr, nullptr),
                              cantrip_restore_machine(runtime, own["machine"], nullptr, 1, nullptr),
                              cantrip_save_runtime(runtime, nullptr, nullptr),
                              cantrip_restore_runtime(runtime, nullptr, 1, nullptr),
                              cantrip_load_bundle(runtime, nullptr, 1, &made),
                              cantrip_link_info(runtime, nullptr)};
    EXPECT_THAT(statuses, testing::Each(CANTRIP_BAD_ARGUMENT));
    EXPECT_EQ(cantrip_defer(runtime, nullptr, nullptr, &made), CANTRIP_REFUSED);
    EXPECT_EQ(cantrip_caller_variables(runtime, &made), CANTRIP_REFUSED);
}

TEST_F(CMisuse, NoCallbackCanDestroyOrTickTheRuntime) {
    std::vector<CantripStatus> statuses;
    const auto attempt = [&] { statuses.append_range(std::array{cantrip_destroy(runtime), cantrip_tick(runtime, 1)}); };
    onReport = [&](const CantripProblem&) { attempt(); };
    simple(R"({"name": "Quit", "parameters": []})", [&](Arguments) { return attempt(), cantrip_null(); });
    EXPECT_EQ(evaluate("Quit(); 1"), "1");
    run("Wait(1); Quit(); Assert(false)");
    tick();
    EXPECT_THAT(statuses, testing::AllOf(testing::SizeIs(6), testing::Each(CANTRIP_BUSY)));
    EXPECT_OK(cantrip_destroy(runtime));
}

TEST_F(CMisuse, AMethodMayReleaseWhatIsRunningIt) {
    simple(R"({"name": "Drop"})", [&](Arguments) {
        EXPECT_OK(cantrip_release(runtime, std::exchange(made, 0)));
        collect();
        return cantrip_int(1);
    });
    made = load("Drop() + 1");
    EXPECT_OK(cantrip_run(runtime, made, nullptr, 0, nullptr, &outcome));
    EXPECT_EQ(show(outcome), "2");
    made = machine(
        R"json({"format": 1, "start": "A", "states": [{"name": "A", "enter": "Drop()", "update": "Print(1)"}]})json");
    EXPECT_OK(cantrip_start(runtime, made, nullptr));
    tick();
    EXPECT_THAT(printed, testing::IsEmpty());
}

TEST_F(CMisuse, AnotherThreadMayOnlyReleaseUntilItTakesOver) {
    const CantripScript script = load("1");
    std::jthread([&] {
        EXPECT_EQ(cantrip_run(runtime, script, nullptr, 0, nullptr, nullptr), CANTRIP_WRONG_THREAD);
        EXPECT_EQ(cantrip_destroy(runtime), CANTRIP_WRONG_THREAD);
        EXPECT_OK(cantrip_release(runtime, script));
    }).join();
    EXPECT_OK(cantrip_run(runtime, script, nullptr, 0, nullptr, nullptr));
    tick();
    EXPECT_EQ(cantrip_run(runtime, script, nullptr, 0, nullptr, nullptr), CANTRIP_BAD_HANDLE);
    std::jthread([&] {
        EXPECT_OK(cantrip_move_here(runtime));
        EXPECT_EQ(evaluate("2"), "2");
    }).join();
    EXPECT_EQ(cantrip_tick(runtime, 1), CANTRIP_WRONG_THREAD);
    EXPECT_OK(cantrip_move_here(runtime));
}

TEST(COptions, SetLimitsAndTheLanguage) {
    const CGame game({.steps = 100, .language = CANTRIP_CHINESE});
    EXPECT_EQ(game.evaluate("For(1000, { x = 1 })"), "[budget]");
    EXPECT_THAT(game.rendered, testing::HasSubstr("循环"));
    const CantripSource source{"bad.pseudo", "Nope()", 6};
    CantripScript script = 0;
    CantripOutcome outcome{};
    EXPECT_EQ(cantrip_load(game.runtime, &source, nullptr, nullptr, &script), CANTRIP_HAS_ERRORS);
    EXPECT_THAT(cantrip_last_error(), testing::StartsWith("bad.pseudo:1:1: error"));
    EXPECT_OK(cantrip_run(game.runtime, script, nullptr, 0, nullptr, &outcome));
    EXPECT_EQ(game.show(outcome), "[unknown-method]");
}

} // namespace
} // namespace cantrip
