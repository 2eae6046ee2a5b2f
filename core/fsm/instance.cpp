#include "core/fsm/instance.h"

#include "core/fsm/run_messages.h"
#include "core/vm/compile/compiler.h"
#include "core/vm/execute/logging.h"

#include <algorithm>

namespace cantrip::fsm {
namespace {

using Kind = Notice::Kind;

vm::Cell* sharedCell(const Instance* parent, const Parameter& variable) {
    const Parameter* declared = parent != nullptr ? parent->board->table->declaration(variable.name) : nullptr;
    return declared != nullptr && declared->type == variable.type ? parent->board->table->cells->at(variable.name)
                                                                  : nullptr;
}

} // namespace

Instance::Instance(vm::Vm& machine, std::shared_ptr<const CompiledMachine> ofType, std::span<const vm::Slot> commons,
                   Instance* inside)
    : vm(machine), type(std::move(ofType)), parent(inside), outermost(inside != nullptr ? inside->outermost : *this),
      level(inside != nullptr ? inside->level + 1 : 0), concurrent(type->concurrent.size()) {
    furnishBoard(commons, *vm.heap.make<vm::Table>());
    board->log = inside != nullptr ? inside->board->log : nullptr;
}

void Instance::furnishBoard(std::span<const vm::Slot> commons, vm::Table& table) {
    const std::vector<Parameter>& variables = *type->variables;
    const std::size_t commonCount = vm.commonTypes(type->checked->domain).size();
    board = vm.heap.make<vm::Board>((commonCount + variables.size()) * sizeof(vm::Slot));
    board->commonCount = static_cast<std::uint16_t>(commonCount);
    board->count = static_cast<std::uint32_t>(commonCount + variables.size());
    board->host = this;
    board->table = &table;
    table.declared = type->variables;
    table.board = board;
    boardPin_ = vm::Pin(board);
    auto slot = std::ranges::copy(commons.first(commonCount), board->contents().begin()).out;
    for (const Parameter& variable : variables) {
        vm::Cell* cell = sharedCell(parent, variable);
        if (cell != nullptr) {
            table.cells->insert_or_assign(variable.name, cell);
        } else if (cell = &table.cell(vm.heap, variable.name); cell->value.is(vm::Tag::Unset)) {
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
    const auto disown = [](const vm::Pin<vm::Board>& pin) {
        if (vm::Board* kept = pin.get()) {
            kept->host = nullptr;
            kept->timeRuns = false;
        }
    };
    disown(boardPin_);
    std::ranges::for_each(oldBoards_, disown);
}

Run& Instance::runAt(std::size_t index) {
    if (index > concurrent.size()) {
        return index == concurrent.size() + 1 ? enterRun : updateRun;
    }
    return index == 0 ? startRun : concurrent[index - 1].run;
}

Instance* Instance::atLevel(std::size_t wanted) {
    Instance* found = this;
    while (found != nullptr && found->level != wanted) {
        found = found->subMachine.get();
    }
    return found;
}

Run Instance::run(const vm::Link& script, std::uint32_t inVisit) {
    if (script.program == nullptr || isGone()) {
        return {nullptr, RunState::Finished};
    }
    return vm.runLink(variantFor(script), *board, inVisit);
}

vm::Link Instance::variantFor(const vm::Link& script) const {
    return board->log == nullptr ? script : vm::Link{&vm::variantOf(*script.program, {.recorded = true}), script.role};
}

void Instance::cancel(const Run& own) {
    if (own.fiber() != nullptr) {
        const vm::Fiber* const outer = std::exchange(outermost.cancelled_, own.fiber());
        own.cancel();
        outermost.cancelled_ = outer;
    }
}

void Instance::start(StateId first) {
    running = true;
    previous = noState;
    std::ranges::fill(concurrent, Concurrent());
    notify({Kind::Starting});
    startRun = run(type->onStart);
    enter(first, {});
    startConcurrent();
}

void Instance::stop() {
    if (!running) {
        return;
    }
    cancel(startRun);
    for (const Concurrent& each : concurrent) {
        cancel(each.run);
    }
    leave({});
    run(type->onStop);
    stack.clear();
    requests.clear();
    running = false;
    notify({Kind::Stopped});
}

void Instance::becomeCurrent(StateId id, Held entering) {
    current = id;
    state = static_cast<std::size_t>(id) < type->states.size() ? &type->states[static_cast<std::size_t>(id)]
                                                               : &type->addedState;
    board->visit = visit = ++visits_;
    board->enteredAt = paused ? pausedAt : vm.clock.now();
    board->timeRuns = !paused;
    arguments = std::move(entering);
    const auto change = changes.find(id);
    object = change != changes.end() ? change->second.object : nullptr;
    enterRun = updateRun = {};
    notify({.kind = Kind::Entered, .values = arguments.items()});
}

void Instance::makeSubMachine() {
    subMachine = std::make_unique<Instance>(vm, state->subMachine, board->contents(), this);
}

void Instance::enter(StateId id, Held entering) {
    becomeCurrent(id, std::move(entering));
    tell(MachineEvent::Kind::Enter, vm::textOf(nameOf(id).slot), arguments);
    if (!object) {
        enterRun = run(state->enter);
    }
    if (state->subMachine) {
        makeSubMachine();
        subMachine->start(state->subMachine->start);
    }
    runUpdate();
}

void Instance::runUpdate() {
    if (!object) {
        updateRun = run(state->update);
    }
    if (object || state->update.program != nullptr) {
        tell(MachineEvent::Kind::Update, vm::textOf(nameOf(current).slot), arguments);
    }
}

void Instance::leave(const Held& next) {
    cancel(enterRun);
    cancel(updateRun);
    if (subMachine) {
        subMachine->stop();
        subMachine.reset();
    }
    if (!object) {
        run(state->exit);
    }
    tell(MachineEvent::Kind::Exit, vm::textOf(nameOf(current).slot), next);
    previous = std::exchange(current, noState);
    state = nullptr;
    object = nullptr;
    visit = ++visits_;
    board->timeRuns = false;
    notify({Kind::Left});
}

void Instance::fire(StateId to, Held entering, const CompiledTransition* transition) {
    const Transition::Mode mode = transition != nullptr ? transition->written->mode : Transition::Mode::Normal;
    if (mode == Transition::Mode::Stacked && stack.size() == deepestStack) {
        const Diagnostic full{&fsm_run_messages::stackFull,
                              type->file(),
                              transition->written->range,
                              {std::to_string(deepestStack)},
                              Severity::Failure};
        vm::logging::machineFailure(vm, board->log, full);
        vm.report({full});
        return stop();
    }
    StackedState left{current, arguments};
    leave(entering);
    notify({.kind = Kind::Firing, .name = vm::textOf(nameOf(to).slot), .transition = transition});
    if (transition != nullptr) {
        // As a script of the visit that has just ended, so that its own `GoTo` is dropped.
        run(transition->action, visit - 1);
    }
    notify({Kind::Fired});
    if (mode == Transition::Mode::Stacked && !isRemoved(left.state)) {
        stack.push_back(std::move(left));
    } else if (mode == Transition::Mode::Clean) {
        stack.clear();
    }
    enter(to, std::move(entering));
}

void Instance::setPaused(bool wanted) {
    if (std::exchange(paused, wanted) != wanted) {
        board->enteredAt += wanted ? 0 : vm.clock.now() - pausedAt;
        pausedAt = vm.clock.now();
    }
    pauseWanted = wanted;
    board->timeRuns = !wanted && current != noState;
    disturb();
    for (std::size_t index = 0; index < runCount(); ++index) {
        if (const Run& each = runAt(index); each.isWaiting()) {
            wanted ? vm.pause(*each.fiber()) : vm.unpause(*each.fiber());
        }
    }
    if (subMachine) {
        subMachine->setPaused(wanted);
    }
}

void Instance::cancelScripts() {
    for (std::size_t index = 0; index < runCount(); ++index) {
        cancel(runAt(index));
    }
    if (subMachine) {
        subMachine->cancelScripts();
    }
}

bool Instance::ownsRunningScript() {
    bool owns = subMachine && subMachine->ownsRunningScript();
    for (const vm::Activation* each = vm.activation; each != nullptr; each = each->outer) {
        for (std::size_t index = 0; index < runCount() && each->root != nullptr; ++index) {
            owns = owns || each->root == runAt(index).fiber();
        }
    }
    return owns;
}

double Instance::stateTime() const {
    return current == noState ? 0 : (paused ? pausedAt : vm.clock.now()) - board->enteredAt;
}

bool Instance::isRemoved(StateId id) const {
    const auto change = changes.find(id);
    return change != changes.end() && change->second.removed;
}

StateId Instance::findState(std::string_view name, bool evenIfRemoved) const {
    if (const auto found = type->stateIds.find(name);
        found != type->stateIds.end() && (evenIfRemoved || !isRemoved(found->second))) {
        return found->second;
    }
    const auto added = std::ranges::find_if(changes, [&](const auto& each) {
        return (evenIfRemoved || !each.second.removed) && each.second.name.slot.isInHeap() &&
               vm::textOf(each.second.name.slot) == name;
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

} // namespace cantrip::fsm
