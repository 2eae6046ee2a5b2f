#include "editor/debugger/debug_session.h"

#include "editor/debugger/mark_store.h"

namespace cantrip {
namespace {

/// Between two ticks no call is under way, whichever was the last to take a step.
void keepOnlyStates(std::vector<StackFrame>& stack, const Trace& trace) {
    const RowId outermost = stack.back().row;
    std::erase_if(stack, [&](const StackFrame& frame) {
        return frame.row != outermost && trace.siteOf(frame.row).kind != TraceSite::Kind::State;
    });
}

} // namespace

DebugSession::DebugSession(const MarkStore& marks) : marks_(marks) {
    connect(&marks, &MarkStore::breakpointsChanged, this, &DebugSession::findBreakpoints);
    connect(&marks, &MarkStore::watchesChanged, this, &DebugSession::workOutWatches);
}

void DebugSession::open(FinishedRunPtr run) {
    FinishedRunPtr previous = std::exchange(run_, std::move(run));
    pendingMove_ = nullptr;
    step_.reset();
    tick_.reset();
    view_ = {};
    sight_.reset();
    hits_.reset();
    emit runChanged();
    setStep(std::nullopt, true);
    findBreakpoints();
    // A simulation has been at its breakpoints already.
    if (canGo(Direction::Forwards) && !run_->request.isSimulation() && run_->request.purpose != RunPurpose::LookBack) {
        afterBreakpoints([this] { pauseAtOpening(); });
    }
    disposal_.start([previous = std::move(previous)] {});
}

void DebugSession::pauseAtOpening() {
    const RunPurpose purpose = run_->request.purpose;
    const bool failed = run_->trace().failureStep().has_value();
    const std::optional<StepId> opening = openingStop(*run_->index);
    const std::optional<StepId> end = failed ? opening : run_->index->stops().back();
    // A recording is opened to see why it failed; a script is run to stop at its breakpoints.
    const bool pauses =
        !hits_->hits.empty() && (!failed || (purpose != RunPurpose::Inspect && hits_->hits.front().step < end));
    if (purpose == RunPurpose::ReplayEdit) {
        setStep(end, true);
    } else if (pauses) {
        goTo(hits_->hits.front().step);
    } else if (!failed && tickCount() > 0) {
        goToTick(0);
    } else if (failed || purpose != RunPurpose::Run) {
        setStep(purpose == RunPurpose::Inspect ? opening : end, false);
    }
}

bool DebugSession::canGo(Direction direction) const {
    if (!run_ || run_->index->stops().empty()) {
        return false;
    }
    return step_ != (direction == Direction::Forwards ? run_->index->stops().back() : run_->index->stops().front());
}

void DebugSession::setStep(std::optional<StepId> step, bool quietly, std::optional<std::size_t> tick) {
    pendingMove_ = nullptr;
    step_ = step;
    tick_ = tick;
    frame_ = 0;
    view_ = step ? viewAt(*run_->index, *step) : StepView();
    sight_.reset();
    if (step && tickCount() > 0) {
        const MachineHistory& history = run_->result.history;
        sight_ = sightOf(*run_, tick ? history.momentAfter(*tick) : history.momentAt(*step), *step, view_);
        if (tick) {
            view_.time = history.timeOf(*tick);
            keepOnlyStates(view_.stack, run_->trace());
        }
    }
    watches_.clear();
    emit moved(quietly);
    workOutWatches();
}

void DebugSession::goTo(StepId stop) {
    setStep(stop, false);
}

std::size_t DebugSession::tickCount() const {
    return run_ && !run_->result.history.isEmpty() && !run_->index->stops().empty() ? run_->result.history.tickCount()
                                                                                    : 0;
}

std::optional<std::size_t> DebugSession::nextTick(Direction direction) const {
    const std::size_t count = tickCount();
    if (count == 0) {
        return std::nullopt;
    }
    // With no step, a run is at its end if it was just played, and otherwise has not been entered.
    const std::size_t now = sight_ ? sight_->moment.tick : count - 1;
    if (direction == Direction::Backwards) {
        return now > 0 ? std::optional(now - 1) : std::nullopt;
    }
    const std::size_t next = !sight_ ? 0 : now + (tick_ ? 1 : 0);
    return next < count ? std::optional(next) : std::nullopt;
}

void DebugSession::goToTick(std::size_t tick, bool quietly) {
    setStep(stopAt(*run_->index, run_->result.history.lastStepOf(tick)), quietly, tick);
}

void DebugSession::goToTime(double time) {
    if (tickCount() > 0) {
        goToTick(run_->result.history.tickAt(time));
    } else if (run_ && !run_->index->stops().empty()) {
        goTo(stopAt(*run_->index, run_->trace().stepAt(time)));
    }
}

void DebugSession::stepBy(Stride stride, Direction direction) {
    if (!canGo(direction)) {
        return;
    }
    const std::span<const StepId> stops = run_->index->stops();
    if (!step_) {
        goTo(direction == Direction::Forwards ? stops.front() : stops.back());
    } else if (const std::optional<StepId> next = stride(*run_->index, *step_, direction)) {
        goTo(*next);
    }
}

void DebugSession::resume(Direction direction) {
    if (!canGo(direction)) {
        return;
    }
    afterBreakpoints([this, direction] {
        const std::span<const StepId> stops = run_->index->stops();
        const StepId from = step_.value_or(direction == Direction::Forwards ? stops.front() : stops.back());
        const bool pausesAtOnce = !step_ && hits_->at(from) != nullptr;
        goTo(pausesAtOnce ? from : continueFrom(*run_->index, *hits_, from, direction).value_or(from));
    });
}

bool DebugSession::runTo(const SourceId& source, std::uint32_t offset, Direction direction) {
    if (!canGo(direction)) {
        return false;
    }
    const TraceIndex& index = *run_->index;
    const bool forwards = direction == Direction::Forwards;
    const StepId from = step_.value_or(forwards ? index.stops().front() : index.stops().back());
    std::optional<StepId> found = runToCursor(index, from, direction, source, offset);
    if (!step_ && forwards) {
        // Looking on from the first stop passes over that stop itself.
        const std::optional<StepId> earlier =
            runToCursor(index, found.value_or(index.stops().back()), Direction::Backwards, source, offset);
        found = earlier ? earlier : found;
    }
    if (found) {
        goTo(*found);
    }
    return found.has_value();
}

void DebugSession::selectFrame(std::size_t frame) {
    if (frame < view_.stack.size()) {
        frame_ = frame;
        watches_.clear();
        emit moved(false);
        workOutWatches();
    }
}

void DebugSession::leave() {
    setStep(std::nullopt, true);
}

void DebugSession::afterBreakpoints(std::function<void()> move) {
    if (hits_) {
        move();
    } else {
        pendingMove_ = std::move(move);
    }
}

void DebugSession::findBreakpoints() {
    const auto adopt = [this](std::optional<BreakpointHits> hits) {
        hits_ = std::move(hits);
        emit hitsChanged();
        if (hits_ && pendingMove_) {
            std::exchange(pendingMove_, nullptr)();
        }
    };
    hitLane_.discard();
    if (!run_ || run_->index->stops().empty() || marks_.breakpoints().empty()) {
        adopt(marks_.breakpoints().empty() ? std::optional(BreakpointHits()) : std::nullopt);
        return;
    }
    adopt(std::nullopt);
    hitLane_.start([run = run_, today = marks_.snapshot()](const StopFlag& stop) { return today.hitsIn(*run, stop); },
                   adopt);
}

void DebugSession::workOutWatches() {
    watchLane_.discard();
    watches_.clear();
    if (!step_ || marks_.watches().empty()) {
        return;
    }
    watchLane_.start(
        [run = run_, expressions = marks_.watches(), step = *step_, frame = frameRow()](const StopFlag& stop) {
            WatchEvaluator evaluator(run->index, run->library, run->watchedScript(), run->options, &stop);
            std::vector<WatchResult> results;
            for (const std::string& expression : expressions) {
                results.push_back(evaluator.evaluate(expression, step, frame));
            }
            return results;
        },
        [this](std::vector<WatchResult> results) {
            watches_ = std::move(results);
            emit watchesChanged();
        });
}

} // namespace cantrip
