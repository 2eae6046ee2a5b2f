// How a run ends early: describing a failure, cancelling branches, and running cleanups in the promised order.
#include "core/vm/execute/logging.h"
#include "core/vm/execute/pending_call.h"
#include "core/vm/execute/scope.h"
#include "core/vm/messages.h"

#include <algorithm>
#include <cstdio>

namespace cantrip::vm {
namespace {

/// Even when the cleanups' steps are spent, a plain one still gets to run.
constexpr std::int64_t leastCleanupSteps = 1000;

std::string describeException() {
    try {
        throw;
    } catch (const std::exception& exception) {
        return exception.what();
    } catch (...) {
        return "?";
    }
}

Diagnostic diagnose(const Fault& fault, const StackEntry& place, Severity severity) {
    Diagnostic diagnostic{
        fault.message, place.source, place.range, {shorten(place.source->text(place.range), 60)}, severity};
    diagnostic.arguments.insert(diagnostic.arguments.end(), fault.arguments.begin(), fault.arguments.end());
    return diagnostic;
}

} // namespace

void Vm::handleException() {
    RunState state = RunState::Failed;
    try {
        throw;
    } catch (const Stop& stop) {
        state = stop.state;
    } catch (const Fault& fault) {
        recordFailure(describe(fault));
    } catch (...) {
        recordFailure(describe({&vm_messages::gameFailed, {describeException()}}));
    }
    unwind(state);
}

Failure Vm::describe(const Fault& fault) const {
    Failure failure{.stack = {locate(pc)}};
    const auto add = [&](Code call) { failure.stack.push_back(locate(call)); };
    forEachCaller(activation->base, frame, add);
    for (Fiber* outer = activation->fiber != nullptr ? activation->fiber->parent : nullptr; outer != nullptr;
         outer = outer->parent) {
        add(outer->pc - 1);
        forEachCaller(outer->frames->data(), outer->frames->data() + outer->frameStart, add);
    }
    failure.diagnostic = diagnose(fault, failure.stack.front(), Severity::Failure);
    return failure;
}

/// A run keeps its first failure. One in a cleanup is also the failure of the run that it cleans up after.
void Vm::recordFailure(Failure failure) {
    currentFiber();
    logging::failure(*this, activation->log, failure.diagnostic, std::exchange(activation->openCall, noCall));
    bool first = true;
    for (Activation* each = activation; each != nullptr; each = each->isCleanup ? each->outer : nullptr) {
        each->state = RunState::Failed;
        if (each->root != nullptr && !each->root->extra().failure) {
            each->root->extra().failure = failure;
        } else if (each->root != nullptr) {
            first = false;
        }
    }
    // Cleanups that recurse can all run out of steps, depth or memory, and one report of that is enough.
    const std::string_view code = failure.diagnostic.code();
    if (first ||
        (code != vm_messages::budget.code && code != vm_messages::depth.code && code != vm_messages::heapLimit.code)) {
        report(failure);
    }
}

void Vm::unwind(RunState state) {
    Activation& run = *activation;
    run.state = run.state == RunState::Failed ? run.state : state;
    run.openCall = noCall;
    frame = top = run.base - 1;
    depth = run.baseDepth;
    Fiber* fiber = run.fiber != nullptr ? run.fiber : run.root;
    if (fiber != nullptr && fiber->phase == Fiber::Phase::Running) {
        fiber->traceRow = run.traceRow;
    }
    if (run.state == RunState::Cancelled) {
        // Nothing failed, so no branch goes ahead of those that started before it.
        fiber = run.root;
    }
    if (run.root != nullptr) {
        run.root->phase = Fiber::Phase::Unwinding;
    }
    const bool failed = run.state == RunState::Failed;
    while (fiber != nullptr) {
        cancelBranches(*fiber);
        stopFiber(*fiber, failed);
        fiber = fiber->parent;
    }
    endRun(run.state);
}

void Vm::cancelBranches(Fiber& parent) {
    // Innermost first and left to right, without recursion: branches can be nested thousands deep.
    for (Fiber* fiber = &parent; parent.firstBranch != nullptr;) {
        if (fiber->firstBranch != nullptr) {
            fiber = fiber->firstBranch;
        } else {
            stopFiber(*fiber, false);
            fiber = fiber->parent;
        }
    }
}

/// Stops a fiber that has no branches left.
void Vm::stopFiber(Fiber& fiber, bool failed) {
    fiber.phase = Fiber::Phase::Unwinding;
    const auto abandonRows = [&](Row until) {
        if (options.tracer != nullptr && !halted_) {
            options.tracer->abandon(*this, std::exchange(fiber.traceRow, until), until, failed);
        }
    };
    if (fiber.extras && fiber.extras->pendingCall) {
        std::exchange(fiber.extras->pendingCall, nullptr)->cancel(halted_ ? nullptr : this);
    }
    while (fiber.cleanups != nullptr) {
        abandonRows(fiber.cleanups->traceRow);
        runCleanup(*std::exchange(fiber.cleanups, fiber.cleanups->outer));
    }
    abandonRows(fiber.baseRow);
    if (fiber.parent != nullptr) {
        fiber.leaveRing(fiber.parent->firstBranch);
        fiber.phase = Fiber::Phase::Ended;
    }
}

void Vm::cancel(Fiber& root) {
    if (root.phase == Fiber::Phase::Ended || root.phase == Fiber::Phase::Unwinding) {
        return;
    }
    logging::cancel(*this, root, RunState::Cancelled);
    for (Activation* each = activation; each != nullptr; each = each->outer) {
        if (each->root == &root) {
            // Its instructions are on the C++ stack, and stop when the game's method returns to them.
            each->cancelRequested = attention = true;
            return;
        }
    }
    const Scope scope(*this);
    activation->root = activation->fiber = &root;
    activation->log = root.log;
    activation->part = root.part;
    unwind(RunState::Cancelled);
}

void Vm::giveUp(Fiber& root) {
    Fiber* waiting = nullptr;
    forEachInTree(root, [&](Fiber& each) {
        waiting = waiting == nullptr && each.phase == Fiber::Phase::Waiting ? &each : waiting;
    });
    if (waiting == nullptr || activation != nullptr) {
        return;
    }
    logging::cancel(*this, root, RunState::Failed);
    const Scope scope(*this);
    activation->root = &root;
    activation->log = root.log;
    activation->part = root.part;
    execute([&]() -> Code {
        restore(*waiting);
        fail(vm_messages::neverEnds);
    });
}

void Vm::pushCleanup(Closure& block) {
    Fiber& fiber = currentFiber();
    auto* cleanup = heap.make<Cleanup>();
    cleanup->block = &block;
    cleanup->traceRow = activation->traceRow;
    cleanup->outer = std::exchange(fiber.cleanups, cleanup);
}

void Vm::popCleanup() {
    Fiber& fiber = currentFiber();
    runCleanup(*std::exchange(fiber.cleanups, fiber.cleanups->outer));
    if (activation->state == RunState::Failed) {
        throw Stop{RunState::Failed};
    }
    if (cleanupSteps_ < 0) {
        failBudget();
    }
}

void Vm::runCleanup(const Cleanup& cleanup) {
    if (halted_) {
        return;
    }
    bool insideCleanup = false;
    for (const Activation* each = activation; each != nullptr && !insideCleanup; each = each->outer) {
        insideCleanup = each->isCleanup;
    }
    const Scope scope(*this);
    activation->isCleanup = activation->cannotWait = true;
    activation->traceRow = activation->baseRow = cleanup.traceRow;
    activation->log = activation->outer->log;
    pc = cleanup.block->routine->entry;
    const std::int64_t granted =
        std::min(limits().steps, std::max(cleanupSteps_, insideCleanup ? 0 : leastCleanupSteps));
    const std::int64_t outerBudget = std::exchange(budget, granted);
    execute([&] { return enterBlock(*cleanup.block, activation->base, 0); });
    // Failing costs far more than a step.
    cleanupSteps_ -= granted - budget + (activation->state == RunState::Failed ? leastCleanupSteps : 0);
    budget = outerBudget;
}

void Vm::report(const Failure& failure) const {
    if (halted_) {
        return;
    }
    try {
        if (options.report) {
            return options.report(failure);
        }
    } catch (...) { // NOLINT(bugprone-empty-catch): the failure is still reported, below
    }
    static_cast<void>(std::fputs(render(failure, Language::English).c_str(), stderr));
}

void Vm::guard(const std::function<void()>& callback, Code place) const {
    try {
        callback();
    } catch (...) {
        guard([] { throw; }, locate(place));
    }
}

void Vm::guard(const std::function<void()>& callback, const StackEntry& place) const {
    try {
        callback();
    } catch (...) {
        report({diagnose({&vm_messages::gameFailed, {describeException()}}, place, Severity::Warning), {place}});
    }
}

void Vm::failBudget() const {
    failWithNumber(vm_messages::budget, static_cast<std::uint64_t>(limits().steps));
}

void Vm::failDepth() const {
    failWithNumber(vm_messages::depth, limits().callDepth);
}

} // namespace cantrip::vm
