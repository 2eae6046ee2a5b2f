// One run of a script or a block. Dropping the handle does not stop the run, and the handle may outlive the runtime.
#pragma once

#include "core/vm/execute/plain_value.h"

namespace cantrip {

class Run {
public:
    Run() = default;
    /// One with no fiber has ended, and its result is not in the heap.
    Run(vm::Fiber* fiber, RunState state, const vm::Slot& result = vm::Slot::unset()) : fiber_(fiber), state_(state) {
        scalar_.assign(result);
    }

    /// A run that was waiting when its runtime was destroyed is cancelled.
    RunState state() const { return fiber_.remains() == nullptr ? state_ : fiberState(); }
    bool isWaiting() const { return state() == RunState::Waiting; }

    /// Whether it has finished with the result `true`. A condition that fails or waits is not true.
    bool isTrue() const {
        const vm::Slot found = result();
        return found.is(vm::Tag::Bool) && found.asBool();
    }
    bool hasResult() const { return !result().is(vm::Tag::Unset); }
    /// [NULL] if it has none.
    Value value() const { return fiber_.get() == nullptr ? vm::scalarValue(result()) : heldValue(); }
    /// The result as `Print` would write it.
    std::string text() const;
    /// Null unless it failed while running.
    const Failure* failure() const;

    /// Tells the methods that it waits on, and runs its cleanups. From inside one of the run's own methods, that
    /// happens when the method returns.
    void cancel() const;
    /// Called once, when the run has finished, failed or been cancelled; at once if it already has.
    void onEnd(std::function<void(const Run&)> callback) const;

    /// For the modules that are built on the machine. Null unless the run has waited.
    vm::Fiber* fiber() const { return fiber_.get(); }
    vm::Slot result() const { return fiber_.remains() == nullptr ? scalar_ : fiberResult(); }

private:
    vm::Slot fiberResult() const;
    RunState fiberState() const;
    Value heldValue() const;

    vm::Slot scalar_ = vm::Slot::unset();
    vm::Pin<vm::Fiber> fiber_;
    RunState state_ = RunState::Cancelled;
};

} // namespace cantrip
