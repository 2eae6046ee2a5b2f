#include "editor/debugger/debugger.h"

namespace cantrip {

Debugger::Debugger(Workspace& workspace)
    : marks(workspace), session(marks), simulator(runner, marks, workspace), runs(workspace), tests(workspace),
      workspace_(workspace) {
    connect(&runner, &Runner::finished, this, &Debugger::adopt);
    connect(&simulator, &Simulator::recorded, this, [this](const RecordedRunPtr& run) { runs.remember(run, false); });
    connect(&simulator, &Simulator::lookedBack, this, [this](const FinishedRunPtr& past, std::optional<StepId> hit) {
        original_ = past ? past->original() : original_;
        session.open(past);
        if (hit) {
            session.goTo(*hit);
        }
    });
    connect(&workspace, &Workspace::closing, this, [this] {
        runner.abandon();
        original_.reset();
        session.open(nullptr);
    });
}

void Debugger::start(const RunRequest& request) {
    request.isSimulation() ? simulator.start(request) : runner.start(request);
}

bool Debugger::isBusy() const {
    return (runner.isRunning() && !runner.isHosting()) || simulator.isBusy() || session.isBusy() || runs.isBusy() ||
           tests.isRunning();
}

const RanMachines& Debugger::machines() const {
    return simulator.isActive() || !session.run() ? simulator.machines() : session.run()->machines;
}

const MachineSight* Debugger::sight() const {
    return isLive() ? &simulator.sight() : session.sight();
}

bool Debugger::canStepTick(Direction direction) const {
    return (simulator.isActive() && direction == Direction::Forwards) || session.nextTick(direction);
}

void Debugger::stepTick(Direction direction) {
    const std::optional<std::size_t> next = session.nextTick(direction);
    if (simulator.isActive() && direction == Direction::Forwards && (isLive() || !next)) {
        session.leave();
        simulator.tick();
    } else if (next) {
        session.goToTick(*next);
    }
}

void Debugger::resume(Direction direction) {
    const bool hasHitAhead =
        session.step() && (!session.hits() || session.hits()->next(*session.step(), direction) != nullptr);
    if (simulator.isActive() && direction == Direction::Forwards && !hasHitAhead) {
        simulator.play();
    } else {
        session.resume(direction);
    }
}

void Debugger::inspect(const RecordedRunPtr& run) {
    runner.start({RunPurpose::Inspect, workspace_.project(), run->script->source, run});
}

RecordedRunPtr Debugger::originalFor(const SourceId& script) const {
    const auto isIt = [&](const SourcePtr& each) { return each->id() == script; };
    return original_ && (isIt(original_->script->source) || std::ranges::any_of(original_->script->subMachines, isIt))
               ? original_
               : runs.latestRunOf(script);
}

void Debugger::adopt(const FinishedRunPtr& run) {
    const RunPurpose purpose = run->request.purpose;
    if (run->original()) {
        original_ = run->original();
    }
    if (run->result.recorded && !run->request.isSimulation() &&
        (purpose == RunPurpose::Run || purpose == RunPurpose::Replay)) {
        runs.remember(run->result.recorded, purpose == RunPurpose::Replay);
    }
    session.open(run);
}

} // namespace cantrip
