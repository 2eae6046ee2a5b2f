// One simulation, as the thread that runs it sees it: ticks in short batches, which end at a breakpoint.
#pragma once

#include "editor/debugger/machine_sight.h"
#include "editor/debugger/run_mailbox.h"
#include "editor/debugger/todays_breakpoints.h"

#include <chrono>
#include <set>

namespace cantrip {

struct SimulationFrame {
    MachineSight sight;
    /// It has stopped, could not start, or can record no more.
    bool isOver = false;
    bool isFull = false;
    /// If a breakpoint was hit: the run so far, and the place in it.
    FinishedRunPtr past;
    StepId hit = noStep;
};

class SimulationDriver {
public:
    using TodaysBreakpointsPtr = std::shared_ptr<const TodaysBreakpoints>;

    /// The mailbox and the flag must outlive it.
    SimulationDriver(RunRequest request, RunMailbox& mailbox, const std::atomic<bool>& stop);

    const RunTexts& texts() const { return texts_; }
    Simulation& simulation() { return simulation_; }

    /// Starts it, or loads the request's saved game. Nothing if there was none to load.
    std::optional<Result<LoadReport>> begin();
    /// Fewer ticks if they take long. With none, it only looks for breakpoints in what has not been looked at.
    SimulationFrame advance(int ticks, const TodaysBreakpointsPtr& breakpoints);
    MachineSight sight() const;
    /// The run so far, replayed for the debugger. Null if it has not started.
    FinishedRunPtr lookBack() const;
    FinishedRunPtr finish();

private:
    using Clock = std::chrono::steady_clock;

    bool canTick() const { return simulation_.isRunning() && !simulation_.isFull() && !stop_; }
    void report(const std::vector<Failure>& failures, double time);
    /// Whether any row since the last time is at a breakpoint's place.
    bool passedBreakpoint();
    bool findHit(SimulationFrame& frame);

    RunRequest request_;
    RunMailbox& mailbox_;
    const std::atomic<bool>& stop_;
    Rehearsal rehearsal_;
    RunTexts texts_;
    Simulation simulation_;
    std::set<std::pair<SourceId, std::uint32_t>> failedPlaces_;

    TodaysBreakpointsPtr breakpoints_;
    Breakpoints placed_;
    /// By site.
    std::vector<bool> hasBreakpoint_;
    std::size_t rowsSeen_ = 0;
    /// The first tick that passed a breakpoint's place, and has not been replayed to see whether it pauses there.
    std::optional<std::size_t> suspect_;
    Clock::time_point nextReplay_;
};

} // namespace cantrip
