#include "core/fsm/instance.h"

#include "core/fsm/run_messages.h"

#include <algorithm>

namespace cantrip::fsm {
namespace {

void reportAt(const vm::Vm& vm, const SourcePtr& file, Range range, const Message& message, std::string argument) {
    vm.report({{&message, file, range, {std::move(argument)}, Severity::Failure}});
}

vm::Cell* sharedCell(const Instance* parent, const Parameter& variable) {
    const Parameter* declared = parent != nullptr ? parent->board->table->declaration(variable.name) : nullptr;
    return declared != nullptr && declared->type == variable.type ? parent->board->table->cells->at(variable.name)
                                                                  : nullptr;
}

} // namespace

Instance::Instance(vm::Vm& machine, std::shared_ptr<const CompiledMachine> ofType, std::span<const vm::Slot> commons,
                   Instance* inside)
    : vm(machine), type(std::move(ofType)), parent(inside), outermost(inside != nullptr ? inside->outermost : *this),
      concurrent(type->concurrent.size()) {
    const std::vector<Parameter>& variables = *type->variables;
    const std::size_t commonCount = vm.commonTypes(type->checked->domain).size();
    board = vm.heap.make<vm::Board>((commonCount + variables.size()) * sizeof(vm::Slot));
    board->commonCount = static_cast<std::uint16_t>(commonCount);
    board->count = static_cast<std::uint32_t>(commonCount + variables.size());
    board->host = this;
    board->table = vm.heap.make<vm::Table>();
    board->table->declared = type->variables;
    boardPin_ = vm::Pin(board);
    auto slot = std::ranges::copy(commons.first(commonCount), board->slots().begin()).out;
    for (const Parameter& variable : variables) {
        vm::Cell* cell = sharedCell(parent, variable);
        if (cell != nullptr) {
            board->table->cells->emplace(variable.name, cell);
        } else {
            cell = &board->table->cell(vm.heap, variable.name);
            try {
                cell->value = vm::toSlot(vm, variable.defaultValue.value_or(Value()));
            } catch (const vm::Fault&) {
                // With a game, an object can only start as [NULL].
                cell->value = variable.type.isList() ? vm::listOf(vm::makeListItems(vm.heap, 0), 1) : vm::Slot::null();
            }
        }
        *slot++ = vm::Slot::pointer(vm::Tag::Cell, cell);
    }
}

Instance::~Instance() {
    if (vm::Board* kept = boardPin_.get()) {
        kept->host = nullptr;
    }
}

template <class Visit>
void Instance::forEachRun(const Visit& visitRun) const {
    visitRun(startRun);
    for (const Concurrent& each : concurrent) {
        visitRun(each.run);
    }
    visitRun(enterRun);
    visitRun(updateRun);
}

Run Instance::run(const vm::Link& script) {
    if (script.program == nullptr || isGone()) {
        return {nullptr, RunState::Finished};
    }
    const vm::Link* first = &script;
    return vm.runChain(first, first + 1, *board, visit);
}

void Instance::start(StateId first) {
    running = true;
    previous = noState;
    std::ranges::fill(concurrent, Concurrent());
    startRun = run(type->onStart);
    enter(first, {});
    startConcurrent();
}

void Instance::stop() {
    if (!running) {
        return;
    }
    startRun.cancel();
    for (const Concurrent& each : concurrent) {
        each.run.cancel();
    }
    leave({});
    run(type->onStop);
    stack.clear();
    requests.clear();
    running = hasRequests = false;
}

void Instance::becomeCurrent(StateId id, Held entering) {
    current = id;
    state = static_cast<std::size_t>(id) < type->states.size() ? &type->states[static_cast<std::size_t>(id)]
                                                               : &type->addedState;
    visit = ++visits_;
    enteredAt = paused ? pausedAt : vm.clock.now();
    arguments = std::move(entering);
    const auto change = changes.find(id);
    object = change != changes.end() ? change->second.object : nullptr;
    enterRun = updateRun = {};
    updateWaits = false;
    refreshPlain();
}

void Instance::refreshPlain() {
    plain = concurrent.empty() && !object && !outermost.listeners && state != nullptr && !state->subMachine;
    if (subMachine) {
        subMachine->refreshPlain();
    }
}

void Instance::makeSubMachine() {
    subMachine = std::make_unique<Instance>(vm, state->subMachine, board->slots(), this);
}

void Instance::enter(StateId id, Held entering) {
    becomeCurrent(id, std::move(entering));
    tell(MachineEvent::Kind::Enter, vm::textOf(nameOf(id).slot));
    if (object) {
        callObject(&StateObject::enter, arguments);
    } else {
        enterRun = run(state->enter);
    }
    if (state->subMachine) {
        makeSubMachine();
        subMachine->start(state->subMachine->start);
    }
    runUpdate();
}

void Instance::runUpdate() {
    if (object) {
        callObject(&StateObject::update, arguments);
    } else {
        updateRun = run(state->update);
        updateWaits = updateRun.isWaiting();
    }
    if (object || state->update.program != nullptr) {
        tell(MachineEvent::Kind::Update, vm::textOf(nameOf(current).slot));
    }
}

void Instance::leave(const Held& next) {
    enterRun.cancel();
    updateRun.cancel();
    if (subMachine) {
        subMachine->stop();
        subMachine.reset();
    }
    if (object) {
        callObject(&StateObject::exit, next);
    } else {
        run(state->exit);
    }
    tell(MachineEvent::Kind::Exit, vm::textOf(nameOf(current).slot));
    previous = std::exchange(current, noState);
    state = nullptr;
    object = nullptr;
    visit = ++visits_;
}

void Instance::fire(StateId to, Held entering, const CompiledTransition* transition) {
    const Transition::Mode mode = transition != nullptr ? transition->written->mode : Transition::Mode::Normal;
    if (mode == Transition::Mode::Stacked && stack.size() == deepestStack) {
        reportAt(vm, type->file(), transition->written->range, fsm_run_messages::stackFull,
                 std::to_string(deepestStack));
        return stop();
    }
    StackedState left{current, arguments};
    leave(entering);
    if (transition != nullptr && transition->action.program != nullptr && !isGone()) {
        // As a script of the visit that has just ended, so that its own `GoTo` is dropped.
        const vm::Link* first = &transition->action;
        vm.runChain(first, first + 1, *board, visit - 1);
    }
    if (mode == Transition::Mode::Stacked && !isRemoved(left.state)) {
        stack.push_back(std::move(left));
    } else if (mode == Transition::Mode::Clean) {
        stack.clear();
    }
    enter(to, std::move(entering));
}

void Instance::setPaused(bool wanted) {
    if (std::exchange(paused, wanted) != wanted) {
        enteredAt += wanted ? 0 : vm.clock.now() - pausedAt;
        pausedAt = vm.clock.now();
    }
    pauseWanted = wanted;
    forEachRun([&](const Run& each) {
        if (each.isWaiting()) {
            wanted ? vm.pause(*each.fiber()) : vm.unpause(*each.fiber());
        }
    });
    if (subMachine) {
        subMachine->setPaused(wanted);
    }
}

void Instance::cancelScripts() {
    forEachRun([](const Run& each) { each.cancel(); });
    if (subMachine) {
        subMachine->cancelScripts();
    }
}

bool Instance::ownsRunningScript() const {
    bool owns = subMachine && subMachine->ownsRunningScript();
    for (const vm::Activation* each = vm.activation; each != nullptr; each = each->outer) {
        forEachRun([&](const Run& own) { owns = owns || (each->root != nullptr && each->root == own.fiber()); });
    }
    return owns;
}

double Instance::stateTime() const {
    return current == noState ? 0 : (paused ? pausedAt : vm.clock.now()) - enteredAt;
}

bool Instance::isRemoved(StateId id) const {
    const auto change = changes.find(id);
    return change != changes.end() && change->second.removed;
}

StateId Instance::findState(std::string_view name) const {
    if (const auto found = type->stateIds.find(name); found != type->stateIds.end() && !isRemoved(found->second)) {
        return found->second;
    }
    const auto added = std::ranges::find_if(changes, [&](const auto& each) {
        return !each.second.removed && each.second.name.slot.isInHeap() && vm::textOf(each.second.name.slot) == name;
    });
    return added != changes.end() ? added->first : noState;
}

const Held& Instance::nameOf(StateId id) const {
    if (id == noState) {
        return type->noName;
    }
    return static_cast<std::size_t>(id) < type->states.size() ? type->states[static_cast<std::size_t>(id)].name
                                                              : changes.at(id).name;
}

void Instance::guard(const std::function<void()>& gameCode) {
    try {
        if (!isGone()) {
            gameCode();
        }
    } catch (const std::exception& exception) {
        reportAt(vm, type->file(), {}, fsm_run_messages::gameThrew, exception.what());
    } catch (...) {
        reportAt(vm, type->file(), {}, fsm_run_messages::gameThrew, "?");
    }
}

void Instance::tell(MachineEvent::Kind kind, std::string_view name) {
    const MachineEvent event{kind, name, type->file()->id().document};
    for (std::size_t index = 0; outermost.listeners && index < outermost.listeners->size(); ++index) {
        const auto& listener = (*outermost.listeners)[index];
        guard([&listener, &event] { listener(event); });
    }
}

void Instance::callObject(void (StateObject::*function)(std::span<const Value>), const Held& given) {
    const Value values = vm::toValue(vm, given.slot);
    const auto call = [&] { (object.get()->*function)(values.asList()); };
    guard(std::ref(call));
}

} // namespace cantrip::fsm
