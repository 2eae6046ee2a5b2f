#include "core/vm/execute/pending_call.h"

#include "core/vm/messages.h"

namespace cantrip::vm {
namespace {

// The fields of a waiting method's instruction.
constexpr std::size_t resultField = 2;
constexpr std::size_t liveField = 3;
constexpr std::size_t routineField = 4;

} // namespace

void Mailbox::post(std::function<void()> callback) {
    const std::scoped_lock lock(mutex_);
    if (!closed_) {
        callbacks_.push_back(std::move(callback));
    }
}

std::vector<std::function<void()>> Mailbox::take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(callbacks_, {});
}

void Mailbox::close() {
    vm = nullptr;
    {
        const std::scoped_lock lock(mutex_);
        closed_ = true;
    }
    take();
}

PendingCall::PendingCall(Vm& vm, Fiber& fiber, Code pc, std::uint32_t logNumber)
    : mailbox_(vm.mailbox), fiber_(&fiber), frame_(vm.frame), pc_(pc), logNumber_(logNumber),
      program_(field<const Routine*>(pc, routineField)->program) {}

std::shared_ptr<PendingCall> PendingCall::begin(Vm& vm, Code pc) {
    vm.pc = pc;
    Fiber& fiber = vm.currentFiber();
    return fiber.extra().pendingCall = std::make_shared<PendingCall>(vm, fiber, pc, vm.activation->openCall);
}

std::shared_ptr<PendingCall> PendingCall::awaited(Vm& vm, Fiber& fiber, Code pc, std::uint32_t logNumber) {
    const auto call = std::make_shared<PendingCall>(vm, fiber, pc, logNumber);
    call->state_ = State::Waiting;
    return fiber.extra().pendingCall = call;
}

Code PendingCall::await(Code next) {
    Vm& vm = *program_.get()->vm;
    if (vm.attention) {
        vm.attend(next);
    }
    if (state_ == State::Finished) {
        fiber_->extras->pendingCall.reset();
        rethrow();
        return next;
    }
    Fiber& fiber = vm.suspend(next, field(pc_, liveField));
    state_.store(State::Waiting, std::memory_order_relaxed);
    return vm.yield(fiber);
}

void PendingCall::finish(Result result) {
    if (std::this_thread::get_id() == thread_) {
        return deliver(result);
    }
    mailbox_->post([self = shared_from_this(), later = std::move(result)] { self->deliver(later); });
}

void PendingCall::deliver(const Result& result) {
    Vm* const vm = mailbox_->vm;
    const State state = state_;
    if (vm == nullptr || state == State::Cancelled) {
        return;
    }
    // The run may end and the game drop its last handle before this returns.
    const std::shared_ptr<PendingCall> self = shared_from_this();
    const Vm::Visit visit(*vm);
    if (state == State::Finished) {
        const StackEntry place = vm->locate(pc_);
        return vm->report({{&vm_messages::secondCallback,
                            place.source,
                            place.range,
                            {std::string(place.source->text(place.range))},
                            Severity::Warning},
                           {place}});
    }
    state_.store(State::Finished, std::memory_order_relaxed);
    try {
        if (const Slot value = result(*vm); !value.is(Tag::Unset)) {
            Slot* const frame = state == State::Calling ? frame_ : fiber_->frames->data() + fiber_->frameStart;
            registerAt(frame, pc_, resultField) = value;
        }
    } catch (...) {
        failure_ = std::current_exception();
    }
    if (state == State::Waiting) {
        vm->resumeSoon(*fiber_);
    }
    onCancel_ = nullptr;
}

void PendingCall::onCancel(std::function<void()> callback) {
    if (isCancelled()) {
        callback();
    } else if (state_ != State::Finished) {
        onCancel_ = std::move(callback);
    }
}

void PendingCall::cancel(Vm* vm) {
    if (state_ == State::Finished) {
        return;
    }
    state_ = State::Cancelled;
    if (const auto callback = std::exchange(onCancel_, nullptr); callback && vm != nullptr) {
        vm->guard(callback, pc_);
    }
}

void PendingCall::rethrow() const {
    if (failure_) {
        std::rethrow_exception(failure_);
    }
}

} // namespace cantrip::vm
