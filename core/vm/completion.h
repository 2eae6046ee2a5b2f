// The first parameter of a method that finishes later. Call it once, at once or whenever the work is done, and the
// script goes on from exactly where it was. It may be copied, and may outlive the run and the runtime.
//
// A call from another thread takes effect in the next tick, and an object that it passes must live until then. A call
// from inside another script's method takes effect as soon as that script ends or waits.
#pragma once

#include "core/vm/conversions.h"

namespace cantrip {

namespace vm {

class PendingCall;

class CompletionBase {
public:
    CompletionBase() = default;
    explicit CompletionBase(std::shared_ptr<PendingCall> call) : call_(std::move(call)) {}

    /// Ends the run with the failure [game].
    void fail(std::string reason) const;
    /// Called if the run is cancelled while it waits here. After that, finishing does nothing.
    void onCancel(std::function<void()> callback) const;
    bool isCancelled() const;

protected:
    void finish(std::function<Slot(Vm&)> result) const;

private:
    std::shared_ptr<PendingCall> call_;
};

// The two halves of a waiting method's thunk.
std::shared_ptr<PendingCall> beginWaitingCall(Vm& vm, Code pc);
Code awaitCall(PendingCall& call, Code next);

} // namespace vm

template <class T = void>
class Completion : public vm::CompletionBase {
public:
    using Result = T;
    using CompletionBase::CompletionBase;

    void operator()(T result) const {
        static_assert(!std::is_reference_v<T> && !std::is_same_v<T, std::string_view>, "The result must own its value");
        finish([kept = std::move(result)](vm::Vm& machine) { return vm::slotOf(machine, kept); });
    }
};

template <>
class Completion<void> : public vm::CompletionBase {
public:
    using Result = void;
    using CompletionBase::CompletionBase;

    void operator()() const {
        finish([](vm::Vm& /*machine*/) { return vm::Slot::unset(); });
    }
};

} // namespace cantrip
