// Declaring methods, calling them, waiting for them, and the objects that they pass.
#include "tests/core/bindings/c/c_fixture.h"

#include <cmath>
#include <format>
#include <map>
#include <random>
#include <thread>

namespace cantrip {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

using CMethods = CTest;
using CWaiting = CTest;

class CObjects : public CTest {
protected:
    CObjects() {
        EXPECT_OK(cantrip_add_field(runtime, unit, R"({"name": "hp", "type": "int"})", call, call,
                                    keep([this](Arguments given, auto& result) {
                                        std::int64_t& value = hp[given[0].as.id];
                                        result = cantrip_int(value = given.size() == 2 ? given[1].as.integer : value);
                                        return CANTRIP_OK;
                                    })));
        EXPECT_OK(cantrip_add_domain(runtime, R"({"name": "A", "parameters": [{"name": "self", "type": "Unit"}]})"));
        simple(R"({"name": "Get", "parameters": [{"type": "int"}], "returns": {"type": "Unit"}})",
               [this](Arguments given) { return cantrip_object(unit, given[0].as.id); });
    }

    CantripType boss = type(R"({"name": "Boss", "extends": "Unit"})");
    CantripType unit = type(R"({"name": "Unit"})");
    CantripType item = type(R"({"name": "Item"})");
    std::map<std::uint64_t, std::int64_t> hp;
};

TEST_F(CMethods, PassAndReturnEveryKindOfValue) {
    type(R"({"name": "Element", "values": ["Fire", "Ice"]})");
    const std::map<std::string, std::string> samples{{"int", "-9007199254740993"},
                                                     {"float", "0.3"},
                                                     {"bool", "true"},
                                                     {"string", "\"火球\""},
                                                     {"vector", "Vector(1, 2, 3.5)"},
                                                     {"Element", "Element.Ice"},
                                                     {"list<int>", "List(1, 2)"},
                                                     {"any", "List(List(\"a\", 1.5), [NULL], List())"}};
    for (int index = 0; const auto& [name, sample] : samples) {
        const std::string echo = "Echo" + std::to_string(index++);
        simple(std::format(R"({{"name": "{0}", "parameters": [{{"type": "{1}"}}], "returns": {{"type": "{1}"}}}})",
                           echo, name),
               [](Arguments given) { return given[0]; });
        EXPECT_EQ(evaluate(std::format("{0}({1}) == {1}", echo, sample)), "true") << name;
    }
}

TEST_F(CMethods, OfEveryShapeGetTheirArgumentsInOrder) {
    const CantripType unit = type(R"({"name": "Unit"})");
    simple(R"({"name": "U", "parameters": [{"type": "int"}], "returns": {"type": "Unit"}})",
           [&](Arguments given) { return cantrip_object(unit, given[0].as.id); });
    for (unsigned shape = 1; shape < 1024; shape += shape < 128 ? 1 : 97) {
        std::string parameters;
        std::string call;
        std::string wanted;
        for (int index = 0; index + 1 < std::bit_width(shape); ++index) {
            const bool isObject = (shape >> index & 1U) != 0;
            parameters += std::format(R"({}{{"type": "{}"}})", index > 0 ? "," : "", isObject ? "Unit" : "int");
            call += std::format("{}{}({})", index > 0 ? "," : "", isObject ? "U" : "", index + 1);
            wanted += std::format("{}{}", isObject ? 'o' : 'i', index + 1);
        }
        std::string got;
        simple(std::format(R"({{"name": "M{}", "parameters": [{}], "returns": {{"type": "int"}}}})", shape, parameters),
               [&](Arguments given) {
                   for (const CantripValue& each : given) {
                       got += std::format("{}{}", each.kind == CANTRIP_OBJECT ? 'o' : 'i', each.as.integer);
                   }
                   return cantrip_int(shape);
               });
        EXPECT_EQ(evaluate(std::format("M{}({}) + 1", shape, call)), std::to_string(shape + 1));
        EXPECT_EQ(got, wanted);
    }
}

TEST_F(CMethods, GetCommonsDefaultsAndTheRest) {
    const auto asList = [](Arguments given) { return cantrip_list(given.data(), std::uint32_t(given.size())); };
    EXPECT_OK(cantrip_add_domain(runtime, R"({"name": "D", "parameters": [{"name": "a"}, {"name": "b"}]})"));
    simple(R"({"name": "Typed", "domain": "D", "commons": ["b"], "returns": {"type": "list"},
               "parameters": [{"type": "float", "default": 2.5}, {"type": "int", "variadic": true}]})",
           asList);
    simple(R"({"name": "Loose", "aliases": ["随便"]})", asList);
    const std::vector commons{cantrip_int(1), cantrip_string("b")};
    EXPECT_EQ(evaluate("Typed()", commons), "[b, 2.5, []]");
    EXPECT_EQ(evaluate("Typed(1, 2, 3)", commons), "[b, 1, [2, 3]]");
    EXPECT_EQ(evaluate("Loose()"), "[]");
    EXPECT_EQ(evaluate("随便(1, \"a\", List(2), 4, 5, 6, 7, 8, Loose(9))"), "[1, a, [2], 4, 5, 6, 7, 8, [9]]");
}

TEST_F(CMethods, KnowAMarkedListAgainButNoListThatIsMadeFromIt) {
    std::array items{cantrip_int(4), cantrip_object(type(R"({"name": "Mark"})"), 9)};
    CantripValue marked = cantrip_list(items.data(), 1);
    marked.kind = CANTRIP_MARKED_LIST;
    simple(R"({"name": "Give"})", [&](Arguments) { return marked; });
    simple(R"({"name": "MarkOf"})", [](Arguments given) {
        const CantripValue& mark = given[0].as.items[given[0].with.size];
        return cantrip_int(mark.kind == CANTRIP_OBJECT ? static_cast<std::int64_t>(mark.as.id) : mark.kind);
    });
    EXPECT_EQ(evaluate("a = Give(); b = Append(a, 5); List(a, b, MarkOf(a), MarkOf(b), MarkOf(List()))"),
              "[[4], [4, 5], 9, 0, 0]");
    collect();
    EXPECT_THAT(released, testing::ElementsAre(9));
    items[1] = cantrip_int(9);
    EXPECT_EQ(evaluate("Give()"), "[game]");
}

TEST_F(CMethods, ThatFailOrGiveNonsenseEndOnlyTheirRun) {
    CantripValue answer{};
    simple(R"({"name": "Number", "parameters": [], "returns": {"type": "float"}})", [&](Arguments) { return answer; });
    CantripValue loop{};
    loop = cantrip_list(&loop, 1);
    for (const auto& [value, shown] : {std::pair{cantrip_int(2), "2"},
                                       {CantripValue{}, "[game]"},
                                       {cantrip_string("2"), "[type]"},
                                       {cantrip_float(NAN), "[overflow]"},
                                       {cantrip_value(99, 0, 0), "[game]"},
                                       {cantrip_value(CANTRIP_STRING, 0, 3), "[game]"},
                                       {cantrip_list(nullptr, 3), "[game]"},
                                       {loop, "[limit]"},
                                       {cantrip_object(7, 1), "[game]"},
                                       {cantrip_value(CANTRIP_BLOCK, 5, 0), "[game]"}}) {
        answer = value;
        EXPECT_EQ(evaluate("Number()"), shown) << value.kind;
    }
    method(R"({"name": "Cast"})", [&](Arguments, auto&) { return cantrip_fail(runtime, "no mana"); });
    method(R"({"name": "Mute"})", [&](Arguments, auto&) { return CANTRIP_FAILED; });
    method(R"({"name": "Big"})", [&](Arguments, auto&) { return cantrip_fail_overflow(runtime, "not a byte"); });
    const CantripProblem failure = *run("\n  Cast()").failure;
    EXPECT_STREQ(failure.message.data, "The game could not do Cast: no mana");
    EXPECT_EQ(std::tuple(failure.severity, failure.line, failure.column), std::tuple(int(CANTRIP_FAILURE), 2, 3));
    EXPECT_THAT(run("Mute()").failure->message.data, HasSubstr("status 8"));
    EXPECT_EQ(evaluate("Big()"), "[overflow]");
}

TEST_F(CMethods, CopyAResultThatWouldBeGone) {
    method(R"({"name": "Names"})", [&](Arguments, CantripValue& result) {
        std::string text(40, 'a');
        std::vector items{cantrip_string(text.c_str())};
        result = cantrip_list(items.data(), 1);
        const CantripStatus status = cantrip_copy_result(runtime, &result);
        text.assign(40, 'b');
        items[0] = cantrip_int(0);
        return status;
    });
    EXPECT_EQ(evaluate("Names()"), '[' + std::string(40, 'a') + ']');
}

TEST_F(CMethods, TakeAListThatSharesItsItemsInLinearTime) {
    simple(R"({"name": "Echo"})", [](Arguments given) { return given[0]; });
    EXPECT_EQ(evaluate("a = List(1); For(50, { a = List(a, a) }); Count(Echo(a))"), "2");
}

TEST_F(CMethods, UseTheCallersVariables) {
    CantripVariables instance = 0;
    EXPECT_OK(cantrip_create_variables(runtime, &instance));
    std::uint64_t callers = 0;
    method(R"({"name": "Double", "usesVariables": true})", [&](Arguments given, CantripValue&) {
        CantripVariables variables = 0;
        CantripValue value{};
        const std::string name = textOf(given[0]);
        EXPECT_OK(cantrip_variables_identity(runtime, 0, &callers));
        EXPECT_OK(cantrip_caller_variables(runtime, &variables));
        EXPECT_OK(cantrip_get_variable(runtime, variables, name.c_str(), &value));
        value.as.integer *= 2;
        EXPECT_OK(cantrip_set_variable(runtime, variables, name.c_str(), &value));
        return cantrip_release(runtime, variables);
    });
    EXPECT_EQ(evaluate("x = 4; Double(\"x\"); x"), "8");
    run("x = 5; y = \"a\"", {}, {instance});
    EXPECT_EQ(show(run("Double(\"x\"); GetVar(\"x\")", {}, {instance})), "10");
    std::uint64_t identity = 0;
    EXPECT_OK(cantrip_variables_identity(runtime, instance, &identity));
    EXPECT_EQ(identity, callers);

    CantripValue value{};
    EXPECT_OK(cantrip_set_variable(runtime, instance, "x", &value));
    EXPECT_OK(cantrip_variable_names(runtime, instance, &value));
    EXPECT_EQ(format(value), "[y]");
    EXPECT_OK(cantrip_get_variable(runtime, instance, "x", &value));
    EXPECT_EQ(value.kind, CANTRIP_NOTHING);
}

TEST_F(CMethods, WithAMistakeSpoilOnlyThemselves) {
    const auto one = [](Arguments) { return cantrip_int(1); };
    void* const body = keep([](Arguments, auto&) { return CANTRIP_OK; });
    simple(R"({"name": "Good"})", one);
    simple(R"({"name": "Early", "parameters": [{"type": "Unit"}]})", one);
    simple(R"({"name": "Greedy", "commons": ["self"]})", one);
    simple(R"({"name": "Two"})", [](Arguments) { return cantrip_int(2); });
    EXPECT_EQ(cantrip_add_method(runtime, R"({"name": "Good"})", call, body), CANTRIP_REFUSED);
    for (const char* json :
         {"", "{", "[]", "{}", R"({"name": "A"}, {"name": "B"})", R"({"name": "A", "commons": 1})"}) {
        EXPECT_EQ(cantrip_add_method(runtime, json, call, body), CANTRIP_HAS_ERRORS) << json;
    }
    EXPECT_EQ(cantrip_add_type(runtime, R"({"name": "int"})", nullptr), CANTRIP_HAS_ERRORS);
    codes.clear();
    CantripText json{};
    EXPECT_EQ(cantrip_catalogue(runtime, &json), CANTRIP_HAS_ERRORS);
    EXPECT_THAT(json.data,
                AllOf(HasSubstr("Good"), HasSubstr("Two"), Not(HasSubstr("Early")), Not(HasSubstr("Greedy"))));
    EXPECT_EQ(codes.size(), 2U) << rendered;

    // The type comes too late for that method, and scripts that are compiled again still call the right ones.
    const CantripScript before = load("Good() + Two()");
    EXPECT_EQ(type(R"({"name": "Unit"})"), 0U);
    EXPECT_EQ(evaluate("Two()"), "2");
    CantripRunOptions options{};
    CantripOutcome outcome{};
    EXPECT_OK(cantrip_create_variables(runtime, &options.variables));
    EXPECT_OK(cantrip_run(runtime, before, nullptr, 0, &options, &outcome));
    EXPECT_EQ(show(outcome), "3");
    EXPECT_EQ(codes.size(), 2U) << rendered;
}

TEST_F(CMethods, KeepAnEnumsNumbersWhenOneOfItsNamesIsBad) {
    const CantripType mood = type(R"({"name": "Mood", "values": ["Calm", "if", "Angry"]})");
    simple(R"({"name": "Place", "parameters": [{"type": "Mood"}], "returns": {"type": "int"}})",
           [](Arguments given) { return cantrip_int(given[0].as.integer); });
    EXPECT_EQ(evaluate("Place(Angry)"), "2");
    EXPECT_EQ(format(cantrip_enum(mood, 2)), "Angry");
}

TEST_F(CMethods, MayBeAddedWhileScriptsRunAndWait) {
    const std::string module = "function Twice(x) { return x * 2 }";
    const CantripSource source{"m.pseudo", module.data(), module.size()};
    EXPECT_OK(cantrip_set_modules(runtime, &source, 1));
    simple(R"({"name": "Learn"})", [&](Arguments) {
        const CantripType late = type(R"({"name": "Late"})");
        simple(R"({"name": "New"})", [](Arguments) { return cantrip_int(21); });
        return cantrip_object(late, 1);
    });
    run("Print(Learn() != [NULL]); Wait(1); Print(Twice(2))");
    EXPECT_EQ(evaluate("Twice(New())"), "42");
    collect();
    tick();
    EXPECT_THAT(printed, ElementsAre("true", "4"));
}

TEST_F(CWaiting, GoesOnWhenTheCallIsFinished) {
    addAsk("float");
    const CantripRun waiting = run("1 + Ask()").run;
    std::string ended;
    const auto note = [](void* text, const CantripOutcome* outcome) {
        *static_cast<std::string*>(text) += std::to_string(outcome->result.as.number);
    };
    EXPECT_OK(cantrip_on_end(runtime, waiting, note, &ended));
    const auto list = [](void* lines, const CantripWaiting* each) {
        static_cast<Lines*>(lines)->push_back(
            std::format("{} {}:{}", each->method.data, each->document.data, each->column));
    };
    EXPECT_OK(cantrip_list_waiting(runtime, list, &printed));
    EXPECT_THAT(printed, ElementsAre("Ask test.pseudo:5"));

    const CantripValue two = cantrip_int(2);
    EXPECT_OK(cantrip_finish(runtime, asked[0], &two));
    EXPECT_EQ(cantrip_finish(runtime, asked[0], &two), CANTRIP_BAD_HANDLE);
    EXPECT_EQ(ended, "3.000000");
    CantripOutcome outcome{};
    EXPECT_OK(cantrip_outcome(runtime, waiting, &outcome));
    EXPECT_EQ(std::pair(outcome.state, show(outcome)), std::pair(int(CANTRIP_RUN_FINISHED), std::string("3")));
    EXPECT_EQ(cancellations, 0);
}

TEST_F(CWaiting, MayEndInsideTheMethod) {
    method(R"({"name": "Now"})", [&](Arguments given, auto&) {
        CantripPending pending = 0;
        CantripPending second = 0;
        EXPECT_OK(cantrip_defer(runtime, nullptr, nullptr, &pending));
        EXPECT_EQ(cantrip_defer(runtime, nullptr, nullptr, &second), CANTRIP_REFUSED);
        return given.empty() ? cantrip_finish_failed(runtime, pending, "no")
                             : cantrip_finish(runtime, pending, &given[0]);
    });
    EXPECT_EQ(evaluate("Now(\"a\") + Now(2)"), "a2");
    EXPECT_EQ(evaluate("Now()"), "[game]");
}

TEST_F(CWaiting, IsCancelledWithItsCleanups) {
    addAsk();
    const CantripRun waiting = run("Finally({ Ask(); Print(\"never\") }, Print(\"cleanup\"))").run;
    run("Race({ Ask() }, { Wait(1) })");
    run("Ask()");
    EXPECT_OK(cantrip_cancel(runtime, waiting));
    EXPECT_EQ(cantrip_finish(runtime, asked[0], nullptr), CANTRIP_BAD_HANDLE);
    tick();
    EXPECT_EQ(cancellations, 2);
    EXPECT_OK(cantrip_cancel_all(runtime));
    EXPECT_EQ(cancellations, 3);
    EXPECT_THAT(printed, ElementsAre("cleanup"));
}

TEST_F(CWaiting, IsFinishedByOtherThreadsInTheNextTick) {
    addAsk();
    for (int index = 0; index < 200; ++index) {
        run("Print(Ask())");
    }
    std::jthread([&] {
        const CantripValue text = cantrip_string("first");
        EXPECT_OK(cantrip_finish(runtime, asked[0], &text));
        EXPECT_EQ(cantrip_finish(runtime, asked[0], &text), CANTRIP_BAD_HANDLE);
    }).join();
    EXPECT_THAT(printed, IsEmpty());
    tick();
    EXPECT_THAT(printed, ElementsAre("first"));

    std::atomic<int> finished = 1;
    const auto finishAll = [&] {
        for (const CantripPending each : asked) {
            const std::string text = "a text too long to be kept inside the string";
            const CantripValue value = cantrip_string(text.c_str());
            finished += cantrip_finish(runtime, each, &value) == CANTRIP_OK ? 1 : 0;
        }
    };
    {
        const std::jthread one(finishAll);
        const std::jthread other(finishAll);
        while (finished < 200) {
            tick();
        }
    }
    tick();
    EXPECT_EQ(finished, 200);
    EXPECT_EQ(std::ranges::count(printed, "a text too long to be kept inside the string"), 199);
}

TEST_F(CWaiting, BlocksLastOnlyIfTheyAreKept) {
    addLater();
    run("total = 10; Later(total + n)");
    collect();
    const CantripValue five = cantrip_int(5);
    CantripOutcome outcome{};
    EXPECT_EQ(cantrip_run_block(runtime, lent, &five, 1, &outcome), CANTRIP_BAD_HANDLE);
    EXPECT_OK(cantrip_run_block(runtime, kept, &five, 1, &outcome));
    EXPECT_EQ(show(outcome), "15");
}

TEST_F(CWaiting, AContextFollowsItsRunEverywhere) {
    addWho();
    addLater();
    simple(R"({"name": "Nest"})", [&](Arguments given) { return run("Who()", {}, {0, given[0].as.id}).result; });
    const std::string script = R"(function F() { return Who() }
        Print(Who(), Nest(0), Nest(9), F())
        Later(Who() + n)
        Finally(Parallel({ Wait(1); Print(F()) }, { Wait(5) }), Print("end ", Who())))";
    const CantripRun first = run(script, {}, {0, 7}).run;
    const CantripBlock firstBlock = kept;
    run("Wait(1); Print(Who())");
    run("Wait(1); Print(Who())", {}, {0, 8});
    tick();
    EXPECT_OK(cantrip_cancel(runtime, first));
    EXPECT_THAT(printed, ElementsAre("7097", "7", "0", "8", "end 7"));

    const CantripValue hundred = cantrip_int(100);
    CantripOutcome outcome{};
    EXPECT_OK(cantrip_run_block(runtime, firstBlock, &hundred, 1, &outcome));
    EXPECT_EQ(show(outcome), "107");
    tick();
    EXPECT_THAT(released, UnorderedElementsAre(8, 9));
    EXPECT_OK(cantrip_release(runtime, firstBlock));
    tick();
    EXPECT_THAT(released, UnorderedElementsAre(7, 8, 9));
}

TEST_F(CObjects, HaveIdentityFieldsAndABase) {
    hp[1] = 50;
    EXPECT_EQ(evaluate("self.hp -= 8; List(self == Get(1), self == Get(2), Get(0))", {cantrip_object(boss, 1)}),
              "[true, false, [NULL]]");
    EXPECT_EQ(evaluate("u = At(List(Get(1)), 0); u.hp += 1; u.hp"), "43");
    EXPECT_EQ(run("Get(1)").result.with.type, boss);
    EXPECT_EQ(evaluate("self", {cantrip_object(item, 5)}), "[type]");
    EXPECT_EQ(evaluate("Get(5)"), "[game]");
    EXPECT_EQ(cantrip_add_field(runtime, unit, R"({"name": "late"})", call, nullptr, nullptr), CANTRIP_REFUSED);
}

TEST_F(CObjects, AreNullOnceDestroyed) {
    const auto kind = [](Arguments given) { return cantrip_int(given[0].kind); };
    const std::string rest = R"("parameters": [{"type": "Unit"}], "returns": {"type": "int"}})";
    simple(R"({"name": "Needs", )" + rest, kind);
    simple(R"({"name": "NeedsLater", "waits": true, )" + rest, kind);
    simple(R"({"name": "Takes", "takesNull": true, )" + rest, kind);
    run("u = Get(1); Wait(1); Print(u, Get(1) == u, Takes(u)); Needs(u)");
    run("u = Get(1); Wait(1); NeedsLater(u)");
    run("u = Get(1); Wait(1); u.hp");
    EXPECT_OK(cantrip_object_destroyed(runtime, 1));
    tick();
    EXPECT_THAT(printed, ElementsAre("[NULL]false1"));
    EXPECT_THAT(codes, ElementsAre("null", "null", "null"));
}

TEST_F(CObjects, AreReleasedOnceWhenNothingHoldsThem) {
    addAsk();
    run("SetGlobal(\"a\", Get(1)); Get(2); Get(3); Get(4)");
    EXPECT_OK(cantrip_object_destroyed(runtime, 3));
    collect();
    EXPECT_THAT(std::exchange(released, {}), UnorderedElementsAre(2, 4));

    // Also those that no script ever saw.
    const std::array ignored{cantrip_object(unit, 5), cantrip_object(unit, 6), cantrip_object(unit, 7)};
    run("1", {ignored[0]});
    EXPECT_EQ(cantrip_run(runtime, 0, &ignored[1], 1, nullptr, nullptr), CANTRIP_BAD_HANDLE);
    EXPECT_OK(cantrip_cancel(runtime, run("Ask()").run));
    EXPECT_EQ(cantrip_finish(runtime, asked[0], &ignored[2]), CANTRIP_BAD_HANDLE);
    collect();
    collect();
    EXPECT_THAT(std::exchange(released, {}), UnorderedElementsAre(5, 6, 7));

    // One that is passed again before the game has been told is still held.
    simple(R"({"name": "Collect"})", [&](Arguments) { return collect(), cantrip_null(); });
    run("Get(8); 0");
    run("Collect(); SetGlobal(\"b\", Get(8))");
    tick();
    EXPECT_THAT(released, IsEmpty());
    EXPECT_OK(cantrip_destroy(runtime));
    EXPECT_THAT(released, UnorderedElementsAre(1, 8));
}

TEST(CObjectIds, StayDistinctThroughManyBirthsAndDeaths) {
    const CGame game({}, false);
    const CantripType unit = game.type(R"({"name": "Unit"})");
    CantripVariables variables = 0;
    EXPECT_OK(cantrip_create_variables(game.runtime, &variables));
    std::mt19937_64 random(1);
    std::map<std::uint64_t, bool> isAlive;
    for (int step = 0; step < 20000; ++step) {
        const std::uint64_t id = 48 * (1 + (random() % 1500));
        const CantripValue object = cantrip_object(unit, id);
        const bool lives = isAlive[id] = random() % 2 == 0;
        EXPECT_OK(lives ? cantrip_set_variable(game.runtime, variables, std::to_string(id).c_str(), &object)
                        : cantrip_object_destroyed(game.runtime, id));
    }
    game.collect();
    for (const auto& [id, lives] : isAlive) {
        CantripValue value{};
        EXPECT_OK(cantrip_get_variable(game.runtime, variables, std::to_string(id).c_str(), &value));
        EXPECT_EQ(value.as.id, lives ? id : 0);
    }
}

} // namespace
} // namespace cantrip
