#include "core/vm/variables.h"

#include <algorithm>

namespace cantrip {

std::optional<Value> Variables::get(std::string_view name) const {
    const vm::Slot value = table_.get() != nullptr ? table_.get()->get(name) : vm::Slot::unset();
    return value.is(vm::Tag::Unset) ? std::nullopt : std::optional(vm::toValue(*machine_, value));
}

bool Variables::store(std::string_view name, const vm::Arguments& value) const {
    if (table_.get() == nullptr) {
        return false;
    }
    vm::Slot slot{};
    try {
        value.convert(*machine_, &slot, value.values, nullptr);
    } catch (const vm::Fault&) {
        return false;
    }
    machine_->store(table_.get()->cell(machine_->heap, name), slot);
    return true;
}

void Variables::remove(std::string_view name) const {
    if (vm::Table* table = table_.get(); table != nullptr && !table->get(name).is(vm::Tag::Unset)) {
        machine_->store(table->cell(machine_->heap, name), vm::Slot::unset());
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
