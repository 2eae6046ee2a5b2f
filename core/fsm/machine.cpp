#include "core/fsm/machine.h"

#include "core/fsm/instance.h"
#include "core/fsm/run_messages.h"

#include <algorithm>

namespace cantrip {
namespace {

namespace say = fsm_run_messages;
using fsm::Instance;
using fsm::noState;
using Visit = vm::Vm::Visit;

Refusal noSuchState(std::string_view name) {
    return {&say::noSuchState, {"", std::string(name)}};
}

void announce(Instance& instance, fsm::Command command, std::string_view name = {},
              std::span<const vm::Slot> values = {}) {
    instance.notify({fsm::Notice::Kind::Command, static_cast<std::size_t>(command), name, values});
}

bool isInside(Instance& instance) {
    return instance.isBusy() || instance.ownsRunningScript();
}

/// Nothing if scripts cannot hold one of them.
std::optional<fsm::Held> listOf(vm::Vm& machine, const vm::Arguments& arguments) {
    if (arguments.count == 0) {
        return fsm::Held();
    }
    try {
        vm::ListItems& items = vm::beginList(machine, arguments.count);
        arguments.convert(machine, items.data(), arguments.values, nullptr);
        items.used = items.capacity;
        return fsm::Held(vm::listOf(items, 1));
    } catch (const vm::Fault&) {
        return std::nullopt;
    }
}

std::shared_ptr<fsm::System> systemOf(Runtime& runtime) {
    std::shared_ptr<vm::TickListener>& listener = runtime.machine().tickListener;
    if (!listener) {
        listener = std::make_shared<fsm::System>(runtime.machine());
    }
    return std::static_pointer_cast<fsm::System>(listener);
}

} // namespace

Machine::Machine(std::shared_ptr<fsm::System> system, Instance* instance)
    : system_(std::move(system)), instance_(instance) {}

Machine::Machine(Machine&& other) noexcept
    : system_(std::move(other.system_)), instance_(std::exchange(other.instance_, nullptr)) {}

Machine& Machine::operator=(Machine&& other) noexcept {
    Machine taken(std::move(other));
    std::swap(system_, taken.system_);
    std::swap(instance_, taken.instance_);
    return *this;
}

Machine::~Machine() {
    if (instance_ != nullptr) {
        system_->abandon(*instance_);
    }
}

Instance* Machine::instance() const {
    return instance_ != nullptr && system_->machine() != nullptr ? instance_ : nullptr;
}

Machine::operator bool() const {
    return instance() != nullptr;
}

// The game may destroy this handle from inside any script, so those that run scripts keep the system alive themselves.

Result<> Machine::start(std::string_view state) {
    Instance* const self = instance();
    if (self == nullptr || self->running || self->isBusy()) {
        return Refusal{self == nullptr ? &say::unusable : &say::alreadyRunning};
    }
    const fsm::StateId first = state.empty() ? self->type->start : self->findState(state);
    if (first == noState || self->isRemoved(first)) {
        return noSuchState(state.empty() ? vm::textOf(self->nameOf(first).slot) : state);
    }
    const std::shared_ptr<fsm::System> system = system_;
    const Visit visit(self->vm);
    const fsm::Busy busy(*self);
    self->paused = self->pauseWanted = false;
    self->offerToRecorder();
    announce(*self, fsm::Command::Start, state);
    self->start(first);
    return {};
}

void Machine::stop() {
    Instance* const self = instance();
    if (self == nullptr || !self->running) {
        return;
    }
    if (isInside(*self)) {
        static_cast<void>(self->requestFromGame(fsm::Request::Kind::Stop, {}, {}));
        return;
    }
    const std::shared_ptr<fsm::System> system = system_;
    const Visit visit(self->vm);
    const fsm::Busy busy(*self);
    announce(*self, fsm::Command::Stop);
    self->stop();
    self->paused = self->pauseWanted = self->abandoned;
}

void Machine::pause() {
    if (Instance* const self = instance(); self != nullptr && self->running) {
        announce(*self, fsm::Command::Pause);
        self->disturb();
        self->isBusy() ? void(self->pauseWanted = true) : self->setPaused(true);
    }
}

void Machine::resume() {
    if (Instance* const self = instance()) {
        const Visit visit(self->vm);
        announce(*self, fsm::Command::Resume);
        self->isBusy() ? void(self->pauseWanted = false) : self->setPaused(false);
    }
}

bool Machine::isRunning() const {
    return instance() != nullptr && instance_->running;
}

bool Machine::isPaused() const {
    return isRunning() && instance_->pauseWanted;
}

std::string Machine::currentState() const {
    return instance() != nullptr ? std::string(vm::textOf(instance_->nameOf(instance_->current).slot)) : "";
}

double Machine::stateTime() const {
    return instance() != nullptr ? instance_->stateTime() : 0;
}

Variables Machine::blackboard() const {
    return instance() != nullptr ? Variables(instance_->vm, vm::Slot::pointer(vm::Tag::Table, instance_->board->table))
                                 : Variables();
}

Result<> Machine::sendPacked(std::string_view event, const vm::Arguments& arguments) {
    if (!isRunning()) {
        return Refusal{&say::notRunning};
    }
    std::optional<fsm::Held> list = listOf(instance_->vm, arguments);
    return list ? instance_->requestFromGame(fsm::Request::Kind::Send, event, std::move(*list))
                : Refusal{&say::badValue};
}

Result<> Machine::changePacked(std::string_view state, const vm::Arguments& arguments, bool reenter) {
    if (!isRunning()) {
        return Refusal{&say::notRunning};
    }
    Instance& self = *instance_;
    const fsm::StateId to = self.findState(state);
    std::optional<fsm::Held> list = listOf(self.vm, arguments);
    if (to == noState || !list) {
        return list ? noSuchState(state) : Refusal{&say::badValue};
    }
    if ((to == self.current && !reenter) || (self.state != nullptr && self.state->isFinal)) {
        return Refusal{self.state->isFinal ? &say::inFinalState : &say::alreadyCurrent, {currentState()}};
    }
    if (isInside(self) || self.paused) {
        return self.requestFromGame(reenter ? fsm::Request::Kind::Reenter : fsm::Request::Kind::GoTo, state,
                                    std::move(*list));
    }
    const std::shared_ptr<fsm::System> system = system_;
    const Visit visit(self.vm);
    const fsm::Busy busy(self);
    announce(self, fsm::Command::Change, state, std::array{list->slot, vm::Slot::boolean(reenter)});
    self.fire(to, std::move(*list));
    return {};
}

Result<> Machine::sendWithValues(std::string_view event, std::span<const Value> arguments) {
    const std::vector<std::optional<Value>> given(arguments.begin(), arguments.end());
    return sendPacked(event, vm::packValues(given));
}

Result<> Machine::changeStateWithValues(std::string_view state, std::span<const Value> arguments, bool reenter) {
    const std::vector<std::optional<Value>> given(arguments.begin(), arguments.end());
    return changePacked(state, vm::packValues(given), reenter);
}

Result<> Machine::addState(std::string name, std::shared_ptr<StateObject> object) {
    Instance* const self = instance();
    if (self == nullptr || self->findState(name) != noState) {
        return Refusal{self == nullptr ? &say::unusable : &say::duplicateState, {std::move(name)}};
    }
    const auto inFile = static_cast<fsm::StateId>(self->type->states.size());
    const fsm::StateId id = self->changes.empty() ? inFile : std::max(inFile, self->changes.rbegin()->first + 1);
    self->changes[id] = {fsm::Held(vm::makeString(self->vm.heap, name)),
                         object ? std::move(object) : std::make_shared<StateObject>()};
    announce(*self, fsm::Command::Add, name);
    return {};
}

Result<> Machine::bindState(std::string_view name, std::shared_ptr<StateObject> object) {
    const fsm::StateId id = instance() != nullptr ? instance_->findState(name) : noState;
    if (id == noState) {
        return noSuchState(name);
    }
    announce(*instance_, object ? fsm::Command::Bind : fsm::Command::Unbind, name);
    instance_->changes[id].object = std::move(object);
    return {};
}

Result<> Machine::removeState(std::string_view name) {
    const fsm::StateId id = instance() != nullptr ? instance_->findState(name) : noState;
    if (id == noState || id == instance_->current) {
        return id == noState ? noSuchState(name) : Refusal{&say::removingCurrent, {std::string(name)}};
    }
    announce(*instance_, fsm::Command::Remove, name);
    instance_->changes[id].removed = true;
    instance_->changes[id].object = nullptr;
    std::erase_if(instance_->stack, [&](const fsm::StackedState& each) { return each.state == id; });
    return {};
}

void Machine::listen(std::function<void(const MachineEvent&)> listener) {
    if (Instance* const self = instance()) {
        if (!self->listeners) {
            self->listeners = std::make_unique<decltype(self->listeners)::element_type>();
        }
        self->listeners->push_back(std::move(listener));
        self->disturb();
    }
}

MachineType::MachineType(Runtime& runtime) : MachineType(runtime, emptyMachine()) {}

MachineType::MachineType(Runtime& runtime, const SourcePtr& file, const MachineLoader& loadSubMachine)
    : MachineType(runtime, checkMachine(file, runtime.library(), loadSubMachine)) {}

MachineType::MachineType(Runtime& runtime, const CheckedMachinePtr& checked)
    : system_(systemOf(runtime)), loaded_(std::make_shared<fsm::LoadedType>(fsm::loadType(runtime, checked))) {
    system_->addType(loaded_);
}

MachineType::operator bool() const {
    return loaded_ && loaded_->compiled;
}

const Diagnostics& MachineType::diagnostics() const {
    static const Diagnostics none;
    return loaded_ ? loaded_->diagnostics : none;
}

DomainId MachineType::domain() const {
    return *this ? loaded_->checked->domain : noDomain;
}

Machine MachineType::createFromValues(std::span<const std::optional<Value>> commons) const {
    return createPacked(vm::packValues(commons));
}

Machine MachineType::createPacked(const vm::Arguments& commons) const {
    vm::Vm* const machine = system_->machine();
    if (machine == nullptr) {
        return {};
    }
    if (!*this) {
        machine->report({*std::ranges::find(diagnostics(), Severity::Error, &Diagnostic::severity)});
        return {};
    }
    const fsm::Held given = listOf(*machine, commons).value_or(fsm::Held());
    const std::optional<std::vector<vm::Slot>> fitted = fsm::fitCommons(*machine, domain(), given.items());
    if (!fitted) {
        machine->report({{&say::wrongCommons,
                          loaded_->compiled->file(),
                          {},
                          {machine->catalogue().domain(domain()).name},
                          Severity::Failure}});
        return {};
    }
    Instance& instance = system_->add(std::make_unique<Instance>(*machine, loaded_->compiled, *fitted));
    if (given.items().size() > fitted->size()) {
        instance.allCommons = given;
    }
    return {system_, &instance};
}

} // namespace cantrip
