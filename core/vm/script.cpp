#include "core/vm/script.h"

#include "core/vm/compile/compiler.h"
#include "core/vm/messages.h"

#include <algorithm>

namespace cantrip {
namespace {

Run refuse(vm::Vm& machine, const Diagnostic& reason) {
    machine.report({reason});
    return {nullptr, RunState::Failed};
}

} // namespace

const Diagnostics& Script::diagnostics() const {
    static const Diagnostics none;
    return program_.get() != nullptr ? program_.get()->details->diagnostics : none;
}

Run Script::runValues(std::span<const std::optional<Value>> commons, const Variables* instance) const {
    const auto convert = [](vm::Vm& machine, vm::Slot* slots, const void* values, std::span<const Type> types) {
        // With a game, compiled code counts on every common parameter having a value.
        const vm::Slot missing = machine.bindings ? vm::Slot::null() : vm::Slot::unset();
        for (std::size_t index = 0;
             const std::optional<Value>& value : *static_cast<const decltype(commons)*>(values)) {
            vm::place(machine, slots, index++, value ? vm::toSlot(machine, *value) : missing, types);
        }
    };
    return start({commons.size(), convert, &commons}, instance);
}

Run Script::startCarefully(const vm::Arguments& commons, const Variables* instance) const {
    vm::Program* program = program_.get();
    if (program == nullptr) {
        return {};
    }
    vm::Vm& machine = *program->vm;
    const vm::Vm::Visit visit(machine);
    if (program->entry == nullptr) {
        return refuse(machine, *std::ranges::find(diagnostics(), Severity::Error, &Diagnostic::severity));
    }
    if (instance == nullptr) {
        return machine.runScript(*program, commons, nullptr);
    }
    vm::ProgramDetails& details = *program->details;
    if (instance->machine_ != &machine || instance->table_.get() == nullptr) {
        return refuse(machine, {&vm_messages::unregistered, details.source, {}, {"", "Variables"}, Severity::Failure});
    }
    if (details.withInstance == nullptr) {
        details.withInstance = &vm::compileScript(machine, *details.modules, details.source, details.options, true);
    }
    return machine.runScript(*details.withInstance, commons, instance->table_.get());
}

} // namespace cantrip
