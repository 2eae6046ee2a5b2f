// A block that a script gave to one of the game's methods. The game may keep it and run it later, often, and
// overlapping itself; it keeps its variables and common parameters alive, and may outlive the runtime.
#pragma once

#include "core/vm/conversions.h"
#include "core/vm/run.h"

namespace cantrip {

namespace vm {
Run startBlock(const Pin<Closure>& block, const Arguments& arguments);
Slot blockSlot(const Vm& vm, const Pin<Closure>& block);
} // namespace vm

template <TypeKind Kind, class... Parameters>
class Block {
public:
    static constexpr TypeKind blockKind = Kind;

    Block() = default;
    Block(vm::Vm& /*machine*/, const vm::Slot& slot)
        : closure_(slot.is(vm::Tag::Block) ? slot.as<vm::Closure>() : nullptr) {}

    /// False for [NULL], and once the runtime is gone. Running such a block does nothing.
    explicit operator bool() const { return closure_.get() != nullptr; }

    /// Each call is a run of its own, which may wait.
    Run operator()(const Parameters&... arguments) const {
        return vm::startBlock(closure_, vm::Pack(arguments...).arguments());
    }

    static std::vector<vm::TypeReference> parameterTypes() { return {vm::referenceTo<Parameters>()...}; }
    vm::Slot slot(const vm::Vm& machine) const { return vm::blockSlot(machine, closure_); }

private:
    vm::Pin<vm::Closure> closure_;
};

template <class... Parameters>
using Action = Block<TypeKind::Action, Parameters...>;
/// Its run has a result.
template <class... Parameters>
using Func = Block<TypeKind::Func, Parameters...>;

} // namespace cantrip
