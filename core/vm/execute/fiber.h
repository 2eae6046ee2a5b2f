// A run, or one branch of it, as it is kept while it waits. A run that never waits never gets one.
#pragma once

#include "core/base/diagnostic.h"
#include "core/vm/execute/instruction.h"
#include "core/vm/memory/objects.h"
#include "core/vm/run_state.h"
#include "core/vm/tracer.h"

#include <optional>

namespace cantrip {
class Run;
}

namespace cantrip::vm {

class PendingCall;
struct Fiber;

/// The cleanup of a `Finally` whose body is under way.
struct Cleanup : HeapObject {
    static constexpr HeapKindId heapKind = HeapKindId::Cleanup;

    Row traceRow = noRow;
    Closure* block = nullptr;
    Cleanup* outer = nullptr;
};

/// What few fibers need.
struct FiberExtras {
    std::shared_ptr<PendingCall> pendingCall;
    std::function<void(const Run&)> onEnd;
    std::optional<Failure> failure;
    Slot result = Slot::unset();

    /// For the root of a run that has been paused.
    std::optional<double> pausedSince;
    double pausedFor = 0;
    std::vector<Fiber*> parked;
};

struct Fiber : HeapObject {
    static constexpr HeapKindId heapKind = HeapKindId::Fiber;

    enum class Phase : std::uint8_t {
        Running,
        /// Goes on as soon as the branch that it has just started ends or waits.
        Forking,
        /// For a timer, a condition or the game.
        Waiting,
        /// For its branches.
        Joining,
        /// Its cleanups are running.
        Unwinding,
        Ended,
    };

    Phase phase = Phase::Running;
    /// Of a run's root.
    RunState state = RunState::Waiting;
    /// A branch that has not waited yet.
    bool starting = false;
    bool racing = false;

    Vm* vm = nullptr;
    Code pc = nullptr;
    /// Its frames, copied from the stack.
    ListItems* frames = nullptr;
    /// In slots from the first frame: the start and the end of the last.
    std::uint32_t frameStart = 0;
    std::uint32_t frameEnd = 0;
    std::uint32_t depth = 0;
    Row traceRow = noRow;
    /// The row that it was started in.
    Row baseRow = noRow;
    /// Of a recorded run's root.
    std::uint32_t part = 0;
    Log* log = nullptr;
    Cleanup* cleanups = nullptr;
    double waitingSince = 0;
    /// When its timer is due, in a time that stands still while the run is paused.
    double due = 0;
    static constexpr double everyTick = -1e300;

    /// Branches are in a ring, in the order they started. So are the roots of all runs under way.
    Fiber* parent = nullptr;
    Fiber* firstBranch = nullptr;
    Fiber* previous = nullptr;
    Fiber* next = nullptr;

    /// Of a run's root: the steps left, and in which tick.
    std::int64_t budget = 0;
    std::uint64_t budgetTick = 0;
    std::unique_ptr<FiberExtras> extras;

    FiberExtras& extra() {
        if (!extras) {
            extras = std::make_unique<FiberExtras>();
        }
        return *extras;
    }

    Fiber& root() {
        Fiber* at = this;
        while (at->parent != nullptr) {
            at = at->parent;
        }
        return *at;
    }

    void joinRing(Fiber*& first) {
        previous = first != nullptr ? first->previous : this;
        next = first != nullptr ? first : this;
        previous->next = next->previous = this;
        first = first != nullptr ? first : this;
    }

    void leaveRing(Fiber*& first) {
        previous->next = next;
        next->previous = previous;
        if (first == this) {
            first = next == this ? nullptr : next;
        }
        previous = next = nullptr;
    }
};

template <class Visit>
void forEachInRing(Fiber* first, const Visit& visit) {
    for (Fiber* fiber = first; fiber != nullptr; fiber = fiber->next == first ? nullptr : fiber->next) {
        visit(*fiber);
    }
}

/// A fiber before its branches, and those in order. Without recursion: branches can be nested thousands deep.
template <class Visit>
void forEachInTree(Fiber& root, const Visit& visit) {
    for (Fiber* fiber = &root; fiber != nullptr;) {
        visit(*fiber);
        if (fiber->firstBranch != nullptr) {
            fiber = fiber->firstBranch;
            continue;
        }
        while (fiber != &root && fiber->next == fiber->parent->firstBranch) {
            fiber = fiber->parent;
        }
        fiber = fiber == &root ? nullptr : fiber->next;
    }
}

} // namespace cantrip::vm
