// An object's own overrides, and the way to them and to the modules' from a field's setter.
#include "core/check/stage_names.h"
#include "core/stage/messages.h"
#include "core/stage/state.h"
#include "core/vm/run_control.h"

#include <algorithm>
#include <array>
#include <utility>

namespace cantrip {
namespace {

using namespace stage;
namespace say = stage_messages;

/// Fails with a message in the reader's language, where `Completion::fail` takes only a text.
class WordedFailure : vm::CompletionBase {
public:
    explicit WordedFailure(const CompletionBase& call) : CompletionBase(call) {}

    void operator()(const Message& message, std::vector<std::string> arguments) const {
        finish([&message, kept = std::move(arguments)](vm::Vm& /*machine*/) -> vm::Slot { vm::fail(message, kept); });
    }
};

Run startOverride(Stage::State& stage, Thing& thing, std::string_view operation, const std::vector<Value>& arguments) {
    // A copy, since the block may rewrite its own script.
    const Func<std::vector<Value>> body = thing.overrideOf(operation)->body;
    stage.overriding.emplace_back(&thing, operation);
    Run run = body(arguments);
    stage.overriding.pop_back();
    stage.director.watch(thing, run);
    return run;
}

} // namespace

void Stage::State::runOverride(const Completion<Value>& done, const Thing* caller, Thing& thing,
                               std::string_view operation, const std::vector<Value>& arguments) {
    if (thing.overrideOf(operation) == nullptr) {
        vm::fail(say::noOverride, {thing.name, std::string(operation)});
    }
    const Run run = startOverride(*this, thing, operation, arguments);
    if ((caller != nullptr && caller->deleted) || nestedTooDeep) {
        cancelCallingRun(runtime);
    }
    if (run.isWaiting()) {
        done.onCancel([run] { run.cancel(); });
    }
    const Message& ifFailed = caller == &thing ? say::ownOverrideFailed : say::overrideFailed;
    run.onEnd([done, &ifFailed, names = std::vector{thing.name, std::string(operation)}](const Run& ended) {
        ended.state() == RunState::Failed ? WordedFailure(done)(ifFailed, names) : done(ended.value());
    });
}

bool Stage::State::divert(Thing& thing, std::string_view operation, std::optional<Vector> by) {
    const std::pair<const Thing*, std::string_view> call{&thing, operation};
    Run run;
    if (thing.overrideOf(operation) != nullptr && !std::ranges::contains(overriding, call) &&
        !std::ranges::contains(diverting, call)) {
        std::vector<Value> arguments{runtime.valueOf(thing)};
        if (by) {
            arguments.insert(arguments.end(), {*by, EnumValue{"Motion", "Instant"}, 1.0F});
        }
        run = startOverride(*this, thing, operation, arguments);
    } else if (shelf.modules().overrides(operation)) {
        // Going on to the stage from here would have applied the override twice.
        if (std::ranges::contains(diverting, call)) {
            vm::fail(say::overrideReentered, {std::string(operation)});
        }
        if (!diversions.contains(operation)) {
            const std::string text = std::string(operation) + (by ? R"((Object, GetVar("by"), Instant))" : "(Object)");
            diversions.emplace(operation, shelf.compile(makeSource("stage", text)));
        }
        const CompiledScript& script = diversions.at(operation);
        if (hasErrors(script.problems)) {
            vm::fail(say::moduleHasErrors, {std::string(operation), firstErrorOf(script.problems)});
        }
        const Variables variables = runtime.makeInstance();
        variables.set("by", by.value_or(Vector{}));
        diverting.push_back(call);
        passOverOwn = true;
        run = script.code.runWith(variables, thing);
        passOverOwn = false;
        diverting.pop_back();
        director.watch(thing, run);
    } else {
        return false;
    }
    if (run.state() == RunState::Failed) {
        vm::fail(say::overrideFailed, {thing.name, std::string(operation)});
    }
    return true;
}

void Stage::State::assign(Thing& thing, Aspect aspect, Vector value) {
    constexpr std::array operations{stage_names::move, stage_names::rotate, stage_names::scale};
    if (!divert(thing, operations[static_cast<std::size_t>(aspect)], value - thing.of(aspect).now)) {
        mover.place(thing, aspect, value);
    }
}

void Stage::State::assignEnabled(Thing& thing, bool enabled) {
    if (!divert(thing, enabled ? stage_names::enable : stage_names::disable, std::nullopt)) {
        setEnabled(thing, enabled);
    }
}

} // namespace cantrip
