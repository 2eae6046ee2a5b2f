#include "editor/debugger/simulation_driver.h"

namespace cantrip {
namespace {

constexpr std::chrono::milliseconds longestBatch(25);

Rehearsal connected(Rehearsal rehearsal, RunMailbox& mailbox, const std::atomic<bool>& stop) {
    rehearsal.stop = &stop;
    rehearsal.print = [&mailbox](std::string_view line, double time) { mailbox.print(line, time); };
    rehearsal.ask = [&mailbox](const Question& question) { return mailbox.ask(question); };
    return rehearsal;
}

} // namespace

SimulationDriver::SimulationDriver(RunRequest request, RunMailbox& mailbox, const std::atomic<bool>& stop)
    : request_(std::move(request)), mailbox_(mailbox), stop_(stop),
      rehearsal_(connected(rehearsalFor(request_), mailbox, stop)),
      texts_(textsOf(request_.project, rehearsal_, rehearsal_.options)), simulation_(rehearsal_) {}

std::optional<Result<LoadReport>> SimulationDriver::begin() {
    if (request_.saved && !hasErrors(simulation_.diagnostics())) {
        return simulation_.load(*request_.saved);
    }
    simulation_.start(request_.firstValues);
    return std::nullopt;
}

/// A failing `update` would otherwise say the same sixty times a second.
void SimulationDriver::report(const std::vector<Failure>& failures, double time) {
    for (const Failure& failure : failures) {
        const Diagnostic& at = failure.diagnostic;
        if (failedPlaces_.emplace(at.source ? at.source->id() : SourceId(), at.range.begin).second) {
            mailbox_.report(failure, time);
        }
    }
}

bool SimulationDriver::passedBreakpoint() {
    const Trace trace = simulation_.trace();
    for (const TraceSite& site : trace.sites().subspan(hasBreakpoint_.size())) {
        hasBreakpoint_.push_back(std::ranges::any_of(placed_, [&](const Breakpoint& each) {
            return each.enabled && mayPauseAt(each, site, *rehearsal_.library);
        }));
    }
    bool passed = false;
    for (; rowsSeen_ < trace.rowCount(); ++rowsSeen_) {
        passed = passed || hasBreakpoint_[trace.row(static_cast<RowId>(rowsSeen_)).site];
    }
    return passed;
}

/// Conditions and counts are worked out on a replay, so a simulation pauses just where its recording does.
bool SimulationDriver::findHit(SimulationFrame& frame) {
    const Clock::time_point began = Clock::now();
    const std::size_t tick = *std::exchange(suspect_, std::nullopt);
    const FinishedRunPtr past = lookBack();
    const std::optional<BreakpointHits> found = past ? breakpoints_->hitsIn(*past, stop_) : std::nullopt;
    nextReplay_ = Clock::now() + (Clock::now() - began);
    if (!found) {
        return false;
    }
    const auto hit = std::ranges::partition_point(
        found->hits, [&](const BreakpointHit& each) { return past->result.history.momentAt(each.step).tick < tick; });
    if (hit != found->hits.end()) {
        frame.past = past;
        frame.hit = hit->step;
    }
    return frame.past != nullptr;
}

SimulationFrame SimulationDriver::advance(int ticks, const TodaysBreakpointsPtr& breakpoints) {
    if (hasErrors(simulation_.diagnostics())) {
        return {.isOver = true};
    }
    if (std::exchange(breakpoints_, breakpoints) != breakpoints) {
        placed_ = breakpoints->placedIn(texts_);
        hasBreakpoint_.clear();
    }
    SimulationFrame frame;
    const Clock::time_point deadline = Clock::now() + longestBatch;
    for (int done = 0;; ++done) {
        report(simulation_.takeFailures(), simulation_.time());
        if (passedBreakpoint() && !suspect_) {
            suspect_ = simulation_.history().tickCount() - 1;
        }
        const bool isLast = done == ticks || !canTick() || (done > 0 && Clock::now() > deadline);
        // A condition that is tested in every tick is replayed for half of the time at most.
        if ((suspect_ && (isLast || Clock::now() >= nextReplay_) && findHit(frame)) || isLast) {
            break;
        }
        simulation_.tick();
    }
    frame.sight = sight();
    frame.isOver = !canTick();
    frame.isFull = simulation_.isFull();
    return frame;
}

MachineSight SimulationDriver::sight() const {
    return sightOf(simulation_, request_.script->id().document, rehearsal_.library->catalogue());
}

FinishedRunPtr SimulationDriver::lookBack() const {
    const RecordedRunPtr recording = simulation_.recording();
    if (!recording) {
        return nullptr;
    }
    const RunRequest request{RunPurpose::LookBack, request_.project, request_.script, recording};
    Rehearsal replay = rehearsalFor(request);
    replay.stop = &stop_;
    return finishRun(request, replay, rehearse(replay));
}

FinishedRunPtr SimulationDriver::finish() {
    const double time = simulation_.time();
    RehearsalResult result = simulation_.finish();
    report(result.failures, time);
    return finishRun(request_, rehearsal_, std::move(result));
}

} // namespace cantrip
