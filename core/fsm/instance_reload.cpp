// How a running machine takes on reloaded code: it leaves what is gone with the old code, swaps all else by name, and
// enters what is new. Scripts that wait go on in the old code, and share the variables with the new.
#include "core/fsm/instance.h"
#include "core/vm/execute/operations.h"

#include <algorithm>

namespace cantrip::fsm {
namespace {

std::optional<std::size_t> findConcurrent(const CompiledMachine& machine, const CompiledConcurrent& other) {
    const auto found =
        std::ranges::find(machine.concurrent, other.written->name.text,
                          [](const auto& each) -> const std::string& { return each.written->name.text; });
    return found == machine.concurrent.end() ? std::nullopt
                                             : std::optional<std::size_t>(found - machine.concurrent.begin());
}

/// Leaves in the table only what the new declarations can use as it is. Old code keeps the cells that it knows, so a
/// variable whose type has changed gets another, with its value if that fits.
void carryVariables(vm::Vm& vm, vm::Table& table, const std::vector<Parameter>& next) {
    for (const Parameter& old : *table.declared) {
        if (!std::ranges::contains(next, old.name, &Parameter::name)) {
            table.cells->erase(old.name);
        }
    }
    for (const Parameter& variable : next) {
        const Parameter* old = table.declaration(variable.name);
        if (const vm::Slot value = table.get(variable.name); old == nullptr || old->type != variable.type) {
            table.cells->erase(variable.name);
            if (!value.is(vm::Tag::Unset)) {
                table.cell(vm.heap, variable.name).value = vm::convertOutsideRun(vm, value, variable.type);
            }
        }
    }
}

bool holdsTheSame(vm::Board& one, vm::Board& other) {
    return one.commonCount == other.commonCount &&
           std::ranges::equal(one.contents(), other.contents(), [](const vm::Slot& left, const vm::Slot& right) {
               return left.meta == right.meta && left.bits == right.bits;
           });
}

} // namespace

std::span<const vm::Slot> Instance::givenCommons() const {
    return allCommons.items().empty() ? std::span<const vm::Slot>(board->contents().first(board->commonCount))
                                      : allCommons.items();
}

bool Instance::keepsState(const CompiledMachine& next) const {
    return !running || state == &type->addedState || next.stateIds.contains(vm::textOf(nameOf(current).slot));
}

const CompiledMachine* Instance::subMachineIn(const CompiledMachine& next) const {
    const auto found = next.stateIds.find(vm::textOf(nameOf(current).slot));
    return running && found != next.stateIds.end()
               ? next.states[static_cast<std::size_t>(found->second)].subMachine.get()
               : nullptr;
}

bool Instance::needsMoreThanSwap(const CompiledMachine& next) const {
    const CompiledMachine* inner = subMachineIn(next);
    if (!keepsState(next) || (inner != nullptr) != (subMachine != nullptr)) {
        return true;
    }
    return inner != nullptr &&
           (inner->file()->id() != subMachine->type->file()->id() || subMachine->needsMoreThanSwap(*inner));
}

bool Instance::leaveWhatIsGone(const CompiledMachine& next) {
    for (std::size_t index = 0; index < concurrent.size(); ++index) {
        if (!findConcurrent(next, type->concurrent[index])) {
            cancel(concurrent[index].run);
        }
    }
    if (!keepsState(next)) {
        leave({});
        stack.clear();
        return true;
    }
    if (!subMachine) {
        return false;
    }
    if (const CompiledMachine* inner = subMachineIn(next);
        inner != nullptr && inner->file()->id() == subMachine->type->file()->id()) {
        return subMachine->leaveWhatIsGone(*inner);
    }
    subMachine->stop();
    subMachine.reset();
    return false;
}

void Instance::swapStates(const std::shared_ptr<const CompiledMachine>& next) {
    // A state that the game added keeps a place after the file's, unless the file now has one of that name.
    std::map<StateId, StateId> added;
    const auto renumber = [&](StateId id) {
        const auto found = next->stateIds.find(vm::textOf(nameOf(id).slot));
        if (id != noState && found != next->stateIds.end()) {
            return found->second;
        }
        return id == noState || static_cast<std::size_t>(id) < type->states.size()
                   ? noState
                   : added.try_emplace(id, static_cast<StateId>(next->states.size() + added.size())).first->second;
    };
    std::map<StateId, StateChange> kept;
    for (const auto& [id, change] : changes) {
        // A file's state that was removed and then added again has two entries, of which the later counts.
        if (const StateId now = renumber(id); now != noState) {
            kept[now] = change;
        }
    }
    for (StackedState& each : stack) {
        each.state = renumber(each.state);
    }
    std::erase_if(stack, [](const StackedState& each) { return each.state == noState; });
    previous = renumber(previous);
    current = renumber(current);
    changes = std::move(kept);

    std::vector<Concurrent> carried(next->concurrent.size());
    for (std::size_t index = 0; index < concurrent.size(); ++index) {
        if (const std::optional<std::size_t> now = findConcurrent(*next, type->concurrent[index])) {
            carried[*now] = concurrent[index];
        }
    }
    concurrent = std::move(carried);
    type = next;
    if (current != noState) {
        const auto index = static_cast<std::size_t>(current);
        state = index < type->states.size() ? &type->states[index] : &type->addedState;
    }
}

void Instance::swapType(const std::shared_ptr<const CompiledMachine>& next, std::span<const vm::Slot> commons) {
    swapStates(next);
    vm::Pin<vm::Board> oldPin = boardPin_;
    vm::Board& old = *board;
    old.steady = nullptr;
    old.log = nullptr;
    carryVariables(vm, *old.table, *type->variables);
    furnishBoard(commons, *old.table);
    if (holdsTheSame(old, *board)) {
        board = old.table->board = &old;
        boardPin_ = std::move(oldPin);
    } else {
        board->visit = old.visit;
        board->enteredAt = old.enteredAt;
        // Old code then asks its host for `StateTime()`.
        board->timeRuns = std::exchange(old.timeRuns, false);
        oldBoards_.push_back(std::move(oldPin));
    }
    if (subMachine) {
        subMachine->swapType(state->subMachine, board->contents());
    }
}

void Instance::enterWhatIsNew() {
    if (running && current == noState) {
        enter(type->start, {});
    } else if (subMachine) {
        subMachine->enterWhatIsNew();
    } else if (running && state->subMachine) {
        makeSubMachine();
        subMachine->start(state->subMachine->start);
    }
}

bool Instance::reload(const std::shared_ptr<const CompiledMachine>& next) {
    const Busy working(*this);
    notify({Notice::Kind::Reloading});
    for (Instance* each = this; each != nullptr; each = each->subMachine.get()) {
        each->board->log = nullptr;
    }
    if (paused && needsMoreThanSwap(*next)) {
        // As for a saved game: the scripts that start now are paused on the way out.
        setPaused(false);
        pauseWanted = true;
    }
    const bool restarted = leaveWhatIsGone(*next);
    const std::span<const vm::Slot> given = givenCommons();
    if (allCommons.items().empty() && given.size() > vm.commonTypes(next->checked->domain).size()) {
        // A later reload may want them again.
        vm::ListItems& items = vm::beginList(vm, given.size());
        items.used = static_cast<std::uint32_t>(std::ranges::copy(given, items.data()).out - items.data());
        allCommons = Held(vm::listOf(items, 1));
    }
    swapType(next, fitCommons(vm, next->checked->domain, given).value());
    std::static_pointer_cast<System>(vm.tickListener)->refreshBoard(*this);
    enterWhatIsNew();
    return restarted;
}

} // namespace cantrip::fsm
