// What a machine tells the game's own code, and its observers.
#include "core/fsm/instance.h"
#include "core/fsm/run_messages.h"

namespace cantrip::fsm {

using Kind = Notice::Kind;

void Instance::guard(const std::function<void()>& gameCode) {
    const auto report = [&](const char* reason) {
        vm.report({{&fsm_run_messages::gameThrew, type->file(), {}, {reason}, Severity::Failure}});
    };
    try {
        if (!isGone()) {
            gameCode();
        }
    } catch (const std::exception& exception) {
        report(exception.what());
    } catch (...) {
        report("?");
    }
}

void Instance::tell(MachineEvent::Kind kind, std::string_view name, const Held& given) {
    using enum MachineEvent::Kind;
    if (!object && !outermost.listeners && (kind == Update || kind == Exit)) {
        return;
    }
    notify({Kind::Telling, static_cast<std::size_t>(kind), name});
    if (object && (kind == Update || kind == Exit)) {
        callObject(kind == Update ? &StateObject::update : &StateObject::exit, given);
    }
    const MachineEvent event{kind, name, type->file()->id().document};
    for (std::size_t index = 0; outermost.listeners && index < outermost.listeners->size(); ++index) {
        const auto& listener = (*outermost.listeners)[index];
        guard([&listener, &event] { listener(event); });
    }
    if (object && kind == Enter) {
        callObject(&StateObject::enter, given);
    }
    notify({Kind::Told});
}

void Instance::callObject(void (StateObject::*function)(std::span<const Value>), const Held& given) {
    const Value values = vm::toValue(vm, given.slot);
    const auto call = [&] { (object.get()->*function)(values.asList()); };
    guard(std::ref(call));
}

void Instance::offerToRecorder() {
    if (vm.logKeeper) {
        std::shared_ptr(vm.logKeeper)->watch(vm, *this);
    }
}

void Instance::observe(std::shared_ptr<Observer> observer) {
    observers.push_back(std::move(observer));
    disturb();
}

void Instance::notifyAll(const Notice& notice) {
    // By index: the game may get control meanwhile, and add another.
    for (std::size_t index = 0; index < outermost.observers.size(); ++index) { // NOLINT(modernize-loop-convert)
        outermost.observers[index]->notice(*this, notice);
    }
}

void Instance::variableWasSet(std::string_view name, const vm::Slot& value) {
    const std::array values{vm::Slot::integer(level), value};
    notify({Kind::Command, static_cast<std::size_t>(Command::Set), name, values});
}

void Instance::cancelling(const vm::Fiber& root) {
    for (Instance* each = this; each != nullptr && &root != cancelled_; each = each->subMachine.get()) {
        for (std::size_t index = 0; index < each->runCount(); ++index) {
            if (each->runAt(index).fiber() == &root) {
                const std::array values{vm::Slot::integer(each->level),
                                        vm::Slot::integer(static_cast<std::int64_t>(index))};
                notify({Kind::Command, static_cast<std::size_t>(Command::Cancel), {}, values});
            }
        }
    }
}

} // namespace cantrip::fsm
