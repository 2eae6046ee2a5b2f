// Opens an activation on top of whatever is running, and puts that back afterwards.
#pragma once

#include "core/vm/execute/logging.h"
#include "core/vm/execute/vm.h"
#include "core/vm/run.h"

namespace cantrip::vm {

class Vm::Scope {
public:
    explicit Scope(Vm& vm) : vm_(vm), frame_(vm.frame), top_(vm.top), pc_(vm.pc) {
        activation_.outer = std::exchange(vm.activation, &activation_);
        activation_.base = vm.top + 1;
        activation_.baseDepth = vm.depth;
        // A script that a game's method runs spends its caller's steps, or the two could multiply without bound.
        if (vm.activations_++ == 0) {
            vm.renewBudget();
        }
    }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;

    ~Scope() {
        if (activation_.log != nullptr) [[unlikely]] {
            logging::leave(vm_);
        }
        if (activation_.root != nullptr && activation_.outer == nullptr) {
            activation_.root->budget = vm_.budget;
            activation_.root->budgetTick = vm_.clock.ticks();
        }
        --vm_.activations_;
        vm_.activation = activation_.outer;
        vm_.frame = frame_;
        vm_.top = top_;
        vm_.pc = pc_;
        vm_.depth = activation_.baseDepth;
        if (activation_.outer != nullptr && (activation_.outer->cancelRequested || vm_.halted_)) {
            vm_.attention = true;
        }
    }

private:
    Vm& vm_;
    Activation activation_;
    Slot* frame_;
    Slot* top_;
    Code pc_;
};

inline Run Vm::outcome() {
    const Activation& ended = *activation;
    if (ended.root == nullptr && ended.result.tag() >= Tag::Enum) [[unlikely]] {
        // The game's handle needs something in the heap to keep such a result alive, and to find the machine by.
        currentFiber();
        endRun(ended.state);
    }
    return {ended.root, ended.state, ended.result};
}

/// Runs from the instruction that `begin` gives until the activation has nothing more to do.
template <class Begin>
void Vm::execute(const Begin& begin) {
    try {
        // Each level is C++ recursion, whether or not it counts as a call.
        if (activations_ > limits().callDepth + 2) [[unlikely]] {
            failDepth();
        }
        openFrame(activation->base, 0);
        activation->base[-1].assign(Slot::of(Tag::Raw));
        Code next = begin();
        if (options.stop != nullptr) [[unlikely]] {
            return interpretUntilStopped(next);
        }
        while (next != nullptr) {
            next = dispatch(*this, frame, next);
        }
    } catch (...) {
        handleException();
    }
}

} // namespace cantrip::vm
