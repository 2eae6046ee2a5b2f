#include "core/vm/block.h"

#include "core/vm/messages.h"

namespace cantrip::vm {

Run startBlock(const Pin<Closure>& block, const Arguments& arguments) {
    Closure* closure = block.get();
    if (closure == nullptr) {
        return {nullptr, block.remains() == nullptr ? RunState::Finished : RunState::Cancelled};
    }
    Vm& vm = *closure->routine->program->vm;
    const Vm::Visit visit(vm);
    return vm.runBlock(*closure, arguments);
}

Slot blockSlot(const Vm& vm, const Pin<Closure>& block) {
    const Closure* closure = block.get();
    if (closure == nullptr || closure->routine->program->vm != &vm) {
        fail(vm_messages::unregistered, {"action"});
    }
    return Slot::pointer(Tag::Block, closure);
}

} // namespace cantrip::vm
