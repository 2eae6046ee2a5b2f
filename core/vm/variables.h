// Variables that the game can read and set: an instance that lasts from run to run and that scripts may share, or the
// globals. As a method's first parameter (after any completion), it is the variables of the script that calls.
// Copies are the same variables. Once the runtime is gone there are none, and setting one does nothing.
#pragma once

#include "core/vm/conversions.h"

namespace cantrip {

class Variables {
public:
    Variables() = default;
    Variables(vm::Vm& machine, const vm::Slot& table) : machine_(&machine), table_(table.as<vm::Table>()) {}

    std::optional<Value> get(std::string_view name) const;
    /// The fallback is for a variable that has no value, or one of another type. An int reads as a float.
    template <class T>
    T get(std::string_view name, T fallback) const {
        const vm::Slot slot = find(name, vm::referenceTo<T>());
        try {
            return slot.is(vm::Tag::Unset) ? fallback : vm::valueOf<T>(*machine_, slot);
        } catch (const vm::Fault&) {
            return fallback;
        }
    }
    /// Says false, and changes nothing, for a value that scripts cannot hold or that a machine's variable cannot.
    template <class T>
    bool set(std::string_view name, const T& value) const {
        return store(name, vm::Pack(value).arguments());
    }
    void remove(std::string_view name) const;
    /// Of those that have a value, sorted.
    std::vector<std::string> names() const;

private:
    friend class Script;

    vm::Slot find(std::string_view name, const vm::TypeReference& wanted) const;
    bool store(std::string_view name, const vm::Arguments& value) const;

    vm::Vm* machine_ = nullptr;
    vm::Pin<vm::Table> table_;
};

namespace vm {
/// An unset value removes the variable. Whoever records the table's state machine hears of it.
void storeFromGame(Vm& machine, Table& table, std::string_view name, const Slot& value);
} // namespace vm

} // namespace cantrip
