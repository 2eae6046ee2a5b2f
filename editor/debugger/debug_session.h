// The run that the debugger shows, and where in it the designer is. Every panel reads this and moves it, so none needs
// another. Moving only looks things up; breakpoints and watches are worked out on other threads.
#pragma once

#include "core/debug/breakpoint_hits.h"
#include "core/debug/step_view.h"
#include "editor/common/job_lane.h"
#include "editor/debugger/machine_sight.h"

namespace cantrip {

class MarkStore;

class DebugSession : public QObject {
    Q_OBJECT

public:
    using Stride = std::optional<StepId> (*)(const TraceIndex&, StepId, Direction);

    explicit DebugSession(const MarkStore& marks);

    /// Null closes it. It pauses where the run's purpose calls for, once the breakpoints have been found.
    void open(FinishedRunPtr run);
    const FinishedRunPtr& run() const { return run_; }

    /// Absent while the run is shown but not being stepped through.
    std::optional<StepId> step() const { return step_; }
    /// Of that step; empty with none.
    const StepView& view() const { return view_; }
    /// The index in the view's stack whose variables and place are shown.
    std::size_t frame() const { return frame_; }
    RowId frameRow() const { return step_ && (frame_ > 0 || tick_) ? view_.stack[frame_].row : noRow; }
    bool canGo(Direction direction) const;

    /// Of a machine at that step; otherwise null.
    const MachineSight* sight() const { return sight_ ? &*sight_ : nullptr; }
    /// It rests after a machine's tick, which may be long after its step.
    bool isAfterTick() const { return tick_.has_value(); }
    /// Nothing if there is none that way, or the run is a script's.
    std::optional<std::size_t> nextTick(Direction direction) const;

    void goTo(StepId stop);
    void goToTick(std::size_t tick, bool quietly = false);
    /// To the last stop, or a machine's last tick, at or before a time on the run's clock.
    void goToTime(double time);
    void stepBy(Stride stride, Direction direction);
    void resume(Direction direction);
    /// False if the run does not reach that place in that direction. The offset is in the text that ran.
    bool runTo(const SourceId& source, std::uint32_t offset, Direction direction);
    void selectFrame(std::size_t frame);
    void leave();

    /// One status for each of the store's breakpoints. Absent while they are being found.
    const std::optional<BreakpointHits>& hits() const { return hits_; }
    /// One for each of the store's watches; none while they are being worked out.
    const std::vector<WatchResult>& watches() const { return watches_; }
    bool isBusy() const { return hitLane_.isBusy() || watchLane_.isBusy(); }

signals:
    void runChanged();
    /// The step or the frame. Unless `quietly`, the designer wants to see the place.
    void moved(bool quietly);
    void hitsChanged();
    void watchesChanged();

private:
    void setStep(std::optional<StepId> step, bool quietly, std::optional<std::size_t> tick = {});
    void pauseAtOpening();
    std::size_t tickCount() const;
    void findBreakpoints();
    void afterBreakpoints(std::function<void()> move);
    void workOutWatches();

    const MarkStore& marks_;
    FinishedRunPtr run_;
    std::optional<StepId> step_;
    std::optional<std::size_t> tick_;
    StepView view_;
    std::optional<MachineSight> sight_;
    std::size_t frame_ = 0;
    std::optional<BreakpointHits> hits_;
    /// A move that waits for the hits.
    std::function<void()> pendingMove_;
    std::vector<WatchResult> watches_;
    JobLane hitLane_;
    JobLane watchLane_;
    /// Even freeing a long trace would hold the window up.
    QThreadPool disposal_;
};

} // namespace cantrip
