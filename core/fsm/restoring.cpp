#include "core/fsm/instance_data.h"
#include "core/fsm/run_messages.h"
#include "core/vm/tagged_json.h"

#include <algorithm>
#include <charconv>

namespace cantrip {
namespace {

namespace say = fsm_run_messages;
using fsm::Instance;

/// A member that is missing reads as null, which has no text and no items.
const Json& member(const Json& object, std::string_view key) {
    static const Json missing;
    const Json* found = object.find(key);
    return found != nullptr ? *found : missing;
}

bool lists(const Json& list, std::string_view word) {
    return std::ranges::count(list.items, word, &Json::text) > 0;
}

/// So that loading gives the same game whatever was played before it.
void resetVariables(const Instance& instance) {
    const vm::Table& table = *instance.board->table;
    for (const auto& [name, cell] : *table.cells) {
        vm::Slot first = vm::Slot::unset();
        if (const Parameter* declared = table.declaration(name)) {
            try {
                first = vm::toSlot(instance.vm, declared->defaultValue.value_or(Value()));
            } catch (const vm::Fault&) {
                const bool isList = declared->type.isList();
                first = isList ? vm::listOf(vm::makeListItems(instance.vm.heap, 0), 1) : vm::Slot::null();
            }
        }
        instance.vm.store(*cell, first);
    }
}

class Restorer {
public:
    Restorer(vm::Vm& machine, const ObjectIds& ids) : values_(machine, ids, outcome) {}

    /// All the data comes first, so that a script which starts over finds its sub-machine's variables in place too.
    void restoreData(Instance& instance, const Json& saved) {
        restoreVariables(instance, saved);
        const Json& state = member(saved, "state");
        if (state.kind != Json::Kind::Object) {
            return;
        }
        instance.running = true;
        instance.notify({fsm::Notice::Kind::Starting});
        instance.previous = instance.findState(member(saved, "previous").text, true);
        restoreConcurrent(instance, member(saved, "concurrent"));
        for (const Json& each : member(saved, "stack").items) {
            if (const fsm::StateId id = stateOf(instance, each);
                id != fsm::noState && instance.stack.size() < fsm::deepestStack) {
                instance.stack.push_back({id, argumentsOf(each)});
            }
        }
        const fsm::StateId current = stateOf(instance, state);
        if (current != fsm::noState) {
            instance.becomeCurrent(current, argumentsOf(state));
            instance.board->enteredAt -= std::max(doubleFromJson(member(saved, "stateTime")).value_or(0), 0.0);
            restoreSubMachine(instance, member(saved, "subMachine"));
        }
        restoreRequests(instance, member(saved, "requests"));
        instance.notify({fsm::Notice::Kind::Restored});
    }

    void restartScripts(Instance& instance, const Json& saved) {
        const Json& waiting = member(saved, "waiting");
        if (!instance.running) {
            return;
        }
        if (lists(waiting, "onStart")) {
            instance.startRun = startOver(instance, instance.type->onStart);
        }
        if (instance.current == fsm::noState) {
            instance.stack.clear();
            instance.running = instance.type->start != fsm::noState;
            instance.running ? instance.enter(instance.type->start, {}) : void();
        } else {
            restartState(instance, saved);
        }
        for (std::size_t index = 0; index < instance.concurrent.size(); ++index) {
            const fsm::CompiledConcurrent& script = instance.type->concurrent[index];
            if (member(member(saved, "concurrent"), script.written->name.text).text == "waiting") {
                instance.notify({fsm::Notice::Kind::Concurrent, index});
                instance.concurrent[index].run = startOver(instance, script.run);
            }
        }
    }

    Restored outcome;

private:
    void mismatch(const Message& message, const std::string& name, const Instance& instance) {
        outcome.mismatches.push_back({&message, {name, instance.type->file()->id().document}});
    }

    fsm::Held argumentsOf(const Json& entry) { return fsm::Held(values_.slot(member(entry, "arguments"))); }

    fsm::StateId stateOf(const Instance& instance, const Json& entry) {
        const fsm::StateId id = instance.findState(member(entry, "name").text);
        if (id == fsm::noState) {
            mismatch(say::stateIsGone, member(entry, "name").text, instance);
        }
        return id;
    }

    void restoreVariables(Instance& instance, const Json& saved) {
        Json variables = member(saved, "variables");
        // One that was declared and no longer is must not come back as a name that the game added.
        std::erase_if(variables.items, [&](const Json& each) {
            const bool gone =
                lists(member(saved, "declared"), each.key) && instance.board->table->declaration(each.key) == nullptr;
            gone ? mismatch(say::partIsGone, each.key, instance) : void();
            return gone;
        });
        values_.restore(*instance.board->table, &variables, instance.type->file()->id().document);
    }

    void restoreConcurrent(Instance& instance, const Json& saved) {
        std::ranges::fill(instance.concurrent, Instance::Concurrent());
        const std::vector<fsm::CompiledConcurrent>& all = instance.type->concurrent;
        for (const Json& each : saved.items) {
            const auto found =
                std::ranges::find(all, each.key, [](const auto& script) { return script.written->name.text; });
            if (found == all.end()) {
                mismatch(say::partIsGone, each.key, instance);
            } else {
                instance.concurrent[static_cast<std::size_t>(found - all.begin())].hasRun = true;
            }
        }
    }

    void restoreSubMachine(Instance& instance, const Json& saved) {
        const auto& type = instance.state->subMachine;
        if (type && type->file()->id().document == member(saved, "file").text) {
            instance.makeSubMachine();
            restoreData(*instance.subMachine, saved);
        } else if (saved.kind == Json::Kind::Object) {
            mismatch(say::partIsGone, member(saved, "file").text, instance);
        }
    }

    void restoreRequests(Instance& instance, const Json& saved) {
        for (const Json& each : saved.items) {
            const auto* const kind = std::ranges::find(fsm::requestWords, member(each, "kind").text);
            const bool ofState = member(each, "ofState").isTrue();
            if (kind != fsm::requestWords.end() && instance.hasRoomForRequest() &&
                (!ofState || instance.current != fsm::noState)) {
                instance.addRequest({static_cast<fsm::Request::Kind>(kind - fsm::requestWords.begin()),
                                     fsm::Held(vm::makeString(instance.vm.heap, member(each, "name").text)),
                                     argumentsOf(each), ofState ? instance.visit : 0});
            }
        }
    }

    void restartState(Instance& instance, const Json& saved) {
        const fsm::CompiledState& state = *instance.state;
        const Json& waiting = member(saved, "waiting");
        if (lists(waiting, "enter") && !instance.object) {
            instance.enterRun = startOver(instance, state.resume.program != nullptr ? state.resume : state.enter);
        }
        if (instance.subMachine) {
            restartScripts(*instance.subMachine, member(saved, "subMachine"));
        } else if (state.subMachine) {
            instance.makeSubMachine();
            instance.subMachine->start(state.subMachine->start);
        }
        if (lists(waiting, "update") && !instance.object) {
            instance.updateRun = startOver(instance, state.update);
        }
    }

    Run startOver(Instance& instance, const vm::Link& script) {
        if (script.program != nullptr) {
            outcome.startedOver.push_back(script.program->details->source->id());
        }
        return instance.run(script);
    }

    fsm::ValueRestorer values_;
};

} // namespace

Restored fsm::restoreData(Instance& instance, const Json& saved, const ObjectIds& ids) {
    Restorer restorer(instance.vm, ids);
    restorer.restoreData(instance, saved);
    return std::move(restorer.outcome);
}

Result<Restored> restoreMachine(Machine& machine, std::string_view saved, const ObjectIds& ids) {
    Instance* const instance = machine.instance();
    if (instance == nullptr || instance->running || instance->isBusy()) {
        return Refusal{instance == nullptr ? &say::unusable : &say::alreadyRunning};
    }
    const Result<Json> json = fsm::readSave(saved, "machine");
    if (!json) {
        return json.refusal();
    }
    if (const Json& state = member(*json, "state"); state.kind == Json::Kind::Object &&
                                                    instance->type->start == fsm::noState &&
                                                    instance->findState(member(state, "name").text) == fsm::noState) {
        return Refusal{&say::noSuchState, {"", member(state, "name").text}};
    }
    const std::shared_ptr<vm::TickListener> system = instance->vm.tickListener;
    const vm::Vm::Visit visit(instance->vm);
    const fsm::Busy busy(*instance);
    // A replay needs to be told which objects the game found.
    std::vector<Value> found;
    ObjectIds noting;
    if (ids.objectWith) {
        noting.objectWith = [&](std::string_view type, std::uint64_t id) {
            return found
                .emplace_back(
                    std::vector<Value>{std::string(type), static_cast<std::int64_t>(id), ids.objectWith(type, id)})
                .asList()[2];
        };
    }
    Restorer restorer(instance->vm, noting);
    instance->offerToRecorder();
    instance->paused = false;
    instance->pauseWanted = member(*json, "paused").isTrue();
    resetVariables(*instance);
    restorer.restoreData(*instance, *json);
    if (!instance->observers.empty()) {
        const vm::Slot objects = vm::toSlot(instance->vm, found);
        instance->notify(
            {fsm::Notice::Kind::Command, static_cast<std::size_t>(fsm::Command::Restore), saved, {&objects, 1}});
    }
    restorer.restartScripts(*instance, *json);
    return std::move(restorer.outcome);
}

Result<Restored> restoreRuntime(Runtime& runtime, std::string_view saved, const ObjectIds& ids) {
    vm::Vm& machine = runtime.machine();
    const Result<Json> json = fsm::readSave(saved, "runtime");
    if (!json || machine.activation != nullptr) {
        return json ? Refusal{&say::fromInside} : json.refusal();
    }
    const std::string& random = member(*json, "random").text;
    const double clock = doubleFromJson(member(*json, "clock")).value_or(-1);
    std::uint64_t state = 0;
    if (clock < 0 || std::from_chars(random.data(), random.data() + random.size(), state).ec != std::errc()) {
        return Refusal{&say::notASave, {"runtime"}};
    }
    const vm::Vm::Visit visit(machine);
    runtime.cancelAll();
    // Time cannot go backwards in a recorded run.
    machine.closeLogs();
    machine.clock.advanceTo(clock, 0);
    machine.random = Random(state);
    for (const auto& [name, cell] : *machine.globals->cells) {
        cell->value = vm::Slot::unset();
    }
    Restored outcome;
    fsm::ValueRestorer(machine, ids, outcome).restore(*machine.globals, json->find("globals"), "globals");
    return outcome;
}

} // namespace cantrip
