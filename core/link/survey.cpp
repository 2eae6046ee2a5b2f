#include "core/link/survey.h"

#include "core/vm/execute/pending_call.h"
#include "core/vm/execute/value_text.h"

#include <algorithm>

namespace cantrip::link {
namespace {

constexpr std::size_t mostStuck = 100;
constexpr std::size_t mostOfAMachine = 100;
constexpr std::size_t mostMachines = 1000;
constexpr std::size_t mostVariables = 100;
constexpr std::size_t longestText = 120;

fsm::System* systemOf(const vm::Vm& machine) {
    return static_cast<fsm::System*>(machine.tickListener.get());
}

std::string stateName(const fsm::Instance& instance, fsm::StateId id) {
    return std::string(vm::textOf(instance.nameOf(id).slot));
}

/// Designers know a unit by its name, if its type has such a field.
std::string nameOf(vm::Vm& machine, const vm::Slot& value) {
    if (!value.is(vm::Tag::Object) || vm::isNull(value) || value.as<vm::Object>()->isRecord || !machine.bindings) {
        return {};
    }
    const TypeId type = value.as<vm::Object>()->type;
    const auto& fields = machine.catalogue().type(type).fields;
    const auto named =
        std::ranges::find_if(fields, [](const auto& each) { return each.name == "name" || each.name == "Name"; });
    if (named == fields.end()) {
        return {};
    }
    const vm::FieldBinding& field =
        machine.bindings->types[type].fields[static_cast<std::size_t>(named - fields.begin())];
    try {
        return vm::plainText(machine, field.access.get(machine, field.getter.callable.get(), value));
    } catch (...) {
        return {};
    }
}

std::string labelOf(vm::Vm& machine, const vm::Slot& value) {
    const std::string text = shorten(vm::plainText(machine, value), longestText);
    const std::string name = shorten(nameOf(machine, value), longestText);
    return name.empty() ? text : name + " (" + text + ')';
}

void listStuck(const vm::Vm& machine, Status& status) {
    std::vector<const vm::Fiber*> stuck;
    forEachInRing(machine.firstRun(), [&](vm::Fiber& root) {
        if (root.extras && root.extras->pausedSince) {
            return;
        }
        forEachInTree(root, [&](const vm::Fiber& fiber) {
            if (fiber.phase == vm::Fiber::Phase::Waiting && fiber.extras && fiber.extras->pendingCall &&
                fiber.extras->pendingCall->isWaiting() && machine.clock.now() - fiber.waitingSince >= stuckSeconds) {
                stuck.push_back(&fiber);
            }
        });
    });
    status.stuckCount = stuck.size();
    const std::span listed = std::span(stuck).first(std::min(stuck.size(), mostStuck));
    std::ranges::partial_sort(stuck, stuck.begin() + std::ssize(listed), {}, &vm::Fiber::waitingSince);
    for (const vm::Fiber* fiber : listed) {
        const StackEntry place = machine.locate(fiber->pc - 1);
        status.stuck.push_back({shorten(place.source->text(place.range), longestText), place.source->id(),
                                place.source->position(place.range.begin), machine.clock.now() - fiber->waitingSince});
    }
}

void listMachines(vm::Vm& machine, const fsm::System& system, Status& status) {
    std::unordered_map<const fsm::CompiledMachine*, std::size_t> counts;
    // By index: a getter is the game's code.
    for (std::size_t index = 0; index < system.instances().size(); ++index) {
        const fsm::Instance& instance = *system.instances()[index];
        if (instance.abandoned) {
            continue;
        }
        ++status.machineCount;
        if (status.machines.size() < mostMachines && counts[instance.type.get()]++ < mostOfAMachine) {
            const std::span<const vm::Slot> commons = instance.givenCommons();
            status.machines.push_back({instance.serial, instance.type->file()->id().document,
                                       commons.empty() ? "" : labelOf(machine, commons.front()),
                                       stateName(instance, instance.current)});
        }
    }
}

} // namespace

Status statusOf(vm::Vm& machine) {
    Status status;
    listStuck(machine, status);
    if (const fsm::System* system = systemOf(machine)) {
        listMachines(machine, *system, status);
    }
    return status;
}

fsm::Instance* MachineWatch::instanceIn(const vm::Vm& machine) const {
    return systemOf(machine) != nullptr ? systemOf(machine)->find(id_) : nullptr;
}

void MachineWatch::notice(fsm::Instance& instance, const fsm::Notice& notice) {
    using enum fsm::Notice::Kind;
    if (notice.kind == Reloading) {
        lastTransitions_.clear();
    } else if (notice.kind == Firing && notice.transition != nullptr) {
        lastTransitions_[instance.level] = {stateName(instance, notice.transition->from), notice.transition->index};
    } else if (notice.kind == Firing || notice.kind == Starting) {
        lastTransitions_.erase(instance.level);
    }
}

PickedLevel MachineWatch::levelOf(const fsm::Instance& instance) const {
    PickedLevel level{instance.type->file()->id().document, stateName(instance, instance.current),
                      instance.stateTime()};
    for (const fsm::StackedState& each : instance.stack) {
        level.stack.push_back(stateName(instance, each.state));
    }
    if (const auto last = lastTransitions_.find(instance.level); last != lastTransitions_.end()) {
        level.lastTransition = last->second;
    }
    for (std::size_t index = 0; index < instance.concurrent.size(); ++index) {
        if (instance.concurrent[index].run.isWaiting()) {
            level.running.push_back(instance.type->concurrent[index].written->name.text);
        }
    }
    const std::vector<Parameter>& variables = *instance.type->variables;
    for (const Parameter& variable : std::span(variables).first(std::min(variables.size(), mostVariables))) {
        level.variables.emplace_back(variable.name, labelOf(instance.vm, instance.board->table->get(variable.name)));
    }
    return level;
}

Picked MachineWatch::look(const vm::Vm& machine) const {
    Picked picked{id_};
    for (const fsm::Instance* each = instanceIn(machine); each != nullptr; each = each->subMachine.get()) {
        picked.levels.push_back(levelOf(*each));
    }
    return picked;
}

} // namespace cantrip::link
