// All that stands behind one CantripRuntime, and the way in that every function of cantrip.h takes.
#pragma once

#include "core/bindings/c/declarations.h"

#include <mutex>
#include <thread>

namespace cantrip::c {

struct HeldVariables : Variables {
    HeldVariables(vm::Vm& machine, vm::Table* held)
        : Variables(machine, vm::Slot::pointer(vm::Tag::Table, held)), table(held) {}

    const vm::Table* table;
};

template <>
inline constexpr const char* handleName<Script> = "CantripScript";
template <>
inline constexpr const char* handleName<Run> = "CantripRun";
template <>
inline constexpr const char* handleName<HeldVariables> = "CantripVariables";
template <>
inline constexpr const char* handleName<MachineType> = "CantripMachineType";
template <>
inline constexpr const char* handleName<Machine> = "CantripMachine";

/// What the game has attached to its runtime: a recorder or a link.
class Attachment {
public:
    virtual ~Attachment() = default;

    virtual void afterTick() {}
};

class Session {
public:
    Session(CantripRuntime ownHandle, const CantripOptions& chosen, Objects& ownObjects);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// Lets the runtime use all that has been declared. It calls nothing of the game's, so it is safe anywhere.
    void bindDeclarations();
    /// The same, and reports their mistakes.
    void prepare();
    /// Says CANTRIP_HAS_ERRORS if there are any. A copy, because the game's callback may release what holds them.
    CantripStatus report(Diagnostics problems);

    /// Each replaces what was last given to the game.
    CantripValue give(const vm::Slot& value);
    CantripText give(std::string text);
    const CantripProblem* give(const Failure& failure);
    void takeBack() { loan_.reset(); }

    /// Refuses to go on inside a callback.
    void requireOutermost() const;

    const CantripRuntime handle;
    const CantripOptions options;
    const Language language;
    /// How many of the game's calls are under way.
    std::uint32_t depth = 0;
    Objects& objects;
    Declarations declarations;
    bool declarationsHadErrors = false;
    Runtime runtime;
    vm::Vm& vm;
    Contexts contexts;
    Handles handles;
    /// Of deferred calls. Other threads finish those, so the seat's mutex guards it.
    Handles deferred;
    /// The innermost; null if there is none.
    Call* call = nullptr;
    std::shared_ptr<const CopiedValue> copiedResult;
    /// Shared, because one of their own callbacks may replace them.
    std::shared_ptr<Attachment> recorder;
    std::shared_ptr<Attachment> link;

private:
    RuntimeOptions runtimeOptions() const;

    Diagnostics unreported_;
    std::optional<Loan> loan_;
    std::string text_;
    std::optional<WordedProblem> problem_;
};

#ifdef __linux__
using ThreadId = const void*;
/// Unlike `get_id`, it is no call.
inline ThreadId thisThread() {
    return __builtin_thread_pointer();
}
#else
using ThreadId = std::thread::id;
inline ThreadId thisThread() {
    return std::this_thread::get_id();
}
#endif

/// Where a runtime's handle leads. Seats outlive their runtimes, which is what lets any handle be checked.
struct Seat {
    std::atomic<CantripRuntime> handle = 0;
    std::atomic<ThreadId> thread{};
    Session* session = nullptr;
    /// Held to change the above, and by another thread while it uses the session.
    std::mutex mutex;
};

inline constexpr std::size_t mostRuntimes = 1024;
extern std::array<Seat, mostRuntimes> seats;

inline Seat& seatOf(CantripRuntime runtime) {
    return seats[runtime % mostRuntimes];
}

inline bool isOnItsThread(CantripRuntime runtime) {
    const Seat& seat = seatOf(runtime);
    return seat.handle.load(std::memory_order_acquire) == runtime &&
           seat.thread.load(std::memory_order_relaxed) == thisThread();
}

CantripStatus refuseEntry(CantripRuntime runtime) noexcept;

/// Checks the handle and the thread, and turns any exception into a status. `body` gives a status or nothing.
template <class Body>
[[gnu::always_inline]] inline CantripStatus enter(CantripRuntime runtime, const Body& body) noexcept {
    if (!isOnItsThread(runtime)) [[unlikely]] {
        return refuseEntry(runtime);
    }
    Session& session = *seatOf(runtime).session;
    CantripStatus status = CANTRIP_OK;
    ++session.depth;
    try {
        if constexpr (std::is_void_v<decltype(body(session))>) {
            body(session);
        } else {
            status = body(session);
        }
    } catch (...) {
        status = statusOfException(session.language);
    }
    --session.depth;
    return status;
}

/// For any thread. The seat is locked meanwhile, so `body` must not call the game.
template <class Body>
CantripStatus enterLocked(CantripRuntime runtime, const Body& body) noexcept {
    Seat& seat = seatOf(runtime);
    const std::scoped_lock lock(seat.mutex);
    if (runtime == 0 || seat.handle != runtime) {
        return refuseEntry(runtime);
    }
    try {
        body(*seat.session);
        return CANTRIP_OK;
    } catch (...) {
        return statusOfException(seat.session->language);
    }
}

SourcePtr sourceFrom(const CantripSource* source);

/// Ends the handles that a bundle has lent, if this is one.
void releaseBundle(Session& session, CantripHandle handle);

} // namespace cantrip::c
