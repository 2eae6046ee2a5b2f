// The game's clock, and the fibers that wait on it. One that is cancelled stays here until it is due, and is skipped.
#pragma once

#include "core/vm/execute/fiber.h"

namespace cantrip::vm {

class Clock {
public:
    double now() const { return now_; }
    double lastDt() const { return lastDt_; }
    /// How many ticks have begun.
    std::uint64_t ticks() const { return ticks_; }
    static bool hasCome(double time, double now) { return time <= now + tolerance; }
    bool isDue(double time) const { return hasCome(time, now_); }

    void addTimer(Fiber& fiber, double due);
    /// A `WaitUntil` that is tested `again` keeps its place ahead of those that have just begun to wait.
    void addCondition(Fiber& fiber, bool again) { (again ? conditions_ : newConditions_).push_back(&fiber); }

    /// Starts a tick. What begins to wait after this is left for the next.
    void advance(double dt) { advanceTo(now_ + dt, dt); }
    void advanceTo(double time, double dt);
    /// When the first of those who wait wants a tick: infinity if nobody does.
    double nextWanted() const;
    /// The next fiber to resume in this tick; null when there are no more.
    Fiber* nextDue();
    bool hasMoreDue() const { return resumed_ < due_.size(); }

    /// Between ticks: each fiber that waits here, with a number that orders those which are due together.
    void forEachWaiting(const std::function<void(Fiber&, std::uint64_t order, double due)>& visit) const;
    /// Forgets the fibers that have ended, so that the collector may free them.
    void dropEnded();

private:
    /// Sums of tenths of a second must come due on the tick that a designer expects.
    static constexpr double tolerance = 0.0001;

    struct Timer {
        double due;
        std::uint64_t order;
        Fiber* fiber;

        bool operator>(const Timer& other) const { return due != other.due ? due > other.due : order > other.order; }
    };

    double now_ = 0;
    double lastDt_ = 0;
    std::uint64_t ticks_ = 0;
    std::uint64_t timersSet_ = 0;
    /// A heap, soonest first.
    std::vector<Timer> timers_;
    std::vector<Fiber*> conditions_;
    std::vector<Fiber*> newConditions_;
    std::vector<Fiber*> due_;
    std::size_t resumed_ = 0;
};

} // namespace cantrip::vm
