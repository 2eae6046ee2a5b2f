#include "core/vm/completion.h"

#include "core/vm/execute/pending_call.h"
#include "core/vm/messages.h"

namespace cantrip::vm {

void CompletionBase::fail(std::string reason) const {
    finish([kept = std::move(reason)](Vm& /*vm*/) -> Slot { vm::fail(vm_messages::gameFailed, {kept}); });
}

void CompletionBase::onCancel(std::function<void()> callback) const {
    if (call_) {
        call_->onCancel(std::move(callback));
    }
}

bool CompletionBase::isCancelled() const {
    return !call_ || call_->isCancelled();
}

void CompletionBase::finish(std::function<Slot(Vm&)> result) const {
    if (call_) {
        call_->finish(std::move(result));
    }
}

std::shared_ptr<PendingCall> beginWaitingCall(Vm& vm, Code pc) {
    return PendingCall::begin(vm, pc);
}

Code awaitCall(PendingCall& call, Code next) {
    return call.await(next);
}

} // namespace cantrip::vm
