// The ways into the machine: starting a script or a block, resuming a fiber, and the tick.
#include "core/vm/execute/logging.h"
#include "core/vm/execute/operations.h"
#include "core/vm/execute/pending_call.h"
#include "core/vm/execute/scope.h"
#include "core/vm/messages.h"
#include "core/vm/run.h"

#include <algorithm>

namespace cantrip::vm {
namespace {

[[noreturn, gnu::noinline]] void failMissingCommons(const Vm& vm, const Program& script, std::size_t given) {
    fail(vm_messages::missingCommons,
         {vm.catalogue().domain(script.domain).name, std::to_string(script.commonTypes.size()), std::to_string(given)});
}

} // namespace

Run Vm::runScript(Program& program, const Arguments& commons, Table* instance) {
    const Scope scope(*this);
    pc = program.code();
    execute([&] {
        Slot* const base = activation->base;
        const std::span<const Type> types = program.commonTypes;
        openFrame(base, std::max<std::size_t>(program.frameBytes, commons.count * sizeof(Slot)));
        if (commons.count < types.size()) [[unlikely]] {
            failMissingCommons(*this, program, commons.count);
        }
        commons.convert(*this, base, commons.values, &program);
#ifndef CANTRIP_NO_RECORDING
        if (program.recorded) [[unlikely]] {
            logging::begin(*this, program, {base, types.size()}, instance);
        }
#endif
        if (instance != nullptr) {
            base[types.size()] = Slot::pointer(Tag::Table, instance);
        }
        return program.entry;
    });
    return outcome();
}

Run Vm::runBlock(Closure& block, const Arguments& arguments) {
    const Scope scope(*this);
    pc = block.routine->entry;
    if (activation->outer != nullptr) {
        activation->traceRow = activation->baseRow = activation->outer->traceRow;
    }
    execute([&] {
        step();
        if (++depth > limits().callDepth) {
            failDepth();
        }
        openFrame(activation->base, arguments.count * sizeof(Slot));
        arguments.convert(*this, activation->base, arguments.values, nullptr);
        if (block.log != nullptr) [[unlikely]] {
            logging::runBlock(*this, block, {activation->base, arguments.count});
        }
        return enterBlock(block, activation->base, arguments.count);
    });
    return outcome();
}

Code Vm::enterBlock(Closure& block, Slot* start, std::size_t given) {
    const Routine& routine = *block.routine;
    openFrame(start, routine.frameBytes);
    for (std::size_t index = given; index < routine.parameterCount; ++index) {
        start[index].assign(Slot::unset());
    }
    Slot* next = start + routine.parameterCount;
    for (const Slot& captured : block.captures()) {
        (next++)->assign(captured);
    }
    return routine.entry;
}

bool Vm::resume(Fiber& fiber) {
    Fiber& root = fiber.root();
    if (root.extras && holdsBack(root, fiber)) {
        return false;
    }
    const Scope scope(*this);
    activation->root = &root;
    activation->fiber = &fiber;
    if (root.budgetTick == clock.ticks()) {
        budget = root.budget;
    }
    execute([&] {
        const Code next = restore(fiber);
        const bool calledBack = fiber.extras && fiber.extras->pendingCall;
        if (root.log != nullptr) [[unlikely]] {
            activation->log = root.log;
            activation->part = root.part;
            logging::resume(*this, calledBack ? fiber.extras->pendingCall->logNumber() : noCall);
        }
        if (calledBack) {
            pc = fiber.extras->pendingCall->place();
            std::exchange(fiber.extras->pendingCall, nullptr)->rethrow();
        }
        return attention ? attend(next) : next;
    });
    return true;
}

void Vm::resumeSoon(Fiber& fiber) {
    ready_.emplace_back(&fiber);
    hasChores_ = true;
}

void Vm::resumeReady() {
    while (!ready_.empty() && !halted_) {
        const Pin<Fiber> next = std::move(ready_.front());
        ready_.pop_front();
        if (next.get()->phase == Fiber::Phase::Waiting) {
            resume(*next.get());
        }
    }
}

void Vm::doChoresAndLeave() {
    resumeReady();
    hasChores_ = false;
    --visits_;
    if (closing_) {
        delete this;
    }
}

void Vm::tick(double dt) {
    // A tick from inside a script would resume runs in the middle of another.
    if (ticking_ || activation != nullptr) {
        return;
    }
    ticking_ = true;
    clock.advance(dt);
    for (const auto& callback : mailbox->take()) {
        callback();
        resumeReady();
    }
    for (Fiber* fiber = clock.nextDue(); fiber != nullptr && !halted_; fiber = clock.nextDue()) {
        resume(*fiber);
        resumeReady();
    }
    if (tickListener && !halted_) {
        std::shared_ptr(tickListener)->tick();
    }
    if (logKeeper && !halted_) {
        std::shared_ptr(logKeeper)->endTick(*this);
    }
    ticking_ = false;
    collectIfDue();
}

void Vm::stopIfAsked() {
    if (options.stop != nullptr && options.stop->load(std::memory_order_relaxed)) {
        logging::gap(*this, activation->log, GapReason::Stopped);
        throw Stop{RunState::Cancelled};
    }
}

void Vm::interpretUntilStopped(Code next) {
    while (next != nullptr) {
        if (!activation->isCleanup) {
            stopIfAsked();
        }
        next = dispatch(*this, frame, next);
    }
}

Code Vm::attend(Code next) {
    attention = false;
    if (heap.wantsCollection()) {
        collect();
        // Cleanups get a margin, so that a run which hit the limit can still undo what it did.
        if (heap.bytes() > limits().heapBytes + (activation->isCleanup ? limits().heapBytes / 4 : 0)) {
            failWithNumber(vm_messages::heapLimit, limits().heapBytes);
        }
    }
    if (activation->cancelRequested || halted_) {
        throw Stop{RunState::Cancelled};
    }
    return next;
}

} // namespace cantrip::vm
