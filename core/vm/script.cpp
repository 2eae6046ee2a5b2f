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

void Script::followReload() const {
    while (program_.get()->isReplaced) {
        program_ = vm::Pin(program_.get()->details->successor);
    }
}

const Diagnostics& Script::diagnostics() const {
    static const Diagnostics none;
    return program() != nullptr ? program()->details->diagnostics : none;
}

Run Script::runValues(std::span<const std::optional<Value>> commons, const Variables* instance) const {
    return start(vm::packValues(commons), instance);
}

Run Script::startCarefully(const vm::Arguments& commons, const Variables* instance) const {
    vm::Program* program = this->program();
    if (program == nullptr) {
        return {};
    }
    vm::Vm& machine = *program->vm;
    const vm::Vm::Visit visit(machine);
    if (program->entry == nullptr) {
        return refuse(machine, *std::ranges::find(diagnostics(), Severity::Error, &Diagnostic::severity));
    }
    if (instance == nullptr && program->diversion == nullptr) {
        return machine.runScript(*program, commons, nullptr);
    }
    if (instance == nullptr) {
        if (program->diversion == program) {
            program->diversion = &vm::variantOf(*program, {.recorded = true});
        }
        vm::prefetchCode(program->diversion);
        return machine.runScript(*program->diversion, commons, nullptr);
    }
    if (instance->machine_ != &machine || instance->table_.get() == nullptr) {
        return refuse(machine,
                      {&vm_messages::unregistered, program->details->source, {}, {"", "Variables"}, Severity::Failure});
    }
    vm::Program& variant = vm::variantOf(*program, {.withInstance = true, .recorded = program->diversion != nullptr});
    return machine.runScript(variant, commons, instance->table_.get());
}

std::vector<std::optional<Value>> Script::lastCommons() const {
    std::vector<std::optional<Value>> values;
    if (const vm::Program* program = this->program()) {
        for (const vm::Slot& slot : std::span(program->lastCommons, program->commonTypes.size())) {
            const bool gone = slot.is(vm::Tag::Unset) || (slot.is(vm::Tag::Object) && vm::isNull(slot));
            values.push_back(gone ? std::nullopt : std::optional(vm::toValue(*program->vm, slot)));
        }
    }
    return values;
}

} // namespace cantrip
