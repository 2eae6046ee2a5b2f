#include "editor/debugger/debug_session.h"

#include "editor/debugger/mark_store.h"

namespace cantrip {

DebugSession::DebugSession(const MarkStore& marks) : marks_(marks) {
    connect(&marks, &MarkStore::breakpointsChanged, this, &DebugSession::findBreakpoints);
    connect(&marks, &MarkStore::watchesChanged, this, &DebugSession::workOutWatches);
}

void DebugSession::open(FinishedRunPtr run) {
    FinishedRunPtr previous = std::exchange(run_, std::move(run));
    pendingMove_ = nullptr;
    step_.reset();
    view_ = {};
    hits_.reset();
    emit runChanged();
    setStep(std::nullopt, true);
    findBreakpoints();
    if (canGo(Direction::Forwards)) {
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

void DebugSession::setStep(std::optional<StepId> step, bool quietly) {
    pendingMove_ = nullptr;
    step_ = step;
    frame_ = 0;
    view_ = step ? viewAt(*run_->index, *step) : StepView();
    watches_.clear();
    emit moved(quietly);
    workOutWatches();
}

void DebugSession::goTo(StepId stop) {
    setStep(stop, false);
}

void DebugSession::goToTime(double time) {
    if (run_ && !run_->index->stops().empty()) {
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
    std::vector<SourcePtr> texts;
    for (const Breakpoint& breakpoint : marks_.breakpoints()) {
        texts.push_back(marks_.textOf(breakpoint));
    }
    hitLane_.start(
        [run = run_, today = marks_.breakpoints(), texts](const StopFlag& stop) {
            Breakpoints placed = today;
            for (std::size_t index = 0; index < placed.size(); ++index) {
                if (const SourcePtr ran = texts[index] ? run->index->source(placed[index].source) : nullptr) {
                    placed[index] = carriedOver(placed[index], *texts[index], *ran);
                }
            }
            WatchEvaluator evaluator(run->index, run->library, run->request.script, run->options, &stop);
            return findHits(placed, evaluator);
        },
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
            WatchEvaluator evaluator(run->index, run->library, run->request.script, run->options, &stop);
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
