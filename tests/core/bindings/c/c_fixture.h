// A game that uses nothing but cantrip.h, with lambdas for its methods.
#pragma once

#include "core/bindings/c/cantrip.h"

#include <gmock/gmock.h>

#include <deque>
#include <functional>
#include <span>

#define EXPECT_OK(call) EXPECT_EQ(call, CANTRIP_OK) << cantrip_last_error()

namespace cantrip {

using Arguments = std::span<const CantripValue>;
using Lines = std::vector<std::string>;

inline std::string textOf(const CantripValue& value) {
    return {value.as.text, value.with.size};
}

class CGame {
public:
    using Body = std::function<CantripStatus(Arguments, CantripValue& result)>;

    explicit CGame(CantripOptions options = {}, bool releases = true) {
        options.user = this;
        options.print = [](void* self, const char* line, size_t size) { of(self).printed.emplace_back(line, size); };
        options.report = [](void* self, const CantripProblem* problem) {
            of(self).codes.emplace_back(problem->code.data);
            of(self).rendered += problem->rendered.data;
            of(self).onReport(*problem);
        };
        if (releases) {
            options.release = [](void* self, uint64_t id) { of(self).released.push_back(id); };
        }
        EXPECT_OK(cantrip_create(&options, &runtime));
    }
    CGame(const CGame&) = delete;
    CGame& operator=(const CGame&) = delete;
    ~CGame() { cantrip_destroy(runtime); }

    static CantripStatus call(CantripRuntime /*runtime*/, void* body, const CantripValue* arguments, int32_t count,
                              CantripValue* result) {
        return (*static_cast<Body*>(body))({arguments, static_cast<std::size_t>(count)}, *result);
    }
    void* keep(Body body) { return &bodies_.emplace_back(std::move(body)); }

    void method(const std::string& json, Body body) {
        EXPECT_OK(cantrip_add_method(runtime, json.c_str(), call, keep(std::move(body))));
    }
    /// One that cannot fail.
    void simple(const std::string& json, std::function<CantripValue(Arguments)> body) {
        method(json, [body](Arguments arguments, CantripValue& result) {
            result = body(arguments);
            return CANTRIP_OK;
        });
    }
    CantripType type(const std::string& json) const {
        CantripType made = 0;
        EXPECT_OK(cantrip_add_type(runtime, json.c_str(), &made));
        return made;
    }

    CantripScript load(const std::string& text, const char* domain = nullptr) const {
        const CantripSource source{"test.pseudo", text.data(), text.size()};
        CantripScript script = 0;
        EXPECT_OK(cantrip_load(runtime, &source, domain, nullptr, &script));
        return script;
    }
    CantripOutcome run(const std::string& text, const std::vector<CantripValue>& commons = {},
                       CantripRunOptions options = {}) const {
        const CantripScript script = load(text);
        CantripOutcome outcome{};
        EXPECT_OK(cantrip_run(runtime, script, commons.data(), std::int32_t(commons.size()), &options, &outcome));
        EXPECT_OK(cantrip_release(runtime, script));
        return outcome;
    }
    std::string format(const CantripValue& value) const {
        CantripText text{""};
        EXPECT_OK(cantrip_format(runtime, &value, &text));
        return {text.data, text.size};
    }
    /// The result as text, or the failure's code in brackets.
    std::string show(const CantripOutcome& outcome) const {
        return outcome.failure != nullptr ? '[' + std::string(outcome.failure->code.data) + ']'
                                          : format(outcome.result);
    }
    std::string evaluate(const std::string& text, const std::vector<CantripValue>& commons = {}) const {
        return show(run(text, commons));
    }
    CantripMachine machine(const std::string& text, std::uint64_t context = 0) const {
        const CantripSource source{"test.fsm.json", text.data(), text.size()};
        CantripMachineType type = 0;
        CantripMachine made = 0;
        EXPECT_OK(cantrip_load_machine(runtime, text.empty() ? nullptr : &source, nullptr, nullptr, &type));
        EXPECT_OK(cantrip_create_machine(runtime, type, nullptr, 0, context, &made));
        EXPECT_OK(cantrip_release(runtime, type));
        return made;
    }
    void tick(double dt = 1) const { EXPECT_OK(cantrip_tick(runtime, dt)); }
    void collect() const { EXPECT_OK(cantrip_collect(runtime, nullptr)); }

    CantripRuntime runtime = 0;
    Lines printed;
    Lines codes;
    std::string rendered;
    std::vector<std::uint64_t> released;
    std::function<void(const CantripProblem&)> onReport = [](const CantripProblem& /*problem*/) {};

private:
    static CGame& of(void* self) { return *static_cast<CGame*>(self); }

    std::deque<Body> bodies_;
};

class CTest : public testing::Test, public CGame {
protected:
    /// `Ask()` waits until the test finishes it.
    void addAsk(const std::string& type = "any") {
        method(R"({"name": "Ask", "parameters": [], "waits": true, "returns": {"type": ")" + type + "\"}}",
               [this](Arguments /*arguments*/, CantripValue& /*result*/) {
                   const auto count = [](void* counter) { ++*static_cast<int*>(counter); };
                   return cantrip_defer(runtime, count, &cancellations, &asked.emplace_back());
               });
    }
    /// `Who()` gives the caller's context.
    void addWho() {
        simple(R"({"name": "Who", "parameters": [], "returns": {"type": "int"}})", [this](Arguments /*arguments*/) {
            std::uint64_t context = 0;
            EXPECT_OK(cantrip_caller_context(runtime, &context));
            return cantrip_int(static_cast<std::int64_t>(context));
        });
    }
    /// `Later(block)` keeps it, with the parameter `n`.
    void addLater() {
        method(R"({"name": "Later", "parameters": [{"type": "func", "parameters": [{"name": "n", "type": "int"}]}]})",
               [this](Arguments arguments, CantripValue& /*result*/) {
                   return cantrip_keep(runtime, lent = arguments[0].as.block, &kept);
               });
    }

    std::deque<CantripPending> asked;
    int cancellations = 0;
    CantripBlock lent = 0;
    CantripBlock kept = 0;
};

} // namespace cantrip
