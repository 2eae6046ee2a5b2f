#include "core/link/survey.h"

#include "core/vm/execute/pending_call.h"
#include "core/vm/execute/value_text.h"

#include <algorithm>
#include <map>
#include <optional>
#include <ranges>
#include <utility>

namespace cantrip::link {
namespace {

constexpr std::size_t mostStuck = 100;
constexpr std::size_t mostOfAMachine = 100;
constexpr std::size_t fewestOfAMachine = 10;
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

/// Nothing if it has gone meanwhile.
std::optional<ListedMachine> describe(vm::Vm& machine, std::uint64_t serial) {
    const fsm::Instance* instance = systemOf(machine) != nullptr ? systemOf(machine)->find(serial) : nullptr;
    if (instance == nullptr) {
        return std::nullopt;
    }
    ListedMachine listed{serial, instance->type->file()->id().document, {}, stateName(*instance, instance->current)};
    // Last, since a getter is the game's code.
    const std::span<const vm::Slot> commons = instance->givenCommons();
    listed.owner = commons.empty() ? "" : labelOf(machine, commons.front());
    return listed;
}

bool holds(std::string_view text, std::string_view word) {
    const auto lower = [](char each) {
        return each >= 'A' && each <= 'Z' ? static_cast<char>(each - 'A' + 'a') : each;
    };
    return std::ranges::contains_subrange(text, word, {}, lower, lower);
}

bool isFound(const ListedMachine& listed, std::string_view filter) {
    return std::ranges::all_of(std::views::split(filter, ' '), [&](const auto& letters) {
        const std::string_view word(letters);
        return holds(listed.owner, word) || holds(listed.state, word) || holds(listed.document, word) ||
               (listed.owner.empty() && word == '#' + std::to_string(listed.id));
    });
}

using SerialsByFile = std::map<std::string, std::vector<std::uint64_t>>;

SerialsByFile allMachines(const vm::Vm& machine) {
    SerialsByFile byFile;
    if (const fsm::System* system = systemOf(machine)) {
        for (const std::unique_ptr<fsm::Instance>& instance : system->instances()) {
            if (!instance->abandoned) {
                byFile[instance->type->file()->id().document].push_back(instance->serial);
            }
        }
    }
    return byFile;
}

std::uint64_t skippedOf(const Listing& listing, const std::string& document) {
    const auto found = std::ranges::find(listing.skipped, document, &std::pair<std::string, std::uint64_t>::first);
    return found != listing.skipped.end() ? found->second : 0;
}

} // namespace

Steps survey(vm::Vm* machine, Listing listing, Status* status) {
    listStuck(*machine, *status);
    SerialsByFile byFile = allMachines(*machine);
    const std::uint64_t page = status->pageSize =
        std::clamp(mostMachines / std::max<std::size_t>(byFile.size(), 1), fewestOfAMachine, mostOfAMachine);
    for (auto& [document, serials] : byFile) {
        MachineFile file{document, serials.size()};
        if (!listing.filter.empty()) {
            for (const std::uint64_t serial : std::exchange(serials, {})) {
                if (const auto listed = describe(*machine, serial); listed && isFound(*listed, listing.filter)) {
                    serials.push_back(serial);
                }
                co_yield {};
            }
        }
        const std::uint64_t found = serials.size();
        file.before = std::min(skippedOf(listing, document), found > 0 ? (found - 1) / page * page : 0);
        const std::uint64_t count = std::min(found - file.before, page);
        file.after = found - file.before - count;
        for (const std::uint64_t serial : std::span(serials).subspan(file.before, count)) {
            if (std::optional<ListedMachine> listed = describe(*machine, serial)) {
                status->machines.push_back(std::move(*listed));
            }
            co_yield {};
        }
        status->machineCount += file.count;
        status->machineFiles.push_back(std::move(file));
    }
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
