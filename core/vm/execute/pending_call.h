// A call of a game's method that finishes by calling back: at once, later, twice, from another thread, or after the
// run or the whole runtime is gone.
#pragma once

#include "core/vm/execute/vm.h"

#include <mutex>
#include <thread>

namespace cantrip::vm {

/// Where other threads leave callbacks for the next tick. It outlives the machine.
struct Mailbox {
    explicit Mailbox(Vm& owner) : vm(&owner) {}

    void post(std::function<void()> callback);
    std::vector<std::function<void()>> take();
    void close();

    /// Null once the machine is closed. Only the machine's thread reads it.
    Vm* vm;

private:
    std::mutex mutex_;
    std::vector<std::function<void()>> callbacks_;
    bool closed_ = false;
};

class PendingCall : public std::enable_shared_from_this<PendingCall> {
public:
    /// Gives the call's result, or fails.
    using Result = std::function<Slot(Vm&)>;

    PendingCall(Vm& vm, Fiber& fiber, Code pc, std::uint32_t logNumber);

    /// Before the game's method is called, from its thunk.
    static std::shared_ptr<PendingCall> begin(Vm& vm, Code pc);
    /// For a fiber that was built from a checkpoint, already waiting on the call at `pc`.
    static std::shared_ptr<PendingCall> awaited(Vm& vm, Fiber& fiber, Code pc, std::uint32_t logNumber);
    /// After it has returned: goes on at `next`, now or when it calls back.
    Code await(Code next);

    // For the game.
    void finish(Result result);
    void onCancel(std::function<void()> callback);
    bool isCancelled() const { return state_.load() == State::Cancelled; }

    bool isWaiting() const { return state_.load() == State::Waiting; }
    Code place() const { return pc_; }
    std::uint32_t logNumber() const { return logNumber_; }
    /// With no machine, the game is not told.
    void cancel(Vm* vm);
    /// Fails the running fiber if the game failed the call.
    void rethrow() const;

private:
    enum class State : std::uint8_t { Calling, Waiting, Finished, Cancelled };

    void deliver(const Result& result);

    std::shared_ptr<Mailbox> mailbox_;
    std::thread::id thread_ = std::this_thread::get_id();
    Fiber* fiber_;
    Slot* frame_;
    Code pc_;
    std::uint32_t logNumber_;
    /// Kept for reporting a second callback, when the code may be gone.
    Pin<Program> program_;
    std::atomic<State> state_ = State::Calling;
    std::function<void()> onCancel_;
    std::exception_ptr failure_;
};

} // namespace cantrip::vm
