// The virtual machine: one stack that all runs share, the heap, and the scheduler. Nothing here is for games, which
// use `Runtime`; it is in a header because the thunks of their methods are instructions.
#pragma once

#include "core/base/random.h"
#include "core/vm/execute/bindings.h"
#include "core/vm/execute/board.h"
#include "core/vm/execute/clock.h"
#include "core/vm/execute/fault.h"
#include "core/vm/execute/log.h"
#include "core/vm/execute/program.h"
#include "core/vm/options.h"

#include <deque>
#include <map>

namespace cantrip {
class Seam;
}

namespace cantrip::vm {

struct Mailbox;

/// One entry of C++ into the machine. They nest when a game's method runs a script or a block, and for cleanups.
struct Activation {
    Activation* outer = nullptr;
    /// The first frame. The slot before it marks the bottom.
    Slot* base = nullptr;
    /// Null until the run needs one.
    Fiber* fiber = nullptr;
    Fiber* root = nullptr;
    Slot result = Slot::unset();
    std::uint32_t baseDepth = 0;
    Row traceRow = noRow;
    Row baseRow = noRow;
    /// For a recorded run: which part this is, and the crossing that it is in the middle of.
    std::uint32_t part = 0;
    std::uint32_t openCall = noCall;
    Log* log = nullptr;
    RunState state = RunState::Waiting;
    bool isCleanup = false;
    bool cannotWait = false;
    bool cancelRequested = false;
};

/// Values that the game passes in, converted only once the machine can report a failure in that.
struct Arguments {
    std::size_t count = 0;
    /// With a script, they are its common parameters, and no fewer than it needs.
    void (*convert)(Vm& vm, Slot* places, const void* values, const Program* script) = nullptr;
    const void* values = nullptr;
};

/// Has its turn in each tick, after the waiting scripts.
class TickListener {
public:
    virtual ~TickListener() = default;

    virtual void tick() = 0;
    /// The machine is about to go.
    virtual void detach() = 0;
};

class Vm {
public:
    Vm(CataloguePtr catalogue, std::shared_ptr<const Bindings> game, Seam* outside, RuntimeOptions chosen);
    Vm(const Vm&) = delete;
    Vm& operator=(const Vm&) = delete;
    /// Deletes the machine, or has it deleted as soon as the scripts that are running have stopped.
    void close();
    /// Stops all scripts for good, where they stand and with no cleanups.
    void halt() {
        halted_ = attention = true;
        firstOpenLog = UINT64_MAX;
    }
    bool isHalted() const { return halted_; }
    /// No call from the game is under way: neither a script, nor a tick, nor a state machine's listener.
    bool isIdle() const { return visits_ == 0; }

    /// Brackets each call from the game. The outermost, on leaving, resumes the runs whose callbacks came meanwhile.
    class Visit {
    public:
        explicit Visit(Vm& vm) : vm_(vm) { ++vm_.visits_; }
        Visit(const Visit&) = delete;
        Visit& operator=(const Visit&) = delete;
        ~Visit() {
            if (vm_.visits_ == 1 && vm_.hasChores_) [[unlikely]] {
                vm_.doChoresAndLeave();
            } else {
                --vm_.visits_;
            }
        }

    private:
        Vm& vm_;
    };

    // activations.cpp: entering the machine. The caller holds a `Visit`.
    Run runScript(Program& program, const Arguments& commons, Table* instance);
    Run runBlock(Closure& block, const Arguments& arguments);
    /// Says false if the fiber's run is paused, or was since its timer was set.
    bool resume(Fiber& fiber);
    /// At the end of the current visit.
    void resumeSoon(Fiber& fiber);
    /// Those that are to be resumed soon, if no script is running.
    void resumeReadyIfAny() {
        if (hasChores_ && activation == nullptr) [[unlikely]] {
            resumeReady();
        }
    }
    void tick(double dt);

    // chains.cpp: entering it for a state machine.
    Run runLink(const Link& link, Board& board, std::uint32_t visit);
    /// Runs the steady chain of each board from `index` on, for as long as that is all there is to its tick. Leaves
    /// `index` at the first that needs more, and gives its run if it has had one.
    std::optional<Run> runSteady(const std::vector<Board*>& boards, std::size_t& index, std::size_t end);

    // For instructions.
    void step(std::int64_t count = 1) {
        budget -= count;
        if (budget < 0) [[unlikely]] {
            failBudget();
        }
    }
    /// Makes `start` the running frame, with room for that many bytes.
    void openFrame(Slot* start, std::size_t bytes) {
        Slot* const end = offsetBy(start, static_cast<std::ptrdiff_t>(bytes));
        if (end > cleanStackEnd_) [[unlikely]] {
            growStack(start, bytes);
        }
        frame = start;
        top = end;
    }
    /// For the call that ends at `next`: gives where its frame starts. The caller's frame is still the running one.
    Slot* beginCall(Code next) {
        step();
        if (depth >= limits().callDepth) [[unlikely]] {
            failDepth();
        }
        ++depth;
        Slot* const start = offsetBy(frame, fieldFromEnd(next, 1));
        start[-1].assign(Slot::pointer(Tag::Raw, next, static_cast<std::uint32_t>(top - frame)));
        return start;
    }
    void store(Cell& cell, const Slot& value) {
        cell.value.assign(value);
        if (cell.traceId != 0) [[unlikely]] {
            options.tracer->assigned(*this, cell);
        }
    }
    /// For a run that is not inside another.
    void renewBudget() {
        // Each cleanup has a budget of its own, but a loop of them must still end: together they get this many.
        constexpr std::int64_t cleanupBudgets = 8;
        budget = limits().steps;
        cleanupSteps_ = budget * cleanupBudgets;
    }
    /// Starts a block in a frame whose first `given` slots are its arguments.
    Code enterBlock(Closure& block, Slot* start, std::size_t given);
    /// Cancels the running script if the `stop` flag is set.
    void stopIfAsked();
    /// Answers `attention`.
    Code attend(Code next);
    [[noreturn]] void failDepth() const;

    // branches.cpp: waiting and branching. `live` is how many bytes of the running frame are in use.
    Fiber& currentFiber();
    /// Saves the running fiber, to go on at `next`.
    Fiber& suspend(Code next, std::uint32_t live, Fiber::Phase phase = Fiber::Phase::Waiting);
    /// What runs now that this fiber waits.
    Code yield(Fiber& fiber);
    Code fork(Code next, std::uint32_t live, Closure& block, Slot argument, bool racing);
    Code join(Code next, std::uint32_t live);
    /// The running fiber's first frame has returned.
    Code endFiber(const Slot& result);

    // pausing.cpp
    void pause(Fiber& root);
    void unpause(Fiber& root);
    /// How long the running run has been paused for in all.
    double pausedFor() const;

    // unwinding.cpp: failing, cancelling and cleaning up.
    void cancel(Fiber& root);
    /// Fails a waiting run that, with no game, nothing will ever end.
    void giveUp(Fiber& root);
    void pushCleanup(Closure& block);
    /// Runs the cleanup of a body that has ended.
    void popCleanup();
    void report(const Failure& failure) const;
    /// For one of the game's own callbacks, whose exception has no run to fail.
    void guard(const std::function<void()>& callback, Code place) const;
    void guard(const std::function<void()>& callback, const StackEntry& place) const;

    // vm.cpp: code and memory.
    /// See `Runtime::extend`.
    void extend(std::shared_ptr<const Bindings> game);
    void adopt(Program& program);
    void forget(Program& program);
    StackEntry locate(Code code) const;
    void collect();
    /// Between the game's calls, where no instruction would notice the heap's alarm.
    void collectIfDue();
    Object& makeObject(TypeId type, std::size_t extraBytes);
    /// The catalogue's id for a C++ type; `key` is a small number for it, which makes all but the first call quick.
    TypeId typeIdOf(std::size_t key, const std::type_info& type) {
        return key < knownTypes_.size() && knownTypes_[key] >= 0 ? static_cast<TypeId>(knownTypes_[key])
                                                                 : learnType(key, type);
    }
    const Catalogue& catalogue() const { return *catalogue_; }
    const Limits& limits() const { return options.limits; }
    std::span<const Type> commonTypes(DomainId domain) const;
    /// Logs that are open stay as they are. With no keeper, nothing is recorded.
    void setLogKeeper(std::shared_ptr<LogKeeper> keeper);
    /// Nothing more is written to those that have been started.
    void closeLogs() { firstOpenLog = std::max(firstOpenLog, logsStarted + 1); }
    std::vector<Program*> programs() const;
    Program* programAt(Code code) const;
    /// So that objects made from here on do not take the ids of those in a recording.
    void reserveObjectIds(std::uint64_t last) { objectsMade_ = std::max(objectsMade_, last); }
    Fiber* firstRun() const { return firstRun_; }
    /// For one that was built from a checkpoint.
    void adoptRun(Fiber& root) { root.joinRing(firstRun_); }

    Slot* frame = nullptr;
    /// The end of the running frame.
    Slot* top = nullptr;
    /// Set by any instruction before it may fail or call the game.
    Code pc = nullptr;
    std::int64_t budget = 0;
    std::uint32_t depth = 0;
    /// The heap wants collecting, or a run that is executing has been cancelled.
    bool attention = false;
    Activation* activation = nullptr;
    /// In `runSteady`.
    const Board* steadyBoard = nullptr;

    const RuntimeOptions options;
    /// One of the two is null.
    std::shared_ptr<const Bindings> bindings;
    Seam* const seam;
    const std::shared_ptr<Mailbox> mailbox;
    Clock clock;
    Random random;

    std::shared_ptr<TickListener> tickListener;
    std::shared_ptr<LogKeeper> logKeeper;
    /// The list of loaded bundles, which only `core/bundle` reads.
    std::shared_ptr<void> bundles;
    std::uint64_t logsStarted = 0;
    std::uint64_t firstOpenLog = 1;
    /// With no game: the objects and blocks that values refer to by id.
    std::unordered_map<std::uint64_t, Pin<Object>> recordsById;
    std::unordered_map<std::uint64_t, Pin<Closure>> blocksById;

private:
    class Scope;
    /// Thrown to stop the instructions of a run that was cancelled, or whose cleanup failed.
    struct Stop {
        RunState state;
    };

    ~Vm();

    template <class Begin>
    void execute(const Begin& begin);
    void interpretUntilStopped(Code next);
    void handleException();
    Run outcome();
    Code restore(Fiber& fiber);
    void endRun(RunState state);
    bool holdsBack(Fiber& root, Fiber& fiber);
    void resumeReady();
    void doChoresAndLeave();

    Failure describe(const Fault& fault) const;
    void unwind(RunState state);
    void cancelBranches(Fiber& parent);
    void stopFiber(Fiber& fiber, bool failed);
    void runCleanup(const Cleanup& cleanup);
    void recordFailure(Failure failure);

    [[noreturn]] void failBudget() const;
    void growStack(const Slot* start, std::size_t bytes);
    TypeId learnType(std::size_t key, const std::type_info& type);
    void markFiberCode(Fiber& root);
    void forgetDeadCommons();

    /// Up to here the stack holds only values that are safe to scan.
    Slot* cleanStackEnd_ = nullptr;
    std::uint32_t visits_ = 0;
    std::uint32_t activations_ = 0;
    bool hasChores_ = false;
    bool closing_ = false;
    bool halted_ = false;
    bool ticking_ = false;
    bool collecting_ = false;
    /// What the cleanups of the outermost activation may still spend, together.
    std::int64_t cleanupSteps_ = 0;
    std::unique_ptr<Slot[]> stack_; // NOLINT(*-avoid-c-arrays): a vector would touch all of it
    CataloguePtr catalogue_;
    std::vector<std::vector<Type>> commonTypes_;
    std::vector<std::int32_t> knownTypes_;
    std::uint64_t objectsMade_ = 0;
    Fiber* firstRun_ = nullptr;
    std::deque<Pin<Fiber>> ready_;
    /// By the end of their code.
    std::map<Code, Program*> programs_;
    std::size_t programsAtLastSweep_ = 0;

public:
    /// Last, so that it is destroyed first: finalisers use the members above.
    Heap heap;
    Table* const globals;
};

/// Ends an instruction that allocated or called the game.
inline Code proceed(Vm& vm, Slot* frame, Code next) {
    if (vm.attention) [[unlikely]] {
        return vm.attend(next);
    }
    return dispatch(vm, frame, next);
}

} // namespace cantrip::vm
