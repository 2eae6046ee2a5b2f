#include "core/fsm/instance_data.h"
#include "core/fsm/run_messages.h"
#include "core/vm/tagged_json.h"

namespace cantrip {
namespace {

using fsm::Instance;

std::string nameJson(const fsm::Held& name) {
    return quoteJson(name.slot.isInHeap() ? vm::textOf(name.slot) : "");
}

void addItem(std::string& list, const std::string& item) {
    list.append(list.empty() ? "" : ",").append(item);
}

/// The scripts that are waiting, by their part's last word or a concurrent script's name.
std::string scriptsJson(const Instance& instance) {
    std::string waiting;
    for (const auto& [word, run] :
         {std::pair{"onStart", &instance.startRun}, {"enter", &instance.enterRun}, {"update", &instance.updateRun}}) {
        if (run->isWaiting()) {
            addItem(waiting, quoteJson(word));
        }
    }
    std::string concurrent;
    for (std::size_t index = 0; index < instance.concurrent.size(); ++index) {
        if (const Instance::Concurrent& each = instance.concurrent[index]; each.hasRun) {
            addItem(concurrent, quoteJson(instance.type->concurrent[index].written->name.text) +
                                    (each.run.isWaiting() ? R"(:"waiting")" : R"(:"ended")"));
        }
    }
    return R"(,"waiting":[)" + waiting + R"(],"concurrent":{)" + concurrent + '}';
}

/// Its members, each after a comma.
std::string membersOf(const Instance& instance, fsm::ValueSaver& saver) {
    std::string declared;
    for (const Parameter& variable : *instance.type->variables) {
        addItem(declared, quoteJson(variable.name));
    }
    std::string text = R"(,"declared":[)" + declared + R"(],"variables":)" + saver.json(*instance.board->table);
    if (!instance.running) {
        return text;
    }
    const auto withArguments = [&](const fsm::Held& name, const fsm::Held& arguments) {
        return R"("name":)" + nameJson(name) + R"(,"arguments":)" + saver.json(arguments.slot, nameJson(name)) + '}';
    };
    text += R"(,"state":{)" + withArguments(instance.nameOf(instance.current), instance.arguments);
    appendDouble(text += R"(,"previous":)" + nameJson(instance.nameOf(instance.previous)) + R"(,"stateTime":)",
                 instance.stateTime());
    std::string stack;
    for (const fsm::StackedState& each : instance.stack) {
        addItem(stack, '{' + withArguments(instance.nameOf(each.state), each.arguments));
    }
    std::string requests;
    for (const fsm::Request& each : instance.requests) {
        if (each.visit == 0 || each.visit == instance.visit) {
            addItem(requests, R"({"kind":)" + quoteJson(fsm::requestWords[static_cast<std::size_t>(each.kind)]) +
                                  (each.visit != 0 ? R"(,"ofState":true,)" : ",") +
                                  withArguments(each.name, each.arguments));
        }
    }
    text += R"(,"stack":[)" + stack + R"(],"requests":[)" + requests + ']' + scriptsJson(instance);
    if (instance.subMachine) {
        text += R"(,"subMachine":{"file":)" + quoteJson(instance.subMachine->type->file()->id().document) +
                membersOf(*instance.subMachine, saver) + '}';
    }
    return text;
}

} // namespace

std::string fsm::saveData(const Instance& instance, ValueSaver& saver) {
    return '{' + membersOf(instance, saver).substr(1) + '}';
}

Result<std::string> saveMachine(const Machine& machine, const ObjectIds& ids) {
    Instance* const instance = machine.instance();
    if (instance == nullptr || instance->isBusy() || instance->ownsRunningScript()) {
        return Refusal{instance == nullptr ? &fsm_run_messages::unusable : &fsm_run_messages::fromInside};
    }
    fsm::ValueSaver saver(instance->vm, ids);
    const std::string members = membersOf(*instance, saver);
    return saver.finish(fsm::beginSave("machine") + (instance->paused ? R"(,"paused":true)" : "") + members + '}');
}

Result<std::string> saveRuntime(Runtime& runtime, const ObjectIds& ids) {
    const vm::Vm& machine = runtime.machine();
    fsm::ValueSaver saver(machine, ids);
    std::string text = fsm::beginSave("runtime");
    appendDouble(text += R"(,"clock":)", machine.clock.now());
    // As text, because many readers of JSON would round a 64-bit number.
    text += R"(,"random":")" + std::to_string(machine.random.state()) + R"(","globals":)" +
            saver.json(*machine.globals) + '}';
    return saver.finish(std::move(text));
}

} // namespace cantrip
