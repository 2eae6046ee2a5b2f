#include "core/vm/variables.h"

#include "core/vm/execute/logging.h"

#include <algorithm>

namespace cantrip {

void vm::storeFromGame(vm::Vm& machine, vm::Table& table, std::string_view name, const vm::Slot& value) {
    machine.store(table.cell(machine.heap, name), value);
    const vm::Board* const board = table.homeOf(name).board;
    if (board != nullptr && board->host != nullptr) {
        board->host->variableWasSet(name, value);
    } else if (board != nullptr) {
        // A block can outlive its sub-machine, and still share variables with the parent.
        vm::logging::variable(machine, board->log, name, value);
    }
}

std::optional<Value> Variables::get(std::string_view name) const {
    const vm::Slot value = table_.get() != nullptr ? table_.get()->get(name) : vm::Slot::unset();
    return value.is(vm::Tag::Unset) ? std::nullopt : std::optional(vm::toValue(*machine_, value));
}

vm::Slot Variables::find(std::string_view name, const vm::TypeReference& wanted) const {
    const vm::Slot value = table_.get() != nullptr ? table_.get()->get(name) : vm::Slot::unset();
    if (value.is(vm::Tag::Unset) ||
        (wanted.registered != nullptr &&
         (!machine_->bindings || !machine_->bindings->typeIds.contains(*wanted.registered)))) {
        return vm::Slot::unset();
    }
    Type type(wanted.kind, wanted.registered != nullptr ? machine_->bindings->typeIds.at(*wanted.registered) : 0);
    type.listLevels = static_cast<std::uint8_t>(wanted.listLevels);
    return vm::convertOutsideRun(*machine_, value, type);
}

bool Variables::store(std::string_view name, const vm::Arguments& value) const {
    if (table_.get() == nullptr) {
        return false;
    }
    vm::Slot slot{};
    try {
        value.convert(*machine_, &slot, value.values, nullptr);
        if (const Parameter* declared = table_.get()->declaration(name)) {
            slot = vm::convertOutsideRun(*machine_, slot, declared->type);
        }
    } catch (const vm::Fault&) {
        return false;
    }
    if (slot.is(vm::Tag::Unset)) {
        return false;
    }
    storeFromGame(*machine_, *table_.get(), name, slot);
    return true;
}

void Variables::remove(std::string_view name) const {
    if (vm::Table* table = table_.get();
        table != nullptr && !table->get(name).is(vm::Tag::Unset) && table->declaration(name) == nullptr) {
        storeFromGame(*machine_, *table, name, vm::Slot::unset());
    }
}

std::vector<std::string> Variables::names() const {
    std::vector<std::string> names;
    if (const vm::Table* table = table_.get()) {
        for (const auto& [name, cell] : *table->cells) {
            if (!cell->value.is(vm::Tag::Unset)) {
                names.push_back(name);
            }
        }
    }
    std::ranges::sort(names);
    return names;
}

} // namespace cantrip
