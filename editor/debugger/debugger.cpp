#include "editor/debugger/debugger.h"

namespace cantrip {

Debugger::Debugger(Workspace& workspace)
    : marks(workspace), session(marks), runs(workspace), tests(workspace), workspace_(workspace) {
    connect(&runner, &Runner::finished, this, &Debugger::adopt);
    connect(&workspace, &Workspace::closing, this, [this] {
        runner.abandon();
        original_.reset();
        session.open(nullptr);
    });
}

void Debugger::inspect(const RecordedRunPtr& run) {
    runner.start({RunPurpose::Inspect, workspace_.project(), run->script->source, run});
}

RecordedRunPtr Debugger::originalFor(const SourceId& script) const {
    return original_ && original_->script->source->id() == script ? original_ : runs.latestRunOf(script);
}

void Debugger::adopt(const FinishedRunPtr& run) {
    const RunPurpose purpose = run->request.purpose;
    if (run->original()) {
        original_ = run->original();
    }
    if (run->result.recorded && (purpose == RunPurpose::Run || purpose == RunPurpose::Replay)) {
        runs.remember(run->result.recorded, purpose == RunPurpose::Replay);
    }
    session.open(run);
}

} // namespace cantrip
